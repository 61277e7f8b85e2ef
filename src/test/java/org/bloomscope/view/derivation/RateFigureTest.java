package org.bloomscope.view.derivation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bloomscope.view.derivation.DerivationFixtures.createRateFigure;
import static org.bloomscope.view.derivation.DerivationFixtures.createState;
import static org.bloomscope.view.derivation.DerivationFixtures.getVisibleText;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.interactive.model.FigureOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateFigureTest {
    private static final FilterState STATE = createState(1_000, 5, 100);

    @ParameterizedTest
    @CsvSource({
        "1, 1−1/m, 99.9%",
        "2, (1−1/m)kn, 60.6%",
        "3, e−kn/m, 60.7%",
        "4, 1−e−kn/m, 39.3%",
        "5, (1−e−kn/m)k, 0.943%"
    })
    void layOutShowsFormulaAfterStartAndValueAfterEnd(String line, String formula, String value) {
        RateFigure figure = createRateFigure(STATE, Map.of("line", line));
        assertThat(getVisibleText(figure)).contains("?").doesNotContain(formula, value, "Thisfilter");
        for (figure = figure.advanceTime(0.1); figure.isAnimating(); figure = figure.advanceTime(0.1)) {
            assertThat(getVisibleText(figure)).contains(formula).doesNotContain(value, "Thisfilter");
            assertThat(figure.getDescription()).doesNotContain(value);
        }
        assertThat(getVisibleText(figure)).contains(formula + value, "Thisfilter");
        assertThat(figure.getDescription()).contains(value);
    }

    @Test
    void layOutMatchesFilterWhenParametersAreRandom() {
        Random random = new Random(8);
        for (int iteration = 0; iteration < 20; iteration++) {
            int bitCount = 5 + random.nextInt(120);
            FilterState state = createState(bitCount, 1 + random.nextInt(6), 1 + random.nextInt(20));
            long setCount = state.getFilter().countSetCells();
            RateFigure figure = createRateFigure(state, Map.of("line", "2")).advanceTime(Double.MAX_VALUE);
            assertThat(new FlattenedFigure(figure.layOut(1184, 510, 20).figure())
                            .getBoxes().stream()
                                    .filter(box -> box.fill() == ColorRole.SET || box.fill() == ColorRole.SUNKEN)
                                    .filter(box -> box.bounds().x() < 500)
                                    .map(box -> box.fill() == ColorRole.SET ? 1 : 0))
                    .containsExactlyElementsOf(IntStream.range(0, bitCount)
                            .mapToObj(state.getFilter()::getCell)
                            .toList());
            assertThat(figure.getDescription()).contains("This filter: " + (bitCount - setCount) + " of " + bitCount);
            assertThat(state.getFilter().getCell(figure.watchedBit())).isEqualTo(setCount == bitCount ? 1 : 0);

            long falsePositiveCount = NonMemberGenerator.streamNonMembers(state)
                    .limit(4_000)
                    .filter(state.getFilter()::mightContain)
                    .count();
            assertThat(figure.withSliderValue("line", 5)
                            .advanceTime(Double.MAX_VALUE)
                            .getDescription())
                    .contains("This filter: " + NumberFormats.formatCount(falsePositiveCount) + " of 4,000");
        }
    }

    @Test
    void layOutOmitsPredictionLabelWhenHashesAreClassic() {
        FilterState state = FilterState.empty(FilterConfig.DEFAULT).withKeysAdded(FilterState.SAMPLE_KEYS);
        assertThat(getVisibleText(createRateFigure(state, Map.of("line", "5")).advanceTime(Double.MAX_VALUE)))
                .contains("Idealhashes", "1.47%")
                .doesNotContain("Predicted");
    }

    @Test
    void layOutUsesCourseNotation() {
        RateFigure figure = createRateFigure(STATE, Map.of("line", "5"))
                .withOptions(new FigureOptions(new Notation("bNhf"), false))
                .advanceTime(Double.MAX_VALUE);
        assertThat(getVisibleText(figure)).contains("f≈(1−e−hN/b)h", "b=1,000bits", "1−1/b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            line | 6     | Line must be from 1 to 5, but is 6.
            line | 0     | Line must be from 1 to 5, but is 0.
            line | last  | Line must be from 1 to 5, but is “last”.
            bit  | 1,000 | Bit must be from 0 to 999, but is 1,000.
            """)
    void ofThrowsWhenInputIsInvalid(String name, String value, String message) {
        assertThatThrownBy(() -> createRateFigure(STATE, Map.of(name, value)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage(message);
    }

    @Test
    void ofThrowsWhenDerivationDoesNotApply() {
        assertThatThrownBy(() -> createRateFigure(createState(64, 3, 0), Map.of()))
                .hasMessageContaining("1 to 1,000 keys, but this one has 0");
        FilterState partitioned = FilterState.empty(
                        FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind("partitioned")))
                .withKeysAdded(List.of("apple"));
        assertThatThrownBy(() -> createRateFigure(partitioned, Map.of()))
                .hasMessageContaining("but the kind is partitioned");
    }
}
