package org.bloomscope.core.math;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import org.bloomscope.common.text.NumberParser;

/** Searches for the bit count, key count or hash count that meets a target, using the exact false-positive rate. */
public final class SizingSolver {
    public static final long MAX_KEYS = 1_000_000_000_000L;
    public static final long MAX_BITS = 1_000_000_000_000_000L;
    public static final double MIN_RATE = NumberParser.MIN_RATE;

    private SizingSolver() {}

    /** Returns the smallest shape whose exact rate, with the optimal hash count, is at most {@code rate}. */
    public static FilterShape recommendShape(long keyCount, double rate) {
        return findSmallestShape(keyCount, rate, OptionalInt.empty()).orElseThrow();
    }

    /**
     * Returns the smallest shape that meets {@code rate}, using {@code hashCount} if it is present. Returns empty if
     * that needs more than {@link #MAX_BITS}.
     */
    public static Optional<FilterShape> findSmallestShape(long keyCount, double rate, OptionalInt hashCount) {
        // The approximate rate never exceeds the exact rate, so the textbook size is a lower bound.
        long bitCount = searchFirst(
                TextbookSizing.computeBitCount(keyCount, rate, hashCount),
                MAX_BITS,
                size -> isWithinTargetRate(keyCount, size, hashCount, rate));
        return bitCount > MAX_BITS ? Optional.empty() : Optional.of(createShape(keyCount, bitCount, hashCount));
    }

    /** Returns the largest key count whose exact rate is at most {@code rate}, from 0 to {@link #MAX_KEYS} + 1. */
    static long findMaxKeyCount(long bitCount, double rate, OptionalInt hashCount) {
        return searchFirst(1, MAX_KEYS + 1, keyCount -> !isWithinTargetRate(keyCount, bitCount, hashCount, rate)) - 1;
    }

    static FilterShape createShape(long keyCount, long bitCount, OptionalInt hashCount) {
        return hashCount.isPresent()
                ? new FilterShape(bitCount, hashCount.getAsInt())
                : findOptimalShape(keyCount, bitCount);
    }

    /** Returns the shape with {@code bitCount} bits and the hash count that minimizes the exact rate. */
    public static FilterShape findOptimalShape(long keyCount, long bitCount) {
        FilterShape best = new FilterShape(
                bitCount, (int) Math.min(FilterShape.MAX_HASHES, TextbookSizing.computeHashCount(keyCount, bitCount)));
        double minRate = FalsePositiveRates.computeExactRate(best, keyCount);
        for (int direction : new int[] {-1, 1}) {
            for (int hashCount = best.hashCount() + direction;
                    hashCount >= 1 && hashCount <= FilterShape.MAX_HASHES;
                    hashCount += direction) {
                FilterShape next = new FilterShape(bitCount, hashCount);
                double rate = FalsePositiveRates.computeExactRate(next, keyCount);
                if (rate >= minRate) {
                    break;
                }
                best = next;
                minRate = rate;
            }
        }
        return best;
    }

    private static boolean isWithinTargetRate(long keyCount, long bitCount, OptionalInt hashCount, double rate) {
        return FalsePositiveRates.computeExactRate(createShape(keyCount, bitCount, hashCount), keyCount) <= rate;
    }

    /**
     * Returns the first number from {@code start} to {@code limit} that satisfies the monotonic {@code predicate}, or
     * {@code limit + 1} if none does.
     */
    private static long searchFirst(long start, long limit, LongPredicate predicate) {
        long high = Math.min(start, limit + 1);
        long low = high - 1;
        for (long stride = 1 + high / 1000; high <= limit && !predicate.test(high); stride *= 2) {
            low = high;
            high = Math.min(high + stride, limit + 1);
        }
        while (high - low > 1) {
            long middle = (low + high) / 2;
            if (predicate.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }
}
