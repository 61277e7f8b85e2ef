package org.bloomscope.script.model;

import org.jspecify.annotations.Nullable;

/**
 * The fields of a {@link StepDefinition} that may be displayed to an audience. It has no speaker note.
 *
 * @param isAnnotated the value of {@link StepDefinition#isAnnotated()}, which a speaker note alone makes true
 */
public record PublicStepDefinition(
        Command command,
        String note,
        @Nullable Question question,
        StepDisplay display,
        boolean noteAfter,
        QuestionIds ids,
        boolean isAnnotated) {

    /** Whether the step has a question, or asks for a prediction of its check. */
    public boolean hasQuestionOrPrediction() {
        return question != null || StepDefinition.hasPrediction(command);
    }

    public boolean hasGoal() {
        return question != null && question.getAnswerType() == Question.AnswerType.GOAL;
    }

    /** Whether the step highlights its own cells, in which case the previous key's hash lines are hidden. */
    public boolean hasHighlightedCells() {
        return !display.cells().isEmpty()
                || display.panel() == StepDisplay.Panel.RATE
                || (question != null && !question.cells().isEmpty());
    }
}
