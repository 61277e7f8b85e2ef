package org.bloomscope.io.wordlist;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;

/** The trimmed cells of a row, and the 1-based line number at which it starts. */
public record Row(int line, List<String> cells) {
    /** Returns the cell at the 0-based index {@code column}, or "" if the row is shorter. */
    public String getCell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** Returns the number of columns up to and including the last non-empty cell. */
    int getUsedColumnCount() {
        int columnCount = cells.size();
        while (columnCount > 0 && cells.get(columnCount - 1).isEmpty()) {
            columnCount--;
        }
        return columnCount;
    }

    List<String> getNonEmptyCells() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    String formatLocation() {
        return "Line " + NumberFormats.formatCount(line);
    }
}
