package org.bloomscope.desktop.wordlist;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.wordlist.Row;
import org.bloomscope.io.wordlist.WordListReader;
import org.bloomscope.io.wordlist.WordListSource;
import org.jspecify.annotations.Nullable;

/** The dialog that imports a word list or table from pasted text or a file, and previews its words. */
public final class WordListDialog {
    // A text area lays out all of its text at once, so a longer list is stored separately and only its beginning is
    // displayed.
    private static final int MAX_EDITABLE_LENGTH = 10_000;
    private static final int MAX_PREVIEW_LINES = 100;

    @FXML
    private Pane columnsPane;

    @FXML
    private Label listSource;

    @FXML
    private TextArea listText;

    @FXML
    private Label listStatus;

    @FXML
    private Button openListFile;

    @FXML
    private Button clearList;

    @FXML
    private Button listEncoding;

    private final Region body = FxmlViews.load(this, Region.class);
    private final WordListPreview preview = new WordListPreview(this::refresh);
    private final ScreenServices services;
    private final LatestTaskRunner taskRunner;
    private final List<Button> actionButtons = new ArrayList<>();
    private Encoding encoding = Encoding.UNICODE;
    private @Nullable Path file;
    /** Null while a file is loading, or if loading failed. */
    private @Nullable WordListSource list = WordListSource.ofPastedText("");
    /** Empty unless the preview is up to date. */
    private List<String> words = List.of();

    /**
     * A button that closes the dialog and consumes its words. Its id is its title in camel case, such as addAll.
     *
     * @param validator throws {@link InvalidInputException} to reject the words before the dialog closes
     */
    public record Action(String title, Consumer<List<String>> validator, Consumer<List<String>> consumer) {
        public Action(String title, Consumer<List<String>> consumer) {
            this(title, _ -> {}, consumer);
        }

        private String getButtonId() {
            return Pattern.compile(" (.)")
                    .matcher(title.toLowerCase(Locale.ROOT))
                    .replaceAll(letter -> TextUtils.capitalize(letter.group(1)));
        }
    }

    /** Creates a dialog with a button for each of {@code actions}. The last is the primary button. */
    public WordListDialog(ScreenServices services, Action... actions) {
        this.services = services;
        taskRunner = new LatestTaskRunner(services);
        for (Action action : actions) {
            Button button = NodeUtils.createButton(action.title(), () -> performAction(action));
            button.setId(action.getButtonId());
            actionButtons.add(button);
        }
        NodeUtils.withStyleClasses(actionButtons.get(actions.length - 1), "primary");
        columnsPane.getChildren().add(preview.getRoot());
        NodeUtils.setOnAction(
                openListFile,
                () -> services.host()
                        .filePrompts()
                        .chooseFileToOpen(FilePrompts.FileType.WORD_LIST)
                        .ifPresent(this::openFile));
        NodeUtils.setOnAction(clearList, this::clear);
        Menus.attach(listEncoding, Side.BOTTOM, this::createEncodingItems);
        listText.setTextFormatter(new TextFormatter<>(this::interceptLongText));
        listText.textProperty().addListener((_, _, text) -> {
            if (listText.isEditable()) {
                list = WordListSource.ofPastedText(text);
                refresh();
            }
        });
        NodeUtils.moveFocusOnTab(listText, () -> openListFile);
        clear();
    }

    public void open(Optional<Path> droppedFile) {
        open("Your own words", droppedFile);
    }

    public void open(String title, Optional<Path> droppedFile) {
        DialogLayer dialogLayer = services.dialogLayer();
        dialogLayer.openDialog(
                title,
                body,
                Stream.concat(Stream.of(dialogLayer.createDialogButton("Cancel", () -> {})), actionButtons.stream())
                        .toArray(Button[]::new));
        listText.requestFocus();
        droppedFile.ifPresent(this::openFile);
    }

    private void clear() {
        resetSource(null, "Type or paste here");
        listText.setEditable(true);
        setList(WordListSource.ofPastedText(""));
        showStatus("", false);
        listText.requestFocus();
    }

    private TextFormatter.@Nullable Change interceptLongText(TextFormatter.Change change) {
        String text = change.getControlNewText();
        if (text.length() <= MAX_EDITABLE_LENGTH) {
            return change;
        }
        loadList(() -> WordListSource.ofPastedText(text), pasted -> {
            resetSource(null, "The start of what you pasted");
            showReadOnlyList(pasted);
        });
        return null;
    }

    private void openFile(Path selectedFile) {
        encoding = Encoding.UNICODE;
        decodeFile(selectedFile);
    }

    private void decodeFile(Path selectedFile) {
        resetSource(selectedFile, TextUtils.sanitize(String.valueOf(selectedFile.getFileName())));
        Encoding selectedEncoding = encoding;
        loadList(
                () -> WordListReader.open(selectedFile, selectedEncoding.getCharset(), "choose its encoding above"),
                this::showReadOnlyList);
    }

    private List<MenuItem> createEncodingItems() {
        return Encoding.getSupportedEncodings().stream()
                .map(option -> Menus.createCheckItem(option.getTitle(), option == encoding, () -> {
                    encoding = option;
                    Optional.ofNullable(file).ifPresent(this::decodeFile);
                }))
                .toList();
    }

    private void resetSource(@Nullable Path source, String title) {
        taskRunner.cancel();
        file = source;
        setList(null);
        listSource.setText(title);
        listText.setEditable(false);
        listText.clear();
        listEncoding.setText(
                encoding == Encoding.UNICODE
                        ? "Encoding"
                        : encoding.getCharset().name());
        NodeUtils.setVisible(listEncoding, source != null);
        preview.reset();
    }

    private void setList(@Nullable WordListSource newList) {
        list = newList;
        words = List.of();
        actionButtons.forEach(button -> button.setDisable(newList == null));
    }

    private void loadList(Supplier<WordListSource> source, Consumer<WordListSource> onSuccess) {
        showStatus("Reading…", false);
        taskRunner.run(_ -> source.get(), onSuccess, this::reportError);
    }

    private void showReadOnlyList(WordListSource newList) {
        setList(newList);
        listText.setText(truncateForPreview(newList.text()));
        refresh();
    }

    private static String truncateForPreview(String text) {
        String prefix = text.substring(0, Math.min(text.length(), MAX_EDITABLE_LENGTH - 2));
        List<String> lines = prefix.lines().toList();
        boolean complete = prefix.length() == text.length() && lines.size() <= MAX_PREVIEW_LINES;
        return lines.stream().limit(MAX_PREVIEW_LINES).collect(Collectors.joining("\n", "", complete ? "" : "\n…"));
    }

    private void refresh() {
        parseList(_ -> {});
    }

    /** Parses the list and updates the preview, then passes the words to {@code onSuccess} if there are any. */
    private void parseList(Consumer<List<String>> onSuccess) {
        WordListSource source = list;
        if (source == null) {
            return;
        }
        words = List.of();
        ListParseResult.ParseOptions options = preview.getOptions();
        taskRunner.run(_ -> ListParseResult.parse(source, options), result -> {
            words = result.words();
            preview.showResult(result);
            if (words.isEmpty()) {
                showStatus(result.errorMessage(), file != null || !source.text().isEmpty());
            } else {
                showStatus(formatSummary(result), false);
                onSuccess.accept(words);
            }
        });
    }

    private static String formatSummary(ListParseResult result) {
        Row headerRow = result.headerRow();
        return NumberFormats.formatCount(result.words().size(), "word")
                + (headerRow == null ? "" : ", from below line " + NumberFormats.formatCount(headerRow.line()));
    }

    private void performAction(Action action) {
        if (words.isEmpty()) {
            parseList(parsedWords -> submitWords(parsedWords, action));
        } else {
            submitWords(words, action);
        }
    }

    private void submitWords(List<String> parsedWords, Action action) {
        // The dialog may have been canceled during parsing.
        if (body.getScene() == null) {
            return;
        }
        try {
            action.validator().accept(parsedWords);
            services.dialogLayer().close();
            action.consumer().accept(parsedWords);
        } catch (InvalidInputException e) {
            services.dialogLayer().reportError(e);
        }
    }

    private void reportError(Throwable failure) {
        if (failure instanceof InvalidInputException invalidInput) {
            showStatus(invalidInput.getUserMessage(), true);
        } else {
            services.dialogLayer().reportError(failure);
        }
    }

    private void showStatus(String text, boolean invalid) {
        listStatus.setText(text);
        NodeUtils.setPseudoClass(listStatus, "invalid", invalid);
    }
}
