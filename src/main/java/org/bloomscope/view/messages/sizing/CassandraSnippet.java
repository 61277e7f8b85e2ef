package org.bloomscope.view.messages.sizing;

import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FilterShape;

/**
 * Creates the {@code bloom_filter_fp_chance} snippet. Cassandra uses an integer number of bits per key and double
 * hashing.
 */
final class CassandraSnippet {
    /** The rate at 20 bits per key, the last entry of Cassandra's table. */
    private static final double MIN_RATE = 6.71e-5;
    /** From 0.393, Cassandra uses 1 bit per key and 2 hashes, which gives a rate of 75%. */
    private static final double MAX_RATE = 0.39;

    private static final int EXCESS_BITS = 20;

    private CassandraSnippet() {}

    static UsageSnippet createSnippet(long keyCount, double rate) {
        if (rate <= MIN_RATE) {
            return new UsageSnippet(
                    "Cassandra", "", "It takes only rates above " + NumberFormats.formatPercent(MIN_RATE) + ".");
        }
        for (double setting = Math.min(rate, MAX_RATE);
                setting > MIN_RATE;
                setting = NumberFormats.roundToDigits(setting * 0.9, 2)) {
            if (RateBounds.meetsTarget(
                    RateBounds.estimateDoubleHashingRate(computeShape(keyCount, setting), keyCount), rate)) {
                return new UsageSnippet(
                        "Cassandra",
                        "ALTER TABLE my_table WITH bloom_filter_fp_chance = " + UsageSnippets.formatRate(setting) + ";",
                        (setting < rate ? "The setting is below your rate, which it would otherwise miss. " : "")
                                + "Each file on disk has a filter of its own partition keys, at a whole number of bits per key, so you give no count. Old files keep their filters until they are rewritten.");
            }
        }
        return new UsageSnippet(
                "Cassandra", "", "It stops at 20 bits per key, which cannot promise this rate for so few keys.");
    }

    /**
     * Returns the shape with the fewest bits per key, and then the fewest hashes, whose textbook rate is at most {@code
     * setting}.
     */
    private static FilterShape computeShape(long keyCount, double setting) {
        for (int bitsPerKey = 2; ; bitsPerKey++) {
            for (int hashCount = 1; hashCount <= bitsPerKey; hashCount++) {
                if (Math.pow(-Math.expm1(-(double) hashCount / bitsPerKey), hashCount) <= setting) {
                    long bitCount = keyCount * bitsPerKey + EXCESS_BITS;
                    return new FilterShape((bitCount + Long.SIZE - 1) / Long.SIZE * Long.SIZE, hashCount);
                }
            }
        }
    }
}
