package org.bloomscope.script.suggestion;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.script.state.FilterState;

/** Generates hashable keys that were never added: common words, or keys from the hash scheme's domain. */
public final class NonMemberGenerator {
    /** Bounds the search, because a formula may be slow or reject nearly every key. */
    public static final int MAX_ATTEMPTS = 20_000;

    private NonMemberGenerator() {}

    public static Stream<String> streamNonMembers(FilterState state) {
        HashScheme scheme = state.getConfig().scheme();
        Stream<String> keys = scheme.getCandidateKeys()
                .orElseGet(() -> IntStream.range(0, Integer.MAX_VALUE).mapToObj(CommonWords::getNumberedWord))
                .filter(key -> !state.getGroundTruth().wasEverAdded(key));
        return scheme.isAnyKeySupported()
                ? keys
                : keys.limit(MAX_ATTEMPTS).filter(key -> canHash(state.getFilter(), key));
    }

    private static boolean canHash(Filter filter, String key) {
        try {
            return filter.computeIndexes(key).length > 0;
        } catch (InvalidInputException _) {
            return false;
        }
    }
}
