package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.course.Lecture;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.slide.CaptionPages;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.script.playback.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks what each click shows in Present mode. */
class LessonPlayerClickerTest {
    private static LessonPlayerDriver presentLectureAt(int step) {
        LessonPlayerDriver driver = new LessonPlayerDriver(Lecture.load(Notation.DEFAULT));
        driver.player.setPresenting(true);
        driver.applyEdit(driver.player.goToStep(step));
        return driver;
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 34, 35})
    void stepForwardAndStepBackSkipDuplicateFrameWhenUpdateHasNote(int step) {
        LessonPlayerDriver driver = presentLectureAt(step);
        for (int hashCount = 1; hashCount <= 3; hashCount++) {
            assertThat(driver.applyEdit(driver.player.stepForward()).snapshot().frame())
                    .isEqualTo(new Frame(Frame.Phase.EVENT, hashCount));
        }

        assertThat(driver.applyEdit(driver.player.stepForward()).snapshot().stepNumber())
                .isEqualTo(step + 1);

        driver.applyEdit(driver.player.stepBack());
        assertThat(driver.applyEdit(driver.player.stepBack()).snapshot().frame())
                .isEqualTo(new Frame(Frame.Phase.EVENT, 2));
    }

    @Test
    void stepForwardShowsAnswerBeforeVerdictWhenCheckHasQuestion() {
        LessonPlayerDriver driver = presentLectureAt(9);

        LessonViewModel view = driver.applyEdit(driver.player.stepForward());

        List<CardViewModel> pages = CaptionPages.split(view);
        assertThat(pages.getFirst().feedback().orElseThrow().toPlainText()).contains("Yes");
        assertThat(pages.getLast().verdict().orElseThrow().headline()).contains("horse");
    }

    @Test
    void stepForwardMarksCorrectChoiceOnlyWhenFigureHasFinished() {
        LessonPlayerDriver driver = presentLectureAt(13);

        driver.player.stepForward().apply();
        assertThat(driver.getCard().question().orElseThrow().options())
                .allMatch(option -> option.style() == QuestionViewModel.OptionStyle.PLAIN);

        driver.player.advance(Long.MAX_VALUE / 2);
        assertThat(driver.getCard()
                        .question()
                        .orElseThrow()
                        .options()
                        .getFirst()
                        .style())
                .isEqualTo(QuestionViewModel.OptionStyle.CORRECT);
    }

    @ParameterizedTest
    @CsvSource({"12, 3, check Apple.", "17, 10, remove kiwi."})
    void skipQuestionPlaysKeyQuotedInExplanation(int lessonNumber, int step, String expectedSolution) {
        LessonPlayerDriver driver =
                new LessonPlayerDriver(LessonEntry.ALL.get(lessonNumber - 1).load());
        driver.applyEdit(driver.player.goToStep(step));

        driver.pressSkip();

        assertThat(driver.getFeedbackText()).startsWith("One way is to " + expectedSolution);
    }
}
