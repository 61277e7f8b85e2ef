package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.assertLegible;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.finishAnimation;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.question.InteractiveFigureFactory;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the interactive figures of the built-in lessons. */
class BuiltInFiguresTest {
    private static Stream<InteractiveFigure> streamFigures(LessonEntry lesson) {
        ExecutionHistory history = ExecutionHistory.of(lesson.load());
        return IntStream.rangeClosed(1, history.size())
                .mapToObj(history::getStep)
                .flatMap(step -> InteractiveFigureFactory.createFigure(step).stream());
    }

    @Test
    void layOutIsLegibleBeforeAndAfterAnimation() {
        List<InteractiveFigure> figures = LessonEntry.ALL.stream()
                .flatMap(BuiltInFiguresTest::streamFigures)
                .filter(figure -> switch (figure.toInputMap()) {
                    case Scene.Tuning _, Scene.NonMembers _, Scene.Memory _, Scene.CloseUp _ -> true;
                    default -> false;
                })
                .toList();
        assertThat(figures).hasSizeGreaterThan(15).allSatisfy(figure -> {
            assertLegible(figure);
            assertLegible(finishAnimation(figure));
            figure.getGoals().forEach(goal -> assertLegible(finishAnimation(figure.solveGoal(goal))));
        });
    }

    /** The note names both keys, and its long question leaves little height for the figure. */
    @ParameterizedTest
    @CsvSource({"1184, 510, 20", "1184, 260, 20", "950, 220, 15", "358, 300, 13", "358, 200, 13"})
    void layOutNamesBothKeysOfCuckooFalsePositive(int width, int height, int textSize) {
        InteractiveFigure figure = streamFigures(LessonEntry.getBuiltIn("cuckoo-filters"))
                .filter(candidate -> candidate.toInputMap().equals(Scene.CloseUp.DEFAULT.withCheck("kiwi")))
                .findFirst()
                .orElseThrow();
        assertThat(new FlattenedFigure(figure.layOut(width, height, textSize).figure()).getTexts())
                .map(Text::text)
                .anyMatch(text -> text.matches("(49 )?peach"))
                .anyMatch(text -> text.matches("(49 )?kiwi"));
    }
}
