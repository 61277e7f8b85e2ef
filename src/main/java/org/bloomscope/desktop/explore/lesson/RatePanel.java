package org.bloomscope.desktop.explore.lesson;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.RateViewModel;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.messages.course.RateComparison;
import org.bloomscope.view.messages.filter.RateCalculation;
import org.bloomscope.view.messages.filter.RateDerivation;

/**
 * Derives the false positive rate line by line with the current filter's parameters and compares it with measured
 * values.
 */
public final class RatePanel {
    @FXML
    private Button nextLine;

    @FXML
    private Button closeRate;

    @FXML
    private ScrollPane derivationScrollPane;

    @FXML
    private MarkupView parametersView;

    @FXML
    private Label notIdeal;

    @FXML
    private GridPane comparisonGrid;

    private final Region root = FxmlViews.load(this, Region.class);
    private final VBox derivationLines;
    private final ExploreModel model;
    private final LatestTaskRunner measurementRunner;
    private final ChangeDetector contentChanges = new ChangeDetector();
    private final ChangeDetector stateChanges = new ChangeDetector();
    private String measuredRate = "";

    public RatePanel(ExploreModel model, ScreenServices services) {
        this.model = model;
        derivationLines = new RowAlignedScroller(derivationScrollPane);
        derivationLines.setId("derived");
        notIdeal.setText(RateComparison.NOT_IDEAL);
        measurementRunner = new LatestTaskRunner(services);
        NodeUtils.setOnAction(
                nextLine,
                () -> model.updateDisplay(player -> player.changePanel(
                        panel -> panel.withDerivation(panel.lineCount() % RateDerivation.LINE_COUNT + 1))));
        NodeUtils.setOnAction(closeRate, () -> model.updateDisplay(LessonPlayer::closePanel));
        for (int line = 0; line < RateDerivation.LINE_COUNT; line++) {
            derivationLines.getChildren().add(NodeUtils.withStyleClasses(new VBox(new MarkupView()), "derived-line"));
        }
        NodeUtils.runAndObserve(this::updateView, model.view);
    }

    public Region getRoot() {
        return root;
    }

    private void updateView() {
        FilterState state = model.snapshot.get().getState();
        int visibleLineCount = model.panel.get().lineCount();
        if (model.panel.get().type() != StepDisplay.Panel.RATE) {
            return;
        }
        RateComparison comparison = new RateComparison(state, model.notation.get());
        if (stateChanges.updateInputs(state)) {
            measuredRate = "…";
            measurementRunner.run(_ -> comparison.measureRate(), rate -> {
                measuredRate = rate;
                updateView();
            });
        }
        boolean brief = model.view.get().controls().mode() == ControlsViewModel.Mode.GUIDED;
        if (contentChanges.updateInputs(state, visibleLineCount, brief, measuredRate, comparison.notation())) {
            RateViewModel content = RateViewModel.of(comparison, visibleLineCount, brief, measuredRate);
            parametersView.showMarkup(content.givens(), ColorRole.MUTED);
            updateLines(content.lines());
            nextLine.setText(visibleLineCount == RateDerivation.LINE_COUNT ? "Again" : "Next line");
            nextLine.setDisable(!content.isIncremental());
            updateComparison(content.predictedHeading(), content.readings());
            NodeUtils.setVisible(notIdeal, content.showsHashWarning());
        }
    }

    private void updateComparison(String heading, List<RateComparison.Row> readings) {
        NodeUtils.setVisible(comparisonGrid, !readings.isEmpty());
        comparisonGrid.getChildren().clear();
        comparisonGrid.addRow(
                0, new Label(), NodeUtils.createLabel(heading, "muted"), NodeUtils.createLabel("Measured", "muted"));
        for (int row = 0; row < readings.size(); row++) {
            RateComparison.Row reading = readings.get(row);
            comparisonGrid.addRow(
                    row + 1,
                    new Label(reading.name()),
                    new Label(reading.predicted()),
                    NodeUtils.createLabel(reading.actual(), "strong"));
        }
    }

    private void updateLines(List<RateCalculation.Line> lines) {
        for (int index = 0; index < derivationLines.getChildren().size(); index++) {
            VBox row = (VBox) derivationLines.getChildren().get(index);
            NodeUtils.setVisible(row, index < lines.size());
            NodeUtils.setPseudoClass(row, "current", index == lines.size() - 1);
            if (index < lines.size()) {
                ((MarkupView) row.getChildren().getFirst())
                        .showMarkup(lines.get(index).sentence() + "\n"
                                + lines.get(index).formula());
            }
        }
    }
}
