package org.bloomscope.lesson.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.ChoiceAnswer;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.GradeFeedback;

/**
 * The question that a frame asks or answers: an authored question, or a prediction of a check's result.
 *
 * @param isAuthored whether the lesson's author wrote it, as opposed to a generated prediction
 * @param isPending whether the answer has not been revealed yet
 */
public record ActiveQuestion(int step, ResolvedQuestion question, boolean isAuthored, boolean isPending) {
    public static Optional<ActiveQuestion> from(PlaybackSnapshot snapshot) {
        ExecutedStep step = snapshot.step();
        Optional<ResolvedQuestion> question = switch (snapshot.frame().phase()) {
            case QUESTION, ANSWER -> ResolvedQuestion.from(step);
            case ASK, DONE ->
                step.hasPrediction() && snapshot.arrived()
                        ? Optional.of(ResolvedQuestion.createPrediction(step))
                        : Optional.empty();
            case LINE, START, AIM, EVENT, SWEEP, INTERMEDIATE -> Optional.empty();
        };
        boolean authored = snapshot.frame().phase() == Frame.Phase.QUESTION
                || snapshot.frame().phase() == Frame.Phase.ANSWER;
        return question.map(resolved -> new ActiveQuestion(
                snapshot.stepNumber(), resolved, authored, !snapshot.frame().isFinished()));
    }

    boolean isGoal() {
        return question.format() instanceof FilterGoalAnswer || question.format() instanceof FigureGoalAnswer;
    }

    /** Returns false for a goal that is evaluated after each action. */
    boolean needsSubmit() {
        return question.format() instanceof FigureGoalAnswer goal ? !goal.goal().evaluatesEachAction() : !isGoal();
    }

    /** Creates the feedback for an attempt to advance without an answer. */
    GradeFeedback createPrompt(String skipLabel) {
        if (!needsSubmit()) {
            return GradeFeedback.ofPending("Meet the goal first, or press " + skipLabel + ".");
        }
        return GradeFeedback.ofInvalidInput(
                (isGoal() ? "Change the figure" : "Give an answer") + " first, or press " + skipLabel + ".");
    }

    ActiveQuestion withPending(boolean pending) {
        return new ActiveQuestion(step, question, isAuthored, pending);
    }

    /** Returns the key of the learner's answer state. It is equal for the question frame and the answer frame. */
    List<Object> getAnswerKey() {
        return List.of(step, isAuthored, question.text());
    }

    QuestionViewModel toViewModel(AnswerState answerState) {
        String response = answerState.text();
        return new QuestionViewModel(
                question.text(),
                isPending,
                question.format() instanceof ChoiceAnswer format
                        ? createOptions(
                                format, response, answerState.incorrectCount() > 0 && !answerState.hasPendingInput())
                        : List.of(),
                question.format().getInputHint().filter(_ -> isPending),
                // Clicking a choice sets the response to that choice's markup.
                question.format() instanceof ChoiceAnswer choiceFormat
                                && choiceFormat.choices().contains(response)
                        ? Markup.toPlainText(response)
                        : response,
                isPending && question.format() instanceof CellsAnswer);
    }

    private List<QuestionViewModel.Option> createOptions(ChoiceAnswer format, String response, boolean isIncorrect) {
        List<QuestionViewModel.Option> options = new ArrayList<>();
        for (String choice : format.choices()) {
            boolean selected = format.findChoice(response).equals(Optional.of(choice));
            QuestionViewModel.OptionStyle style = isPending
                            || format.correctChoice().isEmpty()
                    ? (selected && isIncorrect
                            ? QuestionViewModel.OptionStyle.INCORRECT
                            : QuestionViewModel.OptionStyle.PLAIN)
                    : choice.equals(format.correctChoice())
                            ? QuestionViewModel.OptionStyle.CORRECT
                            : selected ? QuestionViewModel.OptionStyle.INCORRECT : QuestionViewModel.OptionStyle.PLAIN;
            options.add(new QuestionViewModel.Option(
                    choice,
                    choice,
                    isPending && format.isNumbered() ? Integer.toString(options.size() + 1) : "",
                    selected,
                    style));
        }
        return options;
    }
}
