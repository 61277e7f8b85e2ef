package org.bloomscope.exercise.problem;

import java.util.List;
import java.util.Optional;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ErrorType;

/** A check of {@code key} against a filter that contains {@code addedKeys}. */
public record ExampleCheck(ExampleFilter exampleFilter, List<?> addedKeys, Object key) {
    /** Returns a random outcome. A true positive is the least likely, because it needs no calculation. */
    static CheckOutcome chooseOutcome(SeededRandom random) {
        return random.chooseOne(List.of(
                CheckOutcome.TRUE_POSITIVE,
                CheckOutcome.FALSE_POSITIVE,
                CheckOutcome.FALSE_POSITIVE,
                CheckOutcome.TRUE_NEGATIVE,
                CheckOutcome.TRUE_NEGATIVE));
    }

    public CheckOutcome getOutcome() {
        return CheckOutcome.of(
                exampleFilter.buildFilter(addedKeys).mightContain(key.toString()), addedKeys.contains(key));
    }

    /** Returns the field that asks for the outcome of the check. The options are {@link CheckOutcome#KNOWN}. */
    ChoiceField createChoiceField() {
        CheckOutcome expected = getOutcome();
        return new ChoiceField(CheckOutcome.KNOWN.stream()
                .map(selected -> selected == expected
                        ? Optional.<ErrorType>empty()
                        : Optional.of(classifyError(selected, expected)))
                .toList());
    }

    private ErrorType classifyError(CheckOutcome selected, CheckOutcome expected) {
        boolean isPositiveWhenOneBased =
                exampleFilter.isPositiveWhenOneBased(exampleFilter.buildFilter(addedKeys), key);
        return switch (selected) {
            case UNKNOWN -> throw new IllegalArgumentException("Every key is known.");
            case FALSE_NEGATIVE -> ErrorType.FALSE_NEGATIVE;
            case TRUE_NEGATIVE ->
                isPositiveWhenOneBased || addedKeys.contains(key) ? ErrorType.ALL_BITS_SET : ErrorType.ONE_BASED_INDEX;
            case TRUE_POSITIVE -> ErrorType.ASSUMED_TRUE_POSITIVE;
            case FALSE_POSITIVE ->
                expected == CheckOutcome.TRUE_POSITIVE
                        ? ErrorType.MEMBER_AS_FALSE_POSITIVE
                        : isPositiveWhenOneBased ? ErrorType.ONE_BASED_INDEX : ErrorType.ONE_BIT_ENOUGH;
        };
    }
}
