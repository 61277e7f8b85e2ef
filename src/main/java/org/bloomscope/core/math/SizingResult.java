package org.bloomscope.core.math;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The result of a {@link SizingQuery}: a filter shape and the number of keys that it holds. */
public record SizingResult(SizingQuery query, long keyCount, FilterShape shape) {
    public static SizingResult forRate(long keyCount, double rate) {
        return new SizingQuery(
                        OptionalLong.of(keyCount), OptionalLong.empty(), OptionalDouble.of(rate), OptionalInt.empty())
                .solve();
    }

    public double computeExactRate() {
        return FalsePositiveRates.computeExactRate(shape, keyCount);
    }

    public double computeFillRatio() {
        return FalsePositiveRates.computeFillRatio(shape, keyCount);
    }

    /** Returns a shape with the same bit count and the hash count that minimizes the rate for {@code keyCount} keys. */
    public FilterShape findOptimalShape() {
        return SizingSolver.findOptimalShape(keyCount, shape.cellCount());
    }

    public TextbookSizing computeTextbookSizing() {
        return TextbookSizing.solve(query);
    }
}
