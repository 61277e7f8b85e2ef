package org.bloomscope.view.messages.sizing;

import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterParameters;

/**
 * Creates the parquet-hadoop properties. Parquet's sizing formula assumes evenly filled blocks, so it can allocate too
 * few bytes.
 */
final class ParquetSnippet {
    private static final int BITS_PER_BLOCK = 256;
    private static final int HASH_COUNT = 8;
    private static final long MIN_BYTES = BITS_PER_BLOCK / Byte.SIZE;
    private static final long DEFAULT_MAX_BYTES = 1 << 20;
    private static final long MAX_BYTES = 1 << 27;

    private ParquetSnippet() {}

    static UsageSnippet createSnippet(long keyCount, double rate) {
        if (!meetsRate(MAX_BYTES, keyCount, rate)) {
            return new UsageSnippet("Parquet", "", "A filter stops at 128 MiB, too small for these keys at this rate.");
        }
        long distinctCount = meetsRate(getByteCount(keyCount, rate), keyCount, rate)
                ? keyCount
                : UsageSnippets.roundUpCount(FilterParameters.findSmallest(candidate -> candidate > keyCount
                        && meetsRate(getByteCount(UsageSnippets.roundUpCount(candidate), rate), keyCount, rate)));
        long byteCount = getByteCount(distinctCount, rate);
        return new UsageSnippet(
                "Parquet",
                "parquet.enable.dictionary#my_column=false\nparquet.bloom.filter.expected.ndv#my_column="
                        + distinctCount + "\nparquet.bloom.filter.fpp#my_column=" + UsageSnippets.formatRate(rate)
                        + (byteCount > DEFAULT_MAX_BYTES ? "\nparquet.bloom.filter.max.bytes=" + byteCount : ""),
                "It takes " + NumberFormats.formatBytes((double) byteCount) + " for each row group of up to "
                        + NumberFormats.formatCount(keyCount, "distinct value") + "."
                        + (distinctCount > keyCount ? UsageSnippets.describeRaisedCount(keyCount) : "")
                        + " These are settings of the Java writer, as Spark uses. It writes no filter for a dictionary-encoded column.");
    }

    private static boolean meetsRate(long byteCount, long keyCount, double rate) {
        double bitsPerKey = (double) byteCount * Byte.SIZE / keyCount;
        return bitsPerKey >= 1
                && RateBounds.meetsTarget(RateBounds.estimateBlockedRate(BITS_PER_BLOCK, HASH_COUNT, bitsPerKey), rate);
    }

    /** The size that Parquet allocates for {@code distinctCount} values at {@code rate}. */
    private static long getByteCount(long distinctCount, double rate) {
        long bitCount = (long) Math.min(
                MAX_BYTES * Byte.SIZE,
                -HASH_COUNT * (double) distinctCount / Math.log(1 - Math.pow(rate, 1.0 / HASH_COUNT)));
        // Parquet means to round up to whole blocks, but its mask clears one bit only.
        long maskedBitCount = (bitCount + BITS_PER_BLOCK - 1) & ~BITS_PER_BLOCK;
        long byteCount = maskedBitCount / Byte.SIZE;
        return Math.clamp(UsageSnippets.roundUpToPowerOfTwo((double) byteCount), MIN_BYTES, MAX_BYTES);
    }
}
