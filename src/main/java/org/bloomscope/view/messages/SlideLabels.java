package org.bloomscope.view.messages;

import java.util.List;
import java.util.Set;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;

/** Formats the text around the board on a slide. */
public final class SlideLabels {
    public static final String INVISIBLE = "Invisible to the filter";

    private static final int MAX_INDEXES = 3;

    /** An added key and its indexes. {@code isFalseNegative} is true if it now tests negative. */
    public record KeyRow(String name, String positions, boolean isFalseNegative) {}

    private SlideLabels() {}

    public static String formatAddedCount(int keyCount) {
        return NumberFormats.formatCount(keyCount, "key") + " added";
    }

    /** Returns the placeholder for an empty key list. */
    public static String getEmptyListMessage(FilterState state) {
        return state.hasUnknownKeys() ? "The given array’s keys are unknown." : "None yet.";
    }

    public static String formatOverflowCount(int keyCount) {
        return "and " + NumberFormats.formatCount(keyCount) + " more";
    }

    /** Returns a description such as "Counting filter: 32 counters and 3 classic hashes". */
    public static String describeConfig(FilterConfig config) {
        return TextUtils.capitalize(config.kind().getName()) + " filter: " + BoardMessages.describeConfig(config)
                + (config.scheme().isIdeal() && config.seed() != 0 ? ", seed " + config.seed() : "");
    }

    public static KeyRow createKeyRow(String key, FilterState state) {
        boolean isPositive = state.getFilter().mightContain(key);
        int copies = state.getGroundTruth().getOccurrenceCount(key);
        List<String> locations = BoardMessages.formatKeyLocations(state, key);
        String positions = locations.size() > MAX_INDEXES
                ? locations.getFirst() + " " + locations.get(1) + " …"
                : String.join(" ", locations);
        return new KeyRow(
                state.createAbbreviator(List.of()).abbreviateForColumn(key) + (copies > 1 ? " ×" + copies : ""),
                isPositive ? positions : "broken",
                !isPositive);
    }

    /** Returns the members that the verdict of a finished check refers to. */
    public static Set<String> getInvolvedKeys(PlaybackSnapshot snapshot) {
        if (!snapshot.isFinished() || !(snapshot.displayedStep().getCommand() instanceof Command.Check check)) {
            return Set.of();
        }
        FilterState state = snapshot.getState();
        String key = state.normalizeKey(check.key());
        return switch (state.computeOutcome(key)) {
            case FALSE_POSITIVE -> state.groupCellsByOwner(key).keySet();
            case TRUE_POSITIVE, FALSE_NEGATIVE -> Set.of(key);
            case TRUE_NEGATIVE, UNKNOWN -> Set.of();
        };
    }
}
