package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.FilterKind;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.question.AnswerFormat;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.GradeFeedback;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks that every attempt at every goal of the built-in course gets feedback, and leaves the goal reachable. */
class LessonPlayerGoalFeedbackTest {
    private static final int MAX_MOVE_COUNT = 40;

    static Stream<Arguments> listGoals() {
        return LessonEntry.ALL.stream().flatMap(lesson -> {
            DemoScript script = lesson.load();
            return IntStream.rangeClosed(1, script.size())
                    .filter(step -> script.getDefinition(step).hasGoal())
                    .mapToObj(step -> Arguments.of(lesson.name(), step));
        });
    }

    @ParameterizedTest
    @MethodSource("listGoals")
    void attemptGetsFeedbackAndLeavesGoalReachable(String lessonName, int step) {
        LessonPlayerDriver learner = openStep(lessonName, step);
        AnswerFormat format = ResolvedQuestion.from(
                        learner.player.getViewModel().snapshot().step())
                .orElseThrow()
                .format();
        learner.pressNext();
        assertThat(learner.getFeedbackText()).endsWith("first, or press Skip.");
        assertThat(learner.player.getResults()).isEmpty();

        List<Consumer<LessonPlayerDriver>> attempts = format instanceof FilterGoalAnswer goal
                ? listFilterAttempts(goal)
                : listFigureAttempts((FigureGoalAnswer) format);
        for (int index = 0; index < attempts.size(); index++) {
            learner = openStep(lessonName, step);
            attempts.get(index).accept(learner);
            assertThat(learner.getCard().feedback())
                    .as("feedback on try %d", index)
                    .isPresent();
            assertThat(learner.getCard().question())
                    .as("goal after try %d", index)
                    .isPresent();
            if (!isMet(learner)) {
                solveGoal(learner, format);
            }
            assertThat(learner.getFeedbackText())
                    .as("solution after try %d", index)
                    .startsWith("Correct!");
            assertThat(learner.player.getResults().get(step))
                    .isIn(QuestionResult.FIRST_ATTEMPT, QuestionResult.LATER_ATTEMPT);
        }
    }

    /**
     * Returns attempts that use each button with a new key, a member, the target key and a range. Digits are valid in
     * every hash scheme.
     */
    private static List<Consumer<LessonPlayerDriver>> listFilterAttempts(FilterGoalAnswer goal) {
        List<String> keys = new ArrayList<>(List.of("4", "77"));
        goal.initialState().getGroundTruth().streamKeys().limit(1).forEach(keys::add);
        if (!goal.target().isEmpty()) {
            keys.add(goal.target());
        }
        List<Consumer<LessonPlayerDriver>> attempts = new ArrayList<>();
        for (String key : keys) {
            attempts.add(learner -> learner.applyEdit(learner.actions.add(key)));
            attempts.add(learner -> learner.applyEdit(learner.actions.check(key)));
            if (goal.initialState().getConfig().kind().getRemoval() != FilterKind.Removal.NONE) {
                attempts.add(learner -> learner.applyEdit(learner.actions.remove(key)));
            }
        }
        attempts.add(learner -> learner.applyEdit(learner.actions.add("40..41")));
        attempts.add(learner -> learner.applyEdit(learner.actions.check("40..41")));
        return attempts;
    }

    /** Returns attempts that use each button and target, both ends of each slider, and the key field's buttons. */
    private static List<Consumer<LessonPlayerDriver>> listFigureAttempts(FigureGoalAnswer goal) {
        List<Consumer<LessonPlayerDriver>> attempts = new ArrayList<>();
        for (String id : listPressIds(goal.initialFigure())) {
            attempts.add(learner -> {
                learner.player.pressControl(id);
                submitMove(learner, goal);
            });
        }
        for (InteractiveFigure.Slider slider : goal.initialFigure().getSliders()) {
            for (int value : List.of(slider.min(), slider.max())) {
                attempts.add(learner -> {
                    learner.player.setSliderValue(slider.id(), value);
                    submitMove(learner, goal);
                });
            }
        }
        attempts.add(learner -> learner.applyEdit(learner.actions.add("77")));
        attempts.add(learner -> learner.applyEdit(learner.actions.check("77")));
        return attempts;
    }

    private static List<String> listPressIds(InteractiveFigure figure) {
        return Stream.concat(
                        figure.layOut(900, 450, 15).targets().stream().map(InteractiveFigure.Target::id),
                        figure.getButtons().stream().map(InteractiveFigure.Button::id))
                .toList();
    }

    private static void submitMove(LessonPlayerDriver learner, FigureGoalAnswer goal) {
        if (!goal.goal().evaluatesEachAction()) {
            learner.pressNext();
        }
        learner.player.advance(Long.MAX_VALUE / 2);
    }

    /** Solves the goal from the state that the previous attempt left, without using Back. */
    private static void solveGoal(LessonPlayerDriver learner, AnswerFormat format) {
        if (format instanceof FilterGoalAnswer goal) {
            List<Command> solution = new FilterGoalAnswer(
                            goal.goal(), goal.target(), learner.editor.getState(), goal.exampleKeys())
                    .findSolution();
            // The search covers one command. A counter that the attempt incremented needs the first solution twice.
            List<Command> commands = solution.isEmpty()
                    ? Collections.nCopies(2, goal.findSolution()).stream()
                            .flatMap(List::stream)
                            .toList()
                    : solution;
            learner.applyEdit(learner.editor.execute(commands));
            return;
        }
        FigureGoalAnswer goal = (FigureGoalAnswer) format;
        if (!goal.initialFigure().getSliders().isEmpty()) {
            goal.initialFigure()
                    .solveGoal(goal.goal())
                    .advanceTime(Double.MAX_VALUE)
                    .getSliders()
                    .forEach(slider -> learner.player.setSliderValue(slider.id(), slider.value()));
            submitMove(learner, goal);
            return;
        }
        for (String id : findPresses(learner.getFigure(), goal.goal())) {
            learner.player.pressControl(id);
            learner.player.advance(Long.MAX_VALUE / 2);
        }
        submitMove(learner, goal);
    }

    /**
     * Finds presses that meet {@code goal}, by iterative deepening over the targets that are not incorrect and the
     * buttons, which undo or add.
     */
    private static List<String> findPresses(InteractiveFigure figure, InteractiveFigure.Goal goal) {
        for (int depth = 1; depth <= MAX_MOVE_COUNT; depth = depth < 4 ? depth + 1 : depth + MAX_MOVE_COUNT - 4) {
            List<String> presses = new ArrayList<>();
            if (searchPresses(figure, goal, depth, presses)) {
                return presses;
            }
        }
        throw new AssertionError("No sequence of at most " + MAX_MOVE_COUNT + " presses meets " + goal.name());
    }

    private static boolean searchPresses(
            InteractiveFigure figure, InteractiveFigure.Goal goal, int depth, List<String> presses) {
        for (String id : depth == 0 ? List.<String>of() : listPressIds(figure)) {
            InteractiveFigure pressed = figure.handleClick(id).advanceTime(Double.MAX_VALUE);
            GoalResult.Status status = pressed.evaluateGoal(goal).status();
            presses.add(id);
            if (status == GoalResult.Status.MET
                    || ((status == GoalResult.Status.IN_PROGRESS || !goal.evaluatesEachAction())
                            && searchPresses(pressed, goal, depth - 1, presses))) {
                return true;
            }
            presses.removeLast();
        }
        return false;
    }

    private static boolean isMet(LessonPlayerDriver learner) {
        return learner.getCard().feedback().orElseThrow().result() == GradeFeedback.Result.CORRECT;
    }

    private static LessonPlayerDriver openStep(String lessonName, int step) {
        LessonPlayerDriver learner =
                new LessonPlayerDriver(LessonEntry.getBuiltIn(lessonName).load());
        learner.applyEdit(learner.player.goToStep(step));
        return learner;
    }

    /** With x mod 5 and (2x + 3) mod 5, bits 0, 1 and 4 are set, and 10 needs bits 0 and 3. */
    @Test
    void passGoalGradesIncorrectKeyAndRejectsTargetKey() {
        LessonPlayerDriver learner = openStep("by-hand", 6);

        learner.applyEdit(learner.actions.add("4"));
        assertThat(learner.getFeedbackText())
                .startsWith("Incorrect. “4” landed on bits 4 and 1. “10” still needs bit 3.");
        learner.applyEdit(learner.actions.add("10"));
        assertThat(learner.getFeedbackText())
                .startsWith("Incorrect. “10” must stay out of the set, so it was not added.");
        learner.applyEdit(learner.actions.check("3"));
        assertThat(learner.getFeedbackText())
                .isEqualTo("Not yet. You checked “3”, which changes nothing. Use Add for this goal.");
        learner.applyEdit(learner.actions.add("3"));

        assertThat(learner.getFeedbackText()).startsWith("Correct!");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(6, QuestionResult.LATER_ATTEMPT));
    }

    @Test
    void attemptIsEvaluatedWhenNextAttemptInterruptsAnimation() {
        LessonPlayerDriver learner = openStep("why-not-a-hash-set", 1);

        learner.actions.add("fig").apply();
        learner.applyEdit(learner.actions.add("fig"));

        assertThat(learner.player.getResults()).containsExactly(Map.entry(1, QuestionResult.FIRST_ATTEMPT));
    }

    @Test
    void attemptIsEvaluatedWhenPredictFirstIsEnabled() {
        LessonPlayerDriver learner = openStep("by-hand", 5);
        learner.actions.setPredictFirst(true);

        learner.applyEdit(learner.actions.check("4"));

        assertThat(learner.getFeedbackText()).startsWith("Correct!");
    }

    @Test
    void enterKeepsAddingUntilStepChangesWhenGoalIsMet() {
        LessonPlayerDriver learner = openStep("why-not-a-hash-set", 1);

        assertThat(learner.applyEdit(learner.actions.add("fig")).controls().enterTool())
                .isEqualTo(ControlsViewModel.Tool.ADD);
        assertThat(learner.pressNext().controls().enterTool()).isEqualTo(ControlsViewModel.Tool.CHECK);
    }
}
