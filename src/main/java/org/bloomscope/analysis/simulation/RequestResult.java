package org.bloomscope.analysis.simulation;

import java.util.List;
import org.bloomscope.core.CheckOutcome;

/**
 * The result of one request: the outcome of each filter lookup, and the cost.
 *
 * @param extraFetch whether a cache refetched an entry that it would have kept without a filter
 */
public record RequestResult(String key, List<CheckOutcome> lookups, int costWithout, int costWith, boolean extraFetch) {
    /** Returns whether the key is stored, which is the system's answer without a filter. */
    public boolean isPresent() {
        return lookups.contains(CheckOutcome.TRUE_POSITIVE) || lookups.contains(CheckOutcome.FALSE_NEGATIVE);
    }

    /** Returns the system's answer when an exact lookup follows each positive result. */
    public boolean isConfirmed() {
        return lookups.contains(CheckOutcome.TRUE_POSITIVE);
    }

    /**
     * Returns the overall outcome: found, otherwise a false positive in some filter, otherwise rejected by every
     * filter.
     */
    public CheckOutcome getOutcome() {
        return CheckOutcome.of(isConfirmed() || lookups.contains(CheckOutcome.FALSE_POSITIVE), isPresent());
    }

    public int countLookups(CheckOutcome outcome) {
        int count = 0;
        for (CheckOutcome lookup : lookups) {
            count += lookup == outcome ? 1 : 0;
        }
        return count;
    }
}
