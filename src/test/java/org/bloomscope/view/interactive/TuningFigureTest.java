package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.assertLegible;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.countDots;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.findById;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.finishAnimation;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.getTextById;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.getTexts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.Filter;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningFigureTest {
    /** Creates a figure with 100 keys in 1,000 bits, unless {@code namesAndValues} overrides them. */
    private static TuningFigure createFigure(String... namesAndValues) {
        Map<String, String> inputs = new HashMap<>(Map.of("bits", "1000", "keys", "100"));
        for (int i = 0; i < namesAndValues.length; i += 2) {
            inputs.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return TuningFigure.of(StoredScenes.decode(Scene.Tuning.DEFAULT, inputs));
    }

    /** Returns each value that the first slider takes while {@code figure} animates. */
    private static List<Integer> recordSliderValues(InteractiveFigure figure) {
        List<Integer> values =
                new ArrayList<>(List.of(figure.getSliders().getFirst().value()));
        InteractiveFigure current = figure;
        while (current.isAnimating()) {
            current = current.advanceTime(0.01);
            int value = current.getSliders().getFirst().value();
            if (value != values.getLast()) {
                values.add(value);
            }
        }
        return values;
    }

    @Test
    void layOutDrawsSetCellsAndExactRate() {
        TuningFigure figure = createFigure("bits", "32", "keys", "3", "hashes", "3");
        Filter expected = FilterState.empty(FilterConfig.DEFAULT.withHashes(4).withHashes(3))
                .withKeysAdded(CommonWords.ALL.subList(0, 3))
                .getFilter();
        assertThat(findById(figure, "tuned-array").getBoxes().stream().map(box -> box.fill() == ColorRole.SET))
                .containsExactlyElementsOf(IntStream.range(0, 32)
                        .mapToObj(index -> expected.getCell(index) != 0)
                        .toList());
        assertThat(getTextById(figure, "tuned-fill")).isEqualTo("24.9%");
        assertThat(getTextById(figure, "tuned-rate")).isEqualTo("1.5%");
        assertThat(getTexts(figure)).contains("Exact false-positive rate", "1.59%");
    }

    @Test
    void layOutShowsPowerInFormulaAndExactRateInChart() {
        TuningFigure figure = createFigure("bits", "1000", "keys", "100", "hashes", "16");

        assertThat(getTextById(figure, "tuned-fill")).isEqualTo("79.8%");
        assertThat(getTextById(figure, "tuned-rate")).isEqualTo("2.7%");
        assertThat(getTexts(figure)).contains("Exact false-positive rate", "2.77%");
    }

    @Test
    void layOutMarksMinimumOnlyAfterSweepPassesIt() {
        TuningFigure sweep = createFigure("hashes", "4", "to", "16");
        assertThat(getTexts(finishAnimation(sweep))).contains("Best: 7");
        assertThat(sweep.findSweepMinimum()).isEmpty();
        assertThat(createFigure("hashes", "1", "to", "4")
                        .advanceTime(Double.MAX_VALUE)
                        .findSweepMinimum())
                .isEmpty();
        assertThat(createFigure("hashes", "16", "tried", "1-16").findSweepMinimum())
                .isEmpty();
    }

    @Test
    void layOutPlotsOnlyTriedValues() {
        TuningFigure figure = createFigure();
        assertThat(countDots(figure, "tuned-points")).isEqualTo(1);
        TuningFigure dragged = figure.withSliderValue("hashes", 2)
                .withSliderValue("hashes", 12)
                .withSliderValue("hashes", 2);
        assertThat(dragged.getTriedValues()).containsExactly(1, 2, 12);
        assertThat(countDots(dragged, "tuned-points")).isEqualTo(3);
    }

    @Test
    void withSliderValueChangesAxisWhenAnotherQuantityIsDragged() {
        TuningFigure figure = createFigure("slider", "all").withSliderValue("hashes", 2);
        assertThat(getTexts(figure)).contains("Hashes");
        TuningFigure dragged = figure.withSliderValue("keys", 60);
        assertThat(getTexts(dragged)).contains("Keys").doesNotContain("Hashes");
        assertThat(dragged.getTriedValues()).containsExactly(60, 100);
        assertThat(getTextById(dragged.withSliderValue("bits", 64), "tuned-value"))
                .isEqualTo("512");
    }

    @Test
    void advanceTimeReplacesQuestionMarkWithValuesUpToTarget() {
        TuningFigure figure = createFigure("hashes", "4", "tried", "1-4", "to", "9");
        assertThat(getTextById(figure, "tuned-question")).isEqualTo("?");
        assertThat(countDots(figure, "tuned-points")).isEqualTo(4);
        assertThat(recordSliderValues(figure)).containsExactly(4, 5, 6, 7, 8, 9);
        assertThat(getTexts(finishAnimation(figure))).doesNotContain("?");
        assertThat(countDots(finishAnimation(figure), "tuned-points")).isEqualTo(9);
        assertThat(TuningFigure.of(figure.toInputMap()).layOut(970, 400, 15)).isEqualTo(figure.layOut(970, 400, 15));
    }

    @Test
    void solveGoalPassesMinimumAndReturnsToIt() {
        TuningFigure figure = createFigure("hashes", "5");
        InteractiveFigure.Goal goal = figure.getGoals().getFirst();
        assertThat(recordSliderValues(figure.solveGoal(goal)))
                .containsExactly(5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7);
        assertThat(figure.solveGoal(goal).evaluateGoal(goal).status()).isEqualTo(GoalResult.Status.MET);
    }

    @Test
    void solveGoalStopsAtLimitWhenGoalIsOnePercent() {
        TuningFigure figure = createFigure("slider", "bits", "bits", "944", "hashes", "7");
        assertThat(recordSliderValues(figure.solveGoal(figure.getGoals().getFirst())))
                .containsExactly(118, 119, 120, 121);
    }

    @ParameterizedTest
    @CsvSource({"hashes, to, 17, 16", "hashes, tried, 4, range such as 1-4", "bits, to, 100, multiple of 8"})
    void ofThrowsWhenInputIsInvalid(String slider, String name, String value, String expectedMessage) {
        assertThatThrownBy(() -> createFigure("slider", slider, name, value))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(expectedMessage);
    }

    @Test
    void layOutIsLegibleAfterRandomDrags() {
        Random random = new Random(3);
        TuningFigure figure = createFigure("slider", "all", "to", "16");
        for (int drag = 0; drag < 60; drag++) {
            assertLegible(figure);
            InteractiveFigure.Slider slider = figure.getSliders().get(random.nextInt(3));
            figure = figure.withSliderValue(slider.id(), 1 + random.nextInt(slider.max()));
        }
    }
}
