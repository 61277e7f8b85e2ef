package org.bloomscope.core.cuckoo;

import static org.bloomscope.core.hash.StrongScheme.advanceState;
import static org.bloomscope.core.hash.StrongScheme.toIndex;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.bloomscope.core.Filter;
import org.bloomscope.core.HashStepsBuilder;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.BatchProcessor;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;

/** A cuckoo filter that uses the strong scheme and supports any bucket count. Untraced operations use fast paths. */
final class StrongCuckooFilter extends CuckooFilter {
    private static final int PREFETCH_COUNT = 256;
    private static final long BITS_IN_CACHE = 32L << 20;
    private static final int MAX_PREFETCH_MOVES = 16;

    private final StrongScheme scheme;
    private final long fingerprintCount;

    StrongCuckooFilter(BucketArray buckets, StrongScheme scheme) {
        super(buckets, buckets.bucketCount);
        this.scheme = scheme;
        fingerprintCount = (1L << buckets.fingerprintBits) - 1;
    }

    @Override
    long computeState(String key) {
        return scheme.computeFirstState(key);
    }

    @Override
    long getFingerprint(long state) {
        return 1 + toIndex(state, fingerprintCount);
    }

    @Override
    long getFirstBucket(long state) {
        return toIndex(advanceState(state), buckets.bucketCount);
    }

    /**
     * Subtraction from a fixed sum is its own inverse, like the xor in the paper, and stays in range for any bucket
     * count.
     */
    @Override
    public long getAlternateBucket(long bucket, long fingerprint) {
        long difference = computeBucketSum(fingerprint) - bucket;
        return difference + (buckets.bucketCount & (difference >> 63));
    }

    /**
     * Returns the sum of the two buckets of {@code fingerprint}, modulo the bucket count. If that count is even, the
     * sum is odd so that the buckets differ.
     */
    private long computeBucketSum(long fingerprint) {
        return toIndex(StrongScheme.mix(fingerprint), buckets.bucketCount) | (~buckets.bucketCount & 1);
    }

    @Override
    long chooseVictimSlot(long bucket, long choiceHash, long[] chain, int moveCount) {
        return toIndex(choiceHash, buckets.slotsPerBucket);
    }

    @Override
    public HashScheme getScheme() {
        return scheme;
    }

    @Override
    public void addAll(List<String> keys, int threadCount) {
        new BatchProcessor(scheme, keys, threadCount).forEachBlock((states, size) -> addStates(states, size, false));
    }

    /** Adds {@code keys}, and returns false as soon as a rejected key would be a false negative. */
    boolean tryFill(List<String> keys, int threadCount, DoubleConsumer progress) {
        boolean[] complete = {true};
        BatchProcessor.forEachChunk(keys, progress, chunk -> {
            if (complete[0]) {
                new BatchProcessor(scheme, chunk, threadCount)
                        .forEachBlock((states, size) -> complete[0] = complete[0] && addStates(states, size, true));
            }
        });
        return complete[0];
    }

    private boolean addStates(long[] states, int size, boolean stopOnFalseNegative) {
        Prefetcher prefetcher = new Prefetcher();
        for (int start = 0; start < size; start += PREFETCH_COUNT) {
            int end = Math.min(size, start + PREFETCH_COUNT);
            if (buckets.bucketCount * buckets.slotsPerBucket * buckets.fingerprintBits > BITS_IN_CACHE) {
                prefetcher.prefetchChains(states, start, end);
            }
            for (int i = addUntilBucketsFull(states, start, end);
                    i < end;
                    i = addUntilBucketsFull(states, i + 1, end)) {
                if (!add(states[i], Tracer.NONE)
                        && stopOnFalseNegative
                        && findCell(states[i], Tracer.NONE) == BucketArray.NONE) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * The fast path for keys that have a free slot. Returns the index of the first key that needs the general path, or
     * {@code to} if there is none.
     */
    private int addUntilBucketsFull(long[] states, int from, int to) {
        for (int i = from; i < to; i++) {
            long fingerprint = getFingerprint(states[i]);
            long bucket = getFirstBucket(states[i]);
            if (!buckets.tryInsertFast(bucket, fingerprint)
                    && !buckets.tryInsertFast(getAlternateBucket(bucket, fingerprint), fingerprint)) {
                return i;
            }
        }
        return to;
    }

    @Override
    public long countPositives(List<String> keys, int threadCount) {
        return new BatchProcessor(scheme, keys, threadCount).sumCounts(() -> {
            long[] firstBuckets = new long[Math.min(BatchProcessor.BATCH_SIZE, keys.size())];
            long[] alternateBuckets = new long[firstBuckets.length];
            return (states, size) -> buckets.canReadBucketAtOnce()
                    ? countMatches(states, size, firstBuckets, alternateBuckets)
                    : (int) Arrays.stream(states, 0, size)
                            .filter(state -> findCell(state, Tracer.NONE) != BucketArray.NONE)
                            .count();
        });
    }

    private int countMatches(long[] states, int size, long[] firstBuckets, long[] alternateBuckets) {
        for (int i = 0; i < size; i++) {
            firstBuckets[i] = getFirstBucket(states[i]);
            states[i] = getFingerprint(states[i]);
            alternateBuckets[i] = getAlternateBucket(firstBuckets[i], states[i]);
        }
        for (int i = 0; i < size; i++) {
            firstBuckets[i] = buckets.readBucket(firstBuckets[i]);
            alternateBuckets[i] = buckets.readBucket(alternateBuckets[i]);
        }
        int count = 0;
        for (int i = 0; i < size; i++) {
            count += Long.signum(buckets.computeMatchMask(firstBuckets[i], states[i])
                            | buckets.computeMatchMask(alternateBuckets[i], states[i]))
                    & 1;
        }
        return count;
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return new StrongCuckooFilter(buckets.copy(), scheme);
    }

    @Override
    public HashScheme.Calculation explainHash(String key, int hash) {
        long state = scheme.computeFirstState(key);
        long fingerprint = getFingerprint(state);
        if (hash < 2) {
            return hash == 1
                    ? scheme.explainHash(key, 1, buckets.bucketCount)
                    : HashStepsBuilder.appendStep(
                            scheme.explainHash(key, 0, fingerprintCount), "+ 1, as 0 means empty", fingerprint);
        }
        long first = getFirstBucket(state);
        long sum = computeBucketSum(fingerprint);
        return new HashScheme.Calculation(
                "The paper’s other bucket is i xor h, which needs a power of two of buckets. This filter takes h − i, which works for any number. Either gives one bucket from the other, without the key.",
                List.of(
                        new HashScheme.Row("f", "the fingerprint", Long.toString(fingerprint)),
                        new HashScheme.Row("i", "the first bucket", Long.toString(first)),
                        new HashScheme.Row("h", "a hash of f", Long.toString(sum)),
                        new HashScheme.Row(
                                "",
                                "(" + sum + " − " + first + ") mod " + buckets.bucketCount,
                                Long.toString(getAlternateBucket(first, fingerprint)))));
    }

    /**
     * Prefetches buckets for the next insertions, which must run sequentially, by following their eviction chains in
     * lockstep without writing. If one insertion changes the chain of another, only performance is affected.
     */
    private final class Prefetcher {
        private final long[] bucketIndexes = new long[PREFETCH_COUNT];
        private final long[] choiceHashes = new long[PREFETCH_COUNT];
        private final long[] pendingFingerprints = new long[PREFETCH_COUNT];
        private final long[] bucketContents = new long[PREFETCH_COUNT];

        void prefetchChains(long[] states, int from, int to) {
            int activeCount = to - from;
            for (int i = 0; i < activeCount; i++) {
                bucketIndexes[i] = getFirstBucket(states[from + i]);
                pendingFingerprints[i] = getFingerprint(states[from + i]);
                choiceHashes[i] = advanceState(states[from + i]);
            }
            for (int move = -1; move < MAX_PREFETCH_MOVES && activeCount > 0; move++) {
                activeCount = retainBlockedChains(activeCount);
                for (int i = 0; i < activeCount; i++) {
                    if (move >= 0) {
                        choiceHashes[i] = advanceState(choiceHashes[i]);
                        pendingFingerprints[i] = buckets.cells.get(bucketIndexes[i] * buckets.slotsPerBucket
                                + toIndex(choiceHashes[i], buckets.slotsPerBucket));
                    }
                    bucketIndexes[i] = getAlternateBucket(bucketIndexes[i], pendingFingerprints[i]);
                }
            }
        }

        private int retainBlockedChains(int activeCount) {
            for (int i = 0; i < activeCount; i++) {
                bucketContents[i] = buckets.readBucket(bucketIndexes[i]);
            }
            int keptCount = 0;
            for (int i = 0; i < activeCount; i++) {
                bucketIndexes[keptCount] = bucketIndexes[i];
                choiceHashes[keptCount] = choiceHashes[i];
                pendingFingerprints[keptCount] = pendingFingerprints[i];
                keptCount += 1 - (Long.signum(buckets.computeMatchMask(bucketContents[i], 0)) & 1);
            }
            return keptCount;
        }
    }
}
