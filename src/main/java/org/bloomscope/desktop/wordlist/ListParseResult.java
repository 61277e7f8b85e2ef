package org.bloomscope.desktop.wordlist;

import java.util.List;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.wordlist.Row;
import org.bloomscope.io.wordlist.Separator;
import org.bloomscope.io.wordlist.Spreadsheet;
import org.bloomscope.io.wordlist.WordListSource;
import org.jspecify.annotations.Nullable;

/** The result of parsing a word list: its words, or an error message. {@code separator} is null if it is ambiguous. */
record ListParseResult(
        @Nullable Separator separator,
        @Nullable Spreadsheet table,
        int column,
        @Nullable Row headerRow,
        List<String> words,
        String errorMessage) {
    static final ListParseResult EMPTY = new ListParseResult(Separator.NONE, null, 0, null, List.of(), "");

    /**
     * The user's parse options. A null option is detected from the text. If {@code split} is true, every cell is a
     * word.
     */
    record ParseOptions(
            @Nullable Separator separator,
            @Nullable Integer column,
            boolean hasHeader,
            @Nullable Row headerRow,
            boolean split) {
        static final ParseOptions DEFAULT = new ParseOptions(null, null, false, null, false);

        ParseOptions withSeparator(Separator selected) {
            return new ParseOptions(selected, null, hasHeader, null, false);
        }

        ParseOptions withColumn(int selected) {
            return new ParseOptions(separator, selected, hasHeader, headerRow, false);
        }

        ParseOptions withHeader(boolean present, @Nullable Row selected) {
            return new ParseOptions(separator, column, present, selected, split);
        }

        ParseOptions withSplit(boolean selected) {
            return new ParseOptions(separator, column, hasHeader, headerRow, selected);
        }
    }

    /**
     * Parses {@code list} with {@code options}, which is slow for a long list. After an error the result retains the
     * table, so that the user can select another column or header row.
     */
    static ListParseResult parse(WordListSource list, ParseOptions options) {
        Separator separator = options.separator();
        Spreadsheet table = null;
        int column = 0;
        Row headerRow = null;
        try {
            if (separator == null) {
                separator = list.detectSeparator("Choose one above.");
            }
            table = new Spreadsheet(list, options.split() && separator == Separator.NONE ? Separator.COMMA : separator);
            Integer selected = options.column();
            column = selected != null && table.getColumns().contains(selected)
                    ? selected
                    : table.getColumns().getFirst();
            headerRow = options.hasHeader() ? findHeaderRow(table, options) : null;
            List<String> words = options.split() ? table.readAllKeys(headerRow) : table.readKeys(column, headerRow);
            return new ListParseResult(separator, table, column, headerRow, words, "");
        } catch (InvalidInputException e) {
            return new ListParseResult(separator, table, column, headerRow, List.of(), e.getUserMessage());
        }
    }

    private static Row findHeaderRow(Spreadsheet table, ParseOptions options) {
        Row selected = options.headerRow();
        return table.getLeadingRows().stream()
                .filter(row -> selected != null && row.line() == selected.line())
                .findFirst()
                .orElse(options.split() ? table.getLeadingRows().getFirst() : table.findFirstFullRow());
    }

    /** Returns whether the words appear to be on one line instead of one per line. */
    boolean shouldOfferSplit() {
        if (table == null) {
            return false;
        }
        return separator == Separator.NONE
                ? table.getLeadingRows().stream().anyMatch(row -> row.getCell(0).contains(","))
                : table.getLeadingRows().size() == 1 && table.getColumns().size() > 1;
    }
}
