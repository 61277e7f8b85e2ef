package org.bloomscope.analysis.measurement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.math.ConfidenceInterval;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingSolver;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class MeasurementRunnerTest {
    @Test
    void runGivesSameCountsForAnyThreadCount() {
        MeasurementPlan plan = createPlan(
                SizingSolver.recommendShape(200_000, 0.01),
                BuiltInScheme.STRONG,
                7,
                200_000,
                List.of(),
                100_000,
                2,
                Study.OVERFILL);
        MeasurementProgress singleThreaded = runPlan(plan, 1);
        assertThat(runPlan(plan, 2)).isEqualTo(singleThreaded);
        assertThat(runPlan(plan, 7)).isEqualTo(singleThreaded);
        assertThat(singleThreaded.checkedCount()).isEqualTo(800_000);
        assertThat(singleThreaded.falseNegatives()).isZero();
        assertThat(singleThreaded.points())
                .allSatisfy(point -> assertThat(point.getMeasuredRate())
                        .isCloseTo(point.getPredictedRate().orElseThrow(), within(0.003)));
        assertThat(singleThreaded.points().get(9).getMeasuredRate()).isCloseTo(0.01, withinPercentage(7));
    }

    /** Pooling the probes of small filters as one sample would give much lower coverage. */
    @ParameterizedTest
    @CsvSource({"32, 3, 3, 30", "100000, 7, 10000, 1"})
    void intervalCoversExactRateIn95PercentOfRuns(long bits, int hashes, long keyCount, int trials) {
        long covered = LongStream.range(0, 200)
                .mapToObj(seed -> runPlan(
                                createPlan(
                                        new FilterShape(bits, hashes),
                                        BuiltInScheme.STRONG,
                                        seed,
                                        keyCount,
                                        List.of(),
                                        3000,
                                        trials,
                                        Study.DESIGN_LOAD),
                                1)
                        .points()
                        .getFirst())
                .filter(point -> point.computeInterval()
                        .contains(point.getPredictedRate().orElseThrow()))
                .count();
        assertThat(covered).isBetween(180L, 198L);
    }

    /** The sizes cover both sides of the transition from many filters to one. */
    @ParameterizedTest
    @CsvSource({"3, 32, 3", "100, 962, 7", "8000, 76744, 7", "16000, 153488, 7", "2000, 3000, 1"})
    void defaultSampleSizesGiveNarrowIntervalCoveringExactRate(long keyCount, long bits, int hashes) {
        FilterShape shape = new FilterShape(bits, hashes);
        int filters = SampleSizes.computeFilterCount(FilterSpec.of(shape, keyCount));
        long probes = SampleSizes.computeProbesPerFilter(FilterSpec.of(shape, keyCount), filters);
        double exact = FalsePositiveRates.computeExactRate(shape, keyCount);
        List<ConfidenceInterval> intervals = LongStream.range(0, Long.getLong("seeds", 60))
                .parallel()
                .mapToObj(seed -> createPlan(
                        shape, BuiltInScheme.STRONG, seed, keyCount, List.of(), probes, filters, Study.DESIGN_LOAD))
                .map(plan -> runPlan(plan, 1).points().getFirst().computeInterval())
                .toList();
        assertThat(intervals)
                .allSatisfy(
                        interval -> assertThat(interval.high() / interval.low()).isLessThan(1.25));
        double covered = (double) intervals.stream()
                        .filter(interval -> interval.contains(exact))
                        .count()
                / intervals.size();
        assertThat(covered).isGreaterThan(0.95 - 2.5 * Math.sqrt(0.95 * 0.05 / intervals.size()));
    }

    @Test
    void defaultSampleSizesUseOneOrManyFiltersWithoutWarning() {
        Random random = new Random(4);
        for (int i = 0; i < 300; i++) {
            long keyCount = (long) Math.pow(10, 9 * random.nextDouble());
            FilterShape shape = new FilterShape(
                    1 + (long) (keyCount * Math.pow(10, 4 * random.nextDouble() - 2)), 1 + random.nextInt(20));
            int filters = SampleSizes.computeFilterCount(FilterSpec.of(shape, keyCount));
            if (filters == 1) {
                assertThat(SampleSizes.canDetectFilterVariance(
                                FilterSpec.of(shape, keyCount),
                                SampleSizes.computeProbesPerFilter(FilterSpec.of(shape, keyCount), 1)))
                        .isFalse();
            } else {
                assertThat(filters).isBetween(30, 10_000);
            }
        }
    }

    /** If nearby seeds shared filters, only the probes would vary, and the variance between runs would be too low. */
    @Test
    void runIsIndependentForNearbySeedsWithWordList() {
        List<String> keys = List.of("apple", "banana", "cherry");
        List<MeasuredPoint> runs = LongStream.range(0, 30)
                .mapToObj(seed -> createPlan(
                        new FilterShape(16, 4), BuiltInScheme.STRONG, seed, 3, keys, 1000, 100, Study.DESIGN_LOAD))
                .map(plan -> runPlan(plan, 1).points().getFirst())
                .toList();
        double varianceOfOneRun = runs.getFirst().squaredDeviations() / 99 / 100;
        double varianceBetweenAdjacentSeeds = IntStream.range(1, runs.size())
                .mapToDouble(i ->
                        Math.pow(runs.get(i).getMeasuredRate() - runs.get(i - 1).getMeasuredRate(), 2) / 2)
                .average()
                .orElseThrow();
        assertThat(varianceBetweenAdjacentSeeds / varianceOfOneRun).isBetween(0.4, 2.5);
    }

    @Test
    void classicSchemeRateMatchesRateOnEnglishWords() {
        MeasurementProgress result = runPlan(
                createPlan(
                        new FilterShape(32, 3),
                        BuiltInScheme.STRONG,
                        0,
                        3,
                        List.of(),
                        100,
                        5000,
                        Study.COMPARE_SCHEMES),
                1);
        assertThat(result.findFinalPoint(BuiltInScheme.CLASSIC).orElseThrow().getMeasuredRate())
                .isCloseTo(0.029, withinPercentage(8));
        assertThat(result.findFinalPoint(BuiltInScheme.CLASSIC).orElseThrow().getPredictedRate())
                .isEmpty();
        assertThat(result.findFinalPoint(BuiltInScheme.STRONG).orElseThrow().getMeasuredRate())
                .isCloseTo(0.0159, withinPercentage(5));
    }

    @Test
    void probesAreNonMembersWhenListContainsSyntheticKeys() {
        SyntheticKeys plain = new SyntheticKeys(new SplittableRandom(0).nextLong(), false);
        assertThat(Stream.concat(plain.getMembers(0, 100_000).stream(), plain.getNonMembers(0, 100_000).stream())
                        .distinct()
                        .count())
                .isEqualTo(200_000);
        MeasuredPoint point = runPlan(
                        createPlan(
                                SizingSolver.recommendShape(1000, 1e-12),
                                BuiltInScheme.STRONG,
                                0,
                                1000,
                                plain.getNonMembers(0, 1000),
                                1000,
                                1,
                                Study.DESIGN_LOAD),
                        1)
                .points()
                .getFirst();
        assertThat(point.describeRate()).isEqualTo("below 0.38%");
    }

    @Test
    void runStopsWithinOneChunkWhenCanceled() {
        AtomicInteger reports = new AtomicInteger();
        MeasurementPlan plan = createPlan(
                new FilterShape(1_000_000, 7), BuiltInScheme.STRONG, 0, 1_000_000_000, List.of(), 1, 1, Study.FILL);
        assertThatThrownBy(
                        () -> MeasurementRunner.run(plan, 1, () -> reports.get() > 0, _ -> reports.incrementAndGet()))
                .isInstanceOf(CancellationException.class);
        assertThat(reports).hasValue(1);
    }

    private static MeasurementProgress runPlan(MeasurementPlan plan, int threads) {
        return MeasurementRunner.run(plan, threads, () -> false, _ -> {});
    }

    private static MeasurementPlan createPlan(
            FilterShape shape,
            BuiltInScheme scheme,
            long seed,
            long keyCount,
            List<String> keys,
            long probes,
            int trials,
            Study study) {
        return new MeasurementPlan(FilterSpec.of(shape, keyCount), scheme, seed, keys, probes, trials, study);
    }
}
