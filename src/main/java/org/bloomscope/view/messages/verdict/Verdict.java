package org.bloomscope.view.messages.verdict;

import org.bloomscope.common.text.NamedConstant;

/**
 * The result of a step in two lines: the filter's answer and the ground truth.
 *
 * @param label the name of the outcome, such as "False positive", or an empty string
 * @param cellsOnlyDetail an alternative second line that reveals only the cell values
 */
public record Verdict(
        Tone tone, String headline, String label, String groundTruth, boolean isError, String cellsOnlyDetail) {
    public static final String FILTER_ANSWER_LABEL = "Filter says";
    public static final String GROUND_TRUTH_LABEL = "Actually";

    public enum Tone implements NamedConstant {
        QUIET("quiet"),
        CHANGED("changed"),
        POSSIBLY("possibly"),
        DEFINITELY_NOT("definitely-not"),
        ANSWER("answer");

        private final String storedName;

        Tone(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    /** Returns a verdict that does not depend on the ground truth. */
    public static Verdict of(Tone tone, String headline, String detail) {
        return new Verdict(tone, headline, "", detail, false, detail);
    }

    public Verdict withoutGroundTruth() {
        return of(tone, headline, cellsOnlyDetail);
    }

    /** Returns whether the lines need labels, because the second contains information that the filter does not have. */
    public boolean isCaptioned() {
        return (tone == Tone.POSSIBLY || tone == Tone.DEFINITELY_NOT) && !groundTruth.equals(cellsOnlyDetail);
    }

    public String formatSecondLine() {
        return label.isEmpty() ? groundTruth : label + ". " + groundTruth;
    }
}
