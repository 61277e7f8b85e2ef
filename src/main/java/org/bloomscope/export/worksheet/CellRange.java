package org.bloomscope.export.worksheet;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.CellsField;

/**
 * A contiguous range of a filter's cells.
 *
 * @param name the table name, or empty if the filter has only one table
 * @param firstIndex the index of the first cell within that table
 * @param highlighted the indexes of the cells that the question refers to
 */
record CellRange(String name, int firstIndex, List<Integer> values, Set<Integer> highlighted) {
    static CellRange of(List<Integer> values) {
        return new CellRange("", 0, values, Set.of());
    }

    /** Splits the range into lines of at most {@code maxCellCount} cells. */
    Stream<CellRange> splitIntoLines(int maxCellCount) {
        return IntStream.iterate(0, start -> start < values.size(), start -> start + maxCellCount)
                .mapToObj(start -> new CellRange(
                        name,
                        firstIndex + start,
                        values.subList(start, Math.min(values.size(), start + maxCellCount)),
                        highlighted));
    }

    String toText() {
        return (name.isEmpty() ? "The array" : TextUtils.capitalize(name)) + ", from cell " + firstIndex + ": "
                + CellsField.formatResponse(values);
    }
}
