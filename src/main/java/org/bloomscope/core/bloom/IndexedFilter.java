package org.bloomscope.core.bloom;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import org.bloomscope.core.Filter;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;

/** A filter in which each hash selects one cell, and a key is possibly present if all of its cells are nonzero. */
public abstract class IndexedFilter implements Filter {
    protected final FilterShape shape;
    protected final HashScheme scheme;

    protected IndexedFilter(FilterShape shape, HashScheme scheme) {
        this.shape = shape;
        this.scheme = scheme;
    }

    protected abstract void setCell(long index, int value);

    /** Returns the index of the first hash function that selects a cell. */
    protected int getFirstCellHash() {
        return 0;
    }

    @Override
    public final FilterShape getShape() {
        return shape;
    }

    @Override
    public final HashScheme getScheme() {
        return scheme;
    }

    @Override
    public long[] computeIndexes(String key) {
        return scheme.computeIndexes(key, shape);
    }

    @Override
    public boolean add(String key, Tracer tracer) {
        updateCells(computeTracedIndexes(key, tracer), tracer, _ -> 1, BloomEvent.SET, BloomEvent.ALREADY_SET);
        return true;
    }

    /** Reads the cells of {@code key} in order, and stops at the first 0. */
    @Override
    public final boolean check(String key, Tracer tracer) {
        long[] indexes = computeTracedIndexes(key, tracer);
        for (int hash = 0; hash < indexes.length; hash++) {
            int value = getCell(indexes[hash]);
            tracer.recordEvent(BloomEvent.READ, getFirstCellHash() + hash, indexes[hash], value, value);
            if (value == 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public final BitSet tryAddAll(List<String> keys) {
        addAll(keys, 1);
        return new BitSet();
    }

    @Override
    public final Filter withCells(IntUnaryOperator values) {
        IndexedFilter result = (IndexedFilter) copy();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            result.setCell(cell, values.applyAsInt(cell));
        }
        return result;
    }

    @Override
    public boolean isSaturated() {
        return isFull();
    }

    @Override
    public final boolean isFull() {
        return countSetCells() == shape.cellCount();
    }

    @Override
    public final OptionalDouble estimateKeyCount() {
        return FalsePositiveRates.estimateKeyCount(shape, countSetCells());
    }

    protected long[] computeTracedIndexes(String key, Tracer tracer) {
        long[] indexes = computeIndexes(key);
        for (int hash = 0; hash < indexes.length; hash++) {
            tracer.recordEvent(TraceEvent.HashRole.TO_CELL, getFirstCellHash() + hash, indexes[hash], 0, 0);
        }
        return indexes;
    }

    /**
     * Applies {@code update} once to each distinct cell in {@code indexes}, and records {@code changedType} or {@code
     * unchangedType} for it.
     */
    protected final void updateCells(
            long[] indexes,
            Tracer tracer,
            IntUnaryOperator update,
            TraceEvent.Type changedType,
            TraceEvent.Type unchangedType) {
        for (int hash = 0; hash < indexes.length; hash++) {
            int before = getCell(indexes[hash]);
            if (isDuplicateIndex(indexes, hash)) {
                tracer.recordEvent(BloomEvent.DUPLICATE, getFirstCellHash() + hash, indexes[hash], before, before);
            } else {
                int after = update.applyAsInt(before);
                setCell(indexes[hash], after);
                tracer.recordEvent(
                        after == before ? unchangedType : changedType,
                        getFirstCellHash() + hash,
                        indexes[hash],
                        before,
                        after);
            }
        }
    }

    private static boolean isDuplicateIndex(long[] indexes, int hash) {
        for (int earlierHash = 0; earlierHash < hash; earlierHash++) {
            if (indexes[earlierHash] == indexes[hash]) {
                return true;
            }
        }
        return false;
    }
}
