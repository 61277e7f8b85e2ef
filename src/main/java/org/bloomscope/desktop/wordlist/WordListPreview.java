package org.bloomscope.desktop.wordlist;

import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.io.wordlist.Row;
import org.bloomscope.io.wordlist.Separator;
import org.bloomscope.io.wordlist.Spreadsheet;
import org.jspecify.annotations.Nullable;

/** Previews the words of a list, with controls for its separator, column and header row. */
final class WordListPreview {
    private static final int MAX_COLUMNS = 200;
    private static final int MAX_HEADER_ROWS = 10;
    private static final int MAX_DISPLAY_LENGTH = 60;

    @FXML
    private Button listSeparator;

    @FXML
    private Button listColumn;

    @FXML
    private CheckBox listHeading;

    @FXML
    private Button listHeadingRow;

    @FXML
    private CheckBox listSplit;

    @FXML
    private ListView<String> listPreview;

    private final Region root = FxmlViews.load(this, Region.class);
    private final Runnable onOptionsChanged;
    private ListParseResult.ParseOptions options = ListParseResult.ParseOptions.DEFAULT;
    private ListParseResult parseResult = ListParseResult.EMPTY;

    WordListPreview(Runnable onOptionsChanged) {
        this.onOptionsChanged = onOptionsChanged;
        Menus.attach(listSeparator, Side.BOTTOM, this::createSeparatorItems);
        Menus.attach(listColumn, Side.BOTTOM, this::createColumnItems);
        Menus.attach(listHeadingRow, Side.BOTTOM, this::createHeaderItems);
        NodeUtils.setOnAction(listHeading, () -> applyOptions(options.withHeader(listHeading.isSelected(), null)));
        NodeUtils.setOnAction(listSplit, () -> applyOptions(options.withSplit(listSplit.isSelected())));
        listPreview.setCellFactory(_ -> new WordCell());
        reset();
    }

    Region getRoot() {
        return root;
    }

    ListParseResult.ParseOptions getOptions() {
        return options;
    }

    void reset() {
        options = ListParseResult.ParseOptions.DEFAULT;
        showResult(ListParseResult.EMPTY);
    }

    void showResult(ListParseResult result) {
        parseResult = result;
        Spreadsheet table = result.table();
        Row headerRow = result.headerRow();
        Separator separator = result.separator();
        listSeparator.setText(separator == null ? "Comma or semicolon?" : formatTitle(separator));
        NodeUtils.setVisible(listColumn, table != null && table.getColumns().size() > 1 && !options.split());
        if (table != null) {
            // Omit the column count when the split check box needs the space.
            String total = result.shouldOfferSplit() ? "" : " of " + (getLastColumn(table.getColumns()) + 1);
            listColumn.setText("Column " + (result.column() + 1) + total);
        }
        listHeading.setSelected(options.hasHeader());
        NodeUtils.setVisible(listHeadingRow, headerRow != null);
        if (headerRow != null) {
            listHeadingRow.setText(formatTitle(headerRow));
        }
        listSplit.setSelected(options.split());
        listSplit.setText(result.separator() == Separator.NONE ? "Split at the commas" : "All cells");
        NodeUtils.setVisible(listSplit, options.split() || result.shouldOfferSplit());
        listPreview.setItems(FXCollections.observableList(result.words()));
        NodeUtils.setPseudoClass(listPreview, "long", result.words().size() >= 1_000);
        listPreview.scrollTo(0);
    }

    private void applyOptions(ListParseResult.ParseOptions newOptions) {
        options = newOptions;
        onOptionsChanged.run();
    }

    private List<MenuItem> createSeparatorItems() {
        return Stream.of(Separator.values())
                .map(separator -> Menus.createCheckItem(
                        formatTitle(separator),
                        separator == parseResult.separator(),
                        () -> applyOptions(options.withSeparator(separator))))
                .toList();
    }

    private List<MenuItem> createColumnItems() {
        Spreadsheet table = parseResult.table();
        if (table == null) {
            return List.of();
        }
        Row namesRow = parseResult.headerRow() == null ? table.findFirstFullRow() : parseResult.headerRow();
        return table.getColumns().stream()
                .limit(MAX_COLUMNS)
                .map(column -> Menus.createCheckItem(
                        (column + 1) + "   " + TextUtils.abbreviate(namesRow.getCell(column)),
                        column == parseResult.column(),
                        () -> applyOptions(options.withColumn(column))))
                .toList();
    }

    private List<MenuItem> createHeaderItems() {
        Spreadsheet table = parseResult.table();
        if (table == null) {
            return List.of();
        }
        return table.getLeadingRows().stream()
                .limit(MAX_HEADER_ROWS)
                .map(row -> Menus.createCheckItem(
                        formatTitle(row),
                        row.equals(parseResult.headerRow()),
                        () -> applyOptions(options.withHeader(true, row))))
                .toList();
    }

    private String formatTitle(Row row) {
        return "Line " + NumberFormats.formatCount(row.line()) + ": "
                + TextUtils.abbreviate(row.getCell(parseResult.column()));
    }

    private static String formatTitle(Separator separator) {
        return switch (separator) {
            case NONE -> "A word per line";
            case COMMA -> "Comma table";
            case SEMICOLON -> "Semicolon table";
            case TAB -> "Tab table";
        };
    }

    private static int getLastColumn(List<Integer> columns) {
        return columns.getLast();
    }

    private static final class WordCell extends ListCell<String> {
        private final Label number = NodeUtils.createLabel("", "word-number");

        WordCell() {
            // Truncate a long word instead of widening the list.
            setPrefWidth(0);
            number.setMinWidth(USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(@Nullable String word, boolean empty) {
            super.updateItem(word, empty);
            number.setText(NumberFormats.formatCount(getIndex() + 1));
            setGraphic(word == null ? null : number);
            setText(
                    word == null
                            ? null
                            : LabelAbbreviator.forKeyLists(List.of(getListView().getItems()))
                                    .abbreviate(word, MAX_DISPLAY_LENGTH));
        }
    }
}
