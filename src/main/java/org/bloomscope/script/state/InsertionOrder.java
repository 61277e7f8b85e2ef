package org.bloomscope.script.state;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.bloomscope.core.Filter;
import org.jspecify.annotations.Nullable;

/** The keys added to a growing filter, in order. The order is the only record of which table holds each key. */
record InsertionOrder(List<String> keys, @Nullable InsertionOrder previous) {
    static final InsertionOrder NONE = new InsertionOrder(List.of(), null);

    InsertionOrder append(List<String> additional) {
        return new InsertionOrder(additional, this);
    }

    /** Computes the cells of each key by replaying the insertions into {@code emptyFilter}. */
    Function<String, long[]> computeCellsByKey(Filter emptyFilter) {
        Deque<List<String>> lists = new ArrayDeque<>();
        for (InsertionOrder node = this; node != null; node = node.previous) {
            lists.push(node.keys);
        }
        Map<String, long[]> cells = new HashMap<>();
        for (String key : lists.stream().flatMap(List::stream).toList()) {
            emptyFilter.add(key);
            cells.merge(
                    key,
                    emptyFilter.getOccupiedCells(key),
                    (existing, additional) -> LongStream.concat(Arrays.stream(existing), Arrays.stream(additional))
                            .toArray());
        }
        return key -> cells.getOrDefault(key, new long[0]);
    }
}
