package org.bloomscope.view.messages;

import java.util.Locale;
import java.util.OptionalDouble;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.script.state.FilterState;

/** Formats the text of the panels beside the board. */
public final class PanelMessages {
    public static final String FILL = "As it fills";
    public static final String RATE = "Why that rate?";

    private PanelMessages() {}

    /** Returns the key count estimated from the cells, and the actual count on a second line. */
    public static String describeKeyEstimate(FilterState state, boolean bitsOnly) {
        OptionalDouble estimate = state.getFilter().estimateKeyCount();
        String suggested = estimate.isEmpty()
                ? "A full filter cannot suggest how many keys it holds"
                : "The " + NumberFormats.pluralize(state.getConfig().kind().getCellName()) + " suggest "
                        + formatKeyCount(estimate.getAsDouble());
        return suggested
                + (bitsOnly
                        ? "."
                        : state.hasUnknownKeys()
                                ? ".\nThe true number is unknown."
                                : ".\nThe true number is "
                                        + NumberFormats.formatCount(
                                                state.getGroundTruth().size()) + ".");
    }

    public static String formatHashStepsTitle(Filter filter, String key, int hash) {
        return getHashName(filter, hash) + " of " + TextUtils.quote(key);
    }

    public static String formatHashResult(Filter filter, HashScheme.Calculation steps, int hash) {
        return "So " + steps.resultName().orElse(getHashName(filter, hash)) + " = "
                + steps.rows().getLast().result();
    }

    /** Returns {@code actual}, followed by {@code predicted} in parentheses unless that is empty. */
    public static String formatWithPrediction(String actual, String heading, String predicted) {
        return predicted.isEmpty() ? actual : actual + " (" + heading.toLowerCase(Locale.ROOT) + " " + predicted + ")";
    }

    private static String getHashName(Filter filter, int hash) {
        int number = filter.getHashNumber(hash);
        if (number > 0) {
            return "hash" + number;
        }
        return filter.getHashRoles().get(hash) == TraceEvent.HashRole.TO_FINGERPRINT ? "fingerprint" : "block";
    }

    private static String formatKeyCount(double count) {
        return (count < 100
                        ? NumberFormats.formatSignificant(count, count < 10 ? 2 : 3)
                        : NumberFormats.formatCount(Math.round(count)))
                + " keys";
    }

    /**
     * Returns the rule of {@code steps}. Only the first line of a formula's rule is converted to {@code notation},
     * because the next contains the user's key.
     */
    public static String formatRule(Filter filter, HashScheme.Calculation steps, Notation notation) {
        String rule = steps.rule();
        if (!(filter.getScheme() instanceof FormulaScheme)) {
            return rule;
        }
        String firstLine = rule.lines().findFirst().orElse("");
        return notation.applyToText(firstLine) + rule.substring(firstLine.length());
    }
}
