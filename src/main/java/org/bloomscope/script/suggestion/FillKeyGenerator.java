package org.bloomscope.script.suggestion;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.state.FilterState;

/** Generates unused keys for filling a filter. */
public final class FillKeyGenerator {
    // With one hash, the last of 4,096 bits takes about 4,096 keys to set. A bit that takes far more is treated as
    // unreachable.
    private static final int MAX_ATTEMPTS_WITHOUT_PROGRESS = 100_000;

    // The Explore screen suggests these as non-members.
    private static final Set<String> RESERVED_KEYS = Set.of("mango", "kiwi");

    private FillKeyGenerator() {}

    /** Returns {@code count} unused keys, or fewer if the hash scheme has no more. */
    public static List<String> generateKeys(FilterState state, int count) {
        if (state.getConfig().scheme().getCandidateKeys().isEmpty()) {
            return streamUnusedKeys(state).limit(count).toList();
        }
        // Consecutive keys would set consecutive cells, which misrepresents hashing.
        List<String> keys = new ArrayList<>(
                streamUnusedKeys(state).limit(Math.max(100, count)).toList());
        Collections.shuffle(keys, new Random(state.getGroundTruth().size()));
        return List.copyOf(keys.subList(0, Math.min(count, keys.size())));
    }

    /** Returns keys that set every reachable bit. At some sizes the classic hashes cannot reach every bit. */
    public static List<String> generateUntilFull(FilterState state) {
        Filter filter = state.getFilter();
        if (state.getConfig().kind().canRejectKeys()) {
            return generateUntilRejected(state);
        }
        BitSet zeroCells = new BitSet();
        IntStream.range(0, (int) filter.getShape().cellCount())
                .filter(index -> filter.getCell(index) == 0)
                .forEach(zeroCells::set);
        List<String> keys = new ArrayList<>();
        int usefulCount = 0;
        for (Iterator<String> iterator = streamUnusedKeys(state).iterator();
                !zeroCells.isEmpty()
                        && iterator.hasNext()
                        && keys.size() - usefulCount < MAX_ATTEMPTS_WITHOUT_PROGRESS; ) {
            String key = iterator.next();
            keys.add(key);
            for (long index : filter.computeIndexes(key)) {
                if (zeroCells.get((int) index)) {
                    zeroCells.clear((int) index);
                    usefulCount = keys.size();
                }
            }
        }
        return List.copyOf(keys.subList(0, usefulCount));
    }

    /** Returns the accepted keys and the first rejected key. No filter accepts more than one key per cell. */
    private static List<String> generateUntilRejected(FilterState state) {
        if (state.getFilter().isSaturated()) {
            return List.of();
        }
        List<String> keys =
                streamUnusedKeys(state).limit(FilterConfig.MAX_BITS + 1).toList();
        return List.copyOf(
                keys.subList(0, state.getFilter().copy().tryAddAll(keys).nextSetBit(0) + 1));
    }

    private static Stream<String> streamUnusedKeys(FilterState state) {
        return NonMemberGenerator.streamNonMembers(state)
                .filter(key -> !RESERVED_KEYS.contains(key)
                        || state.getConfig().scheme().getCandidateKeys().isPresent());
    }
}
