package org.bloomscope.lesson.player;

import java.util.Optional;
import org.bloomscope.view.messages.GradeFeedback;

/**
 * A learner's state for one question.
 *
 * @param text the entered or selected response
 * @param hasPendingInput whether the response or the figure has changed since it was last graded
 * @param incorrectCount the number of incorrect attempts
 * @param feedback the feedback on the last attempt
 * @param finalized whether the goal has been met or its solution revealed
 */
record AnswerState(
        String text, boolean hasPendingInput, int incorrectCount, Optional<GradeFeedback> feedback, boolean finalized) {
    static final AnswerState NONE = new AnswerState("", false, 0, Optional.empty(), false);

    /**
     * Returns a copy with {@code newText}. Feedback on an incorrect attempt is kept, and any other feedback, such as a
     * parse error, is discarded.
     */
    AnswerState withText(String newText, boolean isPending) {
        return new AnswerState(
                newText,
                isPending,
                incorrectCount,
                feedback.filter(newFeedback -> newFeedback.result() == GradeFeedback.Result.INCORRECT),
                false);
    }

    AnswerState withParseError(String message) {
        return new AnswerState(text, true, incorrectCount, Optional.of(GradeFeedback.ofInvalidInput(message)), false);
    }

    /** Replaces the feedback without counting an incorrect attempt. */
    AnswerState withFeedback(GradeFeedback feedback) {
        return new AnswerState(text, false, incorrectCount, Optional.of(feedback), false);
    }

    /** Discards the feedback, and any text that has not been submitted. */
    AnswerState withoutPendingInput() {
        return new AnswerState(hasPendingInput ? "" : text, false, incorrectCount, Optional.empty(), false);
    }

    /**
     * Returns the state after an incorrect attempt. From the second one, the feedback names {@code revealLabel}, the
     * control that shows the answer.
     */
    AnswerState withIncorrectAttempt(String hint, String revealLabel) {
        return withFailedAttempt(GradeFeedback.ofIncorrect(appendInstruction(
                hint, incorrectCount == 0 ? "Try once more." : "Try again, or press " + revealLabel + ".")));
    }

    AnswerState withUnsuccessfulAttempt(String hint, String revealLabel) {
        return withFailedAttempt(GradeFeedback.ofUnsuccessfulAttempt(appendInstruction(
                hint, incorrectCount == 0 ? "Try another." : "Try another, or press " + revealLabel + ".")));
    }

    private AnswerState withFailedAttempt(GradeFeedback newFeedback) {
        return new AnswerState(text, false, incorrectCount + 1, Optional.of(newFeedback), false);
    }

    private static String appendInstruction(String hint, String instruction) {
        return (hint + (hint.contains("\n") ? "\n" : " ") + instruction).strip();
    }

    AnswerState withFinalFeedback(Optional<GradeFeedback> newFeedback) {
        return new AnswerState(text, false, incorrectCount, newFeedback, true);
    }
}
