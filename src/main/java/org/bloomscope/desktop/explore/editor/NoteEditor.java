package org.bloomscope.desktop.explore.editor;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.figure.ImageChooser;
import org.bloomscope.desktop.figure.MarkupPreview;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.editor.QuestionForm;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;

/**
 * The fixed-size form for the step at the playhead, with tabs for its note, question and speaker note beside a preview.
 */
final class NoteEditor {
    private enum Tab implements NamedConstant {
        NOTE("note"),
        QUESTION("question"),
        SPEAKER_NOTE("private");

        private final String storedName;

        Tab(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    @FXML
    private Region editorPane;

    @FXML
    private HBox tabBar;

    @FXML
    private HBox answerTypeBar;

    @FXML
    private Button timing;

    @FXML
    private StackPane pages;

    @FXML
    private TextArea noteField;

    @FXML
    private TextArea speakerField;

    @FXML
    private MarkupPreview preview;

    @FXML
    private ScrollPane previewScrollPane;

    @FXML
    private Region previewPrompt;

    @FXML
    private Region slideTools;

    @FXML
    private CheckBox lineByLine;

    @FXML
    private ToggleButton slideImageToggle;

    private final VBox root = FxmlViews.load(this, VBox.class);
    private final ExploreModel model;
    private final StepFieldBinder fields;
    private final StepHeader header;
    private final QuestionEditor question;
    private final ImageChooser imageChooser;
    private final SegmentedControl<Tab> tabs;

    private final ChangeDetector stepChanges = new ChangeDetector();
    private Tab tab = Tab.NOTE;

    NoteEditor(ExploreModel model, ScreenServices services, Supplier<Scene> currentInputs) {
        this.model = model;
        fields = new StepFieldBinder(model, services.dialogLayer());
        header = new StepHeader(model, services, fields, currentInputs, () -> selectTab(Tab.NOTE));
        question = new QuestionEditor(fields, answerTypeBar);
        root.getChildren().add(0, header.getRoot());
        imageChooser = new ImageChooser(
                services.host().filePrompts(), selection -> editDisplay(display -> display.withImage(selection)));
        NodeUtils.withStyleClasses(imageChooser, "image-tab");
        NodeUtils.setOnAction(lineByLine, () -> editDisplay(display -> display.withReveal(lineByLine.isSelected())));
        NodeUtils.setOnAction(slideImageToggle, this::updateView);
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::pasteImage);
        List.of(noteField, speakerField).forEach(this::bindPreviewScroll);
        services.dialogLayer().setHintRegion(root, previewScrollPane);
        fields.bind(noteField, StepDefinition::note, StepDefinition::withNote);
        fields.bind(speakerField, StepDefinition::speakerNote, StepDefinition::withSpeakerNote);
        tabs = SegmentedControl.of(tabBar, Tab.values(), SegmentedControl::formatCapitalizedName, this::selectTab);
        for (Tab candidate : Tab.values()) {
            tabs.getButton(candidate).setGraphic(NodeUtils.withStyleClasses(new Region(), "content-dot"));
        }
        Menus.attach(
                timing,
                Side.BOTTOM,
                () -> Stream.of(false, true)
                        .map(after -> Menus.createCheckItem(
                                formatTimingLabel(after),
                                after == fields.getDefinition().noteAfter(),
                                () -> fields.editDefinition(definition -> definition.withNoteAfter(after))))
                        .toList());
        NodeUtils.moveFocusOnTab(noteField, () -> tabs.getButton(Tab.QUESTION));
        NodeUtils.moveFocusOnTab(speakerField, () -> tabs.getButton(Tab.NOTE));
        model.addCellSelectionListener(this::selectCell);
        fields.startObserving();
        NodeUtils.runAndObserve(this::updateView, model.view);
    }

    Region getRoot() {
        return root;
    }

    /** Focuses the first field to fill in for the current step. */
    void focusFirstField() {
        model.updateDisplay(_ -> {});
        // A field cannot receive the focus until CSS has been applied.
        root.applyCss();
        if (!header.focusBlankTitle()) {
            selectTab(getInitialTab());
        }
    }

    private void selectTab(Tab selection) {
        tab = selection;
        slideImageToggle.setSelected(false);
        updateView();
        root.applyCss();
        (selection == Tab.QUESTION ? question.getFirstField() : getPage(selection)).requestFocus();
    }

    private Region getPage(Tab pageTab) {
        return switch (pageTab) {
            case NOTE -> noteField;
            case QUESTION -> question.getRoot();
            case SPEAKER_NOTE -> speakerField;
        };
    }

    private void selectCell(int cell) {
        if (!model.editing.get() || model.pendingCommand.get().isPresent()) {
            return;
        }
        if (tab == Tab.QUESTION && question.isCellQuestion()) {
            question.toggleCell(cell);
        } else {
            editDisplay(display -> display.withCells(StepDisplay.toggleCell(display.cells(), cell)));
        }
    }

    private void editDisplay(UnaryOperator<StepDisplay> change) {
        fields.editDefinition(definition -> definition.withDisplay(change.apply(definition.display())));
    }

    /** Sets the slide's image from the clipboard when an image is pasted into any field of a slide step. */
    private void pasteImage(KeyEvent key) {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (key.isShortcutDown()
                && key.getCode() == KeyCode.V
                && slideTools.isVisible()
                && clipboard.hasImage()
                && !clipboard.hasString()) {
            key.consume();
            slideImageToggle.setSelected(true);
            updateView();
            imageChooser.pasteImage();
        }
    }

    private void bindPreviewScroll(TextArea field) {
        NodeUtils.runAndObserve(
                () -> {
                    if (field.isFocused()) {
                        previewScrollPane.setVvalue((double) field.getCaretPosition() / Math.max(1, field.getLength()));
                    }
                },
                field.caretPositionProperty(),
                preview.heightProperty());
    }

    private void updateView() {
        StepDefinition definition = fields.getDefinition();
        int stepNumber = model.snapshot.get().stepNumber();
        // Speaker notes are usually written in one pass, so that tab stays selected when the step changes.
        if (stepChanges.updateInputs(stepNumber)) {
            tab = tab == Tab.SPEAKER_NOTE ? tab : getInitialTab();
            slideImageToggle.setSelected(false);
        }
        slideTools.setVisible(tab == Tab.NOTE && definition.display().scene() instanceof Scene.Slide);
        lineByLine.setSelected(definition.display().reveal());
        showPage(imageChooser, slideTools.isVisible() && slideImageToggle.isSelected());
        imageChooser.setImage(definition.display().image());
        header.updateView();
        NodeUtils.setVisible(editorPane, stepNumber > 0);
        tabs.setSelectedValue(tab);
        for (Tab candidate : Tab.values()) {
            showPage(getPage(candidate), candidate == tab && !imageChooser.isVisible());
            tabs.getButton(candidate)
                    .getGraphic()
                    .setVisible(!getTabText(candidate, definition).isEmpty());
        }
        answerTypeBar.setVisible(tab == Tab.QUESTION);
        timing.setVisible(definition.hasQuestionOrPrediction());
        timing.setText(formatTimingLabel(definition.noteAfter()));
        String text = getTabText(tab, definition);
        preview.setMarkup(text);
        previewPrompt.setVisible(text.isEmpty());
    }

    /**
     * Sets the visibility of {@code page}. Pages are attached lazily, because styling all of them at once blocks the UI
     * thread.
     */
    private void showPage(Region page, boolean visible) {
        page.setVisible(visible);
        if (visible && page.getParent() == null) {
            pages.getChildren().add(page);
        }
    }

    /**
     * Returns the question tab if the step has a question and either no note or an invalid question, otherwise the note
     * tab.
     */
    private Tab getInitialTab() {
        return ResolvedQuestion.from(fields.getStep())
                        .filter(resolvedQuestion ->
                                fields.getDefinition().note().isEmpty()
                                        || resolvedQuestion.error().isPresent())
                        .isPresent()
                ? Tab.QUESTION
                : Tab.NOTE;
    }

    private static String formatTimingLabel(boolean after) {
        return "The note shows " + (after ? "after" : "before") + " the answer";
    }

    private static String getTabText(Tab sourceTab, StepDefinition definition) {
        return switch (sourceTab) {
            case NOTE -> definition.note();
            case QUESTION -> QuestionForm.of(definition).formatPreview();
            case SPEAKER_NOTE -> definition.speakerNote();
        };
    }
}
