package org.bloomscope.core.bloom;

import static org.bloomscope.core.hash.StrongScheme.advanceState;
import static org.bloomscope.core.hash.StrongScheme.toIndex;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.HashStepsBuilder;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.BatchProcessor;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

/**
 * A blocked Bloom filter. The first hash selects a block, and each remaining hash selects a bit in its own row of that
 * block.
 */
final class BlockedFilter extends BitArrayFilter {
    /** A full-size block has 8 rows of 32 bits in four longs, so untraced operations set two rows at a time. */
    static final int FULL_BLOCK_BITS = 256;

    static final int FULL_ROW_COUNT = 8;
    private static final int PREFETCH_COUNT = 256;
    private static final long MULTIPLIER_SQUARED = advanceState(advanceState(1));

    private final StrongScheme strongScheme;
    private final long blockCount;
    private final long rowBits;
    private final boolean fullSize;

    BlockedFilter(FilterShape shape, long blockCount, StrongScheme scheme) {
        super(shape, scheme);
        this.blockCount = blockCount;
        strongScheme = scheme;
        rowBits = shape.cellCount() / blockCount / shape.hashCount();
        fullSize = shape.hashCount() == FULL_ROW_COUNT && getBlockBits() == FULL_BLOCK_BITS;
    }

    private long getBlockBits() {
        return rowBits * shape.hashCount();
    }

    @Override
    public long[] computeIndexes(String key) {
        return computeIndexesFromState(strongScheme.computeFirstState(key));
    }

    private long[] computeIndexesFromState(long firstState) {
        long[] indexes = new long[shape.hashCount()];
        long blockStart = toIndex(firstState, blockCount) * getBlockBits();
        long state = firstState;
        for (int hash = 0; hash < indexes.length; hash++) {
            state = advanceState(state);
            indexes[hash] = blockStart + hash * rowBits + toIndex(state, rowBits);
        }
        return indexes;
    }

    @Override
    protected int getFirstCellHash() {
        return 1;
    }

    @Override
    protected long[] computeTracedIndexes(String key, Tracer tracer) {
        long blockStart = toIndex(strongScheme.computeFirstState(key), blockCount) * getBlockBits();
        tracer.recordInfo(TraceEvent.HashRole.TO_TABLE, 0, blockStart, 0);
        tracer.recordInfo(BlockedEvent.ENTERED, 0, blockStart, 0);
        return super.computeTracedIndexes(key, tracer);
    }

    @Override
    public List<TraceEvent.HashRole> getHashRoles() {
        return Stream.concat(Stream.of(TraceEvent.HashRole.TO_TABLE), super.getHashRoles().stream())
                .toList();
    }

    @Override
    public List<CellTable> getTables() {
        return LongStream.range(0, blockCount)
                .mapToObj(
                        block -> new CellTable("block " + block, block * getBlockBits(), getBlockBits(), (int) rowBits))
                .toList();
    }

    @Override
    public HashScheme.Calculation explainHash(String key, int hash) {
        return hash == 0
                ? scheme.explainHash(key, 0, blockCount)
                : HashStepsBuilder.appendStep(
                        scheme.explainHash(key, hash, rowBits),
                        "+ " + (hash - 1) * rowBits + " in the rows above",
                        computeIndexes(key)[hash - 1] % getBlockBits());
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return mergeInto(new BlockedFilter(shape, blockCount, strongScheme));
    }

    @Override
    public void add(String key) {
        add(strongScheme.computeFirstState(key));
    }

    @Override
    public boolean mightContain(String key) {
        return mightContainState(strongScheme.computeFirstState(key));
    }

    private void add(long state) {
        if (!fullSize) {
            Arrays.stream(computeIndexesFromState(state)).forEach(this::setBit);
            return;
        }
        int longIndex = getFirstLongIndex(state);
        array[longIndex] |= computeRowPairMask(state);
        array[longIndex + 1] |= computeRowPairMask(state * MULTIPLIER_SQUARED);
        array[longIndex + 2] |= computeRowPairMask(state * (MULTIPLIER_SQUARED * MULTIPLIER_SQUARED));
        array[longIndex + 3] |=
                computeRowPairMask(state * (MULTIPLIER_SQUARED * MULTIPLIER_SQUARED * MULTIPLIER_SQUARED));
    }

    private boolean mightContainState(long state) {
        if (!fullSize) {
            return Arrays.stream(computeIndexesFromState(state)).allMatch(index -> getCell(index) == 1);
        }
        int longIndex = getFirstLongIndex(state);
        return (readRowPair(array[longIndex], state) & readRowPair(array[longIndex + 1], state * MULTIPLIER_SQUARED))
                        != 0
                && (readRowPair(array[longIndex + 2], state * (MULTIPLIER_SQUARED * MULTIPLIER_SQUARED))
                                & readRowPair(
                                        array[longIndex + 3],
                                        state * (MULTIPLIER_SQUARED * MULTIPLIER_SQUARED * MULTIPLIER_SQUARED)))
                        != 0;
    }

    private int getFirstLongIndex(long state) {
        return (int) toIndex(state, blockCount) << 2;
    }

    /** Returns a mask with the bits selected by the next two states, one in each half of the long. */
    private static long computeRowPairMask(long state) {
        return (1L << (advanceState(state) >>> 59)) | (0x1_0000_0000L << ((state * MULTIPLIER_SQUARED) >>> 59));
    }

    private static long readRowPair(long rowPair, long state) {
        return (rowPair >>> (advanceState(state) >>> 59))
                & ((rowPair >>> 32) >>> ((state * MULTIPLIER_SQUARED) >>> 59))
                & 1;
    }

    @Override
    protected void addStates(long[] states, int size) {
        long[] prefetched = new long[fullSize && array.length > LONGS_IN_CACHE ? PREFETCH_COUNT : 0];
        for (int start = 0; start < size; start += PREFETCH_COUNT) {
            int end = Math.min(size, start + PREFETCH_COUNT);
            // This short prefetch loop allows many concurrent cache misses. A block may span two cache lines.
            for (int i = 0; i < Math.min(prefetched.length, end - start); i++) {
                int longIndex = getFirstLongIndex(states[start + i]);
                prefetched[i] = array[longIndex] + array[longIndex + 3];
            }
            for (int i = start; i < end; i++) {
                add(states[i]);
            }
        }
    }

    @Override
    protected void addStatesInRange(long low, long high, long[] states, int size) {
        if (!fullSize) {
            // Smaller blocks can share a long, so the first thread adds all keys and the other threads add none.
            addStates(states, low == 0 ? size : 0);
            return;
        }
        long[] statesInRange = new long[BatchProcessor.BATCH_SIZE];
        for (int start = 0; start < size; start += BatchProcessor.BATCH_SIZE) {
            int keptCount = 0;
            for (int i = start; i < Math.min(size, start + BatchProcessor.BATCH_SIZE); i++) {
                statesInRange[keptCount] = states[i];
                keptCount += computeInRangeBit(low, high, toIndex(states[i], blockCount) * FULL_BLOCK_BITS);
            }
            addStates(statesInRange, keptCount);
        }
    }

    @Override
    public int retainPositives(long[] states, int size, long[] scratch) {
        int candidateCount = size;
        if (fullSize) {
            for (int i = 0; i < size; i++) {
                scratch[i] = array[getFirstLongIndex(states[i])];
            }
            for (int i = 0; i < size; i++) {
                scratch[i] = readRowPair(scratch[i], states[i]);
            }
            candidateCount = compactStates(states, size, scratch);
        }
        for (int i = 0; i < candidateCount; i++) {
            scratch[i] = mightContainState(states[i]) ? 1 : 0;
        }
        return compactStates(states, candidateCount, scratch);
    }
}
