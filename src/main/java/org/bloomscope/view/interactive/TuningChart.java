package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.chart.Axis;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.TuningParameters.Quantity;

/** Draws the false positive rate at each value that has been tried in a {@link TuningFigure}. */
final class TuningChart {
    /** The rate axis is linear if the whole curve spans at most this ratio, and logarithmic otherwise. */
    private static final double MAX_LINEAR_RATIO = 16;

    /** The lower bound of the rate axis for bits and keys, unless the current rate is below it. */
    private static final double DEFAULT_MIN_RATE = 1e-4;

    /** Points further apart than this fraction of the x-axis are not joined, since a chord would misstate the curve. */
    private static final double MAX_JOINED_FRACTION = 0.1;

    private final TuningFigure tuning;
    private final TuningParameters parameters;
    private final Quantity quantity;
    private final FontSpec font;
    private final double em;
    private final Axis rateAxis;
    private final List<Double> rateTicks;
    private final Rect bounds;
    private final Rect plotArea;
    private final List<GraphicNode> nodes = new ArrayList<>();

    TuningChart(TuningFigure tuning, Rect bounds, double textSize) {
        this.tuning = tuning;
        this.bounds = bounds;
        parameters = tuning.getParameters();
        quantity = tuning.getQuantity();
        font = FontSpec.ofRegular(textSize);
        em = textSize;
        rateAxis = createRateAxis();
        double plotHeight = Math.max(1, bounds.height() - 3.6 * em);
        rateTicks = rateAxis.scale() == Axis.Scale.LOG
                ? rateAxis.computeTickValues((int) Math.min(6, 1 + plotHeight / (1.5 * em)))
                : List.of(0.0, rateAxis.max() / 2, rateAxis.max());
        double left = 0.6 * em
                + rateTicks.stream()
                        .mapToDouble(rate -> font.measureWidth(rateAxis.format().apply(rate)))
                        .max()
                        .orElse(0);
        plotArea = new Rect(bounds.x() + left, bounds.y() + 0.7 * em, Math.max(1, bounds.width() - left), plotHeight);
    }

    boolean isLogarithmic() {
        return rateAxis.scale() == Axis.Scale.LOG;
    }

    /** Returns an axis with round bounds, which stays fixed while the slider moves. */
    private Axis createRateAxis() {
        if (quantity != Quantity.HASHES) {
            return createLogAxis(Math.min(DEFAULT_MIN_RATE, parameters.computeRate()), 1);
        }
        DoubleSummaryStatistics rates = parameters
                .streamVariants(quantity)
                .mapToDouble(TuningParameters::computeRate)
                .summaryStatistics();
        if (rates.getMax() > MAX_LINEAR_RATIO * rates.getMin()) {
            return createLogAxis(rates.getMin(), rates.getMax());
        }
        double decade = Math.pow(10, Math.floor(Math.log10(rates.getMax())));
        double max = DoubleStream.of(1, 2, 4, 6, 8)
                .map(multiplier -> multiplier * decade)
                .filter(candidate -> candidate >= rates.getMax())
                .findFirst()
                .orElse(10 * decade);
        return new Axis("", 0, max, Axis.Scale.LINEAR, NumberFormats::formatPercent);
    }

    private static Axis createLogAxis(double minRate, double maxRate) {
        return new Axis(
                "",
                Math.pow(10, Math.floor(Math.log10(minRate) + 1e-9)),
                Math.pow(10, Math.ceil(Math.log10(maxRate) - 1e-9)),
                Axis.Scale.LOG,
                rate -> minRate >= 1e-6 ? NumberFormats.formatPercent(rate) : NumberFormats.formatScientific(rate, 1));
    }

    GraphicNode draw() {
        drawRateAxis();
        drawQuantityAxis();
        List<Point> points = drawTriedPoints();
        findQuestionMark().ifPresent(mark -> {
            // The box masks the grid lines behind the mark.
            nodes.add(new Box(mark.getBounds().expand(0.3 * em), 0, ColorRole.SURFACE));
            nodes.add(mark.withId("tuned-question"));
        });
        tuning.findSweepMinimum().ifPresent(this::drawMinimum);
        drawCurrentPoint(points);
        return Group.of(nodes);
    }

    /**
     * Returns a question mark at the next slider value. It is drawn at the current rate, so that it does not reveal the
     * result.
     */
    private Optional<Text> findQuestionMark() {
        FontSpec markFont = FontSpec.ofBold(Math.clamp(plotArea.height() / 4, em, 2.6 * em));
        double margin = Math.min(markFont.size(), plotArea.height()) / 2;
        double y =
                Math.min(plotArea.getBottom() - margin, Math.max(plotArea.y() + margin, toY(parameters.computeRate())));
        return tuning.findPendingValue().map(value -> Text.ofCentered("?", toX(value), y, markFont, ColorRole.MUTED));
    }

    /** Marks the point at {@code hashCount}, and labels it if the current point's label is not nearby. */
    private void drawMinimum(int hashCount) {
        TuningParameters optimum = parameters.withValue(quantity, hashCount);
        Point dot = new Point(toX(hashCount), toY(optimum.computeRate()));
        nodes.add(new Circle(dot, 0.6 * em, ColorRole.COLOR_3).withId("tuned-minimum"));
        FontSpec labelFont = FontSpec.ofBold(1.25 * em);
        Text label = Text.ofCentered("Best: " + hashCount, dot.x(), dot.y() - 1.7 * em, labelFont, ColorRole.COLOR_3);
        double clearance =
                labelFont.measureWidth(label.text()) / 2 + labelFont.measureWidth(parameters.formatRate()) + em;
        if (Math.abs(toX(parameters.getValue(quantity)) - dot.x()) > clearance
                && label.getBounds().x() >= plotArea.x()
                && label.getBounds().y() >= bounds.y()) {
            nodes.add(label);
        }
    }

    private void drawRateAxis() {
        for (double rate : rateTicks) {
            nodes.add(
                    new Line(plotArea.x(), toY(rate), plotArea.getRight(), toY(rate), new Stroke(ColorRole.LINE, 1.5)));
            nodes.add(Text.ofRightAligned(
                    rateAxis.format().apply(rate), plotArea.x() - 0.6 * em, toY(rate), font, ColorRole.MUTED));
        }
        if (quantity != Quantity.HASHES) {
            double y = toY(TuningFigure.TARGET_RATE);
            nodes.add(
                    new Line(plotArea.x(), y, plotArea.getRight(), y, new Stroke(ColorRole.MUTED, 2).withDashes(8, 6)));
        }
    }

    /** Labels the current value, and each tick that does not collide with it. */
    private void drawQuantityAxis() {
        double y = plotArea.getBottom() + 1.05 * em;
        Text current = createTickLabel(parameters.getValue(quantity), y, FontSpec.ofBold(em), getQuantityColor());
        nodes.add(current.withId("tuned-value"));
        for (int quarter = 0; quarter <= 4; quarter++) {
            int value = Math.max(quantity.toValue(1), quarter * quantity.getMax() / 4);
            Text label = createTickLabel(value, y, font, ColorRole.MUTED);
            if (!label.getBounds().expand(0.3 * em).overlaps(current.getBounds())) {
                nodes.add(label);
            }
        }
        nodes.add(Text.ofCentered(
                quantity.getLabel(), plotArea.getCenter().x(), bounds.getBottom() - 0.5 * em, font, ColorRole.MUTED));
    }

    private Text createTickLabel(int value, double y, FontSpec labelFont, ColorRole color) {
        String text = NumberFormats.formatCount(value);
        double x = Math.min(toX(value), bounds.getRight() - labelFont.measureWidth(text) / 2);
        return Text.ofCentered(text, x, y, labelFont, color);
    }

    /** Draws the tried points that lie within the rate axis, and returns their positions. */
    private List<Point> drawTriedPoints() {
        List<Point> points = new ArrayList<>();
        List<List<Point>> runs = new ArrayList<>();
        for (int value : tuning.getTriedValues()) {
            double rate = parameters.withValue(quantity, value).computeRate();
            if (rate < rateAxis.min()) {
                continue;
            }
            Point point = new Point(toX(value), toY(rate));
            if (points.isEmpty() || point.x() - points.getLast().x() > MAX_JOINED_FRACTION * plotArea.width()) {
                runs.add(new ArrayList<>());
            }
            runs.getLast().add(point);
            points.add(point);
        }
        runs.stream()
                .filter(run -> run.size() > 1)
                .forEach(run -> nodes.add(new Line(run, new Stroke(ColorRole.FOREGROUND, 0.18 * em))));
        nodes.add(PathBuilder.ofDots(points, (quantity == Quantity.HASHES ? 0.7 : 0.26) * em, ColorRole.FOREGROUND)
                .withId("tuned-points"));
        return points;
    }

    /** Draws the current point, with its rate at the first adjacent position that is clear of {@code points}. */
    private void drawCurrentPoint(List<Point> points) {
        Point dot = new Point(toX(parameters.getValue(quantity)), toY(parameters.computeRate()));
        nodes.add(new Circle(dot, 0.6 * em, getQuantityColor()).withId("tuned-dot"));
        FontSpec labelFont = FontSpec.ofBold(1.25 * em);
        String text = parameters.formatRate();
        double offsetX = labelFont.measureWidth(text) / 2 + 0.7 * em;
        Rect allowedBounds = new Rect(plotArea.x(), bounds.y(), plotArea.width(), plotArea.getBottom() - bounds.y());
        Stream.of(
                        new Point(offsetX, -0.9 * em),
                        new Point(0, -1.6 * em),
                        new Point(-offsetX, -0.9 * em),
                        new Point(offsetX, 1.1 * em),
                        new Point(-offsetX, 1.1 * em),
                        new Point(0.7 * em - offsetX, -1.6 * em))
                .map(offset -> Text.ofCentered(
                        text, dot.x() + offset.x(), dot.y() + offset.y(), labelFont, getQuantityColor()))
                .filter(label -> allowedBounds.contains(label.getBounds().getRelativePoint(0, 0))
                        && allowedBounds.contains(label.getBounds().getRelativePoint(1, 1))
                        && points.stream().noneMatch(label.getBounds().expand(0.45 * em)::contains)
                        && findQuestionMark().stream()
                                .noneMatch(mark ->
                                        mark.getBounds().expand(0.3 * em).overlaps(label.getBounds())))
                .min(Comparator.comparing(this::crossesGridLine))
                .ifPresent(nodes::add);
    }

    private boolean crossesGridLine(Text label) {
        return rateTicks.stream()
                .anyMatch(rate -> Math.abs(toY(rate) - label.position().y())
                        < 0.5 * label.font().size());
    }

    /** The hash count's color is reserved for it, so the other quantities use the text color. */
    private ColorRole getQuantityColor() {
        return quantity == Quantity.HASHES ? TuningRenderer.HASH_COUNT_COLOR : ColorRole.FOREGROUND;
    }

    private double toX(int value) {
        double inset = 0.8 * em;
        int min = quantity.toValue(1);
        return plotArea.x() + inset + (plotArea.width() - 2 * inset) * (value - min) / (quantity.getMax() - min);
    }

    private double toY(double rate) {
        return plotArea.getBottom() - rateAxis.normalize(rate) * plotArea.height();
    }
}
