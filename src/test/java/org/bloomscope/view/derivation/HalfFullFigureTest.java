package org.bloomscope.view.derivation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bloomscope.view.derivation.DerivationFixtures.createHalfFullFigure;
import static org.bloomscope.view.derivation.DerivationFixtures.createState;
import static org.bloomscope.view.derivation.DerivationFixtures.getVisibleText;

import java.util.List;
import java.util.Map;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.model.FigureOptions;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HalfFullFigureTest {
    @ParameterizedTest
    @CsvSource({
        "1, 9.52%1≈9.5%",
        "1, 50.4%7≈0.82%",
        "1, 86.5%20≈5.5%",
        "2, k=−(m/n)ln(1−q)",
        "3, lnp=−(m/n)ln(1−q)·lnq",
        "4, q=1/2",
        "4, Minimum:p≈0.82%",
        "4, p≈8.8%",
        "5, k=(m/n)ln26.93",
        "5, 7hashes",
        "6, m=−nlnp/(ln2)2959bits",
        "6, 9.59bitsperkeyand7hashes"
    })
    void layOutShowsResultOnlyAfterAnimation(String line, String result) {
        HalfFullFigure figure = createHalfFullFigure(Map.of("line", line));
        assertThat(getVisibleText(figure)).doesNotContain(result);
        assertThat(getVisibleText(figure.advanceTime(Double.MAX_VALUE))).contains(result);
    }

    @ParameterizedTest
    @CsvSource({"2, empty, full", "3, empty, full", "4, empty, full", "5, 0%, 100%", "6, 0%, 2%"})
    void layOutLabelsAxisFromLeftToRight(String line, String leftLabel, String rightLabel) {
        assertThat(findLabelBounds(line, leftLabel).getRight())
                .isLessThan(findLabelBounds(line, rightLabel).x());
    }

    @Test
    void layOutPlotsLowerRatesLower() {
        assertThat(List.of(
                        findLabelBounds("4", "100%").y(),
                        findLabelBounds("4", "10%").y(),
                        findLabelBounds("4", "1%").y()))
                .isSorted();
    }

    private static Rect findLabelBounds(String line, String label) {
        InteractiveFigure figure = createHalfFullFigure(Map.of("line", line)).advanceTime(Double.MAX_VALUE);
        return DerivationFixtures.getTexts(figure, 1184, 505, 20).stream()
                .filter(text -> text.text().equals(label))
                .findFirst()
                .orElseThrow()
                .getBounds();
    }

    @Test
    void getDescriptionCountsSetBitsOfRealFilter() {
        long setBitCount = createState(1_000, 14, 50).getFilter().countSetCells();
        assertThat(createHalfFullFigure(Map.of("line", "5", "keys", "50", "bits", "1000"))
                        .advanceTime(Double.MAX_VALUE)
                        .getDescription())
                .contains("13.9", "This filter: " + setBitCount + " of 1,000");
    }

    @Test
    void layOutUsesOneRateFormatWhenOptimalRateIsTiny() {
        assertThat(getVisibleText(createHalfFullFigure(Map.of("keys", "50", "bits", "1000"))
                        .advanceTime(Double.MAX_VALUE)))
                .contains("0.0067%")
                .doesNotContain("×");
    }

    @Test
    void layOutRenamesFillWhenCourseUsesItsSymbol() {
        assertThat(getVisibleText(createHalfFullFigure(Map.of("line", "3"))
                        .withOptions(new FigureOptions(new Notation("mnkq"), false))
                        .advanceTime(Double.MAX_VALUE)))
                .contains("lnq=−(m/n)ln(1−z)·lnz");
    }

    @Test
    void toInputMapReproducesFigureAtEverySliderLimit() {
        for (String line : new String[] {"1", "6"}) {
            HalfFullFigure figure =
                    createHalfFullFigure(Map.of("line", line)).withOptions(new FigureOptions(Notation.DEFAULT, true));
            for (InteractiveFigure.Slider slider : figure.getSliders()) {
                for (int value : new int[] {slider.min(), slider.max()}) {
                    HalfFullFigure changed = figure.withSliderValue(slider.id(), value);
                    assertThat(getVisibleText(
                                    HalfFullFigure.of(changed.toInputMap()).advanceTime(Double.MAX_VALUE)))
                            .isEqualTo(getVisibleText(changed.advanceTime(Double.MAX_VALUE)));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            line | 7   | Line must be from 1 to 6, but is 7.
            keys | 201 | Keys must be from 10 to 200, but is 201.
            bits | 100 | Bits must be from 300 to 2,000 for 100 keys, but is 100.
            rate | 20% | Rate must be from 0.01% to 10%, but is 20%.
            """)
    void ofThrowsWhenInputIsInvalid(String name, String value, String message) {
        assertThatThrownBy(() -> createHalfFullFigure(Map.of(name, value)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage(message);
    }
}
