package org.bloomscope.desktop.figure;

import javafx.scene.AccessibleRole;
import javafx.scene.layout.StackPane;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.graphics.FigureRenderer;

/**
 * Displays any {@link FigureRenderer}. A chart gets interactive callouts, and any other figure exposes its text to
 * screen readers.
 */
public final class RendererView extends StackPane {
    private final ChartView chartView = new ChartView();
    private final FigureView figureView = new FigureView();

    public RendererView() {
        getChildren().addAll(chartView, figureView);
        setMinSize(0, 0);
        figureView.setAccessibleRole(AccessibleRole.TEXT);
        chartView.accessibleTextProperty().bind(accessibleTextProperty());
    }

    public void setRenderer(FigureRenderer renderer) {
        NodeUtils.setVisible(chartView, renderer instanceof ChartModel);
        NodeUtils.setVisible(figureView, !(renderer instanceof ChartModel));
        if (renderer instanceof ChartModel chartModel) {
            chartView.showChart(chartModel);
        } else {
            figureView.setSource(renderer::draw);
            NodeUtils.announceText(figureView, renderer.getPlainText());
        }
    }
}
