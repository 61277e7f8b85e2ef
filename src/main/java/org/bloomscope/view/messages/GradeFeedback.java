package org.bloomscope.view.messages;

import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.NamedConstant;

/**
 * Feedback on an answer in a lesson or an exercise. It is styled differently from the filter's verdict.
 *
 * @param reason the explanation, in {@link Markup}
 */
public record GradeFeedback(Result result, String headline, String reason) {
    public enum Result implements NamedConstant {
        CORRECT("right"),
        INCORRECT("wrong"),
        /** No answer was given, or it could not be parsed. */
        UNGRADED("unmarked");

        private final String storedName;

        Result(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public static GradeFeedback ofCorrect(String reason) {
        return new GradeFeedback(Result.CORRECT, "Correct!", reason);
    }

    public static GradeFeedback ofIncorrect(String reason) {
        return new GradeFeedback(Result.INCORRECT, "Incorrect.", reason);
    }

    /** Returns feedback for a valid attempt that failed by chance, which is not graded as incorrect. */
    public static GradeFeedback ofUnsuccessfulAttempt(String reason) {
        return new GradeFeedback(Result.UNGRADED, "Not this one.", reason);
    }

    /** Returns feedback for a valid action that has not yet met the goal. */
    public static GradeFeedback ofPending(String reason) {
        return new GradeFeedback(Result.UNGRADED, "Not yet.", reason);
    }

    public static GradeFeedback ofInvalidInput(String message) {
        return new GradeFeedback(Result.UNGRADED, "Not graded yet.", Markup.escape(message));
    }

    /** Returns the feedback as markup, with the headline in bold. */
    public String toMarkup() {
        return Markup.joinSentences(headline.isEmpty() ? "" : "**" + Markup.escape(headline) + "**", reason);
    }

    public String toPlainText() {
        return (headline + " " + Markup.toPlainText(reason)).strip();
    }
}
