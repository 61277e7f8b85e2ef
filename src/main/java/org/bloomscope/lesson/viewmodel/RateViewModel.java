package org.bloomscope.lesson.viewmodel;

import java.util.List;
import org.bloomscope.view.messages.course.RateComparison;
import org.bloomscope.view.messages.filter.RateCalculation;

/**
 * The content of the panel that derives the false positive rate and compares it with the measured rate.
 *
 * @param givens the filter's parameters, in markup
 * @param isIncremental whether the derivation is revealed one line at a time
 * @param showsHashWarning whether to show {@link RateComparison#NOT_IDEAL}
 */
public record RateViewModel(
        String givens,
        List<RateCalculation.Line> lines,
        boolean isIncremental,
        String predictedHeading,
        List<RateComparison.Row> readings,
        boolean showsHashWarning) {

    /** If {@code isBrief} is true, the readings omit values that the first {@code lineCount} lines do not derive. */
    public static RateViewModel of(RateComparison comparison, int lineCount, boolean isBrief, String measuredRate) {
        return new RateViewModel(
                comparison.formatInputs(),
                comparison.getVisibleLines(lineCount),
                comparison.isTextbookApplicable(),
                comparison.getPredictedHeading(),
                comparison.createRows(lineCount, isBrief, measuredRate),
                !comparison.state().getConfig().scheme().isIdeal());
    }
}
