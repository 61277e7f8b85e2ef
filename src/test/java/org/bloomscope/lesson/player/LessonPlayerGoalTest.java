package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.GoalOption;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Hints;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.interactive.model.GoalResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonPlayerGoalTest {
    private static final Command SAY = new Command.ShowNote();
    private static final StepDefinition ADD_SAMPLE_KEYS =
            new StepDefinition(new Command.AddAll(List.of("apple", "banana", "cherry", "peach")));
    private static final StepDefinition FOLLOWING_STEP = new StepDefinition(SAY, "Afterwards.", null);

    private static Question createGoalQuestion(String goal) {
        return new Question("Do it.", List.of(), "", "Since.").withGoal(goal);
    }

    private static LessonPlayerDriver openQuestion(
            String kind, StepDefinition questionStep, StepDefinition... laterSteps) {
        LessonPlayerDriver learner = new LessonPlayerDriver(new DemoScript(
                "",
                FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind(kind)),
                Stream.concat(Stream.of(ADD_SAMPLE_KEYS, questionStep), Stream.of(laterSteps))
                        .toList()));
        learner.applyEdit(learner.player.goToStep(2));
        return learner;
    }

    private static LessonPlayerDriver openTuningGoal(String slider, String goal) {
        return openQuestion(
                "standard",
                new StepDefinition(
                        SAY,
                        "",
                        createGoalQuestion(goal),
                        StepDisplay.DEFAULT.withScene(
                                StoredScenes.decode(
                                        Scene.Tuning.DEFAULT,
                                        Map.of("bits", "1000", "keys", "100", "hashes", "7", "slider", slider)),
                                StepDisplay.Panel.KEYS)));
    }

    private static ControlsViewModel.PrimaryAction getPrimaryAction(LessonPlayerDriver learner) {
        return learner.player.getViewModel().controls().primaryAction();
    }

    @Test
    void submitShowsHintThenOffersAnswerWhenIncorrect() {
        Question question = new Question("How many?", List.of(), "9", "Since.", OptionalDouble.of(0), List.of())
                .withHints(new Hints("Count them.", Map.of("12", "Some are shared.")));
        LessonPlayerDriver learner = openQuestion("standard", new StepDefinition(SAY, "", question));
        assertThat(learner.player.getViewModel().controls().skipLabel()).contains("Skip");
        assertThat(learner.submitAnswer("12.0")).isEqualTo("Incorrect. Some are shared. Try once more.");
        assertThat(learner.player.getViewModel().controls().skipLabel()).contains("Skip");
        assertThat(learner.submitAnswer("4"))
                .isEqualTo("Incorrect. That is too low. Count them. Try again, or press Show me.");
        assertThat(learner.player.getViewModel().controls().skipLabel()).contains("Show me");
        assertThat(learner.pressSkip().card().feedback().orElseThrow().toPlainText())
                .isEqualTo("The answer is 9. Since.");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(2, QuestionResult.INCORRECT));
    }

    @ParameterizedTest
    @CsvSource({"Yes, FIRST_ATTEMPT", "No Yes, LATER_ATTEMPT", "No -, LATER_ATTEMPT", "-, LATER_ATTEMPT"})
    void resultIsCorrectWhenQuestionIsAnsweredAfterBack(String responses, QuestionResult result) {
        LessonPlayerDriver learner = openQuestion(
                "standard", new StepDefinition(SAY, "", new Question("Sure?", List.of("No", "Yes"), "Yes", "")));
        Stream.of(responses.split(" ", -1)).forEach(response -> {
            if (response.equals("-")) {
                learner.pressSkip();
            } else {
                learner.submitAnswer(response);
            }
        });
        learner.applyEdit(learner.player.goBack());
        learner.submitAnswer("Yes");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(2, result));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mango", "horse", "Apple"})
    void checkMeetsGoalWhenKeyIsAnyFalsePositive(String key) {
        LessonPlayerDriver learner =
                openQuestion("standard", new StepDefinition(SAY, "Note", createGoalQuestion("fool")), FOLLOWING_STEP);
        learner.applyEdit(learner.actions.check("kiwi"));
        assertThat(learner.getFeedbackText()).startsWith("Not this one. “kiwi” was rejected by bit 25, which is 0.");
        learner.applyEdit(learner.actions.check("apple"));
        assertThat(learner.getFeedbackText()).startsWith("Incorrect. “apple” was added");
        learner.applyEdit(learner.actions.check(key));
        assertThat(learner.getFeedbackText())
                .isEqualTo("Correct! “" + key + "” is not in the set, and still got “possibly”. Since.");
        assertThat(learner.getCard().verdict().orElseThrow().label()).isEqualTo("False positive");
        assertThat(learner.getCard().positionLabel()).isEqualTo("step 2 of 3");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(2, QuestionResult.LATER_ATTEMPT));
        assertThat(learner.pressNext().card().note()).isEqualTo("Afterwards.");
        assertThat(learner.editor.getDocument().isChanged()).isFalse();
    }

    @Test
    void removeMeetsGoalOnlyWhenOtherKeyMakesTargetFalseNegative() {
        LessonPlayerDriver learner =
                openQuestion("erasing", new StepDefinition(SAY, "", createGoalQuestion("break banana")));
        learner.applyEdit(learner.actions.remove("cherry"));
        assertThat(learner.getFeedbackText()).contains("left “banana” intact. It needs bits 7, 6 and 24.");
        learner.applyEdit(learner.actions.remove("banana"));
        assertThat(learner.getFeedbackText()).contains("must stay in the set");
        assertThat(learner.editor.getState().getGroundTruth().contains("banana"))
                .isTrue();
        learner.applyEdit(learner.actions.remove("peach"));
        assertThat(learner.getFeedbackText()).startsWith("Correct!");
        assertThat(learner.pressNext().controls().primaryAction()).isEqualTo(ControlsViewModel.PrimaryAction.END);
        assertThat(learner.getFeedbackText()).startsWith("Correct!");
    }

    @ParameterizedTest
    @CsvSource({
        "standard, add",
        "standard, share",
        "standard, stop",
        "standard, near-miss",
        "standard, fool",
        "standard, pass kiwi",
        "standard, cure mango",
        "counting, break apple",
        "scalable, grow"
    })
    void skipQuestionPlaysSolutionThatMeetsGoal(String kind, String goalText) {
        LessonPlayerDriver learner =
                openQuestion(kind, new StepDefinition(SAY, "", createGoalQuestion(goalText)), FOLLOWING_STEP);
        FilterGoalAnswer goal = (FilterGoalAnswer)
                ResolvedQuestion.from(learner.player.getViewModel().snapshot().step())
                        .orElseThrow()
                        .format();
        LessonViewModel view = learner.pressSkip();
        assertThat(learner.getFeedbackText()).startsWith("One way is to ").endsWith("Since.");
        assertThat(goal.evaluateAttempt(view.snapshot().step()).status()).isEqualTo(GoalResult.Status.MET);
        assertThat(learner.player.getResults()).containsExactly(Map.entry(2, QuestionResult.SKIPPED));
        assertThat(learner.pressNext().card().note()).isEqualTo("Afterwards.");
    }

    @ParameterizedTest
    @CsvSource({"fly, is not a goal", "break, needs a key", "cure kiwi, is met before", "break banana, No way to meet"})
    void findWarningsReportsGoalWhenUnreachable(String goalText, String expectedWarning) {
        assertThat(ResolvedQuestion.findWarnings(
                        openQuestion("standard", new StepDefinition(SAY, "", createGoalQuestion(goalText)))
                                .editor
                                .getPlayer()
                                .getHistory()))
                .singleElement()
                .asString()
                .startsWith("Step 2: ")
                .contains(expectedWarning);
    }

    /** The textbook's optimal k for 10 bits per key is 6.93. */
    @Test
    void submitMeetsGoalWhenHashCountMinimizesRate() {
        LessonPlayerDriver learner = openTuningGoal("hashes", "least-rate");
        for (Map.Entry<Integer, String> attempt : List.of(
                Map.entry(3, "still falling"),
                Map.entry(12, "past its minimum"),
                Map.entry(7, "Correct! With 7 hashes the rate is 0.827%"))) {
            learner.player.setSliderValue("hashes", attempt.getKey());
            assertThat(getPrimaryAction(learner)).isEqualTo(ControlsViewModel.PrimaryAction.SUBMIT);
            learner.pressNext();
            assertThat(learner.getFeedbackText()).contains(attempt.getValue());
        }
        assertThat(getPrimaryAction(learner)).isEqualTo(ControlsViewModel.PrimaryAction.END);
    }

    /** 100 keys need 962 bits for a rate of 1%, and the slider's increment is 8. */
    @Test
    void stepForwardRevealsSolutionWhenGoalIsOnFigure() {
        LessonPlayerDriver learner = openTuningGoal("bits", "one-percent");
        learner.applyEdit(learner.player.stepForward());
        assertThat(learner.getFigure().getDescription()).startsWith("100 keys in 968 bits, with 7 hashes.");
        assertThat(learner.getFeedbackText()).isEqualTo("968 bits for 100 keys is 9.68 bits per key. Since.");
    }

    @Test
    void revealAnswerWithholdsFeedbackUntilSliderArrives() {
        LessonPlayerDriver learner = openTuningGoal("hashes", "least-rate");
        learner.player.revealAnswer().apply();
        learner.player.advance(1_000_000_000);
        assertThat(learner.getFigure().getDescription()).doesNotContain("with 7 hashes");
        assertThat(learner.getCard().feedback()).isEmpty();
        learner.player.advance(10_000_000_000L);
        assertThat(learner.getFeedbackText()).startsWith("With 7 hashes the rate is 0.827%");
    }

    @Test
    void goBackRestoresFigureWhenQuestionIsAskedAgain() {
        LessonPlayerDriver learner = openQuestion(
                "standard",
                new StepDefinition(
                        SAY,
                        "",
                        new Question("Lower?", List.of("No", "Yes"), "No", ""),
                        StepDisplay.DEFAULT.withScene(
                                StoredScenes.decode(Scene.Tuning.DEFAULT, Map.of("hashes", "4", "to", "16")),
                                StepDisplay.Panel.KEYS)));
        learner.player.setAnimationEnabled(false);
        assertThat(learner.getFigure().getDescription()).contains("with 4 hashes");
        learner.submitAnswer("No");
        assertThat(learner.getFigure().getDescription()).contains("with 16 hashes");
        learner.applyEdit(learner.player.stepBack());
        assertThat(learner.getFigure().getDescription()).contains("with 4 hashes");
    }

    @Test
    void revisitQuestionsPlaysOnlyGivenSteps() {
        StepDefinition questionStep =
                new StepDefinition(SAY, "", new Question("Sure?", List.of("No", "Yes"), "Yes", ""));
        LessonPlayerDriver learner = new LessonPlayerDriver(
                FOLLOWING_STEP, questionStep, FOLLOWING_STEP, questionStep, questionStep, FOLLOWING_STEP);
        learner.player.revisitQuestions(List.of(4, 2));
        learner.submitAnswer("Yes");
        assertThat(learner.pressNext().card().positionLabel()).isEqualTo("step 4 of 6");
        learner.submitAnswer("Yes");
        assertThat(getPrimaryAction(learner)).isEqualTo(ControlsViewModel.PrimaryAction.END);
        assertThat(learner.player.getResults()).containsOnlyKeys(2, 4);
    }

    @Test
    void cardShowsDefaultInstructionWhenGoalHasNoText() {
        LessonPlayerDriver learner = openQuestion(
                "erasing", new StepDefinition(SAY, "", new Question("", List.of(), "", "").withGoal("break banana")));

        assertThat(learner.player.getViewModel().card().question().orElseThrow().text())
                .isEqualTo("Cause a false negative for “banana”, by removing another key.");
    }

    @Test
    void listForStepReturnsOnlyGoalsApplicableToKind() {
        assertThat(listGoalNames("standard")).contains("fool").doesNotContain("break", "grow");
        assertThat(listGoalNames("counting")).contains("break");
        assertThat(listGoalNames("scalable")).contains("grow");
    }

    private static List<String> listGoalNames(String kind) {
        return GoalOption.listForStep(openQuestion(kind, FOLLOWING_STEP)
                        .player
                        .getViewModel()
                        .snapshot()
                        .step())
                .stream()
                .map(GoalOption::name)
                .toList();
    }

    @Test
    void toggleCellReplacesSelectionWhenAnswerIsOneCell() {
        LessonPlayerDriver learner = openQuestion(
                "standard",
                new StepDefinition(
                        SAY, "", new Question("Which?", List.of(), "", "", OptionalDouble.empty(), List.of(6))));

        learner.player.toggleCell(5);
        learner.player.toggleCell(6);

        assertThat(learner.player.getViewModel().card().question().orElseThrow().response())
                .isEqualTo("6");
    }

    @Test
    void primaryActionIsWatchWhenStepHasNotPlayed() {
        LessonPlayerDriver learner =
                openQuestion("standard", new StepDefinition(new Command.Add("fig"), "Watch fig.", null));

        assertThat(getPrimaryAction(learner)).isEqualTo(ControlsViewModel.PrimaryAction.WATCH);
        assertThat(learner.player.getViewModel().card().verdict().orElseThrow().headline())
                .isEqualTo("About to add “fig”");
    }
}
