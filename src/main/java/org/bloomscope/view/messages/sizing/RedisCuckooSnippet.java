package org.bloomscope.view.messages.sizing;

import org.bloomscope.common.text.NumberFormats;

/** The {@code CF.RESERVE} line. RedisBloom adds a second filter at the first failed insert, so no insert may fail. */
final class RedisCuckooSnippet {
    /**
     * RedisBloom evicts a bucket's slots in a fixed order, which cycles early with 1 or 2 slots. With 3 slots and
     * {@link #MAX_ITERATIONS}, the first insert fails at a load of about 94%.
     */
    private static final int BUCKET_SIZE = 3;

    private static final int MAX_ITERATIONS = 500;
    private static final double MAX_LOAD = 0.9;
    /** The load at the first failed insert varies more in a small table. */
    private static final int SPARE_SLOTS = 8;

    private static final int FINGERPRINT_COUNT = 255;

    private RedisCuckooSnippet() {}

    static UsageSnippet createSnippet(long keyCount, double rate) {
        // A query compares its fingerprint with those in two buckets.
        double bucketsTimesRate = 2.0 * keyCount / FINGERPRINT_COUNT;
        double minBucketCount = Math.max(bucketsTimesRate / rate, (keyCount + SPARE_SLOTS) / MAX_LOAD / BUCKET_SIZE);
        long bucketCount =
                UsageSnippets.roundUpToPowerOfTwo(Math.min(minBucketCount, BloomSnippets.REDIS_MAX_CAPACITY));
        long slotCount = bucketCount * BUCKET_SIZE;
        if (slotCount > BloomSnippets.REDIS_MAX_CAPACITY) {
            return BloomSnippets.createRedisCapacitySnippet();
        }
        return new UsageSnippet(
                "Redis",
                "CF.RESERVE my_filter " + slotCount + " BUCKETSIZE " + BUCKET_SIZE + " MAXITERATIONS " + MAX_ITERATIONS,
                "It takes " + NumberFormats.formatBytes((double) slotCount) + " and gives about "
                        + NumberFormats.formatRate(bucketsTimesRate / bucketCount, 2) + " with "
                        + NumberFormats.formatCount(keyCount, "key")
                        + ". Its fingerprints always have 8 bits, so a lower rate takes more buckets, and those are a power of two. When full it adds another filter, which raises the rate."
                        + BloomSnippets.REDIS_REQUIREMENT);
    }
}
