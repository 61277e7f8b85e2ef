package org.bloomscope.core.bloom;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

/** A partitioned Bloom filter, in which each hash function has its own row of bits. */
public final class PartitionedFilter extends BitArrayFilter {
    private final FilterShape rowShape;

    public PartitionedFilter(FilterShape shape, HashScheme scheme) {
        super(shape, scheme);
        rowShape = new FilterShape(shape.cellCount() / shape.hashCount(), shape.hashCount());
    }

    @Override
    public long[] computeIndexes(String key) {
        long[] indexes = scheme.computeIndexes(key, rowShape);
        Arrays.setAll(indexes, hash -> hash * rowShape.cellCount() + indexes[hash]);
        return indexes;
    }

    @Override
    public List<CellTable> getTables() {
        return IntStream.range(0, shape.hashCount())
                .mapToObj(hash ->
                        new CellTable("row " + (hash + 1), hash * rowShape.cellCount(), rowShape.cellCount(), 0))
                .toList();
    }

    @Override
    public HashScheme.Calculation explainHash(String key, int hash) {
        return scheme.explainHash(key, hash, rowShape.cellCount());
    }

    @Override
    public PartitionedFilter copy(HashScheme newScheme) {
        return mergeInto(new PartitionedFilter(shape, newScheme));
    }

    /**
     * Returns the exact expected false-positive rate of {@code rowCount} rows of {@code rowBits} bits that hold {@code
     * keyCount} keys.
     */
    public static double predictRate(long rowBits, long rowCount, double keyCount) {
        return keyCount == 0 ? 0 : Math.pow(-Math.expm1(keyCount * Math.log1p(-1.0 / rowBits)), (double) rowCount);
    }

    /**
     * Returns the actual false-positive rate of {@code rowCount} rows starting at {@code firstIndex}, which is the
     * product of their fill ratios.
     */
    public static double computeActualRate(Filter filter, long firstIndex, long rowBits, int rowCount) {
        double rate = 1;
        for (long start = firstIndex; start < firstIndex + rowCount * rowBits; start += rowBits) {
            rate *= (double) filter.countSetCells(start, start + rowBits) / rowBits;
        }
        return rate;
    }

    @Override
    public long getHashRange() {
        return rowShape.cellCount();
    }

    @Override
    protected long getHashStride() {
        return rowShape.cellCount();
    }

    /** Returns whether the key whose initial hash state is {@code firstState} is possibly present. */
    public boolean mightContainState(long firstState) {
        long state = firstState;
        for (long firstIndex = 0;
                firstIndex < shape.cellCount();
                firstIndex += rowShape.cellCount(), state = StrongScheme.advanceState(state)) {
            if (getCell(firstIndex + StrongScheme.toIndex(state, rowShape.cellCount())) == 0) {
                return false;
            }
        }
        return true;
    }
}
