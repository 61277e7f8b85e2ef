package org.bloomscope.view.messages.sizing;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingResult;
import org.bloomscope.core.math.TextbookSizing;

/** Formats a sizing result and the textbook's answer to the same query. */
public final class SizingMessages {
    private static final double SIGNIFICANT_RATE_RATIO = 1.1;
    private static final int DIGITS = 6;

    private final SizingResult sizing;
    private final SizingQuery query;
    private final TextbookSizing textbook;
    private final double textbookRate;
    private final FilterShape best;

    /** A formula in symbols and with the query's values substituted. Both are markup in {@link Notation#DEFAULT}. */
    public record Step(String formula, String substituted) {}

    public SizingMessages(SizingResult sizing) {
        this.sizing = sizing;
        query = sizing.query();
        textbook = sizing.computeTextbookSizing();
        textbookRate = textbook.computeExactRate();
        best = sizing.findOptimalShape();
    }

    /** Explains why the result is optimal. */
    public String explainResult() {
        return switch (query.getUnknown()) {
            case KEYS -> "The most keys that keep the rate within " + formatTargetRate() + ".";
            case BITS -> "The fewest bits that keep the rate within " + formatTargetRate() + ".";
            case RATE -> "No other number of hashes gives a lower rate.";
        };
    }

    /** Returns a note if another hash count would give a lower rate. */
    public Optional<String> suggestHashCount() {
        double lowest = FalsePositiveRates.computeExactRate(best, sizing.keyCount());
        if (lowest < sizing.computeExactRate()) {
            return Optional.of("At this size, " + NumberFormats.formatCount(best.hashCount(), "hash") + " would give "
                    + NumberFormats.formatComparableRate(lowest, sizing.computeExactRate(), 3) + ".");
        }
        return TextbookSizing.computeIdealHashCount(sizing.keyCount(), best.cellCount()) > FilterShape.MAX_HASHES
                        && best.hashCount() == FilterShape.MAX_HASHES
                ? Optional.of("Bloomscope stops at " + FilterShape.MAX_HASHES + " hashes. Far fewer bits would do.")
                : Optional.empty();
    }

    public String formatTextbookAnswer() {
        return (query.keyCount().isEmpty() ? NumberFormats.formatCount(textbook.keyCount(), "key") + " in " : "")
                + NumberFormats.formatCount(textbook.bitCount(), "bit") + " and "
                + NumberFormats.formatCount(textbook.hashCount(), "hash")
                + (query.rate().isEmpty()
                        ? ", rate " + NumberFormats.formatRate(textbook.computeApproximateRate())
                        : "");
    }

    /** Returns whether the exact rate of the textbook's answer significantly exceeds its nominal rate. */
    public boolean isTextbookMisleading() {
        return textbookRate >= NumberFormats.MIN_RATE && textbookRate > SIGNIFICANT_RATE_RATIO * getNominalRate();
    }

    public String describeTextbookAccuracy() {
        String verdict = !isTextbookMisleading()
                ? "A close approximation"
                : query.rate().isPresent() ? "Here it misses the target" : "Here it is too low";
        return verdict + ": its exact rate is "
                + NumberFormats.formatComparableRate(textbookRate, getNominalRate(), DIGITS) + ".";
    }

    public List<Step> createSteps() {
        boolean hasFixedHashCount = query.hashCount().isPresent();
        String logClearFraction = "\\ln(1 - [p]^{1/[k]})";
        return switch (query.getUnknown()) {
            case KEYS -> {
                String formattedKeyCount = formatApproximation(NumberFormats.formatCount(textbook.keyCount()));
                yield hasFixedHashCount
                        ? List.of(createStep("n = -\\frac{[m]}{[k]} " + logClearFraction, formattedKeyCount))
                        : List.of(
                                createStep("n = -\\frac{[m] \\times (\\ln 2)^2}{\\ln [p]}", formattedKeyCount),
                                createHashCountStep());
            }
            case BITS -> {
                String bits = formatApproximation(NumberFormats.formatCount(textbook.bitCount()));
                yield hasFixedHashCount
                        ? List.of(createStep("m = -\\frac{[k] \\times [n]}{" + logClearFraction + "}", bits))
                        : List.of(
                                createStep("m = -\\frac{[n] \\times \\ln [p]}{(\\ln 2)^2}", bits),
                                createHashCountStep());
            }
            case RATE ->
                hasFixedHashCount ? List.of(createRateStep()) : List.of(createHashCountStep(), createRateStep());
        };
    }

    private Step createHashCountStep() {
        double ideal = TextbookSizing.computeIdealHashCount(textbook.keyCount(), textbook.bitCount());
        return createStep(
                "k = \\frac{[m]}{[n]} \\ln 2",
                formatApproximation(
                        ideal < 0.5
                                ? NumberFormats.formatSignificant(ideal, 2) + ", so 1"
                                : NumberFormats.formatCount(textbook.hashCount())));
    }

    private Step createRateStep() {
        String rate = NumberFormats.formatRate(textbook.computeApproximateRate());
        return createStep(
                "p = (1 - e^{-[k] \\times [n] / [m]})^{[k]}",
                Character.isDigit(rate.charAt(0)) ? formatApproximation(rate) : toTexText(" is " + rate));
    }

    /**
     * Creates a step from {@code tex}, where a symbol in square brackets is kept in the formula and replaced by its
     * value in the substituted form.
     */
    private Step createStep(String tex, String result) {
        double rate = getNominalRate();
        String substituted = tex.replace("[m]", toTexText(NumberFormats.formatCount(textbook.bitCount())))
                .replace("[n]", toTexText(NumberFormats.formatCount(textbook.keyCount())))
                .replace("[k]", toTexText(NumberFormats.formatCount(textbook.hashCount())))
                .replace(
                        "[p]",
                        rate < 1e-4
                                ? "(" + toTexText(NumberFormats.formatRate(rate, DIGITS)) + ")"
                                : toTexText(NumberFormats.formatSignificant(rate, 2 * DIGITS)));
        return new Step("$" + tex.replace("[", "").replace("]", "") + "$", "$" + substituted + result + "$");
    }

    private static String formatApproximation(String value) {
        return " \\approx " + toTexText(value);
    }

    private static String toTexText(String plain) {
        return "\\text{" + plain.replace("%", "\\%") + "}";
    }

    /** Returns the rate that the textbook formula assumes for its answer. */
    private double getNominalRate() {
        return query.rate().orElse(textbook.computeApproximateRate());
    }

    private String formatTargetRate() {
        return NumberFormats.formatRate(query.rate().orElseThrow());
    }
}
