package org.bloomscope.exercise.grading;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.common.text.AmountParser;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;

/**
 * An answer field for a non-negative integer key. {@code candidates} holds the error for each key, or empty if it is
 * correct. Several keys may be correct.
 */
public record KeyField(List<Optional<ErrorType>> candidates) implements AnswerField {
    public List<Integer> getCorrectKeys() {
        return IntStream.range(0, candidates.size())
                .filter(key -> candidates.get(key).isEmpty())
                .boxed()
                .toList();
    }

    @Override
    public Optional<ErrorType> findError(String response) {
        return candidates.get(parseInteger(AmountParser.stripPrefix(response), candidates.size() - 1));
    }

    static int parseInteger(String input, int max) {
        try {
            long number = NumberParser.parseLong("number", input);
            if (number >= 0 && number <= max) {
                return (int) number;
            }
        } catch (InvalidInputException _) {
            // The exception below reports the expected range.
        }
        throw new InvalidInputException(TextUtils.quote(input) + " is not a whole number from 0 to " + max + ".");
    }
}
