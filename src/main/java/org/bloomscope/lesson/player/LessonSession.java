package org.bloomscope.lesson.player;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.script.playback.ExecutionHistory;

/**
 * The state of a learner's current pass through a lesson, from which progress is saved.
 *
 * @param revisiting whether only selected questions are being repeated
 * @param results the result of each question, by step number
 * @param gradedSteps the steps with a graded question. It is empty until the lesson has ended.
 * @param questions the id of the question at each of those steps
 */
public record LessonSession(
        int step,
        boolean ended,
        boolean revisiting,
        Map<Integer, QuestionResult> results,
        Set<Integer> gradedSteps,
        QuestionIndex questions) {
    /** Returns the session of {@code player}, or empty if it is on a branch or not in a lesson. */
    public static Optional<LessonSession> of(LessonPlayer player) {
        ControlsViewModel controls = player.getViewModel().controls();
        if (!controls.isInLesson() || controls.onBranch()) {
            return Optional.empty();
        }
        boolean ended = controls.primaryAction() == ControlsViewModel.PrimaryAction.END;
        ExecutionHistory history = player.getEditor().getPlayer().getHistory();
        Set<Integer> gradedSteps = IntStream.rangeClosed(1, ended ? history.getLastAnnotatedStep() : 0)
                .filter(step -> ResolvedQuestion.from(history.getStep(step))
                        .filter(ResolvedQuestion::isGraded)
                        .isPresent())
                .boxed()
                .collect(Collectors.toSet());
        Map<Integer, QuestionResult> results = new TreeMap<>(player.getResults());
        if (player.isPresenting()) {
            gradedSteps.forEach(step -> results.putIfAbsent(step, QuestionResult.PRESENTED));
        }
        return Optional.of(new LessonSession(
                player.getStepNumber(), ended, player.isRevisiting(), results, gradedSteps, player.getQuestionIndex()));
    }
}
