package org.bloomscope.script.model;

import org.bloomscope.common.text.Base62;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;

/**
 * The stored ids of the questions on one step. Grades and progress are keyed by them. An empty id is unassigned, and
 * {@link DemoScript#withQuestionIds} derives one.
 *
 * @param question the id of the step's {@link Question}
 * @param prediction the id of the prediction that a check with {@code ask} requests
 * @param legacyStep the step number of the {@link Question} before format version 4, which keys older progress files, or 0 if
 *     the question is newer
 */
public record QuestionIds(String question, String prediction, int legacyStep) {
    public static final QuestionIds NONE = new QuestionIds("", "", 0);

    /** The length of derived and generated ids. */
    public static final int DEFAULT_LENGTH = 8;

    private static final int MAX_LENGTH = 40;

    public QuestionIds {
        requireValidId(question);
        requireValidId(prediction);
        if (legacyStep < 0) {
            throw new InvalidInputException("“legacy-step” must be a step number from 1, not " + legacyStep + ".");
        }
    }

    /** Returns the id derived from {@code text}. Its last two digits are the question's key in a version 1 SCORM record. */
    public static String deriveId(String text) {
        return Base62.encodeHash(text, DEFAULT_LENGTH);
    }

    public QuestionIds withQuestion(String id, int newLegacyStep) {
        return new QuestionIds(id, prediction, newLegacyStep);
    }

    public QuestionIds withPrediction(String id) {
        return new QuestionIds(question, id, legacyStep);
    }

    private static void requireValidId(String id) {
        if (id.length() > MAX_LENGTH || !id.chars().allMatch(QuestionIds::isIdCharacter)) {
            throw new InvalidInputException("A question id can have up to " + MAX_LENGTH
                    + " ASCII letters, digits, hyphens and underscores, so " + TextUtils.quote(id) + " is not valid.");
        }
    }

    private static boolean isIdCharacter(int character) {
        return character < 128 && (Character.isLetterOrDigit(character) || character == '-' || character == '_');
    }
}
