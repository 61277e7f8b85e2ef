package org.bloomscope.view.messages.filter;

import static org.bloomscope.view.messages.filter.RateCalculation.formatProbability;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.view.messages.filter.RateCalculation.Line;

/** The derivation of the textbook rate, with the values of one filter whose hashes share an array. */
public record RateDerivation(FilterShape shape, long keyCount) {
    public static final int LINE_COUNT = 5;

    /** The 1-based number of the line that derives the rate. */
    public static final int RATE_LINE = 4;

    /** The cells that the board highlights for each line. */
    public static final List<Subject> SUBJECTS = List.of(
            Subject.ONE_CELL, Subject.CLEAR_CELLS, Subject.SET_CELLS, Subject.NON_MEMBER_CELLS, Subject.SET_CELLS);

    /** Rates whose ratio is below this are described as nearly equal. */
    private static final double NOTICEABLE_RATIO = 1.02;

    public enum Subject {
        ONE_CELL,
        CLEAR_CELLS,
        SET_CELLS,
        NON_MEMBER_CELLS
    }

    public RateCalculation toCalculation(String keyNoun) {
        return new RateCalculation(formatInputs(keyNoun), createLines());
    }

    /** Returns the inputs, such as "m = 32 bits, k = 3 hashes, n = 3 words". */
    public String formatInputs(String keyNoun) {
        return "$m$ = " + NumberFormats.formatCount(shape.cellCount(), "bit") + ", $k$ = "
                + NumberFormats.formatCount(shape.hashCount(), "hash") + ", $n$ = "
                + NumberFormats.formatCount(keyCount, keyNoun);
    }

    public double computeFill() {
        return -Math.expm1(-countHashEvaluations() / shape.cellCount());
    }

    public double computeRate() {
        return FalsePositiveRates.computeApproximateRate(shape, keyCount);
    }

    public List<Line> createLines() {
        double singleHashMissProbability = 1 - 1.0 / shape.cellCount();
        double zeroProbability =
                keyCount == 0 ? 1 : Math.exp(countHashEvaluations() * Math.log1p(-1.0 / shape.cellCount()));
        int nines = (int) Math.log10((double) shape.cellCount());
        return List.of(
                new Line(
                        "One hash misses a given bit with probability",
                        "$1 - 1/m \\approx "
                                + NumberFormats.formatSignificant(singleHashMissProbability, Math.min(16, nines + 3))
                                + "$"),
                new Line(
                        "It stays 0 if all $kn$ = " + NumberFormats.formatCount((long) countHashEvaluations())
                                + " miss it:",
                        "$(1 - 1/m)^{kn} \\approx " + formatProbability(zeroProbability)
                                + "$, near $e^{-kn/m} \\approx " + formatProbability(1 - computeFill()) + "$"),
                new Line(
                        "So the fraction of bits set is about",
                        "$1 - e^{-kn/m} \\approx$ " + NumberFormats.formatSignificant(100 * computeFill(), 4) + "%"),
                new Line(
                        "A non-member must find $k$ of those:",
                        "$(1 - e^{-kn/m})^k \\approx " + formatProbability(computeFill()) + "^{" + shape.hashCount()
                                + "} \\approx$ " + RateCalculation.formatRate(computeRate(), keyCount)),
                new Line("That treats the bits as independent,", compareWithExactRate()));
    }

    /** Compares the textbook rate with the exact rate. For a large filter, the two may format identically. */
    private String compareWithExactRate() {
        double exact = FalsePositiveRates.computeExactRate(shape, keyCount);
        String formatted = RateCalculation.formatRate(exact, keyCount);
        if (formatted.equals(RateCalculation.formatRate(computeRate(), keyCount))) {
            return "but here the exact rate agrees: " + formatted;
        }
        return (exact > NOTICEABLE_RATIO * computeRate()
                        ? "so it is a little low. Exactly: "
                        : "which is nearly true. Exactly: ")
                + formatted;
    }

    private double countHashEvaluations() {
        return (double) shape.hashCount() * keyCount;
    }
}
