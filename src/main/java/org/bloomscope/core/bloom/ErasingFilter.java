package org.bloomscope.core.bloom;

import org.bloomscope.core.Filter;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FilterShape;

/**
 * Removes a key by clearing its bits. This is deliberately incorrect: other keys may share those bits and become false
 * negatives.
 */
final class ErasingFilter extends BitArrayFilter {
    ErasingFilter(FilterShape shape, HashScheme scheme) {
        super(shape, scheme);
    }

    @Override
    public boolean remove(String key, Tracer tracer) {
        if (!mightContain(key)) {
            return check(key, tracer);
        }
        updateCells(computeTracedIndexes(key, tracer), tracer, _ -> 0, BloomEvent.ERASED, BloomEvent.ERASED);
        return true;
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return mergeInto(new ErasingFilter(shape, newScheme));
    }
}
