package org.bloomscope.core.hash;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Processes a list of keys in batches. Cache misses dominate the cost of a large filter, so keys are hashed first, and
 * memory is then accessed in branch-free loops that allow many concurrent misses.
 */
public record BatchProcessor(StrongScheme scheme, List<String> keys, int threadCount) {
    /** The number of hash states that fit in the L1 cache. */
    public static final int BATCH_SIZE = 1 << 10;

    /** Large enough that each row of bits is reused many times while it is cached. */
    private static final int SINGLE_THREAD_BLOCK_SIZE = 1 << 15;

    private static final int BLOCK_SIZE = 1 << 17;
    private static final int CHUNK_SIZE = 1 << 20;
    private static final int MIN_KEYS_PER_THREAD = 1 << 12;

    public interface BatchCounter {
        /** Returns the count for the first {@code size} elements of {@code states}, which it may overwrite. */
        int countMatches(long[] states, int size);
    }

    public interface BlockConsumer {
        void accept(long[] states, int size);
    }

    /**
     * Returns the sum of the counts of all batches of initial hash states. Each thread obtains its own counter from
     * {@code counterFactory}.
     */
    public long sumCounts(Supplier<BatchCounter> counterFactory) {
        int partitionCount = getPartitionCount();
        return streamPartitions(partitionCount)
                .mapToLong(partition -> getPartition(partition, partitionCount).countSequentially(counterFactory.get()))
                .sum();
    }

    private long countSequentially(BatchCounter counter) {
        long[] states = new long[Math.min(BATCH_SIZE, keys.size())];
        long total = 0;
        for (int offset = 0; offset < keys.size(); ) {
            int size = Math.min(BATCH_SIZE, keys.size() - offset);
            hashRange(offset, states, 0, size);
            total += counter.countMatches(states, size);
            offset += size;
        }
        return total;
    }

    /** Passes the initial hash states to {@code consumer} in key order, one block at a time, on the calling thread. */
    public void forEachBlock(BlockConsumer consumer) {
        int partitionCount = getPartitionCount();
        long[] states = new long[Math.min(partitionCount == 1 ? SINGLE_THREAD_BLOCK_SIZE : BLOCK_SIZE, keys.size())];
        for (int offset = 0; offset < keys.size(); ) {
            int start = offset;
            int size = Math.min(states.length, keys.size() - start);
            if (partitionCount == 1) {
                hashRange(start, states, 0, size);
            } else {
                streamPartitions(partitionCount)
                        .forEach(partition ->
                                hashRange(start, states, (int) getPartitionStart(size, partition, partitionCount), (int)
                                        getPartitionStart(size, partition + 1, partitionCount)));
            }
            consumer.accept(states, size);
            offset += size;
        }
    }

    private void hashRange(int start, long[] states, int from, int to) {
        for (int i = from; i < to; i++) {
            states[i] = StrongScheme.hashUnseeded(keys.get(start + i));
        }
        // A separate loop lets the compiler vectorize the mixing.
        for (int i = from; i < to; i++) {
            states[i] = scheme.computeFirstState(states[i]);
        }
    }

    /** Returns the number of partitions, one per thread. Each has at least {@link #MIN_KEYS_PER_THREAD} keys, unless there is only one. */
    public int getPartitionCount() {
        return Math.max(1, Math.min(threadCount, keys.size() / MIN_KEYS_PER_THREAD));
    }

    /** Returns the single-threaded processor for one of {@code partitionCount} ranges of the keys. */
    public BatchProcessor getPartition(int partition, int partitionCount) {
        return partitionCount == 1
                ? this
                : new BatchProcessor(
                        scheme,
                        keys.subList((int) getPartitionStart(keys.size(), partition, partitionCount), (int)
                                getPartitionStart(keys.size(), partition + 1, partitionCount)),
                        1);
    }

    public static long getPartitionStart(long total, int partition, int partitionCount) {
        return total * partition / partitionCount;
    }

    public static IntStream streamPartitions(int partitionCount) {
        return partitionCount == 1
                ? IntStream.of(0)
                : IntStream.range(0, partitionCount).parallel();
    }

    /**
     * Passes {@code keys} to {@code action} in chunks, and reports the completed fraction to {@code progress} before
     * each chunk and at the end.
     */
    public static void forEachChunk(List<String> keys, DoubleConsumer progress, Consumer<List<String>> action) {
        for (long offset = 0; offset < keys.size(); offset += CHUNK_SIZE) {
            progress.accept((double) offset / keys.size());
            action.accept(
                    keys.size() <= CHUNK_SIZE
                            ? keys
                            : keys.subList((int) offset, (int) Math.min(keys.size(), offset + CHUNK_SIZE)));
        }
        progress.accept(1);
    }
}
