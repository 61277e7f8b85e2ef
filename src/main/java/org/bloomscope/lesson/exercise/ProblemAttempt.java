package org.bloomscope.lesson.exercise;

import java.util.List;
import java.util.Optional;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.exercise.ProblemFeedback;

/**
 * A student's attempt at one problem. Only the first answer is scored, and only if the solution has not been revealed.
 */
public final class ProblemAttempt extends ActiveProblem {
    private final ExerciseSession session;
    private final int problemIndex;

    ProblemAttempt(PreparedProblem problem, int problemIndex, ExerciseSession session) {
        super(problem);
        this.problemIndex = problemIndex;
        this.session = session;
    }

    @Override
    protected GradeFeedback recordCorrectAnswer() {
        boolean counted = session.recordAnswer(getProblem().type(), problemIndex, true);
        return ProblemFeedback.createCorrectFeedback(counted, getScore());
    }

    @Override
    protected void recordIncorrectAnswer(List<Optional<String>> responses) {
        session.recordAnswer(getProblem().type(), problemIndex, false);
    }

    /** Records the reveal, which has no penalty but excludes this problem from scoring. */
    @Override
    protected void recordReveal() {
        session.recordReveal(getProblem().type(), problemIndex);
    }

    public ExerciseType getNextType() {
        return getScore().isMastered()
                ? session.getMastery().findWeakestType()
                : getProblem().type();
    }

    /** Returns the label of the button that checks the answer, and advances once it is correct. */
    public String getNextButtonLabel() {
        return !isSolved()
                ? "Check"
                : getNextType() == getProblem().type()
                        ? "Next problem"
                        : "Next: " + getNextType().getTitle();
    }

    /**
     * Returns whether to offer another problem of this type. It is false when the primary button already leads to one.
     */
    public boolean shouldOfferAnotherProblem() {
        return !isSolved() || getNextType() != getProblem().type();
    }

    @Override
    public String formatProgress() {
        return ProblemFeedback.formatProgress(getScore());
    }

    private Mastery.Score getScore() {
        return session.getMastery().getScore(getProblem().type());
    }
}
