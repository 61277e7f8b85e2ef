package org.bloomscope.core.bloom;

import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.HashScheme;

public record CountingKind() implements BloomKind {
    @Override
    public String getName() {
        return "counting";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return new CountingFilter(parameters.getShape(), scheme);
    }

    @Override
    public String getCellName() {
        return "counter";
    }

    @Override
    public int getCellBits(FilterParameters parameters) {
        return Integer.bitCount(CountingFilter.MAX_COUNT);
    }

    @Override
    public Removal getRemoval() {
        return Removal.ONE_COPY;
    }

    /** The limit is lower because counters are stored in a byte array instead of a long array. */
    @Override
    public long getMaxBytes() {
        return BloomKind.super.getMaxBytes() / Long.BYTES;
    }
}
