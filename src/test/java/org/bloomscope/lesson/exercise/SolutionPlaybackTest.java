package org.bloomscope.lesson.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;

class SolutionPlaybackTest {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    @Test
    void stepForwardShowsAtMost256CellsOnEveryLine() {
        for (ExerciseType type : ExerciseType.ALL) {
            for (int seed = 0; seed < 8; seed++) {
                SolutionPlayback solution = new SolutionPlayback(PreparedProblem.of(type, Notation.DEFAULT, seed));
                int stepCount = 0;
                do {
                    stepCount++;
                    assertThat(stepCount).as("steps of a solution").isLessThan(200);
                    solution.skipToLineEnd();
                    assertThat(solution.isAnimating()).isFalse();
                    solution.getFigure()
                            .ifPresentOrElse(
                                    figure -> assertThat(figure.layOut(360, 420, 15)
                                                    .figure()
                                                    .nodes())
                                            .isNotEmpty(),
                                    () -> assertThat(solution.getPlayer()
                                                    .getSnapshot()
                                                    .getFilter()
                                                    .getShape()
                                                    .cellCount())
                                            .as("%s", type)
                                            .isLessThanOrEqualTo(256));
                } while (solution.stepForward());
            }
        }
    }

    @Test
    void figureKeepsStateWhenPausedOrLineChanges() {
        SolutionPlayback solution =
                new SolutionPlayback(PreparedProblem.of(ExerciseType.FALSE_DISCOVERY, Notation.DEFAULT, 1));
        assertThat(solution.isAnimating()).isTrue();
        solution.togglePause();
        Optional<InteractiveFigure> pausedFigure = solution.getFigure();
        solution.advance(NANOS_PER_SECOND);
        assertThat(solution.getFigure()).isEqualTo(pausedFigure);
        solution.togglePause();
        solution.advance(100 * NANOS_PER_SECOND);
        assertThat(solution.isInProgress()).isFalse();
        solution.setSliderValue("members", 0);
        solution.stepForward();
        assertThat(solution.getFigure().orElseThrow().getSliders().getFirst().formattedValue())
                .isEqualTo("0%");
    }

    @Test
    void stepForwardMovesFigureToOptimalHashCount() {
        PreparedProblem prepared = PreparedProblem.of(ExerciseType.OPTIMAL_HASH_COUNT, Notation.DEFAULT, 3);
        SolutionPlayback solution = new SolutionPlayback(prepared);
        solution.stepForward();
        assertThat(solution.getFigure().orElseThrow().getDescription())
                .contains("with " + prepared.text().prompts().getFirst().answer());
        solution.stepBack();
        assertThat(solution.getFigure().orElseThrow().getDescription()).contains("with 1 hash.");
    }
}
