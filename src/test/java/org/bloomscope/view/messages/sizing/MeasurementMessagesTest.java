package org.bloomscope.view.messages.sizing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.MeasurementProgress;
import org.bloomscope.analysis.measurement.OperationTimes;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.scene.MeasureInputs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasurementMessagesTest {
    /** Returns messages for results in which a check takes 40 to 44 ns for every kind except blocked. */
    private static MeasurementMessages createTimedMessages(
            String keyCount, long timedKeyCount, double blockedLow, double blockedHigh) {
        return new MeasurementMessages(new ExperimentResults(MeasureInputs.of(StoredScenes.decode(
                        Scene.Measure.DEFAULT, Map.of("items", keyCount, "rate", "1%", "kind", "all")))
                .toExperiment()
                .createPlans()
                .stream()
                .map(plan -> {
                    OperationTimes.Nanos time = plan.filter().kind().getName().equals("blocked")
                            ? new OperationTimes.Nanos(blockedLow, blockedLow, blockedHigh)
                            : new OperationTimes.Nanos(40, 42, 44);
                    return new MeasurementProgress(
                            plan,
                            1,
                            List.of(),
                            Optional.empty(),
                            0,
                            0,
                            Optional.of(new OperationTimes(
                                    timedKeyCount, plan.filter().getByteCount(), time, time)));
                })
                .toList()));
    }

    @ParameterizedTest
    @CsvSource({"20M, on one thread.", "21M, 'on one thread, at 20M keys.'"})
    void describeTimingReportsReducedKeyCount(String keyCount, String expectedSuffix) {
        assertThat(createTimedMessages(keyCount, 20_000_000, 1, 1).describeTiming())
                .endsWith(expectedSuffix);
    }

    @ParameterizedTest
    @CsvSource({
        "20, 39, blocked",
        "20, 39.8, too close to call",
        "20, 41, too close to call",
        "50, 60, too close to call"
    })
    void fastestMetricNamesNoKindWhenRangesOverlap(double low, double high, String expected) {
        assertThat(createTimedMessages("1M", 1_000_000, low, high)
                        .createFastestMetric()
                        .value())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1M, At 1.2 MB a filter fits in", "20M, At 24 MB a filter outgrows"})
    void summaryReportsWhetherFilterFitsInCache(String keyCount, String expectedPrefix) {
        assertThat(createTimedMessages(keyCount, 1, 1, 1).formatSummary())
                .anyMatch(line -> line.startsWith(expectedPrefix));
    }
}
