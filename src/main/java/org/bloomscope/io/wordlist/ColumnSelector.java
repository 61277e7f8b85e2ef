package org.bloomscope.io.wordlist;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.jspecify.annotations.Nullable;

/** Reads the keys that {@code --column} selects, and warns of likely mistakes, such as a header read as a key. */
public final class ColumnSelector {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):?");
    private static final int MAX_LISTED_COLUMNS = 12;
    private static final String SEPARATOR_HINT = "To say which, put “sep=,” or “sep=;” on a new first line.";

    private final Spreadsheet table;
    private final Consumer<String> warningHandler;

    private record HeaderCell(Row row, int column) {}

    private ColumnSelector(Spreadsheet table, Consumer<String> warningHandler) {
        this.table = table;
        this.warningHandler = warningHandler;
    }

    public static List<String> selectKeys(
            WordListSource source, @Nullable String column, Consumer<String> warningHandler) {
        Separator separator = source.detectSeparator(SEPARATOR_HINT);
        if (column != null && separator == Separator.NONE) {
            separator = source.findDominantSeparator(SEPARATOR_HINT).orElse(Separator.NONE);
        }
        ColumnSelector selector = new ColumnSelector(new Spreadsheet(source, separator), warningHandler);
        if (column == null) {
            return separator == Separator.NONE ? selector.readPlainList(source) : selector.readOnlyColumn();
        }
        String requestedColumn = TextUtils.trim(column);
        if (separator == Separator.NONE) {
            return selector.readPlainListForColumn(requestedColumn);
        }
        return selector.isColumnNumber(requestedColumn)
                ? selector.readColumnByNumber(Integer.parseInt(requestedColumn))
                : selector.readColumnByName(requestedColumn);
    }

    private List<String> readPlainList(WordListSource source) {
        List<String> keys = table.readKeys(0, null);
        if (source.hasTabbedCells()) {
            warningHandler.accept("Each whole line is a word, tabs included. To read it as a table, give --column.");
        } else if (keys.size() == 1 && keys.getFirst().contains(",")) {
            warningHandler.accept(
                    "Its one line is one word, commas included. For several, put each on a line of its own.");
        }
        return keys;
    }

    /**
     * Reads a plain list although {@code --column} was given, since that option applies to all of a command's lists.
     */
    private List<String> readPlainListForColumn(String requestedColumn) {
        Row first = table.getLeadingRows().getFirst();
        if (!isColumnNumber(requestedColumn) && isSameName(first.getCell(0), requestedColumn)) {
            return table.readKeys(0, first);
        }
        List<String> keys = table.readKeys(0, null);
        warningHandler.accept(
                "It has no columns, so each line is a word. The first is " + TextUtils.quote(keys.getFirst()) + ".");
        return keys;
    }

    private List<String> readOnlyColumn() {
        if (table.getColumns().size() > 1) {
            throw new InvalidInputException(
                    describeColumns() + " Choose one with --column, by its heading or its number.");
        }
        return readAllRows(table.getColumns().getFirst());
    }

    /**
     * Returns whether {@code requestedColumn} is a column number. A number that is out of range, such as 0 or a year,
     * is treated as a header name if that header exists.
     */
    private boolean isColumnNumber(String requestedColumn) {
        if (!NUMBER.matcher(requestedColumn).matches()) {
            return false;
        }
        int number = Integer.parseInt(requestedColumn);
        Row header = table.findFirstFullRow();
        return (number >= 1 && number <= header.cells().size())
                || table.getColumns().contains(number - 1)
                || !header.cells().contains(requestedColumn);
    }

    private List<String> readColumnByNumber(int number) {
        if (!table.getColumns().contains(number - 1)) {
            throw new InvalidInputException("There are no words in column " + number + ". " + describeColumns());
        }
        return readAllRows(number - 1);
    }

    private List<String> readAllRows(int column) {
        List<String> keys = readColumnKeys(column, null);
        String header = table.findFirstFullRow().getCell(column);
        boolean canBeNamed = !isColumnNumber(header) && findHeaderCells(header).size() == 1 && keys.size() > 1;
        warningHandler.accept(
                "The first word is " + TextUtils.quote(keys.getFirst()) + ". If that is a heading or a title, "
                        + (canBeNamed ? "give the heading to --column." : "delete its line."));
        return keys;
    }

    private List<String> readColumnByName(String name) {
        List<HeaderCell> matches = findHeaderCells(name);
        if (matches.isEmpty()) {
            throw new InvalidInputException("No column is headed " + TextUtils.quote(name) + ". " + describeColumns());
        }
        if (matches.size() > 1) {
            List<Integer> numbers =
                    matches.stream().map(cell -> cell.column() + 1).toList();
            throw new InvalidInputException("Columns " + TextUtils.formatList(numbers) + " are each headed "
                    + TextUtils.quote(name) + ". Rename one, or choose by number.");
        }
        HeaderCell header = matches.getFirst();
        if (name.equals("0") && table.getColumns().size() > 1) {
            warningHandler.accept("Columns count from 1, so " + name + " was taken as the heading of column "
                    + (header.column() + 1) + ".");
        }
        if (header.row().line() > table.findFirstFullRow().line()) {
            warningHandler.accept(
                    "The heading is on line " + header.row().line() + ", and the rows above it are skipped.");
        }
        return readColumnKeys(header.column(), header.row());
    }

    private List<String> readColumnKeys(int column, @Nullable Row header) {
        List<String> keys = table.readKeys(column, header);
        String last = keys.getLast();
        if (TOTAL.matcher(last).matches()) {
            warningHandler.accept(
                    "The last word is " + TextUtils.quote(last) + ". If that is a row of totals, delete it.");
        }
        return keys;
    }

    /**
     * Returns the cells equal to {@code name} in the first row that has any. The probable header row is searched first,
     * since a title row may repeat a column name.
     */
    private List<HeaderCell> findHeaderCells(String name) {
        return Stream.concat(Stream.of(table.findFirstFullRow()), table.getLeadingRows().stream())
                .map(row -> IntStream.range(0, row.getUsedColumnCount())
                        .filter(column -> !name.isEmpty() && isSameName(row.getCell(column), name))
                        .mapToObj(column -> new HeaderCell(row, column))
                        .toList())
                .filter(matches -> !matches.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private String describeColumns() {
        Row row = table.findFirstFullRow();
        int count = table.getColumns().size();
        List<String> names = new ArrayList<>();
        for (int column : table.getColumns().subList(0, Math.min(count, MAX_LISTED_COLUMNS))) {
            names.add((column + 1) + " "
                    + (row.getCell(column).isEmpty() ? "(blank)" : TextUtils.quote(row.getCell(column))));
        }
        if (count > MAX_LISTED_COLUMNS) {
            names.add(NumberFormats.formatCount(count - MAX_LISTED_COLUMNS) + " more");
        }
        return "It has " + NumberFormats.formatCount(count, "column") + ": " + TextUtils.formatList(names) + ".";
    }

    private static boolean isSameName(String cell, String name) {
        return normalizeName(cell).equalsIgnoreCase(normalizeName(name));
    }

    private static String normalizeName(String name) {
        return SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" ");
    }
}
