package org.bloomscope.analysis.sizing;

import java.util.List;
import java.util.OptionalInt;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;

/** The smallest filter of each kind for the same key count and rate. */
public record KindComparison(long keyCount, double rate, List<FilterSpec> specs) {
    /** Excludes any kind whose removal causes false negatives, because it exists only for teaching. */
    public static final List<FilterKind> KINDS = FilterKindRegistry.ALL.stream()
            .filter(kind -> kind.getRemoval() != FilterKind.Removal.ALL_COPIES)
            .toList();

    public static KindComparison of(long keyCount, double rate) {
        return new KindComparison(
                keyCount,
                rate,
                KINDS.stream()
                        .map(kind -> FilterSpec.forRate(kind, keyCount, rate, OptionalInt.empty()))
                        .toList());
    }

    /**
     * Returns the comparison at the rate of {@code query}, or at the clamped rate of {@code spec} if the query has
     * none.
     */
    public static KindComparison fromSpec(FilterSpec spec, SizingQuery query) {
        return of(spec.keyCount(), query.rate().orElseGet(() -> clampRate(spec.getPredictedRate())));
    }

    /** Clamps {@code rate} to the range that a filter can be sized for. */
    public static double clampRate(double rate) {
        return Math.clamp(rate, SizingSolver.MIN_RATE, 0.5);
    }

    /** Returns the information-theoretic lower bound on bits per key. */
    public double getMinBitsPerKey() {
        return -Math.log(rate) / Math.log(2);
    }
}
