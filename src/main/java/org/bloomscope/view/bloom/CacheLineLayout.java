package org.bloomscope.view.bloom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Lays out a bit array as equal cache lines, each with the shape of a block. */
final class CacheLineLayout {
    private static final double MIN_BIT_SIZE = 3;

    private final int lineCount;
    private final int rowCount;
    private final int columnCount;
    private final Rect area;
    private final double labelHeight;
    private final double minFontSize;
    private final int gridColumnCount;

    /** Creates a layout within {@code area} that reserves {@code labelHeight} below each cache line. */
    CacheLineLayout(FilterConfig config, int lineCount, Rect area, double labelHeight, double minFontSize) {
        this.lineCount = lineCount;
        this.area = area;
        this.minFontSize = minFontSize;
        this.labelHeight = labelHeight;
        rowCount = config.getHashCount();
        columnCount = config.getBitCount() / lineCount / rowCount;
        // Prefer a single row, in which no connector crosses another cache line.
        gridColumnCount = IntStream.rangeClosed(1, lineCount)
                .boxed()
                .max(Comparator.comparingDouble(candidate -> computePitch(candidate)
                        * (candidate == lineCount && labelHeight == 0 ? 1.6 : lineCount % candidate == 0 ? 1 : 0.9)))
                .orElseThrow();
    }

    /**
     * Returns the distance between adjacent bits with {@code linesPerRow} cache lines per row. It is negative if the
     * labels alone do not fit.
     */
    private double computePitch(int linesPerRow) {
        int gridRowCount = (lineCount + linesPerRow - 1) / linesPerRow;
        return Math.min(
                area.width() / linesPerRow / (columnCount + 1),
                (area.height() / gridRowCount - labelHeight) / (rowCount + 1));
    }

    double getPitch() {
        double pitch = Math.max(0.1, computePitch(gridColumnCount));
        return pitch >= MIN_BIT_SIZE ? Math.floor(pitch) : pitch;
    }

    boolean canShowBits() {
        return getPitch() >= MIN_BIT_SIZE;
    }

    /** Returns the width allotted to each cache line. */
    double getSpacing() {
        return area.width() / gridColumnCount;
    }

    Rect getLineBounds(int lineIndex) {
        int gridRowCount = (lineCount + gridColumnCount - 1) / gridColumnCount;
        int row = lineIndex / gridColumnCount;
        double height = (rowCount + 1) * getPitch() + labelHeight;
        double top = area.y() + (area.height() - gridRowCount * height) / 2 + row * height;
        return Rect.fromCenter(
                new Point(
                        area.x() + (lineIndex % gridColumnCount + 0.5) * getSpacing(),
                        top + (height - labelHeight) / 2),
                (columnCount + 0.5) * getPitch(),
                (rowCount + 0.5) * getPitch());
    }

    private BitArray getLineArray(int lineIndex) {
        BitArray array =
                BitArray.ofPitch(rowCount * columnCount, columnCount, getPitch(), BitArray.IndexMode.NONE, minFontSize);
        Rect bounds = getLineBounds(lineIndex).expand(-getPitch() / 4);
        return array.moveTo(bounds.x(), bounds.y());
    }

    /** Draws a ring around the bit at {@code index} of the whole filter. */
    GraphicNode drawRing(int index, ColorRole color) {
        BitArray array = getLineArray(index / (rowCount * columnCount));
        return array.drawRing(index % array.cellCount(), new Stroke(color, Math.max(2.5, getPitch() / 6)));
    }

    GraphicNode drawLines(Filter filter) {
        List<GraphicNode> nodes = new ArrayList<>();
        for (int lineIndex = 0; lineIndex < lineCount; lineIndex++) {
            nodes.add(createOutline(lineIndex, new Stroke(ColorRole.LINE, 1.5)));
            if (canShowBits()) {
                BitArray array = getLineArray(lineIndex);
                long firstIndex = (long) lineIndex * array.cellCount();
                nodes.add(array.drawCells(offset -> filter.getCell(firstIndex + offset) != 0));
                nodes.add(array.drawValues(offset -> filter.getCell(firstIndex + offset)));
            }
        }
        return GraphicNode.Group.of(nodes);
    }

    Box createOutline(int lineIndex, Stroke stroke) {
        return new Box(getLineBounds(lineIndex), getCornerRadius(), ColorRole.NONE, stroke);
    }

    private double getCornerRadius() {
        return getPitch() * 0.4;
    }
}
