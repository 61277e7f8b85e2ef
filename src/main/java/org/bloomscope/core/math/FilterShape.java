package org.bloomscope.core.math;

import org.bloomscope.common.text.NumberFormats;

/** The number of cells in a filter and the number of hashes per key. */
public record FilterShape(long cellCount, int hashCount) {
    public static final int MAX_HASHES = 64;

    public FilterShape {
        if (cellCount < 1 || hashCount < 1 || hashCount > MAX_HASHES) {
            throw new IllegalArgumentException(cellCount + " bits, " + hashCount + " hashes");
        }
    }

    public long getSizeInBytes() {
        return (cellCount + 7) / 8;
    }

    /** Returns a summary such as "32 bits and 3 hashes". */
    public String describe() {
        return NumberFormats.formatCount(cellCount, "bit") + " and " + NumberFormats.formatCount(hashCount, "hash");
    }
}
