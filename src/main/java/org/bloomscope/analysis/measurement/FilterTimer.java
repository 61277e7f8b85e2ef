package org.bloomscope.analysis.measurement;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.RandomAccess;
import java.util.function.LongSupplier;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.core.Filter;
import org.jspecify.annotations.Nullable;

/** Times filters in interleaved rounds, so that machine slowdowns and JIT warm-up affect them all equally. */
final class FilterTimer {
    /** A filter with this many keys already far exceeds the fastest CPU caches. A larger one would only take longer. */
    private static final int MAX_KEYS = 20_000_000;

    private static final int KEYS_FOR_ADDS = 300_000;
    private static final int MAX_REBUILT_KEYS = 1_000_000;
    private static final int MIN_BUILDS = 3;
    private static final int MAX_BUILDS = 200;
    private static final int WARM_UP_ROUNDS = 8;
    private static final int CHECK_ROUNDS = 13;
    private static final int CHECKS = 1 << 15;

    private final MeasurementPlan plan;
    private final FilterSpec spec;
    private final SyntheticKeys keys;
    private final LongSupplier nanoClock;
    private final Runnable checkpoint;
    private final List<Double> addTimes = new ArrayList<>();
    private final List<Double> checkTimes = new ArrayList<>();
    private @Nullable Filter filter;

    private FilterTimer(MeasurementPlan plan, int keyCount, LongSupplier nanoClock, Runnable checkpoint) {
        this.plan = plan;
        this.nanoClock = nanoClock;
        this.checkpoint = checkpoint;
        spec = createSpec(plan, keyCount);
        keys = new SyntheticKeys(plan.seed(), false);
    }

    /** Returns the operation times for each of {@code plans}, which must have the same key count. */
    static List<OperationTimes> measureTimes(List<MeasurementPlan> plans, LongSupplier nanoClock, Runnable checkpoint) {
        int keyCount = computeMaxKeyCount(plans);
        List<FilterTimer> timers = plans.stream()
                .map(plan -> new FilterTimer(plan, keyCount, nanoClock, checkpoint))
                .toList();
        int builds = keyCount > MAX_REBUILT_KEYS ? 1 : Math.clamp(KEYS_FOR_ADDS / keyCount, MIN_BUILDS, MAX_BUILDS);
        for (int round = 0; round < builds; round++) {
            timers.forEach(FilterTimer::timeBuild);
        }
        for (int round = 0; round < WARM_UP_ROUNDS + CHECK_ROUNDS; round++) {
            timers.forEach(FilterTimer::timeChecks);
        }
        return timers.stream().map(FilterTimer::getTimes).toList();
    }

    /** Returns a key count at which all the filters fit in memory together while one is being built. */
    private static int computeMaxKeyCount(List<MeasurementPlan> plans) {
        int keyCount = (int) Math.min(MAX_KEYS, plans.getFirst().getKeyCount());
        while (keyCount > MAX_REBUILT_KEYS
                && computePeakBytes(plans, keyCount) > Runtime.getRuntime().maxMemory() * 0.7) {
            keyCount /= 2;
        }
        return keyCount;
    }

    private static long computePeakBytes(List<MeasurementPlan> plans, int keyCount) {
        List<FilterSpec> filters =
                plans.stream().map(plan -> createSpec(plan, keyCount)).toList();
        return filters.stream().mapToLong(FilterSpec::getByteCount).sum()
                + filters.stream()
                        .mapToLong(filterSpec -> filterSpec.kind().getPeakBytes(filterSpec.parameters(), keyCount)
                                - filterSpec.getByteCount())
                        .max()
                        .orElseThrow();
    }

    private static FilterSpec createSpec(MeasurementPlan plan, int keyCount) {
        FilterSpec full = plan.filter();
        return keyCount == full.keyCount()
                ? full
                : FilterSpec.forRate(
                        full.kind(), keyCount, KindComparison.clampRate(full.getPredictedRate()), OptionalInt.empty());
    }

    private void timeBuild() {
        // Lets the last build be collected before this one is allocated.
        filter = null;
        TimedKeyList timedKeys = new TimedKeyList(keys.getMembers(0, (int) spec.keyCount()), nanoClock, checkpoint);
        filter = spec.kind()
                .build(spec.parameters(), plan.scheme().createScheme(plan.seed()), timedKeys, 1, _ -> checkpoint.run());
        addTimes.add(timedKeys.getNanosPerKey());
    }

    /** Times one round of checks, after an untimed pass that reloads this filter into the CPU cache. */
    private void timeChecks() {
        long from = 2L * CHECKS * checkTimes.size();
        measureCheckNanos(from);
        checkTimes.add(measureCheckNanos(from + CHECKS));
    }

    private double measureCheckNanos(long from) {
        TimedKeyList timedKeys = new TimedKeyList(keys.getNonMembers(from, CHECKS), nanoClock, checkpoint);
        Objects.requireNonNull(filter).countPositives(timedKeys, 1);
        return timedKeys.getNanosPerKey();
    }

    private OperationTimes getTimes() {
        return new OperationTimes(
                spec.keyCount(),
                spec.getByteCount(),
                OperationTimes.Nanos.of(addTimes.subList(addTimes.size() / 3, addTimes.size())),
                OperationTimes.Nanos.of(checkTimes.subList(WARM_UP_ROUNDS, checkTimes.size())));
    }

    /**
     * A key list with a stopwatch that starts on construction and pauses while each batch is generated. Not
     * thread-safe.
     */
    private static final class TimedKeyList extends AbstractList<String> implements RandomAccess {
        private static final int BATCH = 1 << 10;

        private final List<String> source;
        private final LongSupplier nanoClock;
        private final Runnable checkpoint;
        private final String[] batch = new String[BATCH];
        private int loadedBatchIndex = -1;
        private long start;

        TimedKeyList(List<String> source, LongSupplier nanoClock, Runnable checkpoint) {
            this.source = source;
            this.nanoClock = nanoClock;
            this.checkpoint = checkpoint;
            start = nanoClock.getAsLong();
        }

        double getNanosPerKey() {
            return (double) (nanoClock.getAsLong() - start) / size();
        }

        @Override
        public String get(int index) {
            if (index / BATCH != loadedBatchIndex) {
                loadBatch(index / BATCH);
            }
            return batch[index % BATCH];
        }

        private void loadBatch(int batchIndex) {
            long paused = nanoClock.getAsLong();
            checkpoint.run();
            loadedBatchIndex = batchIndex;
            for (int i = 0; i < Math.min(BATCH, size() - batchIndex * BATCH); i++) {
                batch[i] = source.get(batchIndex * BATCH + i);
            }
            start += nanoClock.getAsLong() - paused;
        }

        @Override
        public int size() {
            return source.size();
        }
    }
}
