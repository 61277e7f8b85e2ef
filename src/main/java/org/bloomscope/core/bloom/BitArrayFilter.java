package org.bloomscope.core.bloom;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.hash.BatchProcessor;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

/** An {@link IndexedFilter} whose cells are bits. It is not safe for concurrent modification. */
public abstract class BitArrayFilter extends IndexedFilter {
    public static final long MAX_BITS = (Integer.MAX_VALUE - 8L) * Long.SIZE;

    protected static final int LONGS_IN_CACHE = 1 << 20;

    private static final long MAX_BYTES_IN_COPIES = 16 << 20;
    // Every writer thread computes every index, so additional writers give diminishing returns.
    private static final int MAX_WRITERS = 4;

    protected final long[] array;

    protected BitArrayFilter(FilterShape shape, HashScheme scheme) {
        super(shape, scheme);
        array = new long[Math.toIntExact((shape.cellCount() + Long.SIZE - 1) / Long.SIZE)];
    }

    @Override
    public final int getCell(long index) {
        return (int) (array[(int) (index >>> 6)] >>> index) & 1;
    }

    @Override
    protected final void setCell(long index, int value) {
        int longIndex = (int) (index >>> 6);
        array[longIndex] = (array[longIndex] & ~(1L << index)) | ((long) value << index);
    }

    @Override
    public final long countSetCells(long from, long to) {
        if (from >= to) {
            return 0;
        }
        int first = (int) (from >>> 6);
        int last = (int) ((to - 1) >>> 6);
        long count = 0;
        for (int i = first; i <= last; i++) {
            count += Long.bitCount(array[i]);
        }
        return count - Long.bitCount(array[first] & ~(-1L << from)) - Long.bitCount(array[last] & ~(-1L >>> -to));
    }

    /** ORs this filter's bits into {@code other}, which must have the same shape, and returns {@code other}. */
    public final <F extends BitArrayFilter> F mergeInto(F other) {
        for (int i = 0; i < array.length; i++) {
            other.array[i] |= array[i];
        }
        return other;
    }

    /** Returns the number of indexes that each hash function can produce. */
    protected long getHashRange() {
        return shape.cellCount();
    }

    /** Returns the offset between the index ranges of consecutive hash functions. */
    protected long getHashStride() {
        return 0;
    }

    protected final void setBit(long index) {
        array[(int) (index >>> 6)] |= 1L << index;
    }

    @Override
    public final void addAll(List<String> keys, int threadCount) {
        if (!(scheme instanceof StrongScheme strong)) {
            super.addAll(keys, threadCount);
            return;
        }
        BatchProcessor batches = new BatchProcessor(strong, keys, threadCount);
        int partitionCount = batches.getPartitionCount();
        if (partitionCount > 1
                && shape.getSizeInBytes() * partitionCount <= MAX_BYTES_IN_COPIES
                && shape.getSizeInBytes() <= (long) Long.BYTES * keys.size()) {
            // For a small filter, it is cheapest to fill one copy per thread and merge the copies.
            List<BitArrayFilter> threadFilters = IntStream.range(0, partitionCount)
                    .mapToObj(partition -> partition == 0 ? this : (BitArrayFilter) copy())
                    .toList();
            BatchProcessor.streamPartitions(partitionCount)
                    .forEach(partition -> threadFilters
                            .get(partition)
                            .addAll(
                                    batches.getPartition(partition, partitionCount)
                                            .keys(),
                                    1));
            threadFilters.subList(1, partitionCount).forEach(copy -> copy.mergeInto(this));
        } else if (partitionCount > 1) {
            int writerCount = Math.min(partitionCount, MAX_WRITERS);
            batches.forEachBlock((states, size) -> BatchProcessor.streamPartitions(writerCount)
                    .forEach(partition -> addStatesInRange(
                            getPartitionStart(partition, writerCount),
                            getPartitionStart(partition + 1, writerCount),
                            states,
                            size)));
        } else {
            batches.forEachBlock(this::addStates);
        }
    }

    /**
     * Returns the first bit index of a writer's partition, rounded up to a multiple of 64 so that no two threads write
     * the same long.
     */
    private long getPartitionStart(int partition, int partitionCount) {
        return (BatchProcessor.getPartitionStart(shape.cellCount(), partition, partitionCount) + Long.SIZE - 1)
                & -Long.SIZE;
    }

    /** Adds the keys whose initial hash states are the first {@code size} elements of {@code states}. */
    protected void addStates(long[] states, int size) {
        long hashRange = getHashRange();
        long factor = 1;
        for (int hash = 0; hash < shape.hashCount(); hash++, factor = StrongScheme.advanceState(factor)) {
            setBitsForHash(states, size, factor, hash * getHashStride(), hashRange);
        }
    }

    private void setBitsForHash(long[] states, int size, long factor, long offset, long hashRange) {
        for (int i = 0; i < size; i++) {
            setBit(offset + StrongScheme.toIndex(states[i] * factor, hashRange));
        }
    }

    /**
     * Like {@link #addStates}, but sets only bits from {@code low} (inclusive) to {@code high} (exclusive). Writers have
     * disjoint ranges, so they need no locks or atomic writes.
     */
    protected void addStatesInRange(long low, long high, long[] states, int size) {
        long hashRange = getHashRange();
        long[] indexes = new long[BatchProcessor.BATCH_SIZE];
        for (int start = 0; start < size; start += BatchProcessor.BATCH_SIZE) {
            int end = Math.min(size, start + BatchProcessor.BATCH_SIZE);
            long factor = 1;
            for (int hash = 0; hash < shape.hashCount(); hash++, factor = StrongScheme.advanceState(factor)) {
                long offset = hash * getHashStride();
                int keptCount = 0;
                for (int i = offset < high && offset + hashRange > low ? start : end; i < end; i++) {
                    long index = offset + StrongScheme.toIndex(states[i] * factor, hashRange);
                    indexes[keptCount] = index;
                    keptCount += computeInRangeBit(low, high, index);
                }
                for (int i = 0; i < keptCount; i++) {
                    setBit(indexes[i]);
                }
            }
        }
    }

    /** Returns 1 if {@code low <= index < high} and 0 otherwise, without branching. */
    protected static int computeInRangeBit(long low, long high, long index) {
        return (int) (((low - 1 - index) & (index - high)) >>> 63);
    }

    @Override
    public final long countPositives(List<String> keys, int threadCount) {
        if (!(scheme instanceof StrongScheme strong)) {
            return super.countPositives(keys, threadCount);
        }
        return new BatchProcessor(strong, keys, threadCount).sumCounts(() -> {
            long[] scratch = new long[Math.min(BatchProcessor.BATCH_SIZE, keys.size())];
            return (states, size) -> retainPositives(states, size, scratch);
        });
    }

    /**
     * Moves the initial states of the possibly present keys to the front of {@code states}, and returns their count.
     */
    public int retainPositives(long[] states, int size, long[] scratch) {
        int candidateCount = size;
        long factor = 1;
        for (int hash = 0;
                hash < shape.hashCount() && candidateCount > 0;
                hash++, factor = StrongScheme.advanceState(factor)) {
            readBitsForHash(states, candidateCount, factor, hash * getHashStride(), scratch);
            candidateCount = compactStates(states, candidateCount, scratch);
        }
        return candidateCount;
    }

    private void readBitsForHash(long[] states, int size, long factor, long offset, long[] bitValues) {
        long hashRange = getHashRange();
        for (int i = 0; i < size; i++) {
            bitValues[i] = getCell(offset + StrongScheme.toIndex(states[i] * factor, hashRange));
        }
    }

    /** Compacts {@code states} to those whose element in {@code bitValues} is 1, and returns their count. */
    protected static int compactStates(long[] states, int size, long[] bitValues) {
        int keptCount = 0;
        for (int i = 0; i < size; i++) {
            states[keptCount] = states[i];
            keptCount += (int) bitValues[i];
        }
        return keptCount;
    }
}
