package org.bloomscope.lesson.question;

import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.TextUtils;

/**
 * The way that a question is answered. A response is text, which clicking a choice or a cell also produces. A goal is
 * evaluated on the filter or figure instead.
 */
public sealed interface AnswerFormat
        permits SpokenAnswer, ChoiceAnswer, NumericAnswer, CellsAnswer, FilterGoalAnswer, FigureGoalAnswer {
    /** Returns the correct answer as text, or an empty string if there is none. */
    String answer();

    /**
     * Returns whether {@code response} is correct, or empty if the question has no correct answer.
     *
     * @throws InvalidInputException if {@code response} cannot be graded
     */
    Optional<Boolean> gradeResponse(String response);

    /** Formats {@code response}, which must be valid, as markup for quoting in a sentence. */
    default String formatResponse(String response) {
        return Markup.escape(TextUtils.abbreviate(response));
    }

    /** Returns a hint for the incorrect {@code response} that does not reveal the answer. */
    default String createHint(String response) {
        return "";
    }

    /**
     * Returns whether {@code response} matches {@code hintedAnswer}, an incorrect answer for which the author wrote a
     * hint.
     */
    default boolean isEquivalent(String response, String hintedAnswer) {
        return false;
    }

    /** Returns the input instructions, or empty if the response cannot be typed. */
    default Optional<String> getInputHint() {
        return Optional.empty();
    }
}
