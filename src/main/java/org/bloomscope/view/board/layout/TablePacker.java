package org.bloomscope.view.board.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.bloomscope.core.CellTable;
import org.bloomscope.view.board.layout.CellGrid.NamePosition;
import org.bloomscope.view.board.layout.CellGrid.Tile;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.BitArray.IndexMode;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.Rect;

/**
 * Finds the largest cell size at which several tables fit {@code area}, with as many labels as stay legible.
 *
 * @param framed whether each table has a frame, because a hash selects it
 * @param digitCount the length of the longest cell value
 */
record TablePacker(List<CellTable> tables, boolean framed, Rect area, double minFontSize, int digitCount) {
    private static final int MAX_SINGLE_ROW_CELLS = 22;
    private static final double MIN_PITCH = 0.25;

    /** The parameters that every table shares. {@code widthScale} is the ratio of cell width to cell height. */
    private record Style(double pitch, double widthScale, IndexMode indexMode, NamePosition namePosition) {}

    CellGrid packTables() {
        Style style = chooseStyle();
        int tablesPerRow = findTablesPerRow(style, tables.size()).orElse(1);
        while (style.indexMode() != IndexMode.AXES && style.pitch() >= 2 * minFontSize && style.widthScale() < 1.5) {
            Style wider = new Style(style.pitch(), style.widthScale() + 0.1, style.indexMode(), style.namePosition());
            if (measureRowWidth(wider, tablesPerRow) > area.width()) {
                break;
            }
            style = wider;
        }
        double left = area.getCenter().x() - measureRowWidth(style, tablesPerRow) / 2;
        double y = area.getCenter().y() - measureHeight(style, tablesPerRow) / 2;
        List<Tile> tiles = new ArrayList<>();
        for (CellTable table : tables) {
            int column = tiles.size() % tablesPerRow;
            if (column == 0 && !tiles.isEmpty()) {
                y += tiles.getLast().bounds().height() + getRowSpacing(style);
            }
            tiles.add(createTile(table, style, left + column * (measureTileWidth(style) + getColumnSpacing(style)), y));
        }
        return new CellGrid(tiles, style.namePosition(), framed, area);
    }

    private Style chooseStyle() {
        CellTable last = tables.getLast();
        boolean isSingleRow = !framed && last.columnCount() == 0 && getColumnCount(last) >= last.cellCount();
        NamePosition namePosition =
                last.name().isEmpty() ? NamePosition.NONE : isSingleRow ? NamePosition.LEFT : NamePosition.ABOVE;
        if (framed && getColumnCount(last) == 1) {
            // Buckets stay in one row while they are legible, so that an eviction arrow crosses no other bucket.
            Style singleRow = findLargestStyle(IndexMode.NONE, namePosition, 1);
            if (createArray(last, singleRow).findValueFont(digitCount).isPresent()) {
                return singleRow;
            }
        } else {
            Style perCell = findLargestStyle(IndexMode.PER_CELL, namePosition, tables.size());
            if (createArray(last, perCell).canLabelEachCell()) {
                return perCell;
            }
            Style axes = findLargestStyle(IndexMode.AXES, namePosition, tables.size());
            if (axes.pitch() >= 1.5 * minFontSize || (tables.size() == 1 && axes.pitch() >= 4)) {
                return axes;
            }
        }
        Style named = findLargestStyle(IndexMode.NONE, namePosition, tables.size());
        Style unnamed = findLargestStyle(IndexMode.NONE, NamePosition.NONE, tables.size());
        String shortestLabel = framed ? "" + tables.size() : last.name();
        boolean namesFit = FontSpec.ofBold(minFontSize).measureWidth(shortestLabel) + 2 <= measureTileWidth(named);
        return namesFit && named.pitch() >= 0.55 * unnamed.pitch() ? named : unnamed;
    }

    private Style findLargestStyle(IndexMode indexMode, NamePosition namePosition, int maxRowCount) {
        double widthScale = Math.max(1, digitCount * 0.4);
        Style style = new Style(Math.floor(7.5 * minFontSize), widthScale, indexMode, namePosition);
        while (style.pitch() > MIN_PITCH && findTablesPerRow(style, maxRowCount).isEmpty()) {
            double pitch = style.pitch() > 4 ? style.pitch() - 1 : style.pitch() * 0.95;
            style = new Style(pitch, pitch > minFontSize ? widthScale : 1, indexMode, namePosition);
        }
        return style;
    }

    /** Returns a table count per row at which all tables fit the area. Tables of unequal size form one column. */
    private OptionalInt findTablesPerRow(Style style, int maxRowCount) {
        double spacing = getColumnSpacing(style);
        int maxPerRow = Math.min(hasEqualTables() ? tables.size() : 1, (int)
                ((area.width() + spacing) / (measureTileWidth(style) + spacing)));
        if (maxPerRow == 0 || getRowCount(maxPerRow) > maxRowCount) {
            return OptionalInt.empty();
        }
        if (!framed && measureHeight(style, 1) <= area.height()) {
            return OptionalInt.of(1);
        }
        // Per-hash partitions are stacked vertically unless there are many of them.
        if (!framed && tables.size() <= 4) {
            return OptionalInt.empty();
        }
        int rowCount = getRowCount(maxPerRow);
        int tablesPerRow = (tables.size() + rowCount - 1) / rowCount;
        return measureHeight(style, tablesPerRow) <= area.height() ? OptionalInt.of(tablesPerRow) : OptionalInt.empty();
    }

    private boolean hasEqualTables() {
        return tables.getFirst().cellCount() == tables.getLast().cellCount();
    }

    private int getRowCount(int tablesPerRow) {
        return (tables.size() + tablesPerRow - 1) / tablesPerRow;
    }

    private double measureTileWidth(Style style) {
        return hasEqualTables()
                ? createTile(tables.getLast(), style, 0, 0).bounds().width()
                : tables.stream()
                        .mapToDouble(
                                table -> createTile(table, style, 0, 0).bounds().width())
                        .max()
                        .orElseThrow();
    }

    private double measureRowWidth(Style style, int tablesPerRow) {
        return tablesPerRow * (measureTileWidth(style) + getColumnSpacing(style)) - getColumnSpacing(style);
    }

    private double measureHeight(Style style, int tablesPerRow) {
        int rowCount = getRowCount(tablesPerRow);
        double tileHeights = hasEqualTables()
                ? rowCount * createTile(tables.getLast(), style, 0, 0).bounds().height()
                : tables.stream()
                        .mapToDouble(
                                table -> createTile(table, style, 0, 0).bounds().height())
                        .sum();
        return tileHeights + (rowCount - 1) * getRowSpacing(style);
    }

    private double getColumnSpacing(Style style) {
        return Math.rint(Math.min(minFontSize, style.pitch() * (getColumnCount(tables.getLast()) == 1 ? 0.14 : 1)));
    }

    private double getRowSpacing(Style style) {
        return Math.rint(
                Math.min(minFontSize * 0.7, style.pitch() * (style.namePosition() == NamePosition.LEFT ? 0.15 : 0.7)));
    }

    private int getColumnCount(CellTable table) {
        int cellCount = (int) table.cellCount();
        if (table.columnCount() > 0) {
            return table.columnCount();
        }
        return cellCount <= MAX_SINGLE_ROW_CELLS
                ? cellCount
                : BitArray.getColumnCount(
                        hasEqualTables() && tables.size() <= 4 ? cellCount * tables.size() * 3 / 2 : cellCount * 3);
    }

    private BitArray createArray(CellTable table, Style style) {
        BitArray array = BitArray.ofPitch(
                (int) table.cellCount(), getColumnCount(table), style.pitch(), style.indexMode(), minFontSize);
        return array.withCellWidth(array.cellWidth() + Math.floor(array.cellWidth() * (style.widthScale() - 1)));
    }

    /** Lays out {@code table} with the top-left corner of its tile at ({@code x}, {@code y}). */
    private Tile createTile(CellTable table, Style style, double x, double y) {
        BitArray array = createArray(table, style);
        double padding = framed ? Math.ceil(array.gap() / 3) : 0;
        double nameWidth = style.namePosition() == NamePosition.LEFT
                ? Math.ceil(FontSpec.ofBold(minFontSize)
                                .measureWidth(tables.getLast().name())
                        + 0.6 * minFontSize)
                : 0;
        double nameHeight = style.namePosition() == NamePosition.ABOVE ? Math.ceil(1.6 * minFontSize) : 0;
        double minHeight = style.namePosition() == NamePosition.LEFT ? minFontSize : 0;
        Rect arrayBounds = array.getBounds();
        return new Tile(
                table,
                array.moveTo(x + padding + nameWidth, y + padding + nameHeight),
                new Rect(
                        Math.rint(x),
                        Math.rint(y),
                        nameWidth + arrayBounds.width() + 2 * padding,
                        Math.max(minHeight, nameHeight + arrayBounds.height() + 2 * padding)));
    }
}
