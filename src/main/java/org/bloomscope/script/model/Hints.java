package org.bloomscope.script.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.bloomscope.common.text.InvalidInputException;

/**
 * The hints displayed after an incorrect first attempt.
 *
 * @param byAnswer hints for specific incorrect answers, which take precedence over {@code general}
 */
public record Hints(String general, Map<String, String> byAnswer) {
    public static final Hints NONE = new Hints("", Map.of());

    private static final int MAX_ANSWER_HINTS = 8;

    public Hints {
        general = StepDefinition.trimAndValidate("A hint", general, Question.MAX_LENGTH);
        if (byAnswer.size() > MAX_ANSWER_HINTS) {
            throw new InvalidInputException("A question can have hints for up to " + MAX_ANSWER_HINTS
                    + " wrong answers, but has hints for " + byAnswer.size() + ".");
        }
        Map<String, String> trimmed = new TreeMap<>();
        byAnswer.forEach((answer, hint) -> trimmed.put(
                StepDefinition.trimAndValidate("An answer", answer, Question.MAX_CHOICE_LENGTH),
                StepDefinition.trimAndValidate("A hint", hint, Question.MAX_LENGTH)));
        byAnswer = Collections.unmodifiableMap(trimmed);
    }
}
