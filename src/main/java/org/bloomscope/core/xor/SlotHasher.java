package org.bloomscope.core.xor;

import org.bloomscope.core.PackedCells;
import org.bloomscope.core.hash.StrongScheme;

/**
 * The three rows of slots of an xor filter under one seed. A key's initial state gives its fingerprint, and the next
 * three states give one slot in each row.
 */
public record SlotHasher(StrongScheme scheme, int rowLength, int fingerprintBits, PackedCells cells) {
    public static final int ROW_COUNT = 3;
    private static final int MIN_ROW_LENGTH = 4;

    static SlotHasher createEmpty(StrongScheme scheme, int keyCount, int fingerprintBits) {
        long rowLength = computeRowLength(keyCount);
        return new SlotHasher(
                scheme,
                Math.toIntExact(rowLength),
                fingerprintBits,
                new PackedCells(ROW_COUNT * rowLength, fingerprintBits));
    }

    /**
     * Returns the row length for a total of 1.23 slots per key plus 32 spare slots, or fewer spare slots in a small
     * filter.
     */
    public static long computeRowLength(long keyCount) {
        return Math.max(MIN_ROW_LENGTH, (123 * keyCount + 100 * Math.min(32, 4 + keyCount / 8) + 299) / 300);
    }

    long getFingerprint(long state) {
        return state >>> -fingerprintBits;
    }

    int getFirstSlot(long state) {
        return getColumn(StrongScheme.advanceState(state));
    }

    int getSecondSlot(long state) {
        return rowLength + getColumn(StrongScheme.advanceState(StrongScheme.advanceState(state)));
    }

    int getThirdSlot(long state) {
        return 2 * rowLength
                + getColumn(StrongScheme.advanceState(StrongScheme.advanceState(StrongScheme.advanceState(state))));
    }

    private int getColumn(long state) {
        return (int) StrongScheme.toIndex(state, rowLength);
    }

    long[] getSlots(long state) {
        return new long[] {getFirstSlot(state), getSecondSlot(state), getThirdSlot(state)};
    }

    /** Returns the xor of a key's fingerprint and its three slots, which is 0 if the key is possibly present. */
    long computeResidual(long state) {
        return getFingerprint(state)
                ^ cells.get(getFirstSlot(state))
                ^ cells.get(getSecondSlot(state))
                ^ cells.get(getThirdSlot(state));
    }

    /**
     * Counts the states whose {@link #computeResidual} is 0, one row at a time. {@code residuals} and {@code indexes} are scratch
     * arrays.
     */
    int countPositiveStates(long[] states, int size, long[] residuals, long[] indexes) {
        for (int i = 0; i < size; i++) {
            residuals[i] = getFingerprint(states[i]);
        }
        for (int rowStart = 0; rowStart < ROW_COUNT * rowLength; rowStart += rowLength) {
            xorRow(rowStart, states, size, residuals, indexes);
        }
        int count = 0;
        for (int i = 0; i < size; i++) {
            count += (int) ((residuals[i] - 1) >>> 63);
        }
        return count;
    }

    /** Reads the cells in a separate loop, so that cache misses overlap. */
    private void xorRow(long rowStart, long[] states, int size, long[] residuals, long[] indexes) {
        for (int i = 0; i < size; i++) {
            states[i] = StrongScheme.advanceState(states[i]);
            indexes[i] = rowStart + getColumn(states[i]);
        }
        for (int i = 0; i < size; i++) {
            residuals[i] ^= cells.get(indexes[i]);
        }
    }
}
