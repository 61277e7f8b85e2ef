package org.bloomscope.view.messages.filter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.bloomscope.core.math.FilterShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateDerivationTest {
    @Test
    void linesContainComputedValues() {
        assertThat(new RateDerivation(new FilterShape(1000, 5), 100)
                        .createLines().stream()
                                .map(line -> line.sentence() + " " + line.formula())
                                .collect(Collectors.joining(" ")))
                .containsSubsequence("0.999$", "500", "0.6064", "0.6065", "39.35%", "0.3935^{5}", "0.943%", "0.948%");
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0", "1, 3, 5", "4096, 16, 500000", "1000000000000000, 64, 1"})
    void linesStayFiniteForExtremeInputs(long bits, int hashes, long keyCount) {
        assertThat(new RateDerivation(new FilterShape(bits, hashes), keyCount).createLines())
                .hasSize(RateDerivation.LINE_COUNT)
                .allSatisfy(
                        line -> assertThat(line.formula()).hasSizeLessThan(100).doesNotContain("NaN"));
    }
}
