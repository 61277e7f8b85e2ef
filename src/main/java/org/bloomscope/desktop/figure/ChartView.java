package org.bloomscope.desktop.figure;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Circle;
import org.bloomscope.desktop.controls.Callouts;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartRenderer;
import org.bloomscope.view.graphics.Point;
import org.jspecify.annotations.Nullable;

/**
 * Renders a {@link ChartModel} with a legend, and a callout for the data point that is nearest the pointer or selected
 * with the arrow keys.
 */
public final class ChartView extends FigureView {

    private final Circle cursor = NodeUtils.withStyleClasses(new Circle(7), "chart-cursor");
    private final Label callout = NodeUtils.createLabel("", "bubble");
    private @Nullable ChartRenderer renderer;
    private List<DataPoint> dataPoints = List.of();

    private int selectedIndex = -1;

    public ChartView() {
        getStyleClass().add("chart");
        setFocusTraversable(true);
        getChildren().addAll(cursor, callout);
        for (Node child : getChildren()) {
            child.setManaged(false);
            child.setMouseTransparent(true);
        }

        setOnMouseMoved(event -> selectPoint(findNearestIndex(new Point(event.getX(), event.getY()))));
        setOnMouseExited(_ -> selectPoint(-1));
        focusedProperty().addListener((_, _, _) -> selectPoint(-1));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                selectPoint(Math.min(
                        dataPoints.size() - 1,
                        Math.max(0, selectedIndex + (event.getCode() == KeyCode.LEFT ? -1 : 1))));
                event.consume();
            }
        });
        selectPoint(-1);
    }

    public void showChart(ChartModel chartModel) {

        dataPoints = chartModel.series().stream()
                .flatMap(series -> series.points().stream())
                .sorted(Comparator.comparingDouble(DataPoint::xAxis))
                .toList();
        selectPoint(-1);
        setSource((width, height, textSize) -> {
            renderer = new ChartRenderer(chartModel, width, height, textSize);
            return renderer.toFigure();
        });
    }

    private int findNearestIndex(Point pointer) {
        return IntStream.range(0, dataPoints.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> {
                    Point position = getPosition(dataPoints.get(i));
                    return 4 * Math.abs(position.x() - pointer.x()) + Math.abs(position.y() - pointer.y());
                }))
                .orElse(-1);
    }

    private void selectPoint(int index) {
        selectedIndex = index;
        cursor.setVisible(index >= 0);
        callout.setVisible(index >= 0);
        if (index >= 0) {
            DataPoint dataPoint = dataPoints.get(index);
            Point position = getPosition(dataPoint);
            cursor.setCenterX(position.x());
            cursor.setCenterY(position.y());
            setAccessibleHelp(dataPoint.tooltip());
            Callouts.layOutCallout(
                    callout,
                    dataPoint.tooltip(),
                    new Rectangle2D(position.x() - 8, position.y() - 8, 16, 16),
                    getWidth());
        }
    }

    private Point getPosition(DataPoint dataPoint) {
        return requireNonNull(renderer).toPixel(dataPoint);
    }
}
