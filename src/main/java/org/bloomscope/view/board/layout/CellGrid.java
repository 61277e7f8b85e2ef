package org.bloomscope.view.board.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.BitArray.IndexMode;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** The geometry of a filter's cells: one {@link BitArray} for each table, all with the same cell size. */
public final class CellGrid {
    /** Where a table's name is drawn. */
    enum NamePosition {
        NONE,
        LEFT,
        ABOVE
    }

    /**
     * One laid-out table.
     *
     * @param bounds the bounds of the array and its name
     */
    record Tile(CellTable table, BitArray array, Rect bounds) {}

    private final List<Tile> tiles;
    private final NamePosition namePosition;
    private final boolean framed;
    private final Rect area;
    /** The tile of each cell, by global index. */
    private final List<Tile> tilesByCell = new ArrayList<>();

    CellGrid(List<Tile> tiles, NamePosition namePosition, boolean framed, Rect area) {
        this.tiles = List.copyOf(tiles);
        this.namePosition = namePosition;
        this.framed = framed;
        this.area = area;
        tiles.forEach(tile -> IntStream.range(0, tile.array().cellCount()).forEach(_ -> tilesByCell.add(tile)));
    }

    /**
     * Lays out the tables of {@code filter} in {@code area}, with cells sized for values of {@code digitCount} digits.
     */
    public static CellGrid fitWithin(Filter filter, Rect area, double minFontSize, int digitCount) {
        List<CellTable> tables = filter.getTables();
        CellTable first = tables.getFirst();
        if (tables.size() == 1 && first.name().isEmpty() && first.columnCount() == 0) {
            BitArray array = BitArray.fitWithIndexes((int) first.cellCount(), area, minFontSize)
                    .stretchVertically(area);
            return new CellGrid(List.of(new Tile(first, array, array.getBounds())), NamePosition.NONE, false, area);
        }
        boolean framed = filter.getHashRoles().contains(TraceEvent.HashRole.TO_TABLE);
        return new TablePacker(tables, framed, area, minFontSize, digitCount).packTables();
    }

    /** Returns the array of the first table, whose cell size and style apply to every table. */
    public BitArray getFirstArray() {
        return tiles.getFirst().array();
    }

    /** Returns the area that the grid was fitted to. */
    public Rect getArea() {
        return area;
    }

    public int getCellCount() {
        return tilesByCell.size();
    }

    public Rect getCellBounds(int index) {
        return tilesByCell.get(index).array().getCellBounds(getIndexInTable(index));
    }

    /** Returns the bounds of the table that contains the cell at {@code index}, including its labels. */
    public Rect getTableBounds(int index) {
        return tilesByCell.get(index).bounds();
    }

    /** Returns the index of the cell at {@code point}, including half of the surrounding gap. */
    public OptionalInt findCellAt(Point point) {
        return IntStream.range(0, getCellCount())
                .filter(index ->
                        getCellBounds(index).expand(getFirstArray().gap() / 2).contains(point))
                .findFirst();
    }

    /**
     * Returns the index of the cell in the row below {@code index} (above if {@code rowOffset} is -1), which can be in
     * the adjacent table. Returns {@code index} if there is no such row.
     */
    public int findCellBelow(int index, int rowOffset) {
        int columnCount = tilesByCell.get(index).array().columnCount();
        int column = getIndexInTable(index) % columnCount;
        int rowStart = index - column;
        int adjacentIndex = rowOffset < 0 ? rowStart - 1 : getRowEnd(rowStart);
        if (adjacentIndex < 0 || adjacentIndex >= getCellCount()) {
            return index;
        }
        int adjacentRowStart = adjacentIndex
                - getIndexInTable(adjacentIndex)
                        % tilesByCell.get(adjacentIndex).array().columnCount();
        return Math.min(adjacentRowStart + column, getRowEnd(adjacentRowStart) - 1);
    }

    public Box drawCell(int index, ColorRole fill) {
        return tilesByCell.get(index).array().drawCell(getIndexInTable(index), fill);
    }

    public Text drawValue(int index, int value, FontSpec font) {
        return tilesByCell.get(index).array().drawValue(getIndexInTable(index), value, font);
    }

    public Stroke createRingStroke(ColorRole color) {
        return new Stroke(color, getFirstArray().getRingWidth());
    }

    public Box drawRing(int index, Stroke stroke) {
        return tilesByCell.get(index).array().drawRing(getIndexInTable(index), stroke);
    }

    /** Draws an outline around the table that contains the cell at {@code index}. */
    public Box drawTableOutline(int index, Stroke stroke) {
        return new Box(
                getTableBounds(index).expand(framed ? 0 : 3),
                Math.min(14, getFirstArray().getCornerRadius() + 2),
                ColorRole.NONE,
                stroke);
    }

    /** Draws a frame around each table if a hash selects tables, as it does blocks and buckets. */
    public GraphicNode drawFrames() {
        return Group.of(tiles.stream()
                .filter(_ -> framed)
                .map(tile -> drawTableOutline((int) tile.table().firstIndex(), new Stroke(ColorRole.LINE, 1)))
                .toList());
    }

    /** Returns the label above the cell at {@code index}, or empty if cells have no individual indexes. */
    public Optional<Text> findIndexLabel(int index) {
        BitArray array = tilesByCell.get(index).array();
        return array.indexMode() == IndexMode.PER_CELL
                ? Optional.of(array.drawIndex(getIndexInTable(index), "" + getIndexInTable(index)))
                : Optional.empty();
    }

    /** Returns the name of the table that contains the cell at {@code index}, or its number if only that fits. */
    public Optional<Text> findTableLabel(int index) {
        Tile tile = tilesByCell.get(index);
        FontSpec font = FontSpec.ofBold(getFirstArray().minFontSize());
        Rect bounds = tile.bounds();
        String name = tile.table().name();
        double centerY = (bounds.y() + tile.array().getBounds().y()) / 2 + 1;
        return switch (namePosition) {
            case NONE -> Optional.empty();
            case LEFT ->
                Optional.of(Text.ofLeftAligned(
                        name,
                        bounds.x(),
                        tile.array().getCellBounds(0).getCenter().y(),
                        font,
                        ColorRole.MUTED));
            case ABOVE -> {
                if (!framed) {
                    yield Optional.of(Text.ofLeftAligned(name, bounds.x() + 4, centerY, font, ColorRole.MUTED));
                }
                boolean nameFits = font.measureWidth(tiles.getLast().table().name()) <= bounds.width() - 6;
                String label = nameFits ? name : "" + index / tile.array().cellCount();
                yield Optional.of(Text.ofCentered(label, bounds.getCenter().x(), centerY, font, ColorRole.MUTED));
            }
        };
    }

    /** Draws the table names and the indexes, except {@code hiddenLabels}. */
    public GraphicNode drawLabels(Set<Text> hiddenLabels) {
        return Group.of(tiles.stream()
                .flatMap(tile -> Stream.concat(
                        findTableLabel((int) tile.table().firstIndex()).stream(),
                        tile.array().createIndexLabels().stream()))
                .map(label -> hiddenLabels.contains(label) ? Group.of() : (GraphicNode) label)
                .toList());
    }

    private int getIndexInTable(int index) {
        return index - (int) tilesByCell.get(index).table().firstIndex();
    }

    /** Returns the exclusive end of the row that starts at {@code rowStart}. */
    private int getRowEnd(int rowStart) {
        BitArray array = tilesByCell.get(rowStart).array();
        return rowStart + Math.min(array.columnCount(), array.cellCount() - getIndexInTable(rowStart));
    }
}
