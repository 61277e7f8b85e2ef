package org.bloomscope.exercise.grading;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.Amount;
import org.bloomscope.common.text.Amount.Dimension;
import org.bloomscope.common.text.AmountParser;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;

/**
 * Grades a numeric response in a lesson or an exercise. A response is correct if any valid interpretation of it is. A
 * response that cannot be fully parsed is not graded.
 *
 * @param acceptedRanges the correct values, in the base unit of the expected quantity
 * @param keyCount the number of keys in the filter, if a size may be given per key
 */
public record AnswerGrader(ExpectedUnit expectedUnit, List<ValueRange> acceptedRanges, OptionalLong keyCount) {
    /**
     * Returns a grader for a teacher's question, or empty if {@code answer} is not a number. {@code tolerance} is a
     * fraction of the answer.
     */
    public static Optional<AnswerGrader> of(String question, String answer, double tolerance) {
        return AmountParser.parseExpectedAnswer(answer)
                .flatMap(amount -> new AnswerGrader(
                                ExpectedUnit.of(question, amount.unit()), List.of(), OptionalLong.empty())
                        .withAnswer(answer, tolerance));
    }

    /**
     * Returns a grader for the same question with another answer, or empty if {@code answer} is not a number in a
     * compatible unit.
     */
    public Optional<AnswerGrader> withAnswer(String answer, double tolerance) {
        return AmountParser.parseExpectedAnswer(answer)
                .filter(amount -> amount.unit().dimension() == Dimension.PLAIN
                        || amount.unit().dimension() == expectedUnit.unit().dimension())
                .map(amount -> {
                    double expected = amount.unit().dimension() == Dimension.PLAIN
                            ? amount.number() * expectedUnit.unit().scale()
                            : amount.toBaseUnits();
                    double margin = Math.abs(expected) * tolerance;
                    return new AnswerGrader(
                            expectedUnit, List.of(ValueRange.from(expected - margin, expected + margin)), keyCount);
                });
    }

    /** Returns whether an incorrect {@code response} is above the accepted range. */
    public boolean isTooHigh(String response) {
        return findNearestValue(response) > acceptedRanges.getFirst().high();
    }

    /** Returns the interpretation of {@code response} that differs from the answer by the smallest factor. */
    double findNearestValue(String response) {
        return parseValues(response).stream()
                .min(Comparator.comparingDouble(value -> Math.abs(
                        Math.log(Math.abs(value / acceptedRanges.getFirst().high())))))
                .orElseThrow();
    }

    /**
     * Returns whether {@code response} is correct. Throws {@link InvalidInputException} with the reason if it cannot be
     * graded.
     */
    public boolean isCorrect(String response) {
        if (parseValues(response).stream().anyMatch(this::isAccepted)) {
            return true;
        }
        if (!expectedUnit.isStated()
                && expectedUnit.unit().dimension() == Dimension.MEMORY
                && isCorrectInBitsOrBytes(response)) {
            throw new InvalidInputException(
                    "Give the unit of " + TextUtils.quote(response) + " too, such as bits, bytes or MB.");
        }
        return false;
    }

    /** Returns every value that {@code response} can denote. The list is never empty. */
    List<Double> parseValues(String response) {
        List<Amount> amounts = AmountParser.parseAll(response);
        if (amounts.isEmpty()) {
            throw new InvalidInputException(
                    TextUtils.quote(response) + " is not a number. " + expectedUnit.getFormatHint());
        }
        List<Double> values = amounts.stream().flatMap(this::convertToValues).toList();
        if (values.isEmpty()) {
            throw new InvalidInputException(TextUtils.quote(response) + " is not in a unit that fits the question. "
                    + expectedUnit.getFormatHint());
        }
        return values;
    }

    private Stream<Double> convertToValues(Amount response) {
        boolean isPerKey = response.unit().perKey() && !expectedUnit.unit().perKey();
        if (isPerKey && keyCount.isEmpty()) {
            return Stream.empty();
        }
        return convertToBaseUnit(response).map(value -> isPerKey ? value * keyCount.getAsLong() : value);
    }

    private Stream<Double> convertToBaseUnit(Amount response) {
        Dimension expectedMeasure = expectedUnit.unit().dimension();
        return switch (response.unit().dimension()) {
            // A probability without a unit may be a fraction or a percentage.
            case PLAIN ->
                expectedMeasure == Dimension.PROBABILITY
                        ? Stream.of(response.number(), response.number() / 100)
                        : Stream.of(response.number() * expectedUnit.unit().scale());
            case PROBABILITY ->
                Stream.of(response.toBaseUnits())
                        .filter(_ -> expectedMeasure == Dimension.PROBABILITY
                                || (expectedMeasure == Dimension.PLAIN && isBelowOne()));
            case MEMORY, TIME ->
                Stream.of(response.toBaseUnits())
                        .filter(_ -> expectedMeasure == response.unit().dimension());
            case COUNT ->
                Stream.of(response.number())
                        .filter(_ -> expectedUnit.matchesNoun(response.unit().name()));
        };
    }

    /** Returns whether the answer is below 1, so that a unitless answer such as 0.125 also matches 12.5%. */
    private boolean isBelowOne() {
        return acceptedRanges.stream().allMatch(range -> range.low() + range.high() < 2 - 1e-6);
    }

    private boolean isCorrectInBitsOrBytes(String response) {
        return AmountParser.parseAll(response).stream()
                .filter(amount -> amount.unit().dimension() == Dimension.PLAIN)
                .flatMapToDouble(amount -> DoubleStream.of(amount.number(), amount.number() * Byte.SIZE))
                .anyMatch(this::isAccepted);
    }

    private boolean isAccepted(double value) {
        return acceptedRanges.stream().anyMatch(range -> range.contains(value));
    }
}
