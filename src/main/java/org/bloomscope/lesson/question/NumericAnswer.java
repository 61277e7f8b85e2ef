package org.bloomscope.lesson.question;

import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.AnswerGrader;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.view.messages.exercise.FeedbackMessages;

/** A numeric answer. {@code tolerance} is the allowed error as a fraction of {@code answer}. */
public record NumericAnswer(String answer, double tolerance, AnswerGrader grader) implements AnswerFormat {
    @Override
    public Optional<Boolean> gradeResponse(String response) {
        return Optional.of(TextUtils.trim(response).equals(Markup.toPlainText(answer)) || grader.isCorrect(response));
    }

    @Override
    public Optional<String> getInputHint() {
        if (tolerance == 0) {
            return Optional.of("Type a number.");
        }
        // Beside an answer that is a percentage, "within 5%" would read as five points.
        return Optional.of(
                answer.contains("%")
                        ? "A percentage or a fraction. An approximation is accepted."
                        : "Within " + NumberFormats.formatPercent(tolerance) + " is accepted.");
    }

    @Override
    public String createHint(String response) {
        return FeedbackMessages.explainError(grader.isTooHigh(response) ? ErrorType.TOO_HIGH : ErrorType.TOO_LOW);
    }

    @Override
    public boolean isEquivalent(String response, String hintedAnswer) {
        return grader.withAnswer(Markup.toPlainText(hintedAnswer), tolerance)
                .filter(other -> other.isCorrect(response))
                .isPresent();
    }
}
