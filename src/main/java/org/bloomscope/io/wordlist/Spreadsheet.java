package org.bloomscope.io.wordlist;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.jspecify.annotations.Nullable;

/** A word list as rows and 0-based columns. A plain list is a table with one column. */
public final class Spreadsheet {
    public static final int MAX_KEYS = 500_000;

    private static final int MAX_LEADING_ROWS = 30;
    private static final int MAX_LEADING_CELLS = 100_000;

    private final String text;
    private final Separator separator;
    private final List<Row> leadingRows = new ArrayList<>();
    private final List<Integer> columns;

    public Spreadsheet(WordListSource source, Separator separator) {
        this.text = source.text();
        this.separator = separator;
        BitSet nonEmptyColumns = new BitSet();
        RowReader.forEachRow(text, separator, row -> {
            if (leadingRows.size() < MAX_LEADING_ROWS
                    && (long) leadingRows.size() * nonEmptyColumns.length() < MAX_LEADING_CELLS) {
                leadingRows.add(row);
            }
            for (int column = 0; column < row.cells().size(); column++) {
                if (!row.getCell(column).isEmpty()) {
                    nonEmptyColumns.set(column);
                }
            }
            return separator != Separator.NONE || leadingRows.size() < MAX_LEADING_ROWS;
        });
        if (leadingRows.isEmpty()) {
            throw new InvalidInputException("The list has no words. Put one on each line.");
        }
        columns = nonEmptyColumns.stream().boxed().toList();
    }

    /** Returns the indexes of the non-empty columns. */
    public List<Integer> getColumns() {
        return columns;
    }

    /** Returns the first non-empty rows, which include the header if there is one. */
    public List<Row> getLeadingRows() {
        return Collections.unmodifiableList(leadingRows);
    }

    /** Returns the probable header: the first row of at least median width, since a title row above it is narrower. */
    public Row findFirstFullRow() {
        int medianWidth =
                leadingRows.stream().mapToInt(Row::getUsedColumnCount).sorted().toArray()[leadingRows.size() / 2];
        int minWidth = columns.size() == 1 ? medianWidth : Math.max(medianWidth, columns.get(1) + 1);
        return leadingRows.stream()
                .filter(row -> row.getUsedColumnCount() >= minWidth)
                .findFirst()
                .orElse(leadingRows.getFirst());
    }

    /** Returns the keys in {@code column}, starting below {@code header} if it is not null. */
    public List<String> readKeys(int column, @Nullable Row header) {
        return collectKeys(header, row -> {
            // An unquoted separator inside a key would shift or truncate the following cells.
            if (header != null && row.getUsedColumnCount() > header.cells().size()) {
                throw new InvalidInputException("It has more cells than the heading on line "
                        + NumberFormats.formatCount(header.line())
                        + ". Put quotation marks around any cell that holds a " + EnumNames.format(separator) + ".");
            }
            return List.of(row.getCell(column));
        });
    }

    /** Returns every non-empty cell below {@code header} as a key, in row-major order. */
    public List<String> readAllKeys(@Nullable Row header) {
        return collectKeys(header, Row::cells);
    }

    private List<String> collectKeys(@Nullable Row header, Function<Row, List<String>> cells) {
        List<String> keys = new ArrayList<>();
        RowReader.forEachRow(text, separator, row -> {
            if (header == null || row.line() > header.line()) {
                try {
                    for (String cell : cells.apply(row)) {
                        if (!cell.isEmpty()) {
                            keys.add(TextUtils.normalizeKey(cell));
                        }
                    }
                } catch (InvalidInputException e) {
                    throw e.withLocation(row.formatLocation());
                }
            }
            return keys.size() <= MAX_KEYS;
        });
        if (keys.size() > MAX_KEYS) {
            throw new InvalidInputException(
                    "The list is over the limit of " + NumberFormats.formatCount(MAX_KEYS) + " words.");
        }
        if (keys.isEmpty()) {
            throw new InvalidInputException(
                    header == null ? "That column has no words." : "There are no words below the heading.");
        }
        return Collections.unmodifiableList(keys);
    }
}
