package org.bloomscope.analysis.measurement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.scene.MeasureInputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTimerTest {
    private static List<MeasurementPlan> createPlansForAllKinds(String keyCount) {
        return MeasureInputs.of(StoredScenes.decode(
                        Scene.Measure.DEFAULT, Map.of("items", keyCount, "rate", "1%", "kind", "all")))
                .toExperiment()
                .createPlans();
    }

    /** The fake clock simulates JIT warm-up. Without interleaving, the first kind would be by far the slowest. */
    @Test
    void measureTimesIsUnbiasedDuringWarmUp() {
        long[] clock = {0, 0};
        List<OperationTimes> allTimes = FilterTimer.measureTimes(
                createPlansForAllKinds("2000"), () -> clock[0] += 1_000_000_000 / (1_000 + clock[1]++), () -> {});
        OperationTimes.Nanos first = allTimes.getFirst().check();
        assertThat(first.low()).isLessThan(first.high());
        assertThat(allTimes)
                .allSatisfy(times -> assertThat(times.check().median()).isBetween(first.low(), first.high()));
    }

    /** Half of a standard filter's bits are set, so a non-member takes about two reads and a member takes all seven. */
    @ParameterizedTest
    @CsvSource({"standard, 2.05, 7", "blocked, 1, 1", "cuckoo, 2, 1.35", "xor, 3, 3"})
    void inspectionCountsOneAccessPerCacheLine(String kind, double nonMember, double member) {
        FilterSpec spec = FilterSpec.forRate(FilterKindRegistry.parseKind(kind), 50_000, 0.01, OptionalInt.empty());
        MeasurementPlan plan = new MeasurementPlan(
                spec, BuiltInScheme.STRONG, 0, List.of(), 100, 1, MeasurementPlan.Study.DESIGN_LOAD);
        FilterInspection inspection = MeasurementRunner.run(plan, 1, () -> false, _ -> {})
                .inspection()
                .orElseThrow();
        assertThat(inspection.nonMemberAccesses()).isCloseTo(nonMember, within(0.1));
        assertThat(inspection.memberAccesses()).isCloseTo(member, within(0.15));
    }
}
