package org.bloomscope.view.messages.sizing;

import org.bloomscope.core.math.FilterShape;

/** Upper estimates of the expected false-positive rate of other systems' filters, whose hashing is not ideal. */
final class RateBounds {
    /** The textbook size misses its target slightly, since its hash count is rounded: 1.004% for 1%. */
    private static final double TOLERANCE = 1.01;

    private RateBounds() {}

    /** Whether {@code rate} is at most {@code targetRate}, within a relative tolerance of 1%. */
    static boolean meetsTarget(double rate, double targetRate) {
        return rate <= targetRate * TOLERANCE;
    }

    /** The rate of a filter of {@code shape} that holds {@code keyCount} keys at indexes (h1 + i × h2) mod m. */
    static double estimateDoubleHashingRate(FilterShape shape, long keyCount) {
        double bitCount = (double) shape.cellCount();
        double fill = estimateFill(bitCount, shape.hashCount(), keyCount);
        // A query whose h2 has period d reads only d bits. At most d of the m values of h2 have that period.
        double rate = Math.pow(fill, shape.hashCount());
        for (int period = 1; period < shape.hashCount(); period++) {
            rate += period * Math.pow(fill, period) / bitCount;
        }
        // A query with a member's h2, or its negative, can overlap that member's indexes at any shift.
        for (int shift = 1 - shape.hashCount(); shift < shape.hashCount(); shift++) {
            rate += 2.0 * keyCount / (bitCount * bitCount) * Math.pow(fill, Math.abs(shift));
        }
        return rate;
    }

    /**
     * The rate of a blocked filter that derives a key's bits within its block from a 32-bit hash. Block loads follow
     * a Poisson distribution, whose first term underflows unless {@code bitsPerKey} is at least 1.
     */
    static double estimateBlockedRate(int bitsPerBlock, int hashCount, double bitsPerKey) {
        double meanKeyCount = bitsPerBlock / bitsPerKey;
        double probability = Math.exp(-meanKeyCount);
        // A query collides with a member's 32-bit hash, or with one that gives nearly the same bits.
        double rate = 4 * meanKeyCount / 0x1p32;
        for (int keyCount = 1; keyCount < 2 * meanKeyCount + 100; keyCount++) {
            probability *= meanKeyCount / keyCount;
            rate += probability * Math.pow(estimateFill(bitsPerBlock, hashCount, keyCount), hashCount);
        }
        return rate;
    }

    /** The fill of a partitioned filter, whose rate is never below that of a standard filter of the same shape. */
    private static double estimateFill(double bitCount, int hashCount, long keyCount) {
        return -Math.expm1(keyCount * Math.log1p(-hashCount / bitCount));
    }
}
