package org.bloomscope.analysis.measurement;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;

/**
 * The parameters of one measurement.
 *
 * @param keys the user's distinct keys, or an empty list to use synthetic keys
 * @param probes the number of non-member queries per filter at its full load
 */
public record MeasurementPlan(
        FilterSpec filter, BuiltInScheme scheme, long seed, List<String> keys, long probes, int trials, Study study) {
    public static final long MAX_PROBES = 1_000_000_000_000L;
    public static final int MAX_TRIALS = 1_000_000;

    private static final long OVERHEAD_BYTES = 45_000_000;
    private static final long MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 64;
    private static final int LOAD_COUNT = 10;
    private static final int REBUILT_LOAD_COUNT = 4;
    private static final int MAX_SWEEP_POINTS = 12;

    public enum Study implements NamedConstant {
        /** One point, at the design load. */
        DESIGN_LOAD("design-load"),
        FILL("fill"),
        /** Fills the filter to twice the design load. */
        OVERFILL("overfill"),
        SWEEP_HASHES("sweep-hashes"),
        COMPARE_SCHEMES("compare-schemes");

        private final String storedName;

        Study(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    /** One kind of filter to build, and the loads at which to probe it. */
    record Series(BuiltInScheme scheme, FilterSpec filter, List<Long> loads) {
        /**
         * Returns the total number of adds. A filter that does not support incremental adds is rebuilt for each load.
         */
        long countAdds() {
            return filter.canOverfill()
                    ? getFullLoad()
                    : loads.stream().mapToLong(load -> load).sum();
        }

        long getFullLoad() {
            return loads.getLast();
        }
    }

    public MeasurementPlan {
        FilterKind kind = filter.kind();
        BuiltInScheme weakest = study == Study.COMPARE_SCHEMES ? BuiltInScheme.CLASSIC : scheme;
        if (weakest == BuiltInScheme.CLASSIC && !kind.isAnySchemeSupported()) {
            throw new InvalidInputException(
                    FilterSpec.formatKindName(kind) + " needs the strong scheme, not the classic one.");
        }
        if (study == Study.SWEEP_HASHES && !FilterSpec.hasConfigurableHashCount(kind)) {
            throw new InvalidInputException(FilterSpec.formatKindName(kind) + " has no number of hashes to sweep.");
        }
        if (study == Study.OVERFILL && !filter.canOverfill()) {
            throw new InvalidInputException(filter.describeOverfillLimit());
        }
        if (FilterSpec.hasConfigurableHashCount(kind)) {
            weakest.createScheme(seed).requireCompatible(filter.parameters().getShape());
        }
        requireMemoryFor(
                filter.withKeyCount(study == Study.OVERFILL ? 2 * filter.keyCount() : filter.keyCount()),
                "Use fewer keys.");
    }

    /**
     * Throws {@link InvalidInputException} if {@code filter} is too large to build, including the temporary memory of
     * its construction.
     */
    static void requireMemoryFor(FilterSpec filter, String hint) {
        long maxBytes = filter.kind().getMaxBytes();
        if (filter.getByteCount() > maxBytes) {
            throw createTooLargeError(
                    filter,
                    "the largest that Bloomscope builds is " + NumberFormats.formatBytes((double) maxBytes) + ". "
                            + hint);
        }
        if (computeRequiredBytes(filter) > Runtime.getRuntime().maxMemory()) {
            throw createOutOfMemoryError(filter, hint);
        }
        if (!filter.canOverfill()
                && filter.kind().getCellCount(filter.parameters(), filter.keyCount()) > MAX_ARRAY_LENGTH) {
            throw createTooLargeError(
                    filter,
                    "Bloomscope builds up to "
                            + NumberFormats.formatCount(
                                    MAX_ARRAY_LENGTH, filter.kind().getCellName()) + ". " + hint);
        }
    }

    static InvalidInputException createOutOfMemoryError(FilterSpec filter, String hint) {
        return createTooLargeError(
                filter,
                "Java has "
                        + NumberFormats.formatBytes(
                                (double) Runtime.getRuntime().maxMemory()) + " in all. " + hint);
    }

    private static long computeRequiredBytes(FilterSpec filter) {
        return filter.kind().getPeakBytes(filter.parameters(), filter.keyCount()) + OVERHEAD_BYTES;
    }

    private static InvalidInputException createTooLargeError(FilterSpec filter, String limit) {
        return new InvalidInputException((filter.kind().equals(FilterKindRegistry.DEFAULT)
                        ? "A filter"
                        : FilterSpec.formatKindName(filter.kind()))
                + " of " + NumberFormats.formatCount(filter.getBitCount(), "bit") + " needs "
                + NumberFormats.formatBytes((double) computeRequiredBytes(filter))
                + " of memory to run, and " + limit);
    }

    public long getKeyCount() {
        return filter.keyCount();
    }

    /** Estimates the running time, in units of one add. */
    public double estimateWork() {
        return trials
                * createSeries().stream()
                        .mapToDouble(series -> (double) series.countAdds()
                                + series.getFullLoad()
                                + MeasurementRunner.PROBE_COST
                                        * series.loads().stream()
                                                .mapToLong(load -> getProbeCount(series.filter(), load))
                                                .sum())
                        .sum();
    }

    public long getFullLoad() {
        return study == Study.OVERFILL ? 2 * getKeyCount() : getKeyCount();
    }

    public long countFilters() {
        return (long) trials * createSeries().size();
    }

    /** Returns the hash counts of a sweep: this plan's count and evenly spaced counts on both sides. */
    public List<Integer> getSweptHashCounts() {
        int hashCount = filter.getHashCount().orElseThrow();
        int max = scheme == BuiltInScheme.CLASSIC
                ? ClassicScheme.HASH_COUNT
                : Math.min(FilterShape.MAX_HASHES, Math.max(8, 2 * hashCount));
        int stride = (max + MAX_SWEEP_POINTS - 1) / MAX_SWEEP_POINTS;
        return IntStream.rangeClosed(1, max)
                .filter(k -> k == 1 || (k - hashCount) % stride == 0)
                .boxed()
                .toList();
    }

    List<Series> createSeries() {
        return switch (study) {
            case DESIGN_LOAD -> List.of(new Series(scheme, filter, List.of(getKeyCount())));
            case FILL, OVERFILL -> List.of(new Series(scheme, filter, computeLoads()));
            case SWEEP_HASHES ->
                getSweptHashCounts().stream()
                        .map(k -> new Series(scheme, filter.withHashes(k), List.of(getKeyCount())))
                        .toList();
            case COMPARE_SCHEMES ->
                Stream.of(BuiltInScheme.values())
                        .map(comparedScheme -> new Series(comparedScheme, filter, computeLoads()))
                        .toList();
        };
    }

    /**
     * Returns the probe count at {@code load}. Intermediate points only shape the curve, so a long run gives them fewer
     * probes.
     */
    long getProbeCount(FilterSpec spec, long load) {
        return spec.equals(filter) && load == getFullLoad() ? probes : Math.max(Math.min(probes, 100_000), probes / 10);
    }

    private List<Long> computeLoads() {
        int steps = filter.canOverfill() ? LOAD_COUNT : REBUILT_LOAD_COUNT;
        return LongStream.rangeClosed(1, steps * getFullLoad() / getKeyCount())
                .map(i -> getKeyCount() * i / steps)
                .filter(load -> load > 0)
                .distinct()
                .boxed()
                .toList();
    }
}
