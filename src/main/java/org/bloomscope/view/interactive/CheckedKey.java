package org.bloomscope.view.interactive;

import org.bloomscope.core.CheckOutcome;

/**
 * The result of checking one key against a filter.
 *
 * @param probeIndex the zero-based index of the probe that rejected the key, or {@link #PASSED}
 */
record CheckedKey(String key, CheckOutcome outcome, int probeIndex) {
    static final int PASSED = -1;

    boolean hasPassed() {
        return probeIndex == PASSED;
    }

    boolean isFalsePositive() {
        return outcome == CheckOutcome.FALSE_POSITIVE;
    }

    boolean isMember() {
        return outcome == CheckOutcome.TRUE_POSITIVE || outcome == CheckOutcome.FALSE_NEGATIVE;
    }

    boolean isNonMember() {
        return outcome == CheckOutcome.FALSE_POSITIVE || outcome == CheckOutcome.TRUE_NEGATIVE;
    }
}
