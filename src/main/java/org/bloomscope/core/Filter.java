package org.bloomscope.core;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FilterShape;

/** An approximate set of keys. It stores only cell values, never the keys, and answers queries from those cells. */
public interface Filter {
    /** The number of distinct rejected keys after which {@link #tryAddAll} stops trying. */
    int MAX_REJECTIONS = 100;

    /** An unbounded occurrence count, returned when all counters of a key are saturated. */
    int UNBOUNDED_COUNT = Integer.MAX_VALUE;

    /** Returns the total cell count and the number of hashes per key. */
    FilterShape getShape();

    HashScheme getScheme();

    /** Returns the value of the cell at {@code index}, which is initially 0. */
    int getCell(long index);

    /** Returns the cell indexes that {@code key} would hash to in an insertion. */
    long[] computeIndexes(String key);

    /** Adds {@code key}. Returns false and leaves the filter unchanged if there is no space for it. */
    boolean add(String key, Tracer tracer);

    /** Returns true if {@code key} is possibly present, and false if it is definitely absent. */
    boolean check(String key, Tracer tracer);

    /**
     * Removes {@code key}. Returns false and changes nothing if it is definitely absent. Only kinds that support
     * removal implement this.
     */
    default boolean remove(String key, Tracer tracer) {
        throw new UnsupportedOperationException();
    }

    /**
     * Returns a copy that uses {@code scheme}, which must give the same indexes as the current scheme for every key
     * added so far.
     */
    Filter copy(HashScheme scheme);

    /**
     * Returns a filter with the same size and hashes whose cells hold {@code values}. Only kinds that accept an initial
     * array implement this.
     */
    default Filter withCells(IntUnaryOperator values) {
        throw new UnsupportedOperationException();
    }

    /**
     * Returns an upper bound on the number of times {@code key} was added, or {@link #UNBOUNDED_COUNT}. A bit array returns
     * at most 1.
     */
    default int getMaxOccurrenceCount(String key) {
        return mightContain(key) ? 1 : 0;
    }

    /** Returns whether no further insertion can change a cell. */
    boolean isSaturated();

    default List<CellTable> getTables() {
        return List.of(new CellTable("", 0, getShape().cellCount(), 0));
    }

    /** Returns the calculation of the zero-based hash function {@code hash} for {@code key}. */
    default HashScheme.Calculation explainHash(String key, int hash) {
        return getScheme().explainHash(key, hash, getShape().cellCount());
    }

    default void add(String key) {
        add(key, Tracer.NONE);
    }

    default boolean mightContain(String key) {
        return check(key, Tracer.NONE);
    }

    default Trace check(String key) {
        return Trace.of(tracer -> check(key, tracer));
    }

    /** Adds {@code keys}, with the same result as adding them sequentially. The list must support concurrent reads. */
    default void addAll(List<String> keys, int threadCount) {
        keys.forEach(this::add);
    }

    /** Tries to add {@code keys} in order, and returns the list indexes of those that were not added. */
    default BitSet tryAddAll(List<String> keys) {
        BitSet skippedIndexes = new BitSet();
        Set<String> rejectedKeys = new HashSet<>();
        int index = 0;
        for (; index < keys.size() && rejectedKeys.size() < MAX_REJECTIONS; index++) {
            String key = keys.get(index);
            if (rejectedKeys.contains(key) || !add(key, Tracer.NONE)) {
                rejectedKeys.add(key);
                skippedIndexes.set(index);
            }
        }
        skippedIndexes.set(index, keys.size());
        return skippedIndexes;
    }

    /** Returns the key count estimated from the cells, or empty if the filter is too full for an estimate. */
    OptionalDouble estimateKeyCount();

    /** Returns the indexes of the cells that represent {@code key} immediately after its insertion. */
    default long[] getOccupiedCells(String key) {
        return computeIndexes(key);
    }

    /** Returns the subset of {@link #getOccupiedCells} that was written for {@code key}. */
    default long[] getWrittenCells(String key) {
        return getOccupiedCells(key);
    }

    /** Returns the role of each hash function, in order. */
    default List<TraceEvent.HashRole> getHashRoles() {
        return Collections.nCopies(getShape().hashCount(), TraceEvent.HashRole.TO_CELL);
    }

    /**
     * Returns the one-based display number of {@code hash}, or 0 if it is labeled only by its role, like a fingerprint
     * hash.
     */
    default int getHashNumber(int hash) {
        List<TraceEvent.HashRole> roles = getHashRoles();
        return roles.contains(TraceEvent.HashRole.TO_CELL)
                ? Collections.frequency(roles.subList(0, hash + 1), TraceEvent.HashRole.TO_CELL)
                : hash + 1;
    }

    /** Returns how many of {@code keys} are reported as possibly present. */
    default long countPositives(List<String> keys, int threadCount) {
        return keys.stream().filter(this::mightContain).count();
    }

    /** Returns the number of nonzero cells between index {@code from} (inclusive) and {@code to} (exclusive). */
    default long countSetCells(long from, long to) {
        return LongStream.range(from, to).filter(index -> getCell(index) != 0).count();
    }

    default long countSetCells() {
        return countSetCells(0, getShape().cellCount());
    }

    /** Returns whether every key is reported as possibly present. */
    default boolean isFull() {
        return false;
    }

    /** Returns whether every key is reported as definitely absent. */
    default boolean isEmpty() {
        return countSetCells() == 0;
    }

    default Filter copy() {
        return copy(getScheme());
    }
}
