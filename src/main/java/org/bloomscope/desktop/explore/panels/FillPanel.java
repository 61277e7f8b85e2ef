package org.bloomscope.desktop.explore.panels;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.figure.ChartView;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.player.FilterActions;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.chart.FillChart;
import org.bloomscope.view.messages.PanelMessages;

/** Adds common words to the filter and charts its fill and false positive rate. */
final class FillPanel {
    @FXML
    private Button fillOne;

    @FXML
    private Button fillTen;

    @FXML
    private Button fillHundred;

    @FXML
    private Button fillUp;

    @FXML
    private ChartView fillChart;

    @FXML
    private Label estimate;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final LatestTaskRunner chartRunner;
    private final ChangeDetector stateChanges = new ChangeDetector();

    FillPanel(ExploreModel model, ScreenServices services) {
        this.model = model;
        chartRunner = new LatestTaskRunner(services);
        NodeUtils.setOnAction(fillOne, () -> model.runFilterAction(actions -> actions.addGeneratedKeys(1)));
        NodeUtils.setOnAction(fillTen, () -> model.runFilterAction(actions -> actions.addGeneratedKeys(10)));
        NodeUtils.setOnAction(fillHundred, () -> model.runFilterAction(actions -> actions.addGeneratedKeys(100)));
        NodeUtils.setOnAction(fillUp, () -> model.runFilterAction(FilterActions::fillToCapacity));
        NodeUtils.runAndObserve(this::updateView, model.snapshot, model.window.bitsOnly, root.visibleProperty());
    }

    Region getRoot() {
        return root;
    }

    private void updateView() {
        if (!root.isVisible()) {
            return;
        }
        FilterState state = model.snapshot.get().getState();
        estimate.setText(PanelMessages.describeKeyEstimate(state, model.window.bitsOnly.get()));
        // The chart depends on the key count, which bits-only mode hides.
        fillChart.setVisible(!model.window.bitsOnly.get());
        if (stateChanges.updateInputs(state)) {
            chartRunner.run(_ -> FillChart.of(state), fillChart::showChart);
        }
    }
}
