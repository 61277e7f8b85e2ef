package org.bloomscope.view.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Lays out a {@link ChartModel} with its legend and axes. */
public final class ChartRenderer {
    private static final double GAP = 6;
    private static final double BASE_TEXT_SIZE = 15;
    private static final Stroke AXIS_STROKE = new Stroke(ColorRole.EDGE, 1);
    /** Markers with this color index are hollow, so that two scatter series differ by more than color. */
    private static final int HOLLOW_COLOR_INDEX = 2;

    private final ChartModel chart;
    private final double width;
    private final double height;
    private final FontSpec font;
    private final List<GraphicNode> nodes = new ArrayList<>();
    private final List<Double> gridLineYs = new ArrayList<>();
    private final Rect plotArea;
    /** The scale factor of strokes and markers, which grow with the text. */
    private final double scale;

    public ChartRenderer(ChartModel chart, double width, double height, double textSize) {
        this.chart = chart;
        this.width = width;
        this.height = height;
        font = FontSpec.ofRegular(textSize);
        scale = Math.max(1, textSize / BASE_TEXT_SIZE);
        plotArea = drawAxes(drawLegend());
        int firstSeriesNode = nodes.size();
        chart.series().forEach(this::drawSeries);
        PointLabelLayout labels = new PointLabelLayout(
                new Rect(
                        plotArea.x(),
                        plotArea.y() - textSize / 2,
                        width - plotArea.x(),
                        plotArea.height() + textSize / 2),
                textSize,
                nodes.subList(firstSeriesNode, nodes.size()));
        nodes.addAll(labels.drawLabels(chart.labels(), label -> toPixel(label.x(), label.y())));
        gridLineYs.forEach(y -> nodes.addAll(0, labels.drawGridLine(plotArea.x(), plotArea.getRight(), y)));
        drawEndLabels();
    }

    public Figure toFigure() {
        return new Figure(width, height, nodes);
    }

    public Point toPixel(DataPoint point) {
        return toPixel(point.xAxis(), point.yAxis());
    }

    private Point toPixel(double x, double y) {
        return plotArea.getRelativePoint(
                chart.xAxis().normalize(x), 1 - chart.yAxis().normalize(y));
    }

    private double drawLegend() {
        double lineHeight = font.getLineHeight();
        double x = 0;
        double y = lineHeight / 2;
        for (Series series : chart.series()) {
            if (series.name().isEmpty() || hasEndLabel(series)) {
                continue;
            }
            double entryWidth = 22 * scale + font.measureWidth(series.name());
            if (x > 0 && x + entryWidth > width) {
                x = 0;
                y += lineHeight;
            }
            nodes.add(
                    isCurve(series)
                            ? new Line(x + 2 * scale, y, x + 17 * scale, y, createStroke(series))
                            : createMarker(series, new Point(x + 9 * scale, y), 4.5));
            nodes.add(Text.ofLeftAligned(series.name(), x + 22 * scale, y, font, ColorRole.MUTED));
            x += entryWidth + 10 * scale;
        }
        return x == 0 ? 0 : y + lineHeight / 2;
    }

    private Rect drawAxes(double legendHeight) {
        double lineHeight = font.getLineHeight();
        double top = legendHeight + lineHeight * 0.7;
        double plotHeight = Math.max(1, height - top - 2 * lineHeight - GAP / 2);
        // Labeled points state their own values, so they need fewer grid lines.
        int maxYTickCount = chart.labels().isEmpty() ? 7 : 4;
        List<Double> yTicks =
                chart.yAxis().computeTickValues((int) Math.min(maxYTickCount, 1 + plotHeight / (lineHeight * 1.5)));
        double left =
                (chart.yAxis().title().isEmpty() ? 0 : lineHeight) + GAP + getMaxLabelWidth(chart.yAxis(), yTicks);
        double tickWidth = getMaxLabelWidth(chart.xAxis(), chart.xAxis().computeTickValues(6));
        double endLabelWidth = streamLabeledSeries()
                .mapToDouble(series -> GAP + font.measureWidth(series.name()))
                .max()
                .orElse(8 * scale);
        Rect bounds =
                new Rect(left, top, Math.max(1, width - left - Math.max(endLabelWidth, tickWidth / 2)), plotHeight);
        double bottom = bounds.getBottom();
        for (double value : yTicks) {
            double y = bottom - chart.yAxis().normalize(value) * plotHeight;
            gridLineYs.add(y);
            nodes.add(Text.ofRightAligned(chart.yAxis().format().apply(value), left - GAP, y, font, ColorRole.MUTED));
        }
        for (double value : chart.xAxis().computeTickValues((int)
                Math.min(chart.labels().isEmpty() ? 9 : 6, 1 + bounds.width() / (tickWidth * 1.3 + 14)))) {
            double x = left + chart.xAxis().normalize(value) * bounds.width();
            nodes.add(new Line(x, bottom, x, bottom + 4, AXIS_STROKE));
            nodes.add(createLabel(chart.xAxis().format().apply(value), x, bottom + GAP / 2 + lineHeight * 0.6));
        }
        nodes.add(new Line(left, bottom, bounds.getRight(), bottom, AXIS_STROKE));
        double halfWidth = font.measureWidth(chart.xAxis().title()) / 2;
        nodes.add(createLabel(
                chart.xAxis().title(),
                Math.min(width - halfWidth, bounds.getCenter().x()),
                height - lineHeight / 2));
        if (!chart.yAxis().title().isEmpty()) {
            nodes.add(createYAxisTitle(legendHeight + GAP, bounds.getCenter().y()));
        }
        return bounds;
    }

    /**
     * Returns the y-axis title, centered on {@code centerY} unless it must move down to stay below the legend at {@code
     * top}.
     */
    private GraphicNode createYAxisTitle(double top, double centerY) {
        String title = font.measureWidth(chart.yAxis().title()) <= height - top
                ? chart.yAxis().title()
                : chart.yAxis().getShortTitle();
        double halfWidth = font.measureWidth(title) / 2;
        return createLabel(
                        title,
                        font.getLineHeight() / 2 - 2,
                        Math.min(height - halfWidth, Math.max(centerY, top + halfWidth)))
                .withRotation(-90);
    }

    private void drawSeries(Series series) {
        if (isCurve(series)) {
            nodes.add(new Line(series.points().stream().map(this::toPixel).toList(), createStroke(series)));
            return;
        }
        for (DataPoint point : series.points()) {
            if (point.low() < point.high()) {
                Point low = toPixel(point.xAxis(), point.low());
                Point high = toPixel(point.xAxis(), point.high());
                nodes.add(new Line(List.of(low, high), createStroke(series)));
                for (Point end : List.of(low, high)) {
                    nodes.add(new Line(end.x() - 5, end.y(), end.x() + 5, end.y(), createStroke(series)));
                }
            }
            // A point with a zero count has only an upper bound, so only its error bar is drawn.
            if (point.yAxis() > 0 || point.low() == point.high()) {
                nodes.add(createMarker(series, toPixel(point), series.style() == SeriesStyle.HIGHLIGHTED ? 6 : 4.5));
            }
        }
    }

    /** Draws the end labels from top to bottom, shifting each down until it overlaps no other. */
    private void drawEndLabels() {
        List<Rect> occupied = new ArrayList<>();
        streamLabeledSeries()
                .sorted(Comparator.comparingDouble(series -> getEndPoint(series).y()))
                .forEach(series -> {
                    Point end = getEndPoint(series);
                    Rect labelBounds =
                            new Rect(end.x() + GAP, end.y(), font.measureWidth(series.name()), font.size() * 1.05);
                    while (occupied.stream().anyMatch(labelBounds::overlaps)) {
                        labelBounds = new Rect(
                                labelBounds.x(), labelBounds.y() + 1, labelBounds.width(), labelBounds.height());
                    }
                    occupied.add(labelBounds);
                    nodes.add(Text.ofLeftAligned(
                            series.name(),
                            labelBounds.x(),
                            labelBounds.y(),
                            font,
                            createStroke(series).color()));
                });
    }

    private Stream<Series> streamLabeledSeries() {
        return chart.series().stream()
                .filter(series -> hasEndLabel(series)
                        && !series.name().isEmpty()
                        && !series.points().isEmpty());
    }

    private Point getEndPoint(Series series) {
        return toPixel(series.points().getLast());
    }

    private static boolean hasEndLabel(Series series) {
        return series.style() == SeriesStyle.LABELED || series.style() == SeriesStyle.LABELED_DASHED;
    }

    private static boolean isCurve(Series series) {
        return series.style() != SeriesStyle.SCATTER && series.style() != SeriesStyle.HIGHLIGHTED;
    }

    private Stroke createStroke(Series series) {
        if (series.style() == SeriesStyle.LABELED_DASHED) {
            return new Stroke(ColorRole.MUTED, 1.5).withDashes(6, 4);
        }
        Stroke stroke = new Stroke(getColor(series), scale * (series.style() == SeriesStyle.SCATTER ? 1.5 : 2.5));
        return series.style() == SeriesStyle.DASHED ? stroke.withDashes(6, 4) : stroke;
    }

    private Circle createMarker(Series series, Point center, double radius) {
        ColorRole color = getColor(series);
        return series.style() == SeriesStyle.SCATTER && series.colorIndex() == HOLLOW_COLOR_INDEX
                ? new Circle(center, radius * scale, ColorRole.SURFACE, new Stroke(color, 2.5))
                : new Circle(center, radius * scale, color, new Stroke(ColorRole.SURFACE, 1));
    }

    private static ColorRole getColor(Series series) {
        return series.colorIndex() == ChartModel.NEUTRAL_COLOR_INDEX
                ? ColorRole.FOREGROUND
                : ColorRole.forSeries(series.colorIndex());
    }

    private Text createLabel(String text, double x, double centerY) {
        return Text.ofCentered(text, x, centerY, font, ColorRole.MUTED);
    }

    private double getMaxLabelWidth(Axis axis, List<Double> values) {
        return values.stream()
                .mapToDouble(value -> font.measureWidth(axis.format().apply(value)))
                .max()
                .orElse(0);
    }
}
