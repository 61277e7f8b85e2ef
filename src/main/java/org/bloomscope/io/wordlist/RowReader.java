package org.bloomscope.io.wordlist;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.input.SequenceReader;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;

/** Streams the non-empty rows of a text. Rows are not retained, since a wide table could exhaust the heap. */
final class RowReader {
    // FastCSV lets an unclosed quote consume the rest of the text. This sentinel row detects that.
    private static final String END_SENTINEL = "\0";
    // Excel's separator declaration, which is not a data row.
    private static final Pattern SEPARATOR_DECLARATION = Pattern.compile("(?i)sep=([,;\\t])\\R");
    // The code fence around a table copied from Markdown.
    private static final Pattern CODE_FENCE = Pattern.compile("```[a-z]*");

    private RowReader() {}

    /** Passes each non-empty row to {@code visitor} until it returns false. */
    static void forEachRow(String text, Separator separator, Predicate<Row> visitor) {
        Predicate<Row> skippingEmpty = row -> row.getUsedColumnCount() == 0 || visitor.test(row);
        if (separator == Separator.NONE) {
            forEachLine(text, skippingEmpty);
        } else {
            boolean hasDeclaration = SEPARATOR_DECLARATION.matcher(text).lookingAt();
            forEachRecord(
                    text,
                    separator,
                    row -> (hasDeclaration && row.line() == 1) || isCodeFence(row) || skippingEmpty.test(row));
        }
    }

    static Optional<Separator> findDeclaredSeparator(String text) {
        Matcher matcher = SEPARATOR_DECLARATION.matcher(text);
        return matcher.lookingAt()
                ? Stream.of(Separator.values())
                        .filter(candidate ->
                                candidate.getCharacter() == matcher.group(1).charAt(0))
                        .findFirst()
                : Optional.empty();
    }

    private static boolean isCodeFence(Row row) {
        return row.cells().size() == 1 && CODE_FENCE.matcher(row.getCell(0)).matches();
    }

    private static void forEachLine(String text, Predicate<Row> visitor) {
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            if (!visitor.test(new Row(number, List.of(TextUtils.trim(lines.next()))))) {
                return;
            }
        }
    }

    private static void forEachRecord(String text, Separator separator, Predicate<Row> visitor) {
        Iterator<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator.getCharacter())
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .build(
                        CsvRecordHandler.of(handler -> handler.maxFields(Spreadsheet.MAX_KEYS)),
                        new SequenceReader(new StringReader(text), new StringReader("\n" + END_SENTINEL)))
                .iterator();
        int line = 1;
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                List<String> cells = record.getFields();
                line = (int) record.getStartingLineNumber();
                String last = cells.getLast();
                if (last.equals(END_SENTINEL)) {
                    return;
                }
                if (last.endsWith(END_SENTINEL)) {
                    throw new InvalidInputException("Line " + NumberFormats.formatCount(line)
                            + " opens a quotation mark that is never closed.");
                }
                if (!visitor.test(new Row(
                        line, cells.stream().map(RowReader::normalizeCell).toList()))) {
                    return;
                }
                line++;
            }
        } catch (CsvParseException _) {
            throw new InvalidInputException(
                    "Line " + NumberFormats.formatCount(line) + " has text after a closing quotation mark, or over "
                            + NumberFormats.formatCount(Spreadsheet.MAX_KEYS)
                            + " cells. Inside a quoted cell, write a quotation mark twice.");
        }
    }

    /** Trims {@code cell} and normalizes its line breaks to LF. */
    private static String normalizeCell(String cell) {
        return TextUtils.trim(cell).replace("\r\n", "\n").replace('\r', '\n');
    }
}
