package org.bloomscope.view.messages.sizing;

import java.util.OptionalLong;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.math.FilterShape;

/** Usage snippets for Guava and RedisBloom, which use the textbook size for a capacity and double hashing. */
record BloomSnippets(long keyCount, double rate) {
    static final long REDIS_MAX_CAPACITY = 1L << 30;
    static final String REDIS_REQUIREMENT = " It needs Redis 8, or the RedisBloom module.";
    private static final double REDIS_MAX_RATE = 0.25;
    private static final double GUAVA_MAX_BITS = (double) Integer.MAX_VALUE * Long.SIZE;
    private static final double LN_2 = Math.log(2);

    /** Below this, the hash count would exceed {@link FilterShape#MAX_HASHES}, and no capacity in range meets the rate. */
    private static final double MIN_RATE = 1e-18;

    UsageSnippet createGuavaSnippet() {
        int hashCount = (int) Math.max(1, Math.round(-Math.log(rate) / LN_2));
        LongFunction<FilterShape> shapeOf = capacity -> createShape(capacity, rate, hashCount);
        // Guava throws if its formula gives 0 bits.
        long minCapacity = Math.max(keyCount, (long) Math.ceil(1 / getBitsPerKey(rate)));
        OptionalLong capacity = findCapacity(shapeOf, minCapacity, (long) (GUAVA_MAX_BITS / getBitsPerKey(rate)));
        if (capacity.isEmpty()) {
            return new UsageSnippet(
                    "Guava", "", "One filter holds up to 17 GB, too little for these keys at this rate.");
        }
        long count = capacity.getAsLong();
        return new UsageSnippet(
                "Guava",
                "BloomFilter.create(Funnels.stringFunnel(StandardCharsets.UTF_8), " + count
                        + (count > Integer.MAX_VALUE ? "L" : "") + ", " + UsageSnippets.formatRate(rate) + ")",
                describeFilter(shapeOf.apply(count), count) + " It has "
                        + shapeOf.apply(count).describe()
                        + ", from MurmurHash3, so a key sets other bits than it does here. Overfilled, it gives no warning.");
    }

    UsageSnippet createRedisSnippet(boolean isScalable) {
        // The stages of a scalable filter have rates of p/2, p/4 and so on.
        double stageRate = Math.min(rate, REDIS_MAX_RATE) / (isScalable ? 2 : 1);
        int hashCount = (int) Math.ceil(-Math.log(stageRate) / LN_2);
        LongFunction<FilterShape> shapeOf = capacity -> createShape(capacity, stageRate, hashCount);
        OptionalLong capacity = findCapacity(shapeOf, keyCount, REDIS_MAX_CAPACITY);
        if (capacity.isEmpty()) {
            return createRedisCapacitySnippet();
        }
        long count = capacity.getAsLong();
        return new UsageSnippet(
                "Redis",
                "BF.RESERVE my_filter " + UsageSnippets.formatRate(Math.min(rate, REDIS_MAX_RATE)) + " " + count
                        + (isScalable ? " EXPANSION 2" : " NONSCALING"),
                describeFilter(shapeOf.apply(count), count)
                        + (rate > REDIS_MAX_RATE ? " It takes rates up to 25%." : "")
                        + (isScalable
                                ? " That is its first stage, where ours starts small. Each later stage takes twice as many keys."
                                : " Past its capacity, an add is an error. Without NONSCALING it would grow.")
                        + REDIS_REQUIREMENT);
    }

    static UsageSnippet createRedisCapacitySnippet() {
        return new UsageSnippet(
                "Redis",
                "",
                "One filter’s capacity is up to " + NumberFormats.formatCount(REDIS_MAX_CAPACITY)
                        + ", too little for these keys at this rate.");
    }

    /** Returns {@code minCapacity} if it meets the rate, or else the least capacity of three significant digits that does. */
    private OptionalLong findCapacity(LongFunction<FilterShape> shapeOf, long minCapacity, long maxCapacity) {
        if (rate < MIN_RATE || minCapacity > maxCapacity) {
            return OptionalLong.empty();
        }
        LongPredicate meetsRate = capacity ->
                RateBounds.meetsTarget(RateBounds.estimateDoubleHashingRate(shapeOf.apply(capacity), keyCount), rate);
        if (meetsRate.test(minCapacity)) {
            return OptionalLong.of(minCapacity);
        }
        long capacity = UsageSnippets.roundUpCount(FilterParameters.findSmallest(
                candidate -> candidate > maxCapacity || (candidate > minCapacity && meetsRate.test(candidate))));
        return capacity > maxCapacity ? OptionalLong.empty() : OptionalLong.of(capacity);
    }

    private String describeFilter(FilterShape shape, long capacity) {
        return "It takes " + NumberFormats.formatBytes((double) shape.getSizeInBytes()) + "."
                + (capacity > keyCount ? UsageSnippets.describeRaisedCount(keyCount) : "");
    }

    private static FilterShape createShape(long capacity, double rate, int hashCount) {
        long bitCount = Math.max(1, (long) (capacity * getBitsPerKey(rate)));
        return new FilterShape((bitCount + Long.SIZE - 1) / Long.SIZE * Long.SIZE, hashCount);
    }

    private static double getBitsPerKey(double rate) {
        return -Math.log(rate) / (LN_2 * LN_2);
    }
}
