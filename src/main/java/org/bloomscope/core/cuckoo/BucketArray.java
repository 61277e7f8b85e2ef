package org.bloomscope.core.cuckoo;

import org.bloomscope.core.PackedCells;

/**
 * An array of buckets whose slots hold a fingerprint, or 0 if empty. If a bucket fits in one long, all of its slots are
 * compared in parallel.
 */
final class BucketArray {
    static final int NONE = -1;

    final long bucketCount;
    final int slotsPerBucket;
    final int fingerprintBits;
    final PackedCells cells;
    /** Masks of the lowest and highest bit of each slot, or 0 if a bucket does not fit in one read. */
    private final long lowBitsMask;

    private final long highBitsMask;

    BucketArray(long bucketCount, int slotsPerBucket, int fingerprintBits) {
        this(
                bucketCount,
                slotsPerBucket,
                fingerprintBits,
                new PackedCells(bucketCount * slotsPerBucket, fingerprintBits));
    }

    private BucketArray(long bucketCount, int slotsPerBucket, int fingerprintBits, PackedCells cells) {
        this.bucketCount = bucketCount;
        this.slotsPerBucket = slotsPerBucket;
        this.fingerprintBits = fingerprintBits;
        this.cells = cells;
        int width = slotsPerBucket * fingerprintBits;
        // Whether one long holds an entire bucket, even at the largest bit offset that this width can produce.
        boolean fits = width + Byte.SIZE - Integer.lowestOneBit(width | Byte.SIZE) <= Long.SIZE;
        lowBitsMask = fits ? Long.divideUnsigned(-1L >>> -width, (1L << fingerprintBits) - 1) : 0;
        highBitsMask = lowBitsMask << (fingerprintBits - 1);
    }

    BucketArray copy() {
        return new BucketArray(bucketCount, slotsPerBucket, fingerprintBits, cells.copy());
    }

    boolean canReadBucketAtOnce() {
        return lowBitsMask != 0;
    }

    long readBucket(long bucket) {
        return cells.readBitsFrom(bucket * slotsPerBucket);
    }

    /**
     * Returns a mask that is nonzero if a slot in {@code bucketBits} holds {@code value}. Its lowest set bit lies in
     * the first matching slot.
     */
    long computeMatchMask(long bucketBits, long value) {
        long differences = bucketBits ^ (value * lowBitsMask);
        return (differences - lowBitsMask) & ~differences & highBitsMask;
    }

    /**
     * Stores {@code fingerprint} in the first free slot of {@code bucket}. Returns false if the bucket is full or does
     * not fit in one read.
     */
    boolean tryInsertFast(long bucket, long fingerprint) {
        long freeMask = computeMatchMask(readBucket(bucket), 0);
        if (freeMask != 0) {
            cells.xorCell(
                    bucket * slotsPerBucket,
                    fingerprint << (Long.numberOfTrailingZeros(freeMask) + 1 - fingerprintBits));
        }
        return freeMask != 0;
    }

    /** Returns the index of the first cell of {@code bucket} that holds {@code value}, or {@link #NONE}. */
    long findCell(long bucket, long value) {
        if (canReadBucketAtOnce()) {
            long matchMask = computeMatchMask(readBucket(bucket), value);
            return matchMask == 0
                    ? NONE
                    : bucket * slotsPerBucket + Long.bitCount((matchMask ^ (matchMask - 1)) & highBitsMask) - 1;
        }
        for (long cell = bucket * slotsPerBucket; cell < (bucket + 1) * slotsPerBucket; cell++) {
            if (cells.get(cell) == value) {
                return cell;
            }
        }
        return NONE;
    }
}
