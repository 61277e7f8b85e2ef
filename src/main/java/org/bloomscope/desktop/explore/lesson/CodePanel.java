package org.bloomscope.desktop.explore.lesson;

import java.util.List;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.CodeViewModel;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.course.CodeHighlight;
import org.bloomscope.view.messages.course.CodeListing;

/**
 * Shows the source code of the filter's add and check operations, with the current line and variable values at the
 * playhead.
 */
public final class CodePanel {
    @FXML
    private HBox language;

    @FXML
    private ToggleButton masks;

    @FXML
    private Button closeCode;

    @FXML
    private ScrollPane codeScrollPane;

    @FXML
    private VBox code;

    @FXML
    private Label variables;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final SegmentedControl<CodeListing.Language> languages;
    private final ChangeDetector listChanges = new ChangeDetector();
    private final ChangeDetector inputs = new ChangeDetector();
    private List<CodeHighlight.Line> lines = List.of();

    public CodePanel(ExploreModel model) {
        this.model = model;
        languages = SegmentedControl.of(
                language,
                CodeListing.Language.values(),
                SegmentedControl::formatCapitalizedName,
                selectedLanguage -> model.updateDisplay(player ->
                        player.changePanel(panel -> panel.withCodeListing(selectedLanguage, panel.usesMasks()))));
        NodeUtils.setOnAction(
                masks,
                () -> model.updateDisplay(player ->
                        player.changePanel(panel -> panel.withCodeListing(panel.language(), masks.isSelected()))));
        NodeUtils.setOnAction(closeCode, () -> model.updateDisplay(LessonPlayer::closePanel));
        NodeUtils.runAndObserve(this::updateView, model.view);
        NodeUtils.runAndObserve(this::scrollToCurrentLine, code.heightProperty(), codeScrollPane.heightProperty());
    }

    public Region getRoot() {
        return root;
    }

    private void updateView() {
        PanelSelection panel = model.panel.get();
        if (panel.type() != StepDisplay.Panel.CODE) {
            return;
        }
        languages.setSelectedValue(panel.language());
        masks.setSelected(panel.usesMasks());
        PlaybackSnapshot snapshot = model.snapshot.get();
        boolean isBrief = model.view.get().controls().mode() == ControlsViewModel.Mode.GUIDED;
        Notation notation = model.notation.get();
        if (!inputs.updateInputs(snapshot, panel, isBrief, notation)) {
            return;
        }
        CodeViewModel content = CodeViewModel.of(snapshot, panel, isBrief, notation);
        masks.setDisable(!content.supportsMasks());
        lines = content.lines();
        if (listChanges.updateInputs(
                lines.stream().map(CodeHighlight.Line::code).toList())) {
            code.getChildren()
                    .setAll(lines.stream().map(CodePanel::createLineLabel).toList());
        }
        for (int index = 0; index < lines.size(); index++) {
            NodeUtils.setPseudoClass(
                    code.getChildren().get(index), "running", lines.get(index).running());
        }
        variables.setText(String.join("\n", content.variables()));
        scrollToCurrentLine();
    }

    private static Label createLineLabel(CodeHighlight.Line line) {
        Label label = NodeUtils.createLabel(line.code(), "code-line");
        label.setMaxWidth(Double.MAX_VALUE);
        VBox.setMargin(label, new Insets(line.startsSection() ? 8 : 0, 0, 0, 0));
        return label;
    }

    private void scrollToCurrentLine() {
        double overflowHeight = code.getHeight() - codeScrollPane.getHeight();
        for (int index = 0; overflowHeight > 0 && index < lines.size(); index++) {
            if (lines.get(index).running()) {
                codeScrollPane.setVvalue(code.getChildren().get(index).getLayoutY() < code.getHeight() / 2 ? 0 : 1);
            }
        }
    }
}
