package org.bloomscope.core;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;

/** An array of fixed-width cells, bit-packed without padding. */
public final class PackedCells {
    /** The maximum number of bits that one read returns at any bit offset. */
    public static final int MAX_WIDTH = 57;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] bytes;
    private final int width;
    private final long mask;

    public PackedCells(long cellCount, int width) {
        this(new byte[computeByteCount(cellCount * width)], width);
    }

    private PackedCells(byte[] bytes, int width) {
        this.bytes = bytes;
        this.width = width;
        mask = (1L << width) - 1;
    }

    private static int computeByteCount(long bits) {
        if (bits / Byte.SIZE > Integer.MAX_VALUE - 2 * Long.BYTES) {
            throw new InvalidInputException("A filter of fingerprints can be built up to "
                    + NumberFormats.formatBytes(Integer.MAX_VALUE) + ".");
        }
        return (int) (bits / Byte.SIZE) + Long.BYTES;
    }

    public long get(long cell) {
        return readBitsFrom(cell) & mask;
    }

    /**
     * Returns the cell value as {@link Filter#getCell} does, clamped so that a value too wide for an int stays positive.
     */
    public int getAsInt(long cell) {
        return (int) Math.min(Integer.MAX_VALUE, get(cell));
    }

    /**
     * Returns up to eight bytes starting at {@code cell}, with that cell in the low bits and the following cells above
     * it.
     */
    public long readBitsFrom(long cell) {
        long bitOffset = cell * width;
        return (long) LONGS.get(bytes, (int) (bitOffset >>> 3)) >>> (bitOffset & 7);
    }

    /**
     * XORs the value of {@code cell} with {@code bits}, which fills an empty cell or replaces one known value with
     * another.
     */
    public void xorCell(long cell, long bits) {
        long bitOffset = cell * width;
        int byteOffset = (int) (bitOffset >>> 3);
        LONGS.set(bytes, byteOffset, (long) LONGS.get(bytes, byteOffset) ^ (bits << (bitOffset & 7)));
    }

    public PackedCells copy() {
        return new PackedCells(bytes.clone(), width);
    }
}
