package org.bloomscope.desktop.explore.editor;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.messages.StepListEntry;
import org.jspecify.annotations.Nullable;

/** Lists the initial filter and all steps. The step at the playhead can be moved, duplicated or deleted. */
final class StepsPanel {
    @FXML
    private Label fileSymbolsLabel;

    @FXML
    private ListView<ExecutedStep> steps;

    @FXML
    private Button stepUp;

    @FXML
    private Button stepDown;

    @FXML
    private Button duplicateStep;

    @FXML
    private Button deleteStep;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final ChangeDetector listChanges = new ChangeDetector();
    private final ChangeDetector selectionChanges = new ChangeDetector();
    private boolean updating;

    StepsPanel(ExploreModel model) {
        this.model = model;
        StepDragHandler drag = new StepDragHandler(
                steps,
                (from, to) -> model.applyEdit(editor -> editor.getStepEdits().moveStep(from, to)));
        steps.setCellFactory(_ -> drag.attachTo(new StepCell()));
        steps.getSelectionModel().selectedIndexProperty().addListener((_, _, newValue) -> {
            if (!updating && newValue.intValue() >= 0) {
                seekToStep(newValue.intValue());
            }
        });
        NodeUtils.setOnAction(stepUp, () -> moveCurrentStep(-1));
        NodeUtils.setOnAction(stepDown, () -> moveCurrentStep(1));
        NodeUtils.setOnAction(
                duplicateStep,
                () -> model.applyEdit(editor -> editor.getStepEdits().duplicateStep()));
        NodeUtils.setOnAction(
                deleteStep,
                () -> model.applyEdit(editor ->
                        editor.getStepEdits().deleteStep(editor.getPlayer().getCurrentStep())));
        List.of(stepUp, stepDown, deleteStep).forEach(NodeUtils::installAccessibleTooltip);
        steps.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Button targetButton = event.getCode() == KeyCode.DELETE
                    ? deleteStep
                    : event.isAltDown()
                            ? Map.of(KeyCode.UP, stepUp, KeyCode.DOWN, stepDown).get(event.getCode())
                            : null;
            if (targetButton != null) {
                targetButton.fire();
                event.consume();
            }
        });
        fileSymbolsLabel.textProperty().bind(model.window.fileSymbolsHint);
        NodeUtils.runAndObserve(
                () -> NodeUtils.setVisible(
                        fileSymbolsLabel, !fileSymbolsLabel.getText().isEmpty()),
                fileSymbolsLabel.textProperty());
        NodeUtils.runAndObserve(this::updateView, model.view, root.visibleProperty(), steps.heightProperty());
    }

    Region getRoot() {
        return root;
    }

    private ExecutionHistory getHistory() {
        return model.getEditor().getPlayer().getHistory();
    }

    private void seekToStep(int step) {
        model.movePlayhead(player -> player.seek(player.getHistory()
                .getLastFrameOf(Math.min(step, player.getHistory().size()))));
    }

    private void moveCurrentStep(int offset) {
        model.applyEdit(editor -> editor.getStepEdits()
                .moveStep(
                        editor.getPlayer().getCurrentStep(), editor.getPlayer().getCurrentStep() + offset));
    }

    private void updateView() {
        if (!root.isVisible()) {
            return;
        }
        ExecutionHistory history = getHistory();
        int step = model.getEditor().getPlayer().getCurrentStep();
        updating = true;
        if (listChanges.updateInputs(history)) {
            setSteps(IntStream.rangeClosed(0, history.size())
                    .mapToObj(history::getStep)
                    .toList());
        }
        steps.getSelectionModel().select(step);
        updating = false;
        if (selectionChanges.updateInputs(step, steps.getHeight())
                && steps.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
            steps.layout();
            rows.scrollTo(step);
        }
        NodeUtils.setPseudoClass(stepUp, "idle", step <= 1);
        NodeUtils.setPseudoClass(stepDown, "idle", step == 0 || step == history.size());
        List.of(duplicateStep, deleteStep).forEach(button -> NodeUtils.setPseudoClass(button, "idle", step == 0));
    }

    /**
     * Sets the list items to {@code newSteps}. If only one step changed, replaces only that item, which preserves the
     * scroll position.
     */
    private void setSteps(List<ExecutedStep> newSteps) {
        List<ExecutedStep> currentSteps = steps.getItems();
        int[] changed = IntStream.range(0, Math.min(newSteps.size(), currentSteps.size()))
                .filter(index -> !newSteps.get(index).equals(currentSteps.get(index)))
                .toArray();
        if (newSteps.size() == currentSteps.size() && changed.length == 1) {
            currentSteps.set(changed[0], newSteps.get(changed[0]));
        } else {
            steps.getItems().setAll(newSteps);
        }
    }

    private final class StepCell extends ListCell<ExecutedStep> {
        private final Label number = NodeUtils.createLabel("", "step-number");
        private final Label name = NodeUtils.createLabel("", "key-name");
        private final Label detail = NodeUtils.createLabel("", "excerpt");
        private final Label questionBadge = NodeUtils.createLabel("?", "question-badge");
        private final HBox row;

        StepCell() {
            VBox lines = NodeUtils.withStyleClasses(new VBox(name, detail), "step-lines");
            lines.setMinWidth(0);
            lines.setPrefWidth(0);
            HBox.setHgrow(lines, Priority.ALWAYS);
            questionBadge.setMinWidth(USE_PREF_SIZE);
            row = NodeUtils.withStyleClasses(new HBox(number, lines, questionBadge), "row");
            setPrefWidth(0);
            setGraphic(row);
        }

        @Override
        protected void updateItem(@Nullable ExecutedStep step, boolean empty) {
            super.updateItem(step, empty);
            row.setVisible(step != null);
            if (step != null && getIndex() <= getHistory().size()) {
                StepListEntry entry = StepListEntry.of(getHistory(), getIndex());
                setId("step-" + getIndex());
                number.setText(Integer.toString(getIndex()));
                NodeUtils.setVisible(number, getIndex() > 0);
                name.setText(entry.title());
                detail.setText(entry.detail());
                NodeUtils.setVisible(detail, !entry.detail().isEmpty());
                NodeUtils.setVisible(questionBadge, step.getDefinition().hasQuestionOrPrediction());
                setAccessibleText(
                        (getIndex() > 0 ? "Step " + getIndex() + ": " : "") + entry.title() + ". " + entry.detail());
            } else {
                setId(null);
            }
        }
    }
}
