package org.bloomscope.core;

import java.util.List;
import org.bloomscope.common.text.NamedConstant;

/** The result of a membership check, compared with the ground truth. */
public enum CheckOutcome implements NamedConstant {
    TRUE_POSITIVE("true-positive"),
    FALSE_POSITIVE("false-positive"),
    TRUE_NEGATIVE("true-negative"),
    FALSE_NEGATIVE("false-negative"),
    /** The key may be one of the unknown keys of an initial array. */
    UNKNOWN("unknown");

    private final String storedName;

    CheckOutcome(String storedName) {
        this.storedName = storedName;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    /** The outcomes that are possible when all keys of the filter are known. */
    public static final List<CheckOutcome> KNOWN =
            List.of(TRUE_POSITIVE, FALSE_POSITIVE, TRUE_NEGATIVE, FALSE_NEGATIVE);

    public static CheckOutcome of(boolean positive, boolean present) {
        if (positive) {
            return present ? TRUE_POSITIVE : FALSE_POSITIVE;
        }
        return present ? FALSE_NEGATIVE : TRUE_NEGATIVE;
    }
}
