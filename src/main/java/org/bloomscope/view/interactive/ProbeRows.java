package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/**
 * Lays out and draws one horizontal line per probe, with the keys that it rejects above it. If the probes do not all
 * fit, the last ones share a row.
 */
final class ProbeRows {
    private static final double DASH_PERIOD_EMS = 0.9;

    private final ProbedFilter filter;
    private final ProbeAnimation animation;
    private final FontSpec labelFont;
    private final double lineWidth;
    private final Rect bounds;
    private final int rowCount;
    private final DotGridLayout dotGrid;
    private final double[] lineYs;

    /**
     * Creates the layout.
     *
     * @param sizingKeys the keys for which the rows are sized
     * @param labelWidth the width of a key's label, or 0 if the keys are not labeled
     */
    ProbeRows(
            ProbedFilter filter,
            ProbeAnimation animation,
            List<CheckedKey> sizingKeys,
            Rect bounds,
            double labelWidth,
            double textSize) {
        this.filter = filter;
        this.animation = animation;
        this.bounds = bounds;
        labelFont = FontSpec.ofBold(textSize);
        lineWidth = Math.rint(textSize / 5);
        double minRowHeight = textSize * 1.05;
        rowCount = Math.clamp((long) (bounds.height() * 0.8 / minRowHeight), 1, filter.getProbeCount());
        int[] counts = new int[rowCount];
        sizingKeys.stream().filter(key -> !key.hasPassed()).forEach(key -> counts[getRow(key.probeIndex())]++);
        double left =
                Math.max(labelFont.measureWidth(formatLabel(0)), labelFont.measureWidth(formatLabel(rowCount - 1)))
                        + 0.5 * textSize;
        Rect lineBounds = new Rect(
                bounds.x() + left,
                bounds.y(),
                bounds.width() - left - labelFont.measureWidth("000") - 0.9 * textSize,
                bounds.height());
        ToDoubleBiFunction<DotGridLayout, Integer> rowHeight =
                (grid, count) -> Math.max(minRowHeight, grid.getHeight(count) + 2 * lineWidth);
        ToDoubleFunction<DotGridLayout> totalHeight = grid -> Arrays.stream(counts)
                .mapToDouble(count -> rowHeight.applyAsDouble(grid, count))
                .sum();
        dotGrid = DotGridLayout.fit(
                lineBounds,
                labelFont.getLineHeight(),
                labelWidth,
                grid -> totalHeight.applyAsDouble(grid) <= bounds.height());
        double padding = (bounds.height() - totalHeight.applyAsDouble(dotGrid)) / rowCount;
        // The rows are equal until the batch starts, since their final heights indicate the result.
        double equalHeight = bounds.height() / rowCount;
        lineYs = new double[rowCount];
        double y = bounds.y();
        for (int row = 0; row < rowCount; row++) {
            double finalHeight = rowHeight.applyAsDouble(dotGrid, counts[row]) + padding;
            y += equalHeight + (finalHeight - equalHeight) * animation.getResizeProgress();
            lineYs[row] = y;
        }
    }

    /** Returns the grid whose bounds span the lines and whose pitch is that of the rejected keys. */
    DotGridLayout getDotGrid() {
        return dotGrid;
    }

    double getLineY(int probeIndex) {
        return lineYs[getRow(probeIndex)];
    }

    double getAverageRowHeight() {
        return bounds.height() / rowCount;
    }

    /** Returns the point at the left of the label of {@code probeIndex}. */
    Point getLabelAnchor(int probeIndex) {
        return new Point(bounds.x(), getLineY(probeIndex) - 0.1 * labelFont.size());
    }

    /** Draws the lines, and adds the rejected keys to {@code dots}. */
    GraphicNode draw(DotBatch dots) {
        List<GraphicNode> nodes = new ArrayList<>();
        Rect lineBounds = dotGrid.bounds();
        double period = DASH_PERIOD_EMS * labelFont.size();
        // The gap fraction of the dashed line equals the filter's fill ratio.
        double gap = period * (filter.findHashIndex(0).isEmpty() ? 0.2 : Math.min(0.94, filter.getFillRatio()));
        for (int index = 0; index < rowCount; index++) {
            int row = index;
            double y = lineYs[row];
            Predicate<CheckedKey> isRejectedInRow = key -> !key.hasPassed() && getRow(key.probeIndex()) == row;
            ColorRole color = filter.getProbeColor(row);
            Point anchor = getLabelAnchor(row);
            nodes.add(new Line(
                    lineBounds.x(),
                    y,
                    lineBounds.getRight(),
                    y,
                    new Stroke(color, lineWidth).withDashes(period - gap, gap)));
            nodes.add(Text.ofLeftAligned(formatLabel(row), anchor.x(), anchor.y(), labelFont, color));
            nodes.add(Text.ofRightAligned(
                            animation.hasTotals()
                                    ? NumberFormats.formatCount(animation.countKeys(isRejectedInRow))
                                    : "",
                            bounds.getRight(),
                            anchor.y(),
                            FontSpec.ofRegular(labelFont.size()),
                            ColorRole.NOT)
                    .withId("gate-" + (row + 1)));
            dots.addAnimatedKeys(
                    isRejectedInRow,
                    dotGrid.withBounds(new Rect(lineBounds.x(), y - lineWidth / 2 - 1, lineBounds.width(), 0)));
        }
        return Group.of(nodes);
    }

    private int getRow(int probeIndex) {
        return Math.min(rowCount - 1, probeIndex);
    }

    private String formatLabel(int row) {
        boolean isShared = row == rowCount - 1 && rowCount < filter.getProbeCount();
        return filter.findHashIndex(row)
                .map(_ -> "hash" + (row + 1) + (isShared ? "–" + filter.getProbeCount() : ""))
                .orElse("check");
    }
}
