package org.bloomscope.script.suggestion;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.script.state.FilterState;

/** Finds false positives of a filter, returning a different key on each call. */
public final class FalsePositiveFinder {
    private static final int MAX_GENERATED_ATTEMPTS = 150_000;

    private final Set<String> returnedKeys = new HashSet<>();

    /** The last candidate source that was searched, or the reason for an empty result. */
    public enum Source {
        EMPTY_FILTER,
        /** Any key that passes may be a member of the initial array. */
        INITIAL_ARRAY,
        COMMON_WORDS,
        GENERATED,
        /** The numbers, letters or table keys that the hash scheme accepts. */
        SCHEME_KEYS
    }

    /**
     * The result of a search.
     *
     * @param commonWordsExhausted whether common words include false positives, in which case a generated key means that all were
     *     already returned
     */
    public record SearchResult(Optional<String> key, Source source, boolean commonWordsExhausted) {}

    public SearchResult find(FilterState state) {
        if (state.getFilter().isEmpty()) {
            return new SearchResult(Optional.empty(), Source.EMPTY_FILTER, false);
        }
        boolean hasSchemeKeys = state.getConfig().scheme().getCandidateKeys().isPresent();
        List<String> candidates = (hasSchemeKeys
                        ? NonMemberGenerator.streamNonMembers(state).limit(100)
                        : NonMemberGenerator.streamNonMembers(state)
                                .takeWhile(key -> !Character.isDigit(key.charAt(key.length() - 1))))
                .filter(key -> isFalsePositive(state, key))
                .toList();
        Optional<String> best = candidates.stream()
                .filter(key -> !returnedKeys.contains(key))
                .max(Comparator.comparingInt(key -> state.groupCellsByOwner(key).size()));
        Optional<String> found = best.or(() -> NonMemberGenerator.streamNonMembers(state)
                .limit(MAX_GENERATED_ATTEMPTS)
                .filter(key -> isFalsePositive(state, key) && !returnedKeys.contains(key))
                .findFirst());
        found.ifPresent(returnedKeys::add);
        if (found.isEmpty() && state.hasUnknownKeys()) {
            return new SearchResult(found, Source.INITIAL_ARRAY, false);
        }
        return new SearchResult(
                found,
                hasSchemeKeys ? Source.SCHEME_KEYS : best.isPresent() ? Source.COMMON_WORDS : Source.GENERATED,
                !candidates.isEmpty());
    }

    private static boolean isFalsePositive(FilterState state, String key) {
        return state.computeOutcome(key) == CheckOutcome.FALSE_POSITIVE;
    }
}
