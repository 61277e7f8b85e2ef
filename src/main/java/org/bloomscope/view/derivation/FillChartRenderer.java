package org.bloomscope.view.derivation;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Plots the hash count, the two factors of ln p, or the rate p against the fill q, from empty to full. */
final class FillChartRenderer {
    private static final int SEGMENT_COUNT = 80;
    private static final double FACTOR_RANGE = 2.6;

    private final HalfFullFigure figure;
    private final DerivationCanvas canvas;
    private final Rect titleRow;
    private final Rect plot;
    private final FontSpec font;
    private final double lineWidth;

    FillChartRenderer(HalfFullFigure figure, DerivationCanvas canvas, DerivationPanel panel) {
        this.figure = figure;
        this.canvas = canvas;
        font = FontSpec.ofRegular(canvas.scaleFontSize(22));
        lineWidth = Math.max(2.5, canvas.scaleLength(5));
        titleRow = panel.getTitleRow();
        Rect area = panel.getIllustrationArea();
        double left = (figure.stage() == HalfFullModel.Stage.SYMMETRY ? 4 : 2) * font.size();
        plot = new Rect(
                left,
                titleRow.getBottom() + 0.4 * font.size(),
                area.width() - left - 0.5 * font.size(),
                Math.max(1, area.height() - titleRow.height() - 3.3 * font.size()));
    }

    void draw() {
        switch (figure.stage()) {
            case HASH_COUNT -> drawHashCount();
            case PRODUCT -> drawFactors();
            case SYMMETRY -> drawSymmetry();
            case TRADE_OFF, OPTIMAL_HASH_COUNT, SIZING ->
                throw new IllegalStateException("No chart for stage " + figure.stage());
        }
    }

    /** Plots k against q, with each example filter at its observed q. */
    private void drawHashCount() {
        HalfFullModel model = figure.model();
        drawTitle(model.formatInputs(figure.stage()));
        drawAxes();
        drawLabel(
                "\\blue{k\\text{, the number of hashes}}",
                new Point(plot.x() + 0.5 * font.size(), plot.y() + 0.5 * font.size()),
                0);
        drawCurve(
                q -> toFactorPoint(q, -Math.log(1 - q)),
                0,
                1 - Math.exp(-FACTOR_RANGE),
                ColorRole.COLOR_0,
                getPhase(0, 1));
        for (HashedKeys example : model.getExamples()) {
            Point point = toFactorPoint(
                    1 - (double) example.countZeros() / example.getBitCount(),
                    (double) example.getTotalHashCount() / example.getBitCount());
            drawMarker(point, ColorRole.FOREGROUND);
            boolean isNearLeftEdge = point.x() < plot.x() + 4 * font.size();
            drawLabel(
                    "\\blue{k = " + example.getHashCount() + "}",
                    new Point(
                            isNearLeftEdge ? plot.x() + 0.5 * font.size() : point.x() - 0.7 * font.size(),
                            point.y() - (isNearLeftEdge ? 1.5 : 0.6) * font.size()),
                    isNearLeftEdge ? 0 : 1);
        }
        drawLabel(
                "\\text{Dots are real filters}",
                new Point(plot.x() + 0.5 * font.size(), plot.y() + 1.9 * font.size()),
                0);
    }

    private void drawFactors() {
        drawTitle("\\blue{\\text{Number of tests}}\\text{ and }\\orange{\\text{difficulty of each}}");
        drawAxes();
        for (int tick = 1; tick < FACTOR_RANGE; tick++) {
            drawTick("" + tick, toFactorPoint(0, tick).y());
        }
        drawCurve(q -> toFactorPoint(q, -Math.log(1 - q)), 0, 1 - Math.exp(-FACTOR_RANGE), ColorRole.COLOR_0, 1);
        drawLabel("\\blue{-\\ln(1 - q)}", toFactorPoint(0.85, 2.4), 1);
        drawCurve(
                q -> toFactorPoint(q, -Math.log(q)), Math.exp(-FACTOR_RANGE), 1, ColorRole.COLOR_1, getPhase(0.05, 1));
        if (figure.progress() > 0.05) {
            drawLabel("\\orange{-\\ln q}", toFactorPoint(0.14, 2.4), 0);
        }
    }

    /** Plots the rate, then moves the points at q and 1 − q toward each other until they meet at the minimum. */
    private void drawSymmetry() {
        drawTitle("\\text{False-positive rate }p\\text{, log scale}");
        drawAxes();
        drawRateTicks();
        drawCurve(this::toRatePoint, 0, 1, ColorRole.FOREGROUND, getPhase(0, 0.3));
        if (figure.progress() < 0.3) {
            return;
        }
        double q = 0.1 + 0.4 * getPhase(0.4, 1);
        Point left = toRatePoint(q);
        Point right = toRatePoint(1 - q);
        if (figure.isAnimating()) {
            canvas.add(new Line(List.of(left, right), new Stroke(ColorRole.COLOR_3, lineWidth / 2).withDashes(6, 6)));
            drawLabel("\\green{q}", new Point(left.x() - 0.6 * font.size(), left.y() + 0.9 * font.size()), 1);
            drawLabel("\\green{1 - q}", new Point(right.x() + 0.1 * font.size(), right.y() + 1.1 * font.size()), 0);
        } else {
            drawLabel(
                    "\\green{\\text{Minimum: }" + formatRate(0.5) + "}",
                    new Point(left.x(), left.y() + 1.2 * font.size()),
                    0.5);
            drawMirroredRates();
        }
        drawMarker(left, ColorRole.COLOR_3);
        drawMarker(right, ColorRole.COLOR_3);
    }

    /** Marks a filter that is 10% full and one that is 90% full, which have the same rate. */
    private void drawMirroredRates() {
        Point left = toRatePoint(0.1);
        Point right = toRatePoint(0.9);
        canvas.add(new Line(List.of(left, right), new Stroke(ColorRole.MUTED, lineWidth / 3).withDashes(3, 5)));
        drawMarker(left, ColorRole.MUTED);
        drawMarker(right, ColorRole.MUTED);
        double inset = 0.4 * font.size();
        double fillY = left.y() - 2.2 * font.size();
        drawLabel(DerivationCanvas.toTex("10% full"), new Point(left.x() + inset, fillY), 0);
        drawLabel(DerivationCanvas.toTex("90% full"), new Point(right.x() - inset, fillY), 1);
        drawLabel(formatRate(0.1), new Point(left.x() + inset, left.y() - font.size()), 0);
        drawLabel(formatRate(0.9), new Point(right.x() - inset, left.y() - font.size()), 1);
    }

    /** Returns TeX for the rate at fill {@code q}. */
    private String formatRate(double q) {
        return "p \\approx "
                + DerivationCanvas.toTex(NumberFormats.formatSignificant(100 * Math.exp(computeLogRate(q)), 2) + "%");
    }

    private double computeLogRate(double q) {
        double bitsPerKey =
                (double) figure.model().getBitCount() / figure.model().getKeyCount();
        return q <= 0 || q >= 1 ? 0 : -bitsPerKey * Math.log(1 - q) * Math.log(q);
    }

    /** Labels powers of 10, or powers of 2 if the curve spans less than a decade. Skips ticks that would overlap. */
    private void drawRateTicks() {
        double ratio = computeLogRate(0.5) > Math.log(0.1) ? 0.5 : 0.1;
        double previousY = Double.NEGATIVE_INFINITY;
        for (double rate = 1; Math.log(rate) > 1.1 * computeLogRate(0.5); rate *= ratio) {
            double y = toRateY(Math.log(rate));
            if (y - previousY >= 1.4 * font.size()) {
                drawTick(NumberFormats.formatSignificant(100 * rate, 3) + "%", y);
                previousY = y;
            }
        }
    }

    private void drawTick(String label, double y) {
        canvas.add(new Line(plot.x() - 0.25 * font.size(), y, plot.x(), y, new Stroke(ColorRole.EDGE, 1.5)));
        canvas.add(Text.ofRightAligned(label, plot.x() - 0.4 * font.size(), y, font, ColorRole.MUTED));
    }

    private void drawAxes() {
        canvas.add(new Line(
                List.of(plot.getRelativePoint(0, 0), plot.getRelativePoint(0, 1), plot.getRelativePoint(1, 1)),
                new Stroke(ColorRole.EDGE, 1.5)));
        double tickY = plot.getBottom() + 0.9 * font.size();
        List<String> labels = List.of("0", "1/2", "1");
        for (int index = 0; index < labels.size(); index++) {
            canvas.add(Text.ofCentered(
                    labels.get(index), plot.getRelativePoint(index / 2.0, 1).x(), tickY, font, ColorRole.MUTED));
        }
        double labelY = tickY + 1.3 * font.size();
        canvas.add(Text.ofCentered("empty", plot.x(), labelY, font, ColorRole.MUTED));
        canvas.add(Text.ofRightAligned("full", plot.getRight() + 0.5 * font.size(), labelY, font, ColorRole.MUTED));
        drawLabel("\\green{q\\text{, the fill}}", new Point(plot.getCenter().x(), labelY), 0.5);
    }

    private void drawCurve(DoubleFunction<Point> curve, double fromQ, double toQ, ColorRole color, double fraction) {
        if (fraction > 0) {
            // Cosine spacing samples more densely at the ends, where the curves are steep.
            List<Point> points = IntStream.rangeClosed(0, SEGMENT_COUNT)
                    .mapToDouble(index -> fromQ + (toQ - fromQ) * (1 - Math.cos(Math.PI * index / SEGMENT_COUNT)) / 2)
                    .mapToObj(curve)
                    .toList();
            canvas.add(new Line(points, new Stroke(color, lineWidth)).truncate(fraction));
        }
    }

    private void drawMarker(Point center, ColorRole color) {
        canvas.add(new Circle(center, 2 * lineWidth, color, new Stroke(ColorRole.SURFACE, lineWidth / 2)));
    }

    private void drawTitle(String tex) {
        canvas.addFormula(tex, titleRow, 0, canvas.scaleFontSize(26), ColorRole.FOREGROUND);
    }

    /** Draws {@code tex} with the fraction {@code alignment} of its width to the left of {@code anchor}. */
    private void drawLabel(String tex, Point anchor, double alignment) {
        Rect row = new Rect(anchor.x() - alignment * plot.width(), anchor.y(), plot.width(), 0);
        canvas.addFormula(tex, row, alignment, font.size(), ColorRole.FOREGROUND);
    }

    private double getPhase(double start, double end) {
        return DerivationCanvas.easeInOut(DerivationCanvas.getProgress(figure.progress(), start, end));
    }

    private Point toFactorPoint(double q, double value) {
        return plot.getRelativePoint(q, 1 - value / FACTOR_RANGE);
    }

    private Point toRatePoint(double q) {
        return new Point(plot.x() + q * plot.width(), toRateY(computeLogRate(q)));
    }

    /** Maps a rate of 100% to the top of the plot, and leaves one row under the minimum for its label. */
    private double toRateY(double logRate) {
        return plot.y() + logRate / computeLogRate(0.5) * Math.max(1, plot.height() - 2.1 * font.size());
    }
}
