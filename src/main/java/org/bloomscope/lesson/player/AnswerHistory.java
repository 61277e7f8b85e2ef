package org.bloomscope.lesson.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.messages.GradeFeedback;

/** Stores a learner's answers to the questions of one script, and the result of each question. */
final class AnswerHistory {
    private static final String SHOW_ANSWER_LABEL = "Show me";

    private final Map<List<Object>, AnswerState> states = new HashMap<>();
    private final Map<Integer, QuestionResult> results = new TreeMap<>();
    /** The result of each graded question by answer key. Unlike {@link #results}, it includes predictions. */
    private final Map<List<Object>, QuestionResult> resultsByKey = new HashMap<>();

    private final List<StepDefinition> evaluatedAttempts = new ArrayList<>();
    private boolean presenting;
    private Consumer<GradedAttempt> listener = _ -> {};

    void setAttemptListener(Consumer<GradedAttempt> newListener) {
        listener = newListener;
    }

    void setPresenting(boolean enabled) {
        presenting = enabled;
    }

    boolean isPresenting() {
        return presenting;
    }

    Map<Integer, QuestionResult> getResults() {
        return Collections.unmodifiableMap(results);
    }

    void clear() {
        states.clear();
        results.clear();
        resultsByKey.clear();
    }

    /** Returns whether {@code activeQuestion} was skipped or failed, and has not been answered correctly since. */
    boolean isMissed(ActiveQuestion activeQuestion) {
        QuestionResult result = resultsByKey.get(activeQuestion.getAnswerKey());
        return result == QuestionResult.SKIPPED || result == QuestionResult.INCORRECT;
    }

    AnswerState getState(ActiveQuestion activeQuestion) {
        return states.getOrDefault(activeQuestion.getAnswerKey(), AnswerState.NONE);
    }

    void setState(ActiveQuestion activeQuestion, AnswerState state) {
        states.put(activeQuestion.getAnswerKey(), state);
    }

    /**
     * Grades the current response, and returns whether the answer may be revealed.
     *
     * @param allowsRetry whether an incorrect response gets a hint and leaves the question pending
     */
    boolean submitAnswer(ActiveQuestion activeQuestion, boolean allowsRetry) {
        AnswerState state = getState(activeQuestion);
        ResolvedQuestion question = activeQuestion.question();
        if (!state.hasPendingInput()) {
            forfeitQuestion(activeQuestion);
            return true;
        }
        Optional<String> errorMessage = question.findValidationError(state.text());
        if (errorMessage.isPresent()) {
            setState(activeQuestion, state.withParseError(errorMessage.get()));
            return false;
        }
        boolean correct = question.format().gradeResponse(state.text()).orElse(true);
        notifyListener(activeQuestion, correct ? AttemptResult.CORRECT : AttemptResult.INCORRECT);
        if (!correct && allowsRetry) {
            setState(activeQuestion, state.withIncorrectAttempt(question.getHint(state.text()), getRevealLabel()));
            return false;
        }
        recordResult(activeQuestion, correct ? getCorrectResult(state) : QuestionResult.INCORRECT);
        return true;
    }

    /** Sets a prompt for an answer as the feedback, unless an earlier attempt already has feedback. */
    void promptForAnswer(ActiveQuestion activeQuestion) {
        if (getState(activeQuestion).feedback().isEmpty()) {
            setState(
                    activeQuestion,
                    getState(activeQuestion).withFeedback(activeQuestion.createPrompt(getSkipLabel(activeQuestion))));
        }
    }

    /** Evaluates, once and in order, each attempt in {@code history} that has finished playing by {@code frame}. */
    void evaluateAttempts(ActiveQuestion activeQuestion, FilterGoalAnswer goal, ExecutionHistory history, int frame) {
        List<StepDefinition> attempts = history.getDefinitions(activeQuestion.step(), history.size());
        int sharedCount = 0;
        while (sharedCount < Math.min(attempts.size(), evaluatedAttempts.size())
                && attempts.get(sharedCount).equals(evaluatedAttempts.get(sharedCount))) {
            sharedCount++;
        }
        evaluatedAttempts.subList(sharedCount, evaluatedAttempts.size()).clear();
        for (int step = activeQuestion.step() + sharedCount + 1;
                step <= history.size() && history.getLastFrameOf(step) <= frame;
                step++) {
            evaluatedAttempts.add(history.getDefinition(step));
            if (!getState(activeQuestion).finalized()) {
                applyGoalResult(activeQuestion, goal.evaluateAttempt(history.getStep(step)));
            }
        }
    }

    void clearEvaluatedAttempts() {
        evaluatedAttempts.clear();
    }

    /** Records the result of an attempt at a goal, and returns whether the goal is met. */
    boolean applyGoalResult(ActiveQuestion activeQuestion, GoalResult goalResult) {
        AnswerState state = getState(activeQuestion);
        ResolvedQuestion question = activeQuestion.question();
        String hint = Markup.joinSentences(
                Markup.escape(goalResult.message()), question.hints().general());
        setState(
                activeQuestion,
                switch (goalResult.status()) {
                    case IN_PROGRESS ->
                        state.withFeedback(GradeFeedback.ofPending(
                                goalResult.message().isEmpty() ? "Keep going." : Markup.escape(goalResult.message())));
                    case FAILED -> state.withIncorrectAttempt(hint, getRevealLabel());
                    case FAILED_BY_CHANCE -> state.withUnsuccessfulAttempt(hint, getRevealLabel());
                    case MET ->
                        state.withFinalFeedback(Optional.of(GradeFeedback.ofCorrect(
                                Markup.joinSentences(Markup.escape(goalResult.message()), question.explanation()))));
                });
        if (goalResult.status() == GoalResult.Status.MET) {
            recordResult(activeQuestion, getCorrectResult(state));
            notifyListener(activeQuestion, AttemptResult.CORRECT);
        } else if (goalResult.status() == GoalResult.Status.FAILED && question.format() instanceof FigureGoalAnswer) {
            notifyListener(activeQuestion, AttemptResult.GOAL_FAILED);
        }
        return goalResult.status() == GoalResult.Status.MET;
    }

    void forfeitQuestion(ActiveQuestion activeQuestion) {
        recordResult(
                activeQuestion,
                getState(activeQuestion).incorrectCount() > 0 ? QuestionResult.INCORRECT : QuestionResult.SKIPPED);
        notifyListener(activeQuestion, AttemptResult.SKIPPED);
        setState(activeQuestion, getState(activeQuestion).withoutPendingInput());
    }

    private void notifyListener(ActiveQuestion activeQuestion, AttemptResult result) {
        if (activeQuestion.question().isGraded()) {
            listener.accept(new GradedAttempt(
                    activeQuestion, result, getState(activeQuestion).text()));
        }
    }

    String getSkipLabel(ActiveQuestion activeQuestion) {
        return getState(activeQuestion).incorrectCount() > 1 ? SHOW_ANSWER_LABEL : "Skip";
    }

    private String getRevealLabel() {
        return presenting ? ControlsViewModel.PrimaryAction.REVEAL.getLabel() : SHOW_ANSWER_LABEL;
    }

    private static QuestionResult getCorrectResult(AnswerState state) {
        return state.incorrectCount() == 0 ? QuestionResult.FIRST_ATTEMPT : QuestionResult.LATER_ATTEMPT;
    }

    private void recordResult(ActiveQuestion activeQuestion, QuestionResult result) {
        if (!activeQuestion.question().isGraded()) {
            return;
        }
        QuestionResult latest = presenting && !result.isCorrect() ? QuestionResult.PRESENTED : result;
        resultsByKey.merge(activeQuestion.getAnswerKey(), latest, AnswerHistory::mergeResults);
        if (activeQuestion.isAuthored()) {
            results.merge(activeQuestion.step(), latest, AnswerHistory::mergeResults);
        }
    }

    /**
     * Merges two results for one question. A correct result is final, and replaces an earlier incorrect or skipped one.
     */
    private static QuestionResult mergeResults(QuestionResult previous, QuestionResult latest) {
        if (!previous.isCorrect() && latest.isCorrect()) {
            return QuestionResult.LATER_ATTEMPT;
        }
        return previous == QuestionResult.PRESENTED ? latest : previous;
    }
}
