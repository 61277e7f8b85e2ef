package org.bloomscope.core.bloom;

import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FilterShape;

/**
 * The standard Bloom filter: an array of m bits, and k hash functions that each map a key to an index in it. {@link
 * BitArrayFilter} provides the bit array and the bulk operations.
 */
public class BloomFilter extends BitArrayFilter {
    public BloomFilter(FilterShape shape, HashScheme scheme) {
        super(shape, scheme);
    }

    /** Sets the bit at each of the k indexes of {@code key}. */
    @Override
    public void add(String key) {
        for (long index : scheme.computeIndexes(key, shape)) {
            setBit(index);
        }
    }

    /** Returns false only if {@code key} was never added. True can be a false positive, since keys share bits. */
    @Override
    public boolean mightContain(String key) {
        for (long index : scheme.computeIndexes(key, shape)) {
            if (getCell(index) == 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return mergeInto(new BloomFilter(shape, newScheme));
    }
}
