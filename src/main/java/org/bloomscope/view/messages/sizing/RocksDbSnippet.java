package org.bloomscope.view.messages.sizing;

import java.util.Arrays;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterParameters;

/**
 * Creates the filter policy snippet. RocksDB is configured in bits per key, and sets all bits of a key within one
 * 512-bit block.
 */
final class RocksDbSnippet {
    private static final int BITS_PER_BLOCK = 512;
    private static final int MAX_HASH_COUNT = 24;
    private static final int MIN_DECIBITS = 10;
    private static final int MAX_DECIBITS = 1_000;
    /**
     * The maximum tenths of a bit per key at which RocksDB uses 1, 2, 3… hashes. Above the last, it adds one hash per 2
     * bits.
     */
    private static final int[] MAX_DECIBITS_BY_HASH_COUNT = {20, 35, 51, 66, 83, 100, 117, 140, 160, 183, 220, 280};

    private RocksDbSnippet() {}

    static UsageSnippet createSnippet(double rate) {
        long decibits = FilterParameters.findSmallest(candidate -> candidate > MAX_DECIBITS
                || (candidate >= MIN_DECIBITS && RateBounds.meetsTarget(estimateRate((int) candidate), rate)));
        return decibits > MAX_DECIBITS
                ? new UsageSnippet("RocksDB", "", "It stops at 100 bits per key, which cannot reach this rate.")
                : new UsageSnippet(
                        "RocksDB",
                        "table_options.filter_policy.reset(rocksdb::NewBloomFilterPolicy("
                                + NumberFormats.formatSignificant(decibits / 10.0, 3) + "));",
                        "It takes bits per key, not a rate, and builds a filter for each file on disk. Its blocks have 512 bits and no rows, so its size differs from ours. This is for format_version 5 or later.");
    }

    private static double estimateRate(int decibits) {
        return RateBounds.estimateBlockedRate(BITS_PER_BLOCK, getHashCount(decibits), decibits / 10.0);
    }

    private static int getHashCount(int decibits) {
        int index = Arrays.binarySearch(MAX_DECIBITS_BY_HASH_COUNT, decibits);
        int hashCount = index >= 0 ? index + 1 : -index;
        return hashCount <= MAX_DECIBITS_BY_HASH_COUNT.length
                ? hashCount
                : Math.min(MAX_HASH_COUNT, (decibits - 1) / 20 - 1);
    }
}
