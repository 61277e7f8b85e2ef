package org.bloomscope.web.page;

import org.bloomscope.common.text.AmountParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.lesson.question.AnswerFormat;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.ChoiceAnswer;

/**
 * Maps equivalent spellings of an answer to the same text, so that repeating an incorrect answer counts as one attempt.
 */
final class AnswerNormalizer {
    private AnswerNormalizer() {}

    static String normalize(AnswerFormat format, String answer) {
        return switch (format) {
            case ChoiceAnswer choice -> choice.findChoice(answer).orElse(answer);
            case CellsAnswer cells ->
                cells.getSelectedCells(answer).stream().sorted().toList().toString();
            default -> normalizeNumber(answer);
        };
    }

    static String normalize(AnswerField field, String answer) {
        return field instanceof CellsField ? answer : normalizeNumber(answer);
    }

    /** Rounding to a float makes "7%" and "0.07" equal. */
    private static String normalizeNumber(String answer) {
        return AmountParser.parseAll(answer).stream()
                .findFirst()
                .map(amount -> "#" + Float.floatToIntBits((float) amount.toBaseUnits()))
                .orElseGet(() -> TextUtils.trim(answer));
    }
}
