package org.bloomscope.desktop.explore.panels;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.HashStepsViewModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.script.model.StepDisplay;
import org.jspecify.annotations.Nullable;

/** Shows the calculation steps of the selected hash for the current key. */
final class HashStepsPanel {
    @FXML
    private Label titleLabel;

    @FXML
    private Button closeButton;

    @FXML
    private Label rule;

    @FXML
    private ListView<HashScheme.Row> stepList;

    @FXML
    private Label result;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ChangeDetector inputChanges = new ChangeDetector();

    HashStepsPanel(ExploreModel model) {
        NodeUtils.setOnAction(closeButton, () -> model.updateDisplay(LessonPlayer::closePanel));
        stepList.setCellFactory(_ -> new RowCell());
        NodeUtils.runAndObserve(
                () -> model.view
                        .get()
                        .snapshot()
                        .getKey()
                        .ifPresent(key -> updateView(
                                key, model.panel.get(), model.snapshot.get().getFilter(), model.notation.get())),
                model.view);
    }

    Region getRoot() {
        return root;
    }

    private void updateView(String key, PanelSelection panel, Filter filter, Notation notation) {
        int hashIndex = panel.hashIndex();
        if (panel.type() != StepDisplay.Panel.HASH_STEPS
                || !inputChanges.updateInputs(key, hashIndex, filter, notation)) {
            return;
        }

        HashStepsViewModel content = HashStepsViewModel.of(filter, key, hashIndex, notation);
        titleLabel.setText(content.title());
        rule.setText(content.rule());
        stepList.getItems().setAll(content.steps());
        result.setText(content.result());
    }

    private static final class RowCell extends ListCell<HashScheme.Row> {
        private static final int MAX_INLINE_RESULT_LENGTH = 8;

        private final Label subject = NodeUtils.createLabel("", "letter");
        private final Label expression = NodeUtils.createLabel("", "sum");
        private final Label result = NodeUtils.createLabel("", "key-name");
        private final HBox line = NodeUtils.withStyleClasses(new HBox(subject, expression, result), "row");
        private final Label longResult = NodeUtils.createLabel("", "key-name");
        private final VBox lines = NodeUtils.withStyleClasses(new VBox(line, longResult), "hash-step-row");

        RowCell() {
            setPrefWidth(0);
            setGraphic(lines);

            expression.setMaxWidth(Double.MAX_VALUE);
            result.setMinWidth(USE_PREF_SIZE);
            HBox.setHgrow(expression, Priority.ALWAYS);
        }

        @Override
        protected void updateItem(HashScheme.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            lines.setVisible(row != null);
            if (row != null) {
                subject.setText(row.subject());
                expression.setText(row.expression());
                // A long result goes on its own line; inline it would truncate the expression.
                boolean isLong = row.result().length() > MAX_INLINE_RESULT_LENGTH;
                List.of(result, longResult).forEach(label -> label.setText("→ " + row.result()));
                NodeUtils.setVisible(result, !isLong);
                NodeUtils.setVisible(longResult, isLong);
                setAccessibleText(row.subject() + ": " + row.expression() + ", giving " + row.result());
            }
        }
    }
}
