package org.bloomscope.view.messages.exercise;

import java.util.List;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.KeyField;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.view.messages.GradeFeedback;

/** Creates the feedback below a problem: first the instruction, then the grade. */
public final class ProblemFeedback {
    private ProblemFeedback() {}

    public static GradeFeedback createInstruction(List<AnswerField> fields) {
        return new GradeFeedback(GradeFeedback.Result.UNGRADED, "Your turn.", getInstruction(fields.getFirst()));
    }

    public static GradeFeedback createIncorrectFeedback(String reason, boolean isPartlyCorrect) {
        return isPartlyCorrect
                ? new GradeFeedback(GradeFeedback.Result.INCORRECT, "Partly correct.", reason)
                : GradeFeedback.ofIncorrect(reason);
    }

    /**
     * Returns the feedback for a correct answer. {@code counted} is true for a first attempt made without viewing the
     * solution.
     */
    public static GradeFeedback createCorrectFeedback(boolean counted, Mastery.Score score) {
        String progress = score.isMastered()
                ? "You have mastered this type."
                : (Mastery.REQUIRED_STREAK - score.streak()) + " more in a row will master this type.";
        return GradeFeedback.ofCorrect(
                counted ? progress : "Now try a new one. Only first answers count towards mastery.");
    }

    public static String formatMasteredCount(Mastery mastery) {
        return mastery.countMasteredTypes() + " of " + ExerciseType.ALL.size() + " mastered";
    }

    public static String formatProgress(Mastery.Score score) {
        return score.isMastered() ? "Mastered" : score.streak() + " of " + Mastery.REQUIRED_STREAK + " in a row";
    }

    private static String getInstruction(AnswerField field) {
        return switch (field) {
            case CellsField cells
            when cells.maxValue() == 1 -> "Select the bits. On a keyboard, use the arrows and Space.";
            case CellsField _ -> "Type a digit in each box. An empty one counts as 0.";
            case ChoiceField _ -> "Work it out, and choose one answer.";
            case KeyField _ -> "There may be more than one, and any will do.";
            case QuantityField quantity
            when quantity.unit().isProbability() -> "Write it in any form, such as 25%, 0.25 or 1 in 4.";
            case QuantityField quantity when quantity.unit().isExact() -> "Type a whole number.";
            case QuantityField _ -> "A calculator will help. Sensible rounding is fine.";
        };
    }
}
