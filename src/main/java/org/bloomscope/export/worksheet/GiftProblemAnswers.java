package org.bloomscope.export.worksheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.KeyField;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.exercise.grading.ValueRange;
import org.bloomscope.view.messages.exercise.FeedbackMessages;
import org.bloomscope.view.messages.exercise.ProblemText;

/** Formats the GIFT answers for a field of a generated problem. */
record GiftProblemAnswers(ProblemText.Prompt prompt, Notation notation) {
    GiftWriter.Answers formatAnswers(AnswerField field) {
        return switch (field) {
            case CellsField cells -> formatCells(cells);
            case ChoiceField choice -> formatChoice(choice);
            case KeyField key -> formatKey(key);
            case QuantityField quantity -> formatQuantity(quantity);
        };
    }

    private GiftWriter.Answers formatCells(CellsField cells) {
        // Moodle uses the first matching line, and an asterisk is a wildcard. Answers with an extra digit are rejected
        // first, so that the last pattern can allow any separators between digits.
        List<String> lines = new ArrayList<>(
                List.of("=" + CellsField.formatResponse(cells.expected()).replace(" ", "")));

        cells.knownErrors()
                .forEach(knownError -> lines.add(
                        "=%0%" + toWildcardPattern(knownError.cells()) + formatFeedback(knownError.errorType())));
        for (int digit = 0; digit <= 9; digit++) {
            lines.add("=%0%"
                    + toWildcardPattern(
                            Collections.nCopies(Collections.frequency(cells.expected(), digit) + 1, digit)));
        }
        lines.add("=" + toWildcardPattern(cells.expected()));
        return new GiftWriter.Answers(
                " Type all " + cells.expected().size() + " cells from cell 0, one digit for each.", false, lines);
    }

    private GiftWriter.Answers formatChoice(ChoiceField choice) {
        return new GiftWriter.Answers(
                "",
                false,
                IntStream.range(0, choice.options().size())
                        .mapToObj(index -> {
                            String option = GiftWriter.escapeHtml(
                                    prompt.shuffledOptions().get(index));
                            return choice.options()
                                    .get(index)
                                    .map(errorType -> "~" + option + formatFeedback(errorType))
                                    .orElse("=" + option);
                        })
                        .toList());
    }

    private GiftWriter.Answers formatKey(KeyField key) {
        List<String> lines = new ArrayList<>();
        key.getCorrectKeys().forEach(correct -> lines.add("=" + correct + ":0"));
        for (int candidate = 0; candidate < key.candidates().size(); candidate++) {
            String incorrect = "=%0%" + candidate + ":0";
            key.candidates().get(candidate).ifPresent(errorType -> lines.add(incorrect + formatFeedback(errorType)));
        }
        return new GiftWriter.Answers("", true, lines);
    }

    /** Moodle uses the first matching answer, and displays the first answer as the correct one. */
    private GiftWriter.Answers formatQuantity(QuantityField quantity) {
        QuantityUnit unit = quantity.unit();
        double scale = unit.isProbability() ? 100 : 1;
        double modelAnswer = quantity.correctValues().getFirst() * scale;
        List<String> lines = new ArrayList<>(List.of(
                "=" + (unit.isProbability() ? NumberFormats.formatSignificant(modelAnswer, 3) : Math.round(modelAnswer))
                        + ":0"));
        quantity.getAcceptedRanges().forEach(range -> lines.add("=" + formatRange(range, scale)));
        quantity.knownErrors()
                .forEach(knownError -> lines.add("=%0%" + formatRange(quantity.getErrorRange(knownError), scale)
                        + formatFeedback(knownError.errorType())));
        return new GiftWriter.Answers(
                unit.isProbability() ? " Type a percentage, without the % sign." : " Type the number alone.",
                true,
                lines);
    }

    private static String toWildcardPattern(List<Integer> cells) {
        return "*" + CellsField.formatResponse(cells).replace(' ', '*') + "*";
    }

    /** Formats {@code range}, widened slightly so that rounding to six digits excludes neither endpoint. */
    private static String formatRange(ValueRange range, double scale) {
        return NumberFormats.formatSignificant(range.low() * scale * (1 - 1e-5), 6) + ".."
                + NumberFormats.formatSignificant(range.high() * scale * (1 + 1e-5), 6);
    }

    private String formatFeedback(ErrorType errorType) {
        return "#" + GiftWriter.escapeHtml(notation.applyToText(FeedbackMessages.explainError(errorType)));
    }
}
