package org.bloomscope.exercise.grading;

import java.util.List;
import java.util.Optional;

/**
 * A multiple-choice field. Each option holds the error that leads to it, or is empty if correct. A response is a
 * 0-based option index.
 */
public record ChoiceField(List<Optional<ErrorType>> options) implements AnswerField {
    public int getCorrectIndex() {
        return options.indexOf(Optional.<ErrorType>empty());
    }

    @Override
    public Optional<ErrorType> findError(String response) {
        return options.get(KeyField.parseInteger(response, options.size() - 1));
    }
}
