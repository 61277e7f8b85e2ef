package org.bloomscope.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.common.text.Notation;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;

/** Checks the structure of the lecture. {@link BuiltInLessonsTest} checks its numbers. */
class LectureTest {
    /** The first line of a speaker's note: the start and end of its step, in minutes and seconds. */
    static final Pattern TIME_RANGE = Pattern.compile("\\*\\*Time:\\*\\* (\\d+:[0-5]\\d) to (\\d+:[0-5]\\d)");

    private final List<StepDefinition> steps = Lecture.load(Notation.DEFAULT).definitions();

    @Test
    void loadReturnsAtMostFortyStepsWithFiguresBetweenTwoSlides() {
        assertThat(steps).hasSizeLessThanOrEqualTo(40);
        assertThat(steps.getFirst().note()).contains("500 million");
        assertThat(steps.subList(1, steps.size() - 1))
                .noneMatch(step -> step.display().scene() instanceof Scene.Slide);
    }

    @Test
    void speakerNotesHaveEveryPartAndConsecutiveTimes() {
        String time = "0:00";
        for (StepDefinition step : steps) {
            assertThat(step.speakerNote())
                    .startsWith("**Time:** ")
                    .containsSubsequence("**Ask:** ", "**Usual wrong answer:** ");
            if (step.hasQuestionOrPrediction()) {
                assertThat(step.speakerNote())
                        .containsSubsequence("**Ask:** ", "**Say after the vote:** ")
                        .doesNotContain("**Say:** ");
            } else {
                assertThat(step.speakerNote()).contains("**Say:** ");
            }
            Matcher range = TIME_RANGE.matcher(step.speakerNote());
            assertThat(range.find()).as(step.note()).isTrue();
            assertThat(range.group(1)).isEqualTo(time);
            time = range.group(2);
        }
        assertThat(Integer.parseInt(time.substring(0, time.indexOf(':')))).isBetween(40, Lecture.MINUTES - 1);
    }

    @Test
    void horseFollowsMangoAndBothArePredicted() {
        assertThat(steps.stream()
                        .filter(StepDefinition::hasQuestionOrPrediction)
                        .map(StepDefinition::command))
                .contains(new Command.Check("horse", false));
        assertThat(steps.stream().map(StepDefinition::command))
                .containsSequence(new Command.Check("mango", true), new Command.Check("horse", false));
    }

    @Test
    void questionsNeedOnlyAShowOfHands() {
        assertThat(steps.stream().map(StepDefinition::question).filter(question -> question != null))
                .isNotEmpty()
                .allMatch(question -> question.getAnswerType() == Question.AnswerType.CHOICE);
    }

    @Test
    void loadMapsSymbolsInNotesAndSpeakerNotes() {
        List<StepDefinition> mappedSteps = Lecture.load(new Notation("MNKP")).definitions();

        assertThat(mappedSteps).anyMatch(step -> step.note().contains("$M = 64$"));
        assertThat(mappedSteps).anyMatch(step -> step.speakerNote().contains("$O(K)$"));
    }
}
