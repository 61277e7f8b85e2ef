package org.bloomscope.core;

/**
 * A contiguous range of a filter's cells that is drawn and numbered separately.
 *
 * @param name a label such as "row 2", or empty if this is the only table
 * @param firstIndex the index of its first cell in the filter
 * @param columnCount the number of cells per row, or 0 for any number
 */
public record CellTable(String name, long firstIndex, long cellCount, int columnCount) {
    public boolean containsCell(long cell) {
        return cell >= firstIndex && cell < firstIndex + cellCount;
    }
}
