package org.bloomscope.view.messages.filter;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CellTable;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;

/** Formats cell references for use in a sentence: "bit 25", "counters 7 and 6" or "bit 4 of row 2". */
public record CellNames(String noun, List<CellTable> tables) {
    private static final int MAX_LISTED = 6;

    public static CellNames of(FilterState state) {
        return new CellNames(
                state.getConfig().kind().getCellName(), state.getFilter().getTables());
    }

    public static CellNames of(PlaybackSnapshot snapshot) {
        return new CellNames(
                snapshot.getState().getConfig().kind().getCellName(),
                snapshot.getFilter().getTables());
    }

    public CellTable getTable(long cell) {
        return tables.stream()
                .filter(table -> table.containsCell(cell))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the index of {@code cell} relative to the start of its table. */
    public long getIndexInTable(long cell) {
        return cell - getTable(cell).firstIndex();
    }

    /** Returns the index of the table that contains {@code cell}. */
    public int getTableIndex(long cell) {
        return tables.indexOf(getTable(cell));
    }

    public String formatCell(long cell) {
        return noun + " " + formatLocation(cell);
    }

    public String formatCells(List<Long> cells) {
        if (cells.size() > MAX_LISTED) {
            return NumberFormats.formatCount(cells.size(), noun);
        }
        boolean isSameTable = cells.stream().map(this::getTable).distinct().count() == 1;
        return (cells.size() == 1 ? noun : NumberFormats.pluralize(noun)) + " "
                + TextUtils.formatList(IntStream.range(0, cells.size())
                        .mapToObj(index -> isSameTable && index < cells.size() - 1
                                ? Long.toString(getIndexInTable(cells.get(index)))
                                : formatLocation(cells.get(index)))
                        .toList());
    }

    /** Returns the location of {@code cell} as the board labels it: "25" or "4 of row 2". */
    public String formatLocation(long cell) {
        return getIndexInTable(cell)
                + (getTable(cell).name().isEmpty()
                        ? ""
                        : " of " + getTable(cell).name());
    }
}
