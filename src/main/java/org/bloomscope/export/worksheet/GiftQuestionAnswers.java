package org.bloomscope.export.worksheet;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Amount;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.ValueRange;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.ChoiceAnswer;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.NumericAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.question.SpokenAnswer;

/** Formats the GIFT answers for a question written by the teacher. */
final class GiftQuestionAnswers {
    /** Enough digits for any entered number, but few enough to hide floating-point error. */
    private static final int SIGNIFICANT_DIGITS = 12;

    /** The maximum relative error from rounding to three significant digits. */
    private static final double MAX_ROUNDING_ERROR = 0.005;

    private GiftQuestionAnswers() {}

    static GiftWriter.Answers formatAnswers(WorksheetField.Custom field) {
        return switch (field.resolvedQuestion().format()) {
            case ChoiceAnswer choice when !field.isOpenEnded() -> formatChoice(choice, field.resolvedQuestion());
            case NumericAnswer number -> formatNumber(number, field.describeTolerance());
            case CellsAnswer cells -> formatCells(cells);
            case ChoiceAnswer _, SpokenAnswer _, FilterGoalAnswer _, FigureGoalAnswer _ ->
                new GiftWriter.Answers("", false, List.of());
        };
    }

    private static GiftWriter.Answers formatChoice(ChoiceAnswer format, ResolvedQuestion question) {
        return new GiftWriter.Answers(
                "",
                false,
                format.choices().stream()
                        .map(choice -> {
                            boolean isCorrect = choice.equals(format.correctChoice());
                            String hint = isCorrect ? "" : question.getHint(choice);
                            return (isCorrect ? "=" : "~")
                                    + toHtml(choice)
                                    + (hint.isEmpty() ? "" : "#" + toHtml(hint));
                        })
                        .toList());
    }

    private static GiftWriter.Answers formatNumber(NumericAnswer format, String toleranceText) {
        Amount.Unit unit = format.grader().expectedUnit().unit();
        boolean isProbability = unit.dimension() == Amount.Dimension.PROBABILITY;
        ValueRange exact = format.grader()
                .withAnswer(Markup.toPlainText(format.answer()), 0)
                .orElseThrow()
                .acceptedRanges()
                .getFirst();
        double value = (exact.low() + exact.high()) / 2 / (isProbability ? Amount.Unit.PERCENT : unit).scale();
        String formatted = NumberFormats.formatSignificant(value, SIGNIFICANT_DIGITS);
        // An exact answer such as 1 in 3 cannot be typed as a decimal.
        boolean isRepeatingDecimal = format.tolerance() == 0
                && formatted.matches(".*\\.[0-9]{8,}")
                && !formatted.equals(NumberFormats.formatSignificant(value, 7));
        String instructions = isProbability
                ? "Type a percentage, without the % sign."
                : unit.dimension() == Amount.Dimension.PLAIN || unit.dimension() == Amount.Dimension.COUNT
                        ? "Type the number alone."
                        : "Type the number alone, in " + unit.name() + (unit.perKey() ? " for each key." : ".");
        return new GiftWriter.Answers(
                " "
                        + TextUtils.joinSentences(
                                instructions, isRepeatingDecimal ? "Give at least three digits." : toleranceText),
                true,
                List.of("=" + formatted + ":"
                        + NumberFormats.formatSignificant(
                                Math.abs(value) * (isRepeatingDecimal ? MAX_ROUNDING_ERROR : format.tolerance()),
                                SIGNIFICANT_DIGITS)));
    }

    private static GiftWriter.Answers formatCells(CellsAnswer format) {
        List<String> labels = format.correctCells().stream()
                .map(format.names()::formatLocation)
                .toList();
        return new GiftWriter.Answers(
                format.names().tables().size() == 1
                        ? " Type the numbers from the lowest up, with commas between them."
                        : " Name each in the form “" + format.names().formatLocation(0)
                                + "”, in the order shown, with commas between them.",
                false,
                Stream.of(
                                String.join(", ", labels),
                                String.join(",", labels),
                                String.join(" ", labels),
                                format.answer())
                        .distinct()
                        .map(answer -> "=" + GiftWriter.escape(answer))
                        .toList());
    }

    /**
     * Returns {@code markup} as escaped HTML. It starts with a tag, so the text cannot be parsed as a GIFT weight or
     * format.
     */
    private static String toHtml(String markup) {
        return GiftWriter.escape(WorksheetText.ofMarkup(markup).toInlineHtml());
    }
}
