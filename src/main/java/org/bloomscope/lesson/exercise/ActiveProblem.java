package org.bloomscope.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.exercise.FeedbackMessages;
import org.bloomscope.view.messages.exercise.ProblemFeedback;

/** A problem and the feedback on its latest answer. Subclasses define how answers are scored. */
public abstract class ActiveProblem {
    private final PreparedProblem problem;
    private GradeFeedback feedback;
    private List<Optional<ErrorType>> errorTypes = List.of();
    private boolean solved;

    protected ActiveProblem(PreparedProblem problem) {
        this.problem = problem;
        feedback = ProblemFeedback.createInstruction(problem.fields());
    }

    /** Records a correct answer and returns its feedback. */
    protected abstract GradeFeedback recordCorrectAnswer();

    protected abstract void recordIncorrectAnswer(List<Optional<String>> responses);

    protected abstract void recordReveal();

    /** Returns the short progress label that is displayed beside the problem's title. */
    public abstract String formatProgress();

    public PreparedProblem getProblem() {
        return problem;
    }

    public GradeFeedback getFeedback() {
        return feedback;
    }

    public boolean isSolved() {
        return solved;
    }

    /** Returns whether the field at {@code fieldIndex} is correct, or empty if it has not been graded. */
    public Optional<Boolean> isCorrect(int fieldIndex) {
        return errorTypes.isEmpty()
                ? Optional.empty()
                : Optional.of(errorTypes.get(fieldIndex).isEmpty());
    }

    /**
     * Grades one response per field. Returns the index of the first missing, invalid or incorrect one, or empty if all
     * are correct.
     */
    public OptionalInt gradeResponses(List<Optional<String>> responses) {
        if (responses.contains(Optional.<String>empty())) {
            feedback = GradeFeedback.ofInvalidInput(
                    responses.size() == 1 ? "Give an answer first." : "Answer both parts first.");
            return OptionalInt.of(responses.indexOf(Optional.<String>empty()));
        }
        List<Optional<ErrorType>> errors = new ArrayList<>();
        for (Optional<String> response : responses) {
            try {
                errors.add(problem.fields().get(errors.size()).findError(response.orElseThrow()));
            } catch (InvalidInputException e) {
                feedback = GradeFeedback.ofInvalidInput(e.getUserMessage());
                return OptionalInt.of(errors.size());
            }
        }
        errorTypes = errors;
        Optional<ErrorType> firstError =
                errors.stream().flatMap(Optional::stream).findFirst();
        solved = firstError.isEmpty();
        int incorrectIndex = errors.indexOf(firstError);
        if (solved) {
            feedback = recordCorrectAnswer();
            return OptionalInt.empty();
        }
        recordIncorrectAnswer(responses);
        feedback = ProblemFeedback.createIncorrectFeedback(
                FeedbackMessages.explainResponse(
                        problem.fields().get(incorrectIndex),
                        responses.get(incorrectIndex).orElseThrow(),
                        problem.notation()),
                errors.contains(Optional.<ErrorType>empty()));
        return OptionalInt.of(incorrectIndex);
    }

    /** Clears the grades and feedback. Call it when the answer changes after grading. */
    public void clearFeedback() {
        errorTypes = List.of();
        feedback = ProblemFeedback.createInstruction(problem.fields());
    }

    public SolutionPlayback revealSolution() {
        recordReveal();
        return new SolutionPlayback(problem);
    }
}
