package org.bloomscope.exercise.grading;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;

/**
 * An answer field for a number.
 *
 * @param correctValues the textbook value, followed by any equally correct values
 * @param keyCount the number of keys in the filter, if a size may be given per key
 */
public record QuantityField(
        QuantityUnit unit, List<Double> correctValues, List<KnownError> knownErrors, OptionalLong keyCount)
        implements AnswerField {
    public record KnownError(ErrorType errorType, double value) {}

    public static QuantityField of(QuantityUnit unit, Double... correctValues) {
        return new QuantityField(unit, List.of(correctValues), List.of(), OptionalLong.empty());
    }

    public QuantityField withKnownError(ErrorType errorType, double value) {
        return new QuantityField(
                unit,
                correctValues,
                Stream.concat(knownErrors.stream(), Stream.of(new KnownError(errorType, value)))
                        .toList(),
                keyCount);
    }

    public QuantityField withKeyCount(long count) {
        return new QuantityField(unit, correctValues, knownErrors, OptionalLong.of(count));
    }

    /** Returns the range of accepted roundings for each correct value. */
    public List<ValueRange> getAcceptedRanges() {
        return correctValues.stream().map(unit::getAcceptedRange).distinct().toList();
    }

    /**
     * Returns the range attributed to {@code knownError}: its roundings, clipped where they are closer to another known
     * error.
     */
    public ValueRange getErrorRange(KnownError knownError) {
        ValueRange range = unit.getAcceptedRange(knownError.value());
        for (KnownError other : knownErrors) {
            ValueRange otherRange = unit.getAcceptedRange(other.value());
            if (range.overlaps(otherRange) && other.value() != knownError.value()) {
                double midpoint = (knownError.value() + other.value()) / 2;
                double boundary = Math.min(
                        Math.min(range.high(), otherRange.high()),
                        Math.max(midpoint, Math.max(range.low(), otherRange.low())));
                range = other.value() < knownError.value()
                        ? new ValueRange(boundary, range.high())
                        : new ValueRange(range.low(), boundary);
            }
        }
        return range;
    }

    /** Returns whether no known error overlaps an accepted range. */
    public boolean hasDistinguishableErrors() {
        return knownErrors.stream()
                .noneMatch(knownError ->
                        getAcceptedRanges().stream().anyMatch(unit.getAcceptedRange(knownError.value())::overlaps));
    }

    @Override
    public Optional<ErrorType> findError(String input) {
        String response = unit == QuantityUnit.BYTE ? input.replaceFirst("(?i)\\bbyte\\b", "") : input;
        AnswerGrader grader = new AnswerGrader(unit.toExpectedUnit(), getAcceptedRanges(), keyCount);
        if (grader.isCorrect(response)) {
            return Optional.empty();
        }
        List<Double> values = grader.parseValues(response);
        return values.stream()
                .flatMap(value -> findKnownError(value).stream())
                .findFirst()
                .or(() -> Optional.of(classifyGenericError(grader.findNearestValue(response))));
    }

    private Optional<ErrorType> findKnownError(double value) {
        return knownErrors.stream()
                .filter(knownError -> getErrorRange(knownError).contains(value))
                .map(KnownError::errorType)
                .findFirst();
    }

    private ErrorType classifyGenericError(double value) {
        if (unit != QuantityUnit.HASHES
                && !unit.isExact()
                && correctValues.stream()
                        .map(correctValue -> NumberFormats.roundToDigits(correctValue, 1))
                        .anyMatch(rounded -> ValueRange.from(rounded, rounded).contains(value))) {
            return ErrorType.TOO_IMPRECISE;
        }
        return value > correctValues.getFirst() ? ErrorType.TOO_HIGH : ErrorType.TOO_LOW;
    }
}
