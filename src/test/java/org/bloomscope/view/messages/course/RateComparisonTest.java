package org.bloomscope.view.messages.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RateComparisonTest {
    private static RateComparison createComparison(String kind) {
        return new RateComparison(
                FilterState.empty(FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind(kind)))
                        .withKeysAdded(FilterState.SAMPLE_KEYS),
                Notation.DEFAULT);
    }

    @Test
    void createRowsOmitsRatesUntilTheirLineIsVisible() {
        RateComparison comparison = createComparison("standard");
        assertThat(comparison.createRows(3, false, "2.6%"))
                .containsExactly(new RateComparison.Row("Fill, X/m", "24.5%", "28.1%"));
        assertThat(comparison.createRows(4, true, "2.6%"))
                .last()
                .isEqualTo(new RateComparison.Row("Rate", "1.47%", "2.6%"));
        assertThat(comparison.createRows(4, false, "2.6%").get(2).predicted()).isEqualTo("2.22%");
        assertThat(comparison.getPredictedHeading()).isEqualTo("Ideal hashes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"partitioned", "blocked", "scalable", "cuckoo", "xor"})
    void linesOmitTextbookFormulaForOtherKinds(String kind) {
        RateComparison comparison = createComparison(kind);
        List<RateComparison.Row> rows = comparison.createRows(1, false, "");
        assertThat(comparison.getVisibleLines(1) + " " + rows).doesNotContain("X/m", "e^");
        assertThat(comparison.getVisibleLines(1).toString())
                .contains(rows.get(1).predicted());
    }
}
