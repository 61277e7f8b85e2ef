package org.bloomscope.core.cuckoo;

import static org.bloomscope.core.hash.StrongScheme.advanceState;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.math.FilterShape;

/**
 * A cuckoo filter, which stores each key's fingerprint in one of two buckets and evicts other fingerprints when both
 * are full.
 */
public abstract class CuckooFilter implements Filter {
    private static final int MIN_MOVE_LIMIT = 8;
    private static final int MAX_MOVE_LIMIT = 2_000;

    final BucketArray buckets;
    private final int maxMoves;
    /** The cells of the current eviction chain, recorded for rollback. */
    private long[] chain = {};

    CuckooFilter(BucketArray buckets, long moveLimit) {
        this.buckets = buckets;
        maxMoves = (int) Math.clamp(moveLimit, MIN_MOVE_LIMIT, MAX_MOVE_LIMIT);
    }

    /** Hashes {@code key} to a state from which its fingerprint and first bucket are derived. */
    abstract long computeState(String key);

    abstract long getFingerprint(long state);

    abstract long getFirstBucket(long state);

    /**
     * Returns the alternate bucket of {@code fingerprint} in {@code bucket}. The mapping is its own inverse and does
     * not need the key.
     */
    public abstract long getAlternateBucket(long bucket, long fingerprint);

    /**
     * Returns the slot of the full {@code bucket} whose fingerprint is evicted.
     *
     * @param choiceHash a hash of the inserted key that differs for each move
     * @param chain the cells written by the previous {@code moveCount} moves
     */
    abstract long chooseVictimSlot(long bucket, long choiceHash, long[] chain, int moveCount);

    public final int getSlotsPerBucket() {
        return buckets.slotsPerBucket;
    }

    @Override
    public FilterShape getShape() {
        return new FilterShape(buckets.bucketCount * buckets.slotsPerBucket, 2);
    }

    @Override
    public int getCell(long index) {
        return buckets.cells.getAsInt(index);
    }

    /** Returns the index of the first cell of each of the two buckets of {@code key}. */
    @Override
    public long[] computeIndexes(String key) {
        long state = computeState(key);
        long first = getFirstBucket(state);
        return new long[] {
            first * buckets.slotsPerBucket, getAlternateBucket(first, getFingerprint(state)) * buckets.slotsPerBucket
        };
    }

    @Override
    public long[] getOccupiedCells(String key) {
        long fingerprint = getFingerprint(computeState(key));
        return Arrays.stream(computeIndexes(key))
                .distinct()
                .flatMap(first -> LongStream.range(first, first + buckets.slotsPerBucket))
                .filter(cell -> buckets.cells.get(cell) == fingerprint)
                .toArray();
    }

    private long computeTracedState(String key, Tracer tracer) {
        long state = computeState(key);
        long fingerprint = getFingerprint(state);
        long first = getFirstBucket(state);
        tracer.recordInfo(TraceEvent.HashRole.TO_FINGERPRINT, 0, 0, fingerprint);
        tracer.recordInfo(TraceEvent.HashRole.TO_TABLE, 1, first * buckets.slotsPerBucket, 0);
        tracer.recordInfo(
                TraceEvent.HashRole.TO_TABLE, 2, getAlternateBucket(first, fingerprint) * buckets.slotsPerBucket, 0);
        tracer.recordInfo(CuckooEvent.FINGERPRINTED, 0, 0, fingerprint);
        return state;
    }

    @Override
    public boolean add(String key, Tracer tracer) {
        return add(computeTracedState(key, tracer), tracer);
    }

    final boolean add(long state, Tracer tracer) {
        long fingerprint = getFingerprint(state);
        long bucket = getFirstBucket(state);
        if (tryInsert(bucket, fingerprint, 1, tracer)) {
            return true;
        }
        tracer.recordInfo(CuckooEvent.BUCKET_FULL, 1, bucket * buckets.slotsPerBucket, 0);
        long alternateBucket = getAlternateBucket(bucket, fingerprint);
        if (tryInsert(alternateBucket, fingerprint, 2, tracer)) {
            return true;
        }
        tracer.recordInfo(CuckooEvent.BUCKET_FULL, 2, alternateBucket * buckets.slotsPerBucket, 0);
        if (isFilledWith(bucket, fingerprint) && isFilledWith(alternateBucket, fingerprint)) {
            tracer.recordInfo(CuckooEvent.REJECTED, TraceEvent.NO_HASH, 0, 0);
            return false;
        }
        return evictFrom(alternateBucket, fingerprint, state, tracer);
    }

    private boolean tryInsert(long bucket, long fingerprint, int hash, Tracer tracer) {
        long cell = buckets.findCell(bucket, 0);
        if (cell == BucketArray.NONE) {
            return false;
        }
        buckets.cells.xorCell(cell, fingerprint);
        tracer.recordEvent(CuckooEvent.PLACED, hash, cell, 0, (int) fingerprint);
        return true;
    }

    private boolean isFilledWith(long bucket, long fingerprint) {
        for (long cell = bucket * buckets.slotsPerBucket; cell < (bucket + 1) * buckets.slotsPerBucket; cell++) {
            if (buckets.cells.get(cell) != fingerprint) {
                return false;
            }
        }
        return true;
    }

    /**
     * Runs an eviction chain from {@code startBucket}. Victims are chosen deterministically, so the same insertions
     * always produce the same cells.
     */
    private boolean evictFrom(long startBucket, long fingerprint, long firstState, Tracer tracer) {
        long bucket = startBucket;
        long pending = fingerprint;
        long state = advanceState(firstState);
        for (int move = 0; move < maxMoves; move++) {
            state = advanceState(state);
            if (move == chain.length) {
                chain = Arrays.copyOf(chain, 2 * move + MIN_MOVE_LIMIT);
            }
            chain[move] = bucket * buckets.slotsPerBucket + chooseVictimSlot(bucket, state, chain, move);
            pending = swapFingerprint(
                    chain[move], pending, CuckooEvent.EVICTED, move == 0 ? 2 : TraceEvent.NO_HASH, tracer);
            bucket = getAlternateBucket(bucket, pending);
            if (tryInsert(bucket, pending, TraceEvent.NO_HASH, tracer)) {
                return true;
            }
        }
        // Roll back, because dropping the pending fingerprint would cause a false negative for another key.
        for (int move = maxMoves - 1; move >= 0; move--) {
            pending = swapFingerprint(chain[move], pending, CuckooEvent.RESTORED, TraceEvent.NO_HASH, tracer);
        }
        tracer.recordInfo(CuckooEvent.REJECTED, TraceEvent.NO_HASH, 0, maxMoves);
        return false;
    }

    private long swapFingerprint(long cell, long pending, TraceEvent.Type type, int hash, Tracer tracer) {
        long evicted = buckets.cells.get(cell);
        buckets.cells.xorCell(cell, evicted ^ pending);
        tracer.recordEvent(type, hash, cell, (int) evicted, (int) pending);
        return evicted;
    }

    @Override
    public boolean check(String key, Tracer tracer) {
        return findCell(computeTracedState(key, tracer), tracer) != BucketArray.NONE;
    }

    @Override
    public boolean mightContain(String key) {
        return findCell(computeState(key), Tracer.NONE) != BucketArray.NONE;
    }

    @Override
    public boolean remove(String key, Tracer tracer) {
        long state = computeTracedState(key, tracer);
        long cell = findCell(state, tracer);
        if (cell != BucketArray.NONE) {
            swapFingerprint(
                    cell,
                    0,
                    CuckooEvent.ERASED,
                    cell / buckets.slotsPerBucket == getFirstBucket(state) ? 1 : 2,
                    tracer);
        }
        return cell != BucketArray.NONE;
    }

    final long findCell(long state, Tracer tracer) {
        long fingerprint = getFingerprint(state);
        long bucket = getFirstBucket(state);
        for (int hash = 1; hash <= 2; hash++, bucket = getAlternateBucket(bucket, fingerprint)) {
            long cell = buckets.findCell(bucket, fingerprint);
            if (cell != BucketArray.NONE) {
                tracer.recordEvent(CuckooEvent.MATCHED, hash, cell, (int) fingerprint, (int) fingerprint);
                return cell;
            }
            tracer.recordInfo(CuckooEvent.NO_MATCH, hash, bucket * buckets.slotsPerBucket, 0);
        }
        return BucketArray.NONE;
    }

    @Override
    public Filter withCells(IntUnaryOperator values) {
        CuckooFilter result = (CuckooFilter) copy();
        for (int cell = 0; cell < getShape().cellCount(); cell++) {
            result.buckets.cells.xorCell(cell, getCell(cell) ^ values.applyAsInt(cell));
        }
        return result;
    }

    @Override
    public int getMaxOccurrenceCount(String key) {
        return getOccupiedCells(key).length;
    }

    @Override
    public boolean isSaturated() {
        return countSetCells() == getShape().cellCount();
    }

    @Override
    public OptionalDouble estimateKeyCount() {
        return OptionalDouble.of((double) countSetCells());
    }

    @Override
    public List<TraceEvent.HashRole> getHashRoles() {
        return List.of(TraceEvent.HashRole.TO_FINGERPRINT, TraceEvent.HashRole.TO_TABLE, TraceEvent.HashRole.TO_TABLE);
    }

    @Override
    public List<CellTable> getTables() {
        return LongStream.range(0, buckets.bucketCount)
                .mapToObj(bucket ->
                        new CellTable("bucket " + bucket, bucket * buckets.slotsPerBucket, buckets.slotsPerBucket, 1))
                .toList();
    }
}
