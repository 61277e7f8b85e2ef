package org.bloomscope.view.messages;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.FalsePositiveFinder;
import org.bloomscope.view.registry.KindViews;

/** Formats the notifications of the Explore screen. */
public final class ExploreMessages {
    private ExploreMessages() {}

    public static String describeUnsupportedRemoval(List<FilterKind> kindsWithRemoval) {
        return "Keys share cells, and a cell does not know how many keys need it. Clear one key’s cells, and another key may turn to “definitely not”. These kinds will try:\n"
                + kindsWithRemoval.stream()
                        .map(kind -> "\n" + TextUtils.capitalize(kind.getName()) + ": "
                                + KindViews.of(kind).getSummary())
                        .collect(Collectors.joining());
    }

    public static final String NO_MORE_KEYS = "These hashes have no more keys to add.";

    public static String describeFillLimit(FilterState state) {
        if (state.getConfig().kind().canRejectKeys()) {
            return KindViews.getMessages(state.getConfig()).explainSaturation();
        }
        return state.getFilter().isFull()
                ? "The filter is already full."
                : "At this size, these hashes never reach the "
                        + state.getConfig().kind().getCellName() + "s that are still 0.";
    }

    public static Optional<String> describeSearchResult(FalsePositiveFinder.SearchResult finding) {
        String notFoundMessage = finding.commonWordsExhausted()
                ? "You have seen every everyday false positive"
                : "No everyday word is a false positive here";
        return switch (finding.source()) {
            case COMMON_WORDS -> Optional.empty();
            case SCHEME_KEYS ->
                finding.key().isPresent()
                        ? Optional.empty()
                        : Optional.of(
                                finding.commonWordsExhausted()
                                        ? "You have seen every false positive that these hashes have to offer."
                                        : "None of the keys tried is a false positive here. Add more.");
            case INITIAL_ARRAY ->
                Optional.of(
                        "The given array’s keys are unknown, so any key that passes may be one of them. Add some keys first.");
            case EMPTY_FILTER -> Optional.of("An empty filter has no false positives. Add a key first.");
            case GENERATED ->
                Optional.of(
                        finding.key().isPresent()
                                ? notFoundMessage + ", so this one is generated."
                                : notFoundMessage
                                        + ", and thousands of generated strings gave no new one: too few bits are set. Add more keys.");
        };
    }
}
