package org.bloomscope.view.graphics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;

/**
 * The geometry and style of an array of bits, counters or slots. The board and every figure draw arrays with this type,
 * and the rows and columns depend only on the cell count.
 *
 * <pre>{@code
 * BitArray array = BitArray.fitWithin(64, area, minFontSize);     // or fitWithIndexes
 * nodes.add(array.drawCells(bits::get));                          // filled if set
 * nodes.add(array.drawValues(index -> bits.get(index) ? 1 : 0));  // optional; empty if the cells are too small
 * nodes.add(array.drawIndexes());                                 // empty unless fitted with indexes
 * nodes.add(array.drawRing(12, ColorRole.HIGHLIGHT));             // a watched cell
 * Rect cell = array.getCellBounds(12);                            // for the caller's own marks
 * }</pre>
 *
 * <p>The array is centered in its area. {@link #getBounds} returns the space that it uses, and {@link #moveTo} aligns it.
 *
 * @param origin the top-left corner of cell 0
 * @param gap the distance between adjacent columns
 * @param minFontSize the font size below which a label is omitted
 */
public record BitArray(
        int cellCount,
        int columnCount,
        Point origin,
        double cellWidth,
        double cellHeight,
        double gap,
        IndexMode indexMode,
        double minFontSize) {
    /** Where indexes are drawn. They are always outside the cells. */
    public enum IndexMode {
        NONE,
        /** Above each cell. */
        PER_CELL,
        /** The first index of each row on the left, and column offsets on top. */
        AXES
    }

    private static final List<Integer> COLUMN_COUNTS = List.of(8, 10, 16, 20, 32, 40, 50, 64, 80, 100, 128, 160, 200);
    private static final double PREFERRED_ASPECT_RATIO = 1.6;
    /** The maximum distance between columns, as a multiple of {@code minFontSize}. */
    private static final double MAX_PITCH = 7.5;
    /** The minimum cell side, in pixels, at which corners are rounded. */
    private static final double MIN_ROUNDED_SIDE = 9;

    /** Returns the column count for {@code cellCount} cells: 8 for 32 or 64 cells, and 40 for 1,000. */
    public static int getColumnCount(int cellCount) {
        if (cellCount <= 20) {
            return cellCount <= 12 ? Math.max(1, cellCount) : (cellCount + 1) / 2;
        }
        return COLUMN_COUNTS.stream()
                .min(Comparator.comparingDouble(columnCount -> {
                    double aspectRatio = (double) columnCount * columnCount / cellCount;
                    boolean hasFullRows = cellCount % columnCount == 0
                            && aspectRatio >= 1
                            && (aspectRatio <= 2.5 || columnCount <= 10);
                    return Math.abs(Math.log(aspectRatio / PREFERRED_ASPECT_RATIO)) + (hasFullRows ? 0 : 10);
                }))
                .orElseThrow();
    }

    /** Returns the largest array of square cells, without indexes, that fits {@code area}. */
    public static BitArray fitWithin(int cellCount, Rect area, double minFontSize) {
        return fitWithin(cellCount, getColumnCount(cellCount), area, IndexMode.NONE, minFontSize);
    }

    /** Returns the largest array that fits {@code area} with an index above each cell, or else with axis labels. */
    public static BitArray fitWithIndexes(int cellCount, Rect area, double minFontSize) {
        BitArray array = fitWithin(cellCount, getColumnCount(cellCount), area, IndexMode.PER_CELL, minFontSize);
        return array.canLabelEachCell()
                ? array
                : fitWithin(cellCount, array.columnCount, area, IndexMode.AXES, minFontSize);
    }

    /** Fits an array whose {@code columnCount} is part of the data structure, such as a block or a bucket. */
    public static BitArray fitWithin(
            int cellCount, int columnCount, Rect area, IndexMode indexMode, double minFontSize) {
        double maxPitch = Math.min(MAX_PITCH * minFontSize, area.width() / columnCount);
        double pitch = maxPitch >= 4 ? Math.floor(maxPitch) : Math.max(0.25, maxPitch);
        BitArray array = ofPitch(cellCount, columnCount, pitch, indexMode, minFontSize);
        while (pitch > 0.25 && !array.fits(area)) {
            // Whole-pixel pitches keep small cells sharp.
            pitch = pitch > 4 ? pitch - 1 : pitch * 0.95;
            array = ofPitch(cellCount, columnCount, pitch, indexMode, minFontSize);
        }
        if (indexMode != IndexMode.NONE && array.cellHeight >= 1.5 * minFontSize) {
            // Labeled cells expand into the remaining width, so that a label fits inside them.
            double spareWidth = (area.width() - array.getBounds().width()) / columnCount;
            double maxGrowth = Math.min(
                    array.cellHeight * (indexMode == IndexMode.PER_CELL ? 0.6 : 0.35),
                    4.2 * minFontSize - array.cellWidth);
            array = array.withCellWidth(array.cellWidth + Math.floor(Math.max(0, Math.min(spareWidth, maxGrowth))));
        }
        return array.centerIn(area);
    }

    /** Returns an array of square cells whose columns are {@code pitch} apart, with cell 0 at (0, 0). */
    public static BitArray ofPitch(
            int cellCount, int columnCount, double pitch, IndexMode indexMode, double minFontSize) {
        double gap = pitch < 4 ? 0 : Math.max(1, Math.rint(pitch * (pitch < 30 ? 0.11 : 0.145)));
        return new BitArray(
                cellCount, columnCount, new Point(0, 0), pitch - gap, pitch - gap, gap, indexMode, minFontSize);
    }

    /** Returns this array centered in {@code area}, with cells up to 25% taller than wide if the height allows. */
    public BitArray stretchVertically(Rect area) {
        BitArray array = this;
        for (double height = cellHeight + 1; indexMode == IndexMode.PER_CELL && height <= 1.25 * cellWidth; height++) {
            BitArray taller =
                    new BitArray(cellCount, columnCount, origin, cellWidth, height, gap, indexMode, minFontSize);
            if (!taller.fits(area) || !taller.canLabelEachCell()) {
                break;
            }
            array = taller;
        }
        return array.centerIn(area);
    }

    private BitArray centerIn(Rect area) {
        Rect bounds = getBounds();
        return moveTo(
                area.getCenter().x() - bounds.width() / 2, area.getCenter().y() - bounds.height() / 2);
    }

    public BitArray withCellWidth(double width) {
        return new BitArray(cellCount, columnCount, origin, width, cellHeight, gap, indexMode, minFontSize);
    }

    /** Returns this array with the top-left corner of {@link #getBounds} at the pixel nearest to ({@code x}, {@code y}). */
    public BitArray moveTo(double x, double y) {
        Point newOrigin = new Point(Math.rint(x + getLeftMargin()), Math.rint(y + getTopMargin()));
        return new BitArray(cellCount, columnCount, newOrigin, cellWidth, cellHeight, gap, indexMode, minFontSize);
    }

    public int getRowCount() {
        return (cellCount + columnCount - 1) / columnCount;
    }

    /** Returns the bounds of the cells, their rings and their indexes. */
    public Rect getBounds() {
        return new Rect(
                origin.x() - getLeftMargin(),
                origin.y() - getTopMargin(),
                getLeftMargin() + columnCount * (cellWidth + gap) - gap / 2,
                getTopMargin() + (getRowCount() - 1) * getRowPitch() + cellHeight + gap / 2);
    }

    public Rect getCellBounds(int index) {
        return new Rect(
                origin.x() + index % columnCount * (cellWidth + gap),
                origin.y() + Math.floorDiv(index, columnCount) * getRowPitch(),
                cellWidth,
                cellHeight);
    }

    /** Returns the index of the cell at {@code point}, including half of the surrounding gap. */
    public OptionalInt findCellAt(Point point) {
        return IntStream.range(0, cellCount)
                .filter(index -> getCellBounds(index).expand(gap / 2).contains(point))
                .findFirst();
    }

    public double getCornerRadius() {
        return cellHeight < MIN_ROUNDED_SIDE ? 0 : Math.min(cellWidth, cellHeight) * 0.18;
    }

    /** Returns whether the cells are large enough for a legible index above each one. */
    public boolean canLabelEachCell() {
        return cellHeight >= 1.5 * minFontSize
                && cellWidth + gap >= getIndexFont().measureWidth("" + (cellCount - 1)) + 0.6 * minFontSize;
    }

    /** Returns the font for values of {@code digitCount} digits, or empty if they do not fit a cell. */
    public Optional<FontSpec> findValueFont(int digitCount) {
        double maxSize = Math.min(cellHeight * 0.82, cellWidth * 0.86 / (0.66 * digitCount));
        return maxSize < minFontSize
                ? Optional.empty()
                : Optional.of(FontSpec.ofBold(Math.max(minFontSize, Math.floor(Math.min(maxSize, cellHeight * 0.54)))));
    }

    /** Draws every cell, filled if {@code isSet}. Small cells are merged into two paths, which paint faster. */
    public GraphicNode drawCells(IntPredicate isSet) {
        if (getCornerRadius() > 0) {
            return Group.of(IntStream.range(0, cellCount)
                    .mapToObj(index -> drawCell(index, isSet.test(index)))
                    .toList());
        }
        return Group.of(drawMergedCells(isSet.negate(), ColorRole.SUNKEN), drawMergedCells(isSet, ColorRole.SET));
    }

    public Box drawCell(int index, boolean isSet) {
        return drawCell(index, isSet ? ColorRole.SET : ColorRole.SUNKEN);
    }

    public Box drawCell(int index, ColorRole fill) {
        return new Box(getCellBounds(index), getCornerRadius(), fill);
    }

    /** Draws the value of every cell, or nothing if the longest value does not fit. */
    public GraphicNode drawValues(IntUnaryOperator getValue) {
        int maxValue = IntStream.range(0, cellCount).map(getValue).max().orElse(0);
        return Group.of(findValueFont(("" + maxValue).length()).stream()
                .flatMap(font -> IntStream.range(0, cellCount)
                        .mapToObj(index -> drawValue(index, getValue.applyAsInt(index), font)))
                .toList());
    }

    /** Draws {@code value} in the cell at {@code index}, or nothing if it does not fit. */
    public GraphicNode drawValue(int index, int value) {
        return Group.of(findValueFont(("" + value).length()).map(font -> drawValue(index, value, font)).stream()
                .toList());
    }

    /** Draws {@code value} at the size of {@code font}: bold on a set cell, and muted if it is 0. */
    public Text drawValue(int index, int value, FontSpec font) {
        Point center = getCellBounds(index).getCenter();
        return Text.ofCentered(
                "" + value,
                center.x(),
                center.y(),
                new FontSpec(font.size(), value != 0),
                value != 0 ? ColorRole.ON_SET : ColorRole.MUTED);
    }

    /** Draws the labels of {@link #indexMode}. */
    public GraphicNode drawIndexes() {
        return Group.of(createIndexLabels());
    }

    public List<Text> createIndexLabels() {
        return switch (indexMode) {
            case NONE -> List.of();
            case PER_CELL ->
                IntStream.range(0, cellCount)
                        .mapToObj(index -> drawIndex(index, "" + index))
                        .toList();
            case AXES -> drawAxisLabels();
        };
    }

    /** Draws {@code label} above the cell at {@code index}. Requires {@link IndexMode#PER_CELL}. */
    public Text drawIndex(int index, String label) {
        Rect cell = getCellBounds(index);
        return Text.ofCentered(
                label,
                cell.getCenter().x(),
                cell.y() - gap / 2 - getIndexHeight() / 2,
                getIndexFont(),
                ColorRole.MUTED);
    }

    /** Draws a solid ring in the gap around the cell at {@code index}. */
    public Box drawRing(int index, ColorRole color) {
        return drawRing(index, new Stroke(color, getRingWidth()));
    }

    /** Draws a ring with a custom {@code stroke}, such as a dashed one of {@link #getRingWidth}. */
    public Box drawRing(int index, Stroke stroke) {
        double margin = Math.max(stroke.width() / 2, gap * 0.36);
        return new Box(getCellBounds(index).expand(margin), getCornerRadius() + margin, ColorRole.NONE, stroke);
    }

    public double getRingWidth() {
        return Math.max(2, gap * 0.36);
    }

    private boolean fits(Rect area) {
        Rect bounds = getBounds();
        return bounds.width() <= area.width() && bounds.height() <= area.height();
    }

    private FontSpec getIndexFont() {
        return FontSpec.ofRegular(
                indexMode == IndexMode.PER_CELL ? Math.max(minFontSize, Math.floor(cellHeight * 0.25)) : minFontSize);
    }

    private double getIndexHeight() {
        return Math.ceil(getIndexFont().size() * 1.35);
    }

    private double getRowPitch() {
        return cellHeight + gap + (indexMode == IndexMode.PER_CELL ? getIndexHeight() + Math.floor(gap / 3) : 0);
    }

    private double getTopMargin() {
        return gap / 2 + (indexMode == IndexMode.NONE ? 0 : getIndexHeight());
    }

    private double getLeftMargin() {
        return gap / 2
                + (indexMode == IndexMode.AXES && getRowCount() > 1
                        ? Math.ceil(minFontSize * (0.65 * ("" + (cellCount - 1)).length() + 0.4))
                        : 0);
    }

    private List<Text> drawAxisLabels() {
        FontSpec font = getIndexFont();
        List<Text> labels = new ArrayList<>();
        String prefix = getRowCount() > 1 ? "+" : "";
        double labelWidth = font.measureWidth(prefix + (columnCount - 1));
        int columnStep = getLabelStep((labelWidth + 0.3 * minFontSize) / (cellWidth + gap));
        for (int column = 0; column < columnCount; column += columnStep) {
            Text label = drawIndex(column, prefix + column);
            if (label.getBounds().getRight() <= getBounds().getRight()) {
                labels.add(label);
            }
        }
        int rowStep = getLabelStep(1.15 * minFontSize / getRowPitch());
        for (int row = 0; getRowCount() > 1 && row < getRowCount(); row += rowStep) {
            double centerY = getCellBounds(row * columnCount).getCenter().y();
            if (centerY + 0.37 * minFontSize <= getBounds().getBottom()) {
                labels.add(Text.ofRightAligned(
                        "" + row * columnCount,
                        origin.x() - gap / 2 - 0.4 * minFontSize,
                        centerY,
                        font,
                        ColorRole.MUTED));
            }
        }
        return labels;
    }

    /** Returns the smallest round label interval that is at least {@code minStep}. */
    private int getLabelStep(double minStep) {
        return (columnCount % 10 == 0 ? IntStream.of(1, 2, 5, 10, 20, 50) : IntStream.of(1, 2, 4, 8, 16, 32))
                .filter(step -> step >= minStep)
                .findFirst()
                .orElse(cellCount);
    }

    private GraphicNode drawMergedCells(IntPredicate isIncluded, ColorRole fill) {
        List<Rect> cells = IntStream.range(0, cellCount)
                .filter(isIncluded)
                .mapToObj(this::getCellBounds)
                .toList();
        return cells.isEmpty() ? Group.of() : PathBuilder.ofBoxes(cells, fill);
    }
}
