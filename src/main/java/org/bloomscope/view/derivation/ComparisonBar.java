package org.bloomscope.view.derivation;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.graphics.ColorRole;

/**
 * A labeled bar that shows a predicted or an observed fraction.
 *
 * @param fraction the value that the bar shows
 * @param axisMax the fraction at the end of the track
 */
record ComparisonBar(String label, String value, double fraction, ColorRole color, double axisMax) {
    /** Returns bars for the {@code predicted} fraction and for {@code count} of {@code total} cells. */
    static List<ComparisonBar> compareCells(String label, double predicted, long count, long total, ColorRole color) {
        return List.of(
                new ComparisonBar(label, NumberFormats.formatRateOrZero(predicted), predicted, color, 1),
                new ComparisonBar(
                        "This filter", formatRatio(count, total), (double) count / total, ColorRole.MUTED, 1));
    }

    /** Returns bars for the {@code predicted} rate and for {@code sample}, on an axis that ends at a round rate. */
    static List<ComparisonBar> compareRates(String label, double predicted, NonMemberSample sample) {
        double measured = (double) sample.falsePositiveCount() / sample.size();
        double maxRate = Math.max(NumberFormats.MIN_RATE, Math.max(predicted, measured));
        double decade = Math.pow(10, Math.floor(Math.log10(maxRate)));
        double axisMax = Math.min(1, decade * (maxRate < 2 * decade ? 2 : maxRate < 5 * decade ? 5 : 10));
        return List.of(
                new ComparisonBar(label, NumberFormats.formatRate(predicted), predicted, ColorRole.FOREGROUND, axisMax),
                new ComparisonBar(
                        "This filter",
                        formatRatio(sample.falsePositiveCount(), sample.size()),
                        measured,
                        ColorRole.MUTED,
                        axisMax));
    }

    private static String formatRatio(long count, long total) {
        String ratio = NumberFormats.formatCount(count) + " of " + NumberFormats.formatCount(total);
        double fraction = (double) count / total;
        return count == 0 || fraction > 0.999 ? ratio : ratio + " = " + NumberFormats.formatPercent(fraction);
    }
}
