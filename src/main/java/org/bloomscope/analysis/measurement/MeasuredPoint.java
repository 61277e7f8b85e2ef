package org.bloomscope.analysis.measurement;

import java.util.OptionalDouble;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.math.ConfidenceInterval;

/** The false positives counted so far across all filters of one shape, scheme and load. */
public record MeasuredPoint(
        BuiltInScheme scheme,
        FilterSpec filter,
        int filters,
        long probes,
        long falsePositives,
        double squaredDeviations) {

    static MeasuredPoint createEmpty(BuiltInScheme scheme, FilterSpec filter) {
        return new MeasuredPoint(scheme, filter, 0, 0, 0, 0);
    }

    MeasuredPoint withFilter(long moreProbes, long hits) {
        double rate = (double) hits / moreProbes;
        double newMean = (double) (falsePositives + hits) / (probes + moreProbes);
        double deviations = filters == 0 ? 0 : squaredDeviations + (rate - getMeasuredRate()) * (rate - newMean);
        return new MeasuredPoint(scheme, filter, filters + 1, probes + moreProbes, falsePositives + hits, deviations);
    }

    public long getKeyCount() {
        return filter.keyCount();
    }

    public double getMeasuredRate() {
        return (double) falsePositives / probes;
    }

    public ConfidenceInterval computeInterval() {
        return ConfidenceInterval.of(falsePositives, probes, filters, squaredDeviations);
    }

    /** Returns the predicted rate, or empty for the classic scheme, which has no formula. */
    public OptionalDouble getPredictedRate() {
        return scheme == BuiltInScheme.STRONG ? OptionalDouble.of(filter.getPredictedRate()) : OptionalDouble.empty();
    }

    /** Formats the measured rate, or its upper bound if no false positive was found. */
    public String describeRate() {
        return falsePositives == 0
                ? "below " + NumberFormats.formatRate(computeInterval().high(), 2)
                : formatComparableRate(getMeasuredRate());
    }

    public String describeInterval() {
        return NumberFormats.formatRateRange(
                computeInterval().low(), computeInterval().high());
    }

    /** Formats {@code rate} in the same notation as the interval, for easy comparison. */
    public String formatComparableRate(double rate) {
        return NumberFormats.formatComparableRate(rate, computeInterval().high(), 3);
    }

    /** Returns whether the interval estimates a single filter's rate, which may differ from the predicted mean. */
    public boolean isSingleFilterEstimate() {
        return filters == 1 && SampleSizes.canDetectFilterVariance(filter, probes);
    }
}
