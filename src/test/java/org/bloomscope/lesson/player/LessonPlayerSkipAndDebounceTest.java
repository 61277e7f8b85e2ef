package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.bloomscope.io.course.CourseProgress;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;

class LessonPlayerSkipAndDebounceTest {
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final StepDefinition QUESTION = new StepDefinition(
            new Command.ShowNote(), "", new Question("Sure?", List.of("No", "Yes"), "Yes", "Since."));
    private static final StepDefinition NOTE = new StepDefinition(new Command.ShowNote(), "A note.", null);

    @Test
    void goForwardNeverSkipsQuestionWhenCalledAtRandomIntervals() {
        Random random = new Random(33);
        for (LessonEntry lesson : LessonEntry.ALL) {
            LessonPlayerDriver learner = new LessonPlayerDriver(lesson.load());
            for (int pressCount = 0; pressCount < 500 && !isEnded(learner); pressCount++) {
                Map<Integer, QuestionResult> expected = Map.copyOf(learner.player.getResults());
                learner.player.goForward().apply();
                learner.player.advance(random.nextInt(900) * NANOS_PER_MILLI);
                assertThat(learner.player.getResults()).as(lesson.name()).isEqualTo(expected);
                if (random.nextInt(3) == 0) {
                    learner.player.skipQuestion().apply();
                }
            }
            assertThat(isEnded(learner)).as(lesson.name()).isTrue();
        }
    }

    @Test
    void goForwardKeepsFeedbackUntilTimeoutEnds() {
        LessonPlayerDriver learner = new LessonPlayerDriver(QUESTION, NOTE);
        learner.player.setResponse("Yes");
        learner.player.goForward().apply();
        learner.player.advance(499 * NANOS_PER_MILLI);

        learner.player.goForward().apply();
        assertThat(learner.getFeedbackText()).isEqualTo("Correct! Since.");
        assertThat(learner.player.getStepNumber()).isEqualTo(1);

        learner.player.advance(NANOS_PER_MILLI);
        assertThat(learner.pressNext().card().note()).isEqualTo("A note.");
    }

    @Test
    void goForwardKeepsFeedbackWhenFirstTapEndsAnimation() {
        LessonPlayerDriver learner =
                new LessonPlayerDriver(new StepDefinition(new Command.Add("apple"), "", QUESTION.question()), NOTE);
        learner.player.setResponse("Yes");
        learner.player.goForward().apply();
        learner.player.advance(600 * NANOS_PER_MILLI);
        assertThat(learner.getFeedbackText()).isEmpty();

        learner.player.goForward().apply();
        learner.pressNext();

        assertThat(learner.getFeedbackText()).startsWith("Correct!");
    }

    @Test
    void goForwardKeepsHintWhenResponseIsUnchanged() {
        LessonPlayerDriver learner = new LessonPlayerDriver(QUESTION, NOTE);
        String hint = learner.submitAnswer("No");

        learner.pressNext();

        assertThat(learner.getFeedbackText()).isEqualTo(hint);
        assertThat(learner.player.getResults()).isEmpty();
    }

    @Test
    void goForwardSubmitsImmediatelyWhenResponseChanges() {
        LessonPlayerDriver learner = new LessonPlayerDriver(QUESTION, NOTE);
        learner.player.setResponse("No");
        learner.player.goForward().apply();

        assertThat(learner.submitAnswer("Yes")).startsWith("Correct!");
    }

    @Test
    void skipQuestionDiscardsUnsubmittedResponse() {
        LessonPlayerDriver learner = new LessonPlayerDriver(QUESTION, NOTE);
        learner.player.setResponse("No");

        learner.pressSkip();

        assertThat(learner.getFeedbackText()).isEqualTo("Since.");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(1, QuestionResult.SKIPPED));
    }

    @Test
    void predictionAllowsRetryWhenIncorrect() {
        LessonPlayerDriver learner =
                new LessonPlayerDriver(LessonEntry.getBuiltIn("add-and-check").load());
        learner.applyEdit(learner.player.goToStep(8));
        learner.pressNext();

        assertThat(learner.submitAnswer("Definitely not"))
                .isEqualTo("Incorrect. Look again at the bits that its hashes point to. Try once more.");
        assertThat(learner.submitAnswer("Possibly")).isEqualTo("Correct!");
    }

    @Test
    void goBackReopensEveryBuiltInQuestionWhenSkippedAndPassed() {
        for (LessonEntry lesson : LessonEntry.ALL) {
            LessonPlayerDriver learner = new LessonPlayerDriver(lesson.load());
            for (int pressCount = 0; !isEnded(learner); pressCount++) {
                assertThat(pressCount).isLessThan(500);
                if (learner.player.getViewModel().controls().skipLabel().isPresent()) {
                    int step = learner.player.getStepNumber();
                    learner.pressSkip();
                    if (isEnded(learner)) {
                        break;
                    }
                    learner.pressNext();

                    assertThat(learner.applyEdit(learner.player.goBack())
                                    .controls()
                                    .skipLabel())
                            .as("%s, step %d", lesson, step)
                            .isPresent();
                    assertThat(learner.player.getStepNumber()).isEqualTo(step);
                    learner.pressSkip();
                }
                learner.pressNext();
            }
        }
    }

    @Test
    void goBackReopensAuthoredQuestionWhenStepAlsoHasPrediction() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                NOTE, new StepDefinition(new Command.Check("kiwi", true), "", QUESTION.question()), NOTE);
        for (int pressCount = 0; learner.player.getStepNumber() < 3; pressCount++) {
            assertThat(pressCount).isLessThan(10);
            learner.pressSkipOrNext();
        }

        assertThat(learner.applyEdit(learner.player.goBack()).card().question())
                .hasValueSatisfying(question -> assertThat(question.isPending()).isTrue());
        learner.submitAnswer("Yes");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(2, QuestionResult.LATER_ATTEMPT));
    }

    @Test
    void goBackReopensQuestionUntilItIsAnsweredCorrectly() {
        LessonPlayerDriver learner = new LessonPlayerDriver(QUESTION, NOTE);
        learner.pressSkip();
        learner.pressNext();
        learner.applyEdit(learner.player.goBack());

        assertThat(learner.submitAnswer("Yes")).startsWith("Correct!");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(1, QuestionResult.LATER_ATTEMPT));

        learner.pressNext();
        learner.applyEdit(learner.player.goBack());
        assertThat(learner.getFeedbackText()).startsWith("Correct!");
    }

    @Test
    void progressIsFinishedWhenSkippedQuestionIsAnsweredAfterBack() {
        LessonPlayerDriver learner = new LessonPlayerDriver(QUESTION, NOTE);
        learner.pressSkip();
        CourseProgress progress = saveProgress(CourseProgress.NONE, learner);
        assertThat(progress.getLessonProgress("quiz").outstanding()).hasSize(1);

        learner.applyEdit(learner.player.goBack());
        learner.submitAnswer("Yes");
        learner.pressNext();

        assertThat(saveProgress(progress, learner).getLessonProgress("quiz").isFinished())
                .isTrue();
    }

    @Test
    void progressIsFinishedWhenQuestionsAreRevealedIncorrectOrSkippedInPresent() {
        LessonPlayerDriver learner = new LessonPlayerDriver(QUESTION, QUESTION, QUESTION, NOTE);
        learner.player.setPresenting(true);
        assertThat(learner.player.getViewModel().controls().primaryAction())
                .isEqualTo(ControlsViewModel.PrimaryAction.REVEAL);
        learner.pressNext();
        learner.pressNext();
        assertThat(learner.revealAnswer("No")).startsWith("Incorrect.");
        learner.applyEdit(learner.player.goToStep(4));

        assertThat(saveProgress(CourseProgress.NONE, learner)
                        .getLessonProgress("quiz")
                        .isFinished())
                .isTrue();
    }

    @Test
    void progressListsOnlyUnpresentedQuestionWhenLessonEndsInLaterSession() {
        LessonPlayerDriver presenter = new LessonPlayerDriver(QUESTION, QUESTION, NOTE);
        presenter.player.setPresenting(true);
        presenter.pressNext();
        CourseProgress progress = saveProgress(CourseProgress.NONE, presenter);

        LessonPlayerDriver reader = new LessonPlayerDriver(QUESTION, QUESTION, NOTE);
        reader.applyEdit(reader.player.goToStep(3));

        assertThat(saveProgress(progress, reader)
                        .getLessonProgress("quiz")
                        .findOutstandingSteps(reader.player.getQuestionIndex()))
                .containsExactly(2);
    }

    private static CourseProgress saveProgress(CourseProgress progress, LessonPlayerDriver learner) {
        return CourseProgress.parse(
                progress.withSession("quiz", LessonSession.of(learner.player).orElseThrow())
                        .toText());
    }

    private static boolean isEnded(LessonPlayerDriver learner) {
        return learner.player.getViewModel().controls().primaryAction() == ControlsViewModel.PrimaryAction.END;
    }
}
