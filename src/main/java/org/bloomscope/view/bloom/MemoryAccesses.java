package org.bloomscope.view.bloom;

import java.util.List;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;
import org.bloomscope.core.bloom.BloomEvent;

/**
 * The memory accesses of one check. Each access fetches an entire cache line, and the cache starts empty.
 *
 * @param reads the indexes of the bits read, in order
 * @param cacheLines the indexes of the cache lines fetched, in order
 */
record MemoryAccesses(List<Integer> reads, List<Integer> cacheLines, boolean positive) {
    static MemoryAccesses of(Filter filter, String key, int bitsPerLine) {
        Trace trace = filter.check(key);
        List<Integer> reads = trace.getEventsOfType(BloomEvent.READ).stream()
                .map(read -> (int) read.cell())
                .toList();
        return new MemoryAccesses(
                reads, reads.stream().map(bit -> bit / bitsPerLine).distinct().toList(), trace.succeeded());
    }

    int getCount() {
        return cacheLines.size();
    }
}
