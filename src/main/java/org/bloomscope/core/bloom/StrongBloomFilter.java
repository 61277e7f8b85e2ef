package org.bloomscope.core.bloom;

import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

/** A {@link BloomFilter} optimized for {@link StrongScheme}. It gives the same results, and allocates no index array. */
public final class StrongBloomFilter extends BloomFilter {
    private final StrongScheme strongScheme;

    public StrongBloomFilter(FilterShape shape, StrongScheme scheme) {
        super(shape, scheme);
        strongScheme = scheme;
    }

    @Override
    public void add(String key) {
        long state = strongScheme.computeFirstState(key);
        for (int remainingHashes = shape.hashCount(); remainingHashes > 0; remainingHashes--) {
            setBit(StrongScheme.toIndex(state, shape.cellCount()));
            state = StrongScheme.advanceState(state);
        }
    }

    @Override
    public boolean mightContain(String key) {
        long state = strongScheme.computeFirstState(key);
        int remainingHashes = shape.hashCount();
        // A branch on one bit is mispredicted half of the time, whereas the AND of three is nearly always 0.
        // If the array exceeds the cache, the two extra cache misses cost more than the mispredictions.
        for (; remainingHashes >= 3 && array.length <= LONGS_IN_CACHE; remainingHashes -= 3) {
            long secondState = StrongScheme.advanceState(state);
            long thirdState = StrongScheme.advanceState(secondState);
            if ((readBit(state) & readBit(secondState) & readBit(thirdState)) == 0) {
                return false;
            }
            state = StrongScheme.advanceState(thirdState);
        }
        for (; remainingHashes > 0 && readBit(state) != 0; remainingHashes--) {
            state = StrongScheme.advanceState(state);
        }
        return remainingHashes == 0;
    }

    private int readBit(long state) {
        return getCell(StrongScheme.toIndex(state, shape.cellCount()));
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return newScheme instanceof StrongScheme strong
                ? mergeInto(new StrongBloomFilter(shape, strong))
                : super.copy(newScheme);
    }
}
