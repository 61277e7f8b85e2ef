package org.bloomscope.export.worksheet;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.bloomscope.common.text.CellArrayParser;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.KeyField;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.ValueRange;

/**
 * Writes the answer key as CSV, with one row per variant. CSV has no text type, and spreadsheets convert fields to
 * numbers, dates or formulas where possible, so any such value is wrapped in literal quotes.
 */
final class AnswerKeyCsv {
    /** Without it, Excel does not read the file as UTF-8. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|[1-9][0-9]{0,8}");
    private static final Pattern CONTAINS_WORD = Pattern.compile(".*[a-z]{2}.*");

    private AnswerKeyCsv() {}

    static String write(Assignment assignment, List<List<WorksheetItem>> variants) {
        StringWriter text = new StringWriter().append(BYTE_ORDER_MARK);
        try (CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.ALWAYS).build(text)) {
            csv.writeRecord(createHeader(assignment, variants.getFirst()));
            for (int index = 0; index < variants.size(); index++) {
                List<String> row = new ArrayList<>(List.of(Integer.toString(index + 1)));
                variants.get(index).forEach(item -> item.fields().forEach(field -> row.add(formatFieldAnswer(field))));
                row.add("Seed " + assignment.worksheet().seed());
                csv.writeRecord(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static List<String> createHeader(Assignment assignment, List<WorksheetItem> items) {
        List<String> header = new ArrayList<>(List.of("Variant"));
        for (int number = 1; number <= items.size(); number++) {
            WorksheetItem item = items.get(number - 1);
            for (int fieldIndex = 0; fieldIndex < item.fields().size(); fieldIndex++) {
                // The points are for the whole problem, so only its first part has them.
                header.add("Problem " + number + item.getPartLabel(fieldIndex) + ": "
                        + (fieldIndex == 0
                                ? replaceCurlyQuotes(assignment.formatLabel(number, item))
                                : replaceCurlyQuotes(item.title())));
            }
        }
        header.add("Source");
        return header;
    }

    private static String formatFieldAnswer(WorksheetField field) {
        String answer = field.answer().toPlainText();
        return switch (field) {
            case WorksheetField.Custom custom ->
                answer.isEmpty()
                        ? "No set answer"
                        : TextUtils.joinSentences(quoteUnlessMatches(WHOLE_NUMBER, answer), custom.describeTolerance());
            case WorksheetField.Generated generated -> formatAnswer(generated.field(), answer);
        };
    }

    private static String formatAnswer(AnswerField field, String answer) {
        return switch (field) {
            case CellsField cells -> quote(CellArrayParser.formatDigits(cells.expected()));
            case QuantityField quantity
            when quantity.unit().isProbability() -> {
                List<ValueRange> accepted = quantity.getAcceptedRanges();
                yield answer + " (accept "
                        + NumberFormats.formatRateRange(
                                accepted.stream()
                                        .mapToDouble(ValueRange::low)
                                        .min()
                                        .orElseThrow(),
                                accepted.stream()
                                        .mapToDouble(ValueRange::high)
                                        .max()
                                        .orElseThrow())
                        + ")";
            }
            case KeyField _ when !answer.contains(" ") -> quoteUnlessMatches(WHOLE_NUMBER, replaceCurlyQuotes(answer));
            case KeyField _, QuantityField _, ChoiceField _ ->
                quoteUnlessMatches(CONTAINS_WORD, replaceCurlyQuotes(answer));
        };
    }

    /** Replaces curly quotes, so that built-in text is legible in a spreadsheet that ignores the byte order mark. */
    private static String replaceCurlyQuotes(String text) {
        return text.replaceAll("[“”]", "\"");
    }

    private static String quoteUnlessMatches(Pattern safePattern, String text) {
        return safePattern.matcher(text).matches() ? text : quote(text);
    }

    private static String quote(String text) {
        return "\"" + text + "\"";
    }
}
