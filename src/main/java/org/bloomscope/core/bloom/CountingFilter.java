package org.bloomscope.core.bloom;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.BatchProcessor;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

/** A Bloom filter with a 4-bit counter in each cell, which supports removal. */
final class CountingFilter extends IndexedFilter {
    /** A counter that reaches this value is saturated and never changes again. */
    static final int MAX_COUNT = 15;

    private static final int PREFETCH_COUNT = 64;

    private final byte[] counterBytes;

    CountingFilter(FilterShape shape, HashScheme scheme) {
        this(shape, scheme, new byte[Math.toIntExact((shape.cellCount() + 1) / 2)]);
    }

    private CountingFilter(FilterShape shape, HashScheme scheme, byte[] counterBytes) {
        super(shape, scheme);
        this.counterBytes = counterBytes;
    }

    @Override
    public int getCell(long index) {
        return (counterBytes[getByteIndex(index)] >> getBitShift(index)) & MAX_COUNT;
    }

    @Override
    public boolean add(String key, Tracer tracer) {
        incrementCounters(computeTracedIndexes(key, tracer), tracer);
        return true;
    }

    private void incrementCounters(long[] indexes, Tracer tracer) {
        updateCells(
                indexes,
                tracer,
                before -> Math.min(MAX_COUNT, before + 1),
                BloomEvent.INCREMENTED,
                BloomEvent.SATURATED);
    }

    @Override
    public void addAll(List<String> keys, int threadCount) {
        if (scheme instanceof StrongScheme strong) {
            new BatchProcessor(strong, keys, threadCount).forEachBlock(this::addStates);
        } else {
            super.addAll(keys, threadCount);
        }
    }

    private void addStates(long[] states, int size) {
        long[] indexes = new long[shape.hashCount()];
        byte[] prefetched = new byte[PREFETCH_COUNT];
        for (int start = 0; start < size; start += PREFETCH_COUNT) {
            int end = Math.min(size, start + PREFETCH_COUNT);
            // Keys must be added sequentially, but their counters can be prefetched together.
            long factor = 1;
            for (int hash = 0; hash < indexes.length; hash++, factor = StrongScheme.advanceState(factor)) {
                for (int i = start; i < end; i++) {
                    prefetched[i - start] =
                            counterBytes[getByteIndex(StrongScheme.toIndex(states[i] * factor, shape.cellCount()))];
                }
            }
            for (int i = start; i < end; i++) {
                incrementCounters(StrongScheme.fillIndexes(states[i], shape.cellCount(), indexes), Tracer.NONE);
            }
        }
    }

    @Override
    public long countPositives(List<String> keys, int threadCount) {
        return scheme instanceof StrongScheme strong
                ? new BatchProcessor(strong, keys, threadCount).sumCounts(() -> this::countPositiveStates)
                : super.countPositives(keys, threadCount);
    }

    /**
     * Counts the positive keys one hash function at a time across all remaining states, so that the reads are
     * independent.
     */
    private int countPositiveStates(long[] states, int size) {
        int candidateCount = size;
        for (int hash = 0; hash < shape.hashCount(); hash++) {
            int keptCount = 0;
            for (int i = 0; i < candidateCount; i++) {
                long state = states[i];
                states[keptCount] = StrongScheme.advanceState(state);
                keptCount += Integer.signum(getCell(StrongScheme.toIndex(state, shape.cellCount())));
            }
            candidateCount = keptCount;
        }
        return candidateCount;
    }

    @Override
    public boolean remove(String key, Tracer tracer) {
        if (!mightContain(key)) {
            return check(key, tracer);
        }
        updateCells(
                computeTracedIndexes(key, tracer),
                tracer,
                before -> before == MAX_COUNT ? before : before - 1,
                BloomEvent.DECREMENTED,
                BloomEvent.SATURATED);
        return true;
    }

    @Override
    public int getMaxOccurrenceCount(String key) {
        int minCount =
                Arrays.stream(computeIndexes(key)).mapToInt(this::getCell).min().orElseThrow();
        return minCount == MAX_COUNT ? UNBOUNDED_COUNT : minCount;
    }

    @Override
    public boolean isSaturated() {
        return LongStream.range(0, shape.cellCount()).allMatch(index -> getCell(index) == MAX_COUNT);
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return new CountingFilter(shape, newScheme, counterBytes.clone());
    }

    @Override
    protected void setCell(long index, int value) {
        int byteIndex = getByteIndex(index);
        counterBytes[byteIndex] =
                (byte) ((counterBytes[byteIndex] & ~(MAX_COUNT << getBitShift(index))) | (value << getBitShift(index)));
    }

    private static int getByteIndex(long index) {
        return (int) (index >>> 1);
    }

    private static int getBitShift(long index) {
        return (int) (index & 1) * 4;
    }
}
