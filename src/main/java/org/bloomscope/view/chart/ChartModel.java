package org.bloomscope.view.chart;

import java.util.List;
import java.util.stream.Collectors;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;

/** The axes, data series and labeled points of a chart. Earlier {@code labels} are positioned first. */
public record ChartModel(Axis xAxis, Axis yAxis, List<Series> series, List<PointLabel> labels)
        implements FigureRenderer {
    /** The color index of a series that is drawn in the text color. */
    public static final int NEUTRAL_COLOR_INDEX = -1;

    public ChartModel(Axis xAxis, Axis yAxis, List<Series> series) {
        this(xAxis, yAxis, series, List.of());
    }

    public enum SeriesStyle {
        LINE,
        DASHED,
        /** A line labeled at its end, for charts with too many series to distinguish in a legend. */
        LABELED,
        LABELED_DASHED,
        /** Markers with error bars. */
        SCATTER,
        /** A single emphasized point. */
        HIGHLIGHTED
    }

    /**
     * A data series.
     *
     * @param name the legend label, or an empty string to omit the series from the legend
     * @param colorIndex the zero-based index into the series colors
     */
    public record Series(String name, SeriesStyle style, int colorIndex, List<DataPoint> points) {}

    public record DataPoint(double xAxis, double yAxis, double low, double high, String tooltip) {
        public DataPoint(double xAxis, double yAxis, String tooltip) {
            this(xAxis, yAxis, yAxis, yAxis, tooltip);
        }
    }

    /** An emphasized point, labeled with its y {@code value} in large text above a {@code caption}. */
    public record PointLabel(double x, double y, String value, String caption, ColorRole color) {}

    @Override
    public String getPlainText() {
        return labels.stream()
                .map(label -> label.caption() + ": " + label.value())
                .collect(Collectors.joining("\n"));
    }

    @Override
    public Figure draw(double width, double height, double textSize) {
        return new ChartRenderer(this, width, height, textSize).toFigure();
    }
}
