package org.bloomscope.core.math;

import java.util.OptionalInt;

/** The result of the standard sizing formulas. {@code hashCount} may exceed the limit of {@link FilterShape}. */
public record TextbookSizing(long keyCount, long bitCount, long hashCount) {
    private static final double LN2 = Math.log(2);
    // The formula gives a larger hash count only if the rate underflows a double.
    private static final int MAX_HASHES_BEFORE_UNDERFLOW = 1_400;

    public static TextbookSizing solve(SizingQuery query) {
        OptionalInt fixedHashCount = query.hashCount();
        long keyCount = query.keyCount()
                .orElseGet(() -> Math.max(1, (long) (query.bitCount().orElseThrow()
                        / computeBitsPerKey(query.rate().orElseThrow(), fixedHashCount))));
        long bitCount = query.bitCount()
                .orElseGet(() -> computeBitCount(keyCount, query.rate().orElseThrow(), fixedHashCount));
        return new TextbookSizing(
                keyCount,
                bitCount,
                fixedHashCount.isPresent() ? fixedHashCount.getAsInt() : computeHashCount(keyCount, bitCount));
    }

    static long computeBitCount(long keyCount, double rate, OptionalInt hashCount) {
        return (long) Math.ceil(keyCount * computeBitsPerKey(rate, hashCount));
    }

    static long computeHashCount(long keyCount, long bitCount) {
        return Math.max(1, Math.round(computeIdealHashCount(keyCount, bitCount)));
    }

    /** Returns the optimal hash count before rounding. */
    public static double computeIdealHashCount(long keyCount, long bitCount) {
        return (double) bitCount / keyCount * LN2;
    }

    public double computeApproximateRate() {
        return FalsePositiveRates.computeApproximateRate(bitCount, hashCount, keyCount);
    }

    public double computeExactRate() {
        return hashCount > MAX_HASHES_BEFORE_UNDERFLOW
                ? 0
                : FalsePositiveRates.computeExactRate(bitCount, (int) hashCount, keyCount);
    }

    private static double computeBitsPerKey(double rate, OptionalInt hashCount) {
        if (hashCount.isEmpty()) {
            return -Math.log(rate) / (LN2 * LN2);
        }
        // Computes log(1 − p^(1/k)) with whichever of log1p and expm1 preserves precision.
        double logFill = Math.log(rate) / hashCount.getAsInt();
        return -hashCount.getAsInt()
                / (logFill < -LN2 ? Math.log1p(-Math.exp(logFill)) : Math.log(-Math.expm1(logFill)));
    }
}
