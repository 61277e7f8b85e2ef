package org.bloomscope.analysis.measurement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.bloomscope.analysis.measurement.MeasurementPlan.Series;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;

/** Builds real filters and counts their errors. The counts depend only on the plan, not on the thread count. */
public final class MeasurementRunner {

    // About 20 ms of work in a filter much larger than the CPU cache. This bounds the cancellation latency.
    private static final int INDEXES_PER_CHUNK = 1 << 21;
    private static final int MAX_CHUNK = 1 << 18;
    // Checking an absent key stops early, so it costs a fraction of adding one.
    static final double PROBE_COST = 0.4;

    private final MeasurementPlan plan;
    private final int threads;
    private final BooleanSupplier canceled;
    private final Consumer<MeasurementProgress> listener;
    private final List<MeasuredPoint> points = new ArrayList<>();
    private final double totalWork;
    private Optional<FilterInspection> inspection = Optional.empty();
    private double work;
    private long countSinceReport;
    private long checkedCount;
    private long falseNegatives;

    private interface Chunk {
        long run(long from, int count);
    }

    private MeasurementRunner(
            MeasurementPlan plan, int threads, BooleanSupplier canceled, Consumer<MeasurementProgress> listener) {
        this.canceled = canceled;
        this.plan = plan;
        this.threads = threads;
        this.listener = listener;
        totalWork = plan.estimateWork();
    }

    /** Runs {@code plan} and returns the result. Throws {@link CancellationException} if it is canceled. */
    public static MeasurementProgress run(
            MeasurementPlan plan, int threads, BooleanSupplier canceled, Consumer<MeasurementProgress> listener) {
        MeasurementRunner measurement = new MeasurementRunner(plan, threads, canceled, listener);
        try {
            plan.createSeries().forEach(measurement::measureSeries);
        } catch (OutOfMemoryError _) {
            throw MeasurementPlan.createOutOfMemoryError(plan.filter(), "Use a smaller filter.");
        }
        return measurement.createProgress(1);
    }

    private void measureSeries(Series series) {
        int first = points.size();
        series.loads()
                .forEach(load -> points.add(MeasuredPoint.createEmpty(
                        series.scheme(), series.filter().withKeyCount(load))));
        SplittableRandom seeds = new SplittableRandom(plan.seed());
        for (int trial = 0; trial < plan.trials(); trial++) {
            SyntheticKeys keys =
                    new SyntheticKeys(seeds.nextLong(), !plan.keys().isEmpty());
            // Incrementing the plan's seed would make runs with nearby seeds share most of their filters.
            long seed = trial == 0 ? plan.seed() : seeds.nextLong();
            runTrial(series, series.scheme().createScheme(seed), keys, first, trial == 0);
        }
    }

    private void runTrial(Series series, HashScheme scheme, SyntheticKeys keys, int firstPoint, boolean first) {
        FilterSpec spec = series.filter();
        Optional<Filter> incrementalFilter =
                spec.canOverfill() ? Optional.of(spec.kind().createEmpty(spec.parameters(), scheme)) : Optional.empty();
        long added = 0;
        int point = firstPoint;
        for (long load : series.loads()) {
            Filter filter = incrementalFilter.orElseGet(() -> buildFilter(spec.withKeyCount(load), scheme, keys));
            if (incrementalFilter.isPresent()) {
                processMembers(added, load, keys, batch -> {
                    filter.addAll(batch, threads);
                    return 0;
                });
            }
            added = load;
            if (first && spec.equals(plan.filter()) && series.scheme() == plan.scheme()) {
                inspection = Optional.of(FilterInspection.of(
                        filter, spec.kind().getCellBits(spec.parameters()), keys, sampleMembers(load, keys)));
            }
            long probes = plan.getProbeCount(spec, load);
            long hits = processInChunks(
                    0,
                    probes,
                    PROBE_COST,
                    (from, count) -> filter.countPositives(keys.getNonMembers(from, count), threads));
            points.set(point, points.get(point).withFilter(probes, hits));
            point++;
            if (load == series.getFullLoad()) {
                falseNegatives +=
                        processMembers(0, load, keys, batch -> batch.size() - filter.countPositives(batch, threads));
                checkedCount += load;
            }
        }
    }

    /** Samples evenly from all members, because a scalable filter finds its earlier keys sooner. */
    private List<String> sampleMembers(long load, SyntheticKeys keys) {
        long count = Math.min(load, FilterInspection.NON_MEMBER_COUNT);
        return LongStream.range(0, count)
                .map(i -> i * load / count)
                .mapToObj(index -> index < plan.keys().size()
                        ? plan.keys().get((int) index)
                        : keys.getMembers(index, 1).getFirst())
                .toList();
    }

    /**
     * Applies {@code job} to the members in the range: the user's keys first, then synthetic keys past the end of that
     * list.
     */
    private long processMembers(long from, long to, SyntheticKeys keys, ToLongFunction<List<String>> job) {
        long customKeyCount = plan.keys().size();
        return processInChunks(
                        from,
                        Math.min(to, customKeyCount),
                        1,
                        (index, count) -> job.applyAsLong(plan.keys().subList((int) index, (int) index + count)))
                + processInChunks(
                        Math.max(from, customKeyCount),
                        to,
                        1,
                        (index, count) -> job.applyAsLong(keys.getMembers(index, count)));
    }

    private long processInChunks(long from, long to, double cost, Chunk chunk) {
        int size = Math.min(
                MAX_CHUNK, INDEXES_PER_CHUNK / plan.filter().getHashCount().orElse(1));
        long total = 0;
        for (long index = from; index < to; index += size) {
            throwIfCanceled(canceled);
            int count = (int) Math.min(size, to - index);
            total += chunk.run(index, count);
            work += cost * count;
            countSinceReport += count;
            if (countSinceReport >= size) {
                countSinceReport = 0;
                listener.accept(createProgress(Math.min(0.999, work / totalWork)));
            }
        }
        return total;
    }

    private MeasurementProgress createProgress(double fractionDone) {
        return new MeasurementProgress(
                plan,
                fractionDone,
                points.stream().filter(point -> point.filters() > 0).toList(),
                inspection,
                checkedCount,
                falseNegatives,
                Optional.empty());
    }

    private Filter buildFilter(FilterSpec spec, HashScheme scheme, SyntheticKeys keys) {
        int count = (int) spec.keyCount();
        List<String> members =
                plan.keys().isEmpty() ? keys.getMembers(0, count) : plan.keys().subList(0, count);
        double before = work;
        return spec.kind().build(spec.parameters(), scheme, members, threads, fraction -> {
            throwIfCanceled(canceled);
            work = before + fraction * count;
            if (count >= MAX_CHUNK) {
                listener.accept(createProgress(Math.min(0.999, work / totalWork)));
            }
        });
    }

    static void throwIfCanceled(BooleanSupplier canceled) {
        if (canceled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
