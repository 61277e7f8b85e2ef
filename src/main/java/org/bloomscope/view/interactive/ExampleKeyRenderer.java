package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;

/** Draws an {@link ExampleKey}: the key between the probe rows, and the cells that it has read in the array. */
record ExampleKeyRenderer(ExampleKey example, ProbedFilter filter, BitArray array, double em) {
    /** In an array with more cells than this, a ring alone does not stand out. */
    static final int MAX_SMALL_ARRAY_SIZE = 256;

    /** Returns the color of the key's result. */
    static ColorRole getResultColor(CheckedKey key) {
        return !key.hasPassed() ? ColorRole.NOT : key.isNonMember() ? ColorRole.ERROR : ColorRole.POSSIBLY;
    }

    /** Highlights in the result's color the cells that decided the check. */
    GraphicNode drawDecidingCells() {
        List<List<Integer>> probes = example.cellsByProbe();
        return highlightCells(
                example.result().hasPassed()
                        ? probes.stream().flatMap(List::stream).toList()
                        : probes.getLast(),
                getResultColor(example.result()));
    }

    /**
     * Draws the check after {@code seconds}.
     *
     * @param destination the final position of a key that passes every probe
     * @param drawsTrail whether to connect the current probe to its cells with a line
     */
    GraphicNode drawCheck(double seconds, ProbeRows rows, Point destination, boolean drawsTrail) {
        List<GraphicNode> nodes = new ArrayList<>();
        Rect lineBounds = rows.getDotGrid().bounds();
        double keyHeight = Math.clamp(0.8 * rows.getAverageRowHeight(), 2.3 * em, 3.2 * em);
        int probeIndex = example.getProbeIndex(seconds);
        int probeCount = example.cellsByProbe().size();
        if (drawsTrail
                && probeIndex < probeCount
                && !example.cellsByProbe().get(probeIndex).isEmpty()
                && example.getLineProgress(seconds) > 0) {
            nodes.add(drawTrail(probeIndex, rows).truncate(example.getLineProgress(seconds)));
        }
        int readCount = example.countReadProbes(seconds);
        for (int probe = 0; probe < readCount; probe++) {
            nodes.add(highlightCells(example.cellsByProbe().get(probe), filter.getProbeColor(probe))
                    .withId("probed-" + (probe + 1)));
            // Probes that share a row show only the latest reading.
            if (probe == readCount - 1 || rows.getLineY(probe) < rows.getLineY(probe + 1)) {
                nodes.add(drawReading(probe, rows));
            }
        }
        double keyWidth = lineBounds.width() * 0.52;
        double x = lineBounds.getRight() - keyWidth / 2;
        IntFunction<Point> getRestPoint = probe -> probe >= probeCount
                ? new Point(x, destination.y())
                : new Point(x, probe < 0 ? lineBounds.y() : rows.getLineY(probe) - keyHeight / 2 - 0.25 * em);
        nodes.add(drawKey(
                getRestPoint
                        .apply(probeIndex - 1)
                        .interpolate(getRestPoint.apply(probeIndex), example.getMoveProgress(seconds)),
                keyWidth,
                keyHeight,
                example.isDecided(seconds) ? getResultColor(example.result()) : ColorRole.FOREGROUND));
        return Group.of(nodes);
    }

    private Line drawTrail(int probeIndex, ProbeRows rows) {
        Point anchor = rows.getLabelAnchor(probeIndex);
        Point from = new Point(anchor.x() - 0.3 * em, anchor.y());
        Point to = array.getCellBounds(example.cellsByProbe().get(probeIndex).getFirst())
                .expand(getRingWidth())
                .getRelativePoint(1, 0.5);
        double middleX = (from.x() + to.x()) / 2;
        return FigureBuilder.createCurve(
                from,
                new Point(middleX, from.y()),
                new Point(middleX, to.y()),
                to,
                new Stroke(filter.getProbeColor(probeIndex), 0.2 * em).withDashes(0.35 * em, 0.25 * em));
    }

    /** Draws what the probe read, such as "bit 25 is 0", above its line. */
    private GraphicNode drawReading(int probeIndex, ProbeRows rows) {
        boolean isRejection = probeIndex == example.result().probeIndex();
        String text = filter.describeReading(example.cellsByProbe().get(probeIndex), isRejection);
        Rect lineBounds = rows.getDotGrid().bounds();
        FontSpec font = new FontSpec(Math.clamp(0.5 * rows.getAverageRowHeight(), em, 1.4 * em), isRejection)
                .shrinkToFit(text, lineBounds.width() * 0.46, FigureBuilder.getMinFontSize(em));
        return Text.ofLeftAligned(
                        text,
                        lineBounds.x(),
                        rows.getLineY(probeIndex) - 0.75 * font.size(),
                        font,
                        filter.getProbeColor(probeIndex))
                .withId("reading-" + (probeIndex + 1));
    }

    private GraphicNode drawKey(Point center, double maxWidth, double height, ColorRole color) {
        double maxTextWidth = maxWidth - 0.8 * height;
        FontSpec font = FontSpec.ofBold(Math.floor(height * 0.64))
                .shrinkToFit(example.result().key(), maxTextWidth, FigureBuilder.getMinFontSize(em));
        String label = LabelAbbreviator.STANDALONE.abbreviateToFit(
                example.result().key(), text -> font.measureWidth(text) <= maxTextWidth);
        return Group.of(
                        new Box(
                                Rect.fromCenter(
                                        center,
                                        Math.max(1.4 * height, font.measureWidth(label) + 0.8 * height),
                                        height),
                                height / 2,
                                ColorRole.SURFACE,
                                new Stroke(color, 0.18 * em)),
                        Text.ofCentered(label, center.x(), center.y(), font, color))
                .withId("example-key");
    }

    /** Fills each set cell with {@code color}, and draws a ring around every cell. */
    private GraphicNode highlightCells(List<Integer> cells, ColorRole color) {
        List<GraphicNode> nodes = new ArrayList<>();
        for (int cell : cells) {
            if (array.cellCount() <= MAX_SMALL_ARRAY_SIZE) {
                nodes.add(array.drawRing(cell, new Stroke(color, Math.max(array.getRingWidth(), 0.6 * array.gap()))));
            } else {
                // A halo keeps the ring of a small cell visible among set cells.
                Rect ring = array.getCellBounds(cell).expand(getRingWidth());
                nodes.add(new Box(
                        ring, getRingWidth(), ColorRole.NONE, new Stroke(ColorRole.SURFACE, 2 * getRingWidth())));
                nodes.add(new Box(ring, getRingWidth(), ColorRole.NONE, new Stroke(color, getRingWidth())));
            }
            int value = filter.getFilter().getCell(cell);
            if (value != 0) {
                Point center = array.getCellBounds(cell).getCenter();
                nodes.add(array.drawCell(cell, color));
                array.findValueFont(("" + value).length())
                        .ifPresent(font -> nodes.add(
                                Text.ofCentered("" + value, center.x(), center.y(), font, ColorRole.SURFACE)));
            }
        }
        return Group.of(nodes);
    }

    private double getRingWidth() {
        return 0.2 * em;
    }
}
