package org.bloomscope.analysis.measurement;

import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingSolver;

/** Computes the filter and probe counts that give a narrow 95% confidence interval for the expected rate. */
public final class SampleSizes {
    private static final double TARGET_FALSE_POSITIVES = 1_000;
    private static final double MIN_PROBES = 1e5;
    private static final double MAX_PROBES = 1e8;
    private static final int MIN_PROBES_PER_FILTER = 100;
    // An interval that ignores this fraction of its variance still has 94% coverage.
    private static final double NEGLIGIBLE_FRACTION = 0.1;
    // With only a few filters, the variance estimate is so uncertain that the interval is wider than for one filter.
    private static final int MIN_MULTIPLE_FILTERS = 30;
    private static final int MAX_FILTERS = 10_000;

    private SampleSizes() {}

    /**
     * Returns 1 if a single filter is large enough to be representative. Small filters vary, so their mean needs many.
     */
    public static int computeFilterCount(FilterSpec filter) {
        double needed = computeRequiredFilters(filter, computeTotalProbes(filter));
        return needed <= 1
                ? 1
                : (int) NumberFormats.roundToDigits(Math.clamp(needed, MIN_MULTIPLE_FILTERS, MAX_FILTERS), 1);
    }

    public static long computeProbesPerFilter(FilterSpec filter, int filters) {
        return Math.max(
                MIN_PROBES_PER_FILTER, (long) NumberFormats.roundToDigits(computeTotalProbes(filter) / filters, 2));
    }

    /**
     * Returns whether {@code probes} queries can distinguish one filter's rate from the mean over all filters of its
     * shape.
     */
    static boolean canDetectFilterVariance(FilterSpec filter, long probes) {
        // The threshold of 2 keeps the rounding of the default probe count from triggering this.
        return computeRequiredFilters(filter, (double) probes) > 2;
    }

    private static double computeTotalProbes(FilterSpec filter) {
        return Math.clamp(TARGET_FALSE_POSITIVES / filter.getPredictedRate(), MIN_PROBES, MAX_PROBES);
    }

    /**
     * Returns the filter count at which the variance between filters is negligible compared with the sampling variance
     * of {@code probes} queries.
     */
    private static double computeRequiredFilters(FilterSpec filter, double probes) {
        double rate = filter.getPredictedRate();
        if (probes * Math.min(rate, 1 - rate) < 0.01) {
            return 1;
        }
        double probeVariance = (1 - rate) / (rate * probes);
        return computeRelativeVariance(filter) / (NEGLIGIBLE_FRACTION * probeVariance);
    }

    /** For a kind that is not a single array, the variance is estimated from a standard filter with the same rate. */
    private static double computeRelativeVariance(FilterSpec filter) {
        if (FilterSpec.hasConfigurableHashCount(filter.kind())) {
            return FalsePositiveRates.computeRelativeVariance(
                    filter.parameters().getShape(), filter.keyCount());
        }
        FilterShape equivalentShape = SizingSolver.recommendShape(
                filter.keyCount(), Math.clamp(filter.getPredictedRate(), SizingSolver.MIN_RATE, 0.5));
        return filter.kind().getVariationFactor()
                * FalsePositiveRates.computeRelativeVariance(equivalentShape, filter.keyCount());
    }
}
