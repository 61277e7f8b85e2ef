package org.bloomscope.view.bloom;

import java.util.OptionalInt;
import org.bloomscope.core.Filter;
import org.bloomscope.core.SetOperation;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.filter.ResultExplanations;

/** Messages for a counting filter, including the upper bound on a key's occurrence count. */
final class CountingMessages extends SingleArrayMessages {
    @Override
    public ResultExplanations createExplanations(ExecutedStep step) {
        return new BloomExplanations(step) {
            @Override
            public String describeMaxCount() {
                FilterState state = step.getStateBefore();
                String key = state.normalizeKey(step.getCommand().keys().getFirst());
                OptionalInt maxCount = getMaxOccurrenceCount(state, key);
                if (maxCount.orElse(0) == 0) {
                    return "";
                }
                return "Its smallest counter is " + maxCount.getAsInt() + ", so it "
                        + (state.hasEveryAddedCopy(key) ? "was added" : "is now in") + " at most "
                        + (maxCount.getAsInt() == 1 ? "once." : maxCount.getAsInt() + " times.");
            }
        };
    }

    /**
     * Returns the smallest counter of {@code key}, or empty if it is not an upper bound because it is saturated or the
     * removal of a non-member decremented it.
     */
    @Override
    public OptionalInt getMaxOccurrenceCount(FilterState state, String key) {
        int maxCount = state.getFilter().getMaxOccurrenceCount(key);
        return maxCount == Filter.UNBOUNDED_COUNT || maxCount < state.getMaxOccurrenceCount(key)
                ? OptionalInt.empty()
                : OptionalInt.of(maxCount);
    }

    @Override
    public String getOperator(SetOperation operation) {
        return operation == SetOperation.UNION ? "+" : "min";
    }

    @Override
    public String describeOperation(SetOperation operation) {
        return operation == SetOperation.UNION
                ? "The counters are added, so a key that is in both counts twice."
                : "Each counter is the smaller of the two.";
    }
}
