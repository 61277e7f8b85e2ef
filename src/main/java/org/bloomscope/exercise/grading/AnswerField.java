package org.bloomscope.exercise.grading;

import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;

/** An answer field of a problem, which can grade a response. */
public sealed interface AnswerField permits CellsField, ChoiceField, KeyField, QuantityField {
    /**
     * Returns the error in {@code response}, or empty if it is correct. Throws {@link InvalidInputException} if it
     * cannot be parsed.
     */
    Optional<ErrorType> findError(String response);
}
