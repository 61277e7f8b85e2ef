package org.bloomscope.view.messages.filter;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;

/** The calculation of one filter's rate, with its values substituted. All text is markup. */
public record RateCalculation(String inputs, List<Line> lines) {
    public record Line(String sentence, String formula) {}

    /** Converts this calculation from {@link Notation#DEFAULT} to {@code notation}. */
    public RateCalculation withNotation(Notation notation) {
        return new RateCalculation(
                notation.applyToText(inputs),
                lines.stream()
                        .map(line ->
                                new Line(notation.applyToText(line.sentence()), notation.applyToText(line.formula())))
                        .toList());
    }

    /** Formats {@code probability} as TeX, for the end of a formula. */
    public static String formatProbability(double probability) {
        return probability > 0 && probability < 1e-4
                ? "(" + NumberFormats.formatScientific(probability, 3) + ")"
                : NumberFormats.formatSignificant(probability, 4);
    }

    /** Formats {@code rate}. It is exactly 0% only if {@code keyCount} is 0. */
    public static String formatRate(double rate, long keyCount) {
        return keyCount == 0 ? "0%" : NumberFormats.formatRate(rate);
    }
}
