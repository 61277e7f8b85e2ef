package org.bloomscope.web.scorm;

import java.util.List;
import org.bloomscope.common.text.Base62;
import org.bloomscope.script.model.QuestionIds;

/**
 * A graded question in a package's lesson.
 *
 * @param prediction whether it is the prediction of a check with {@code ask}, and not the step's own question
 * @param legacyStep see {@link QuestionIds#legacyStep}
 * @param textKey the key that a version 1 record would give its current text
 */
public record GradedQuestion(String id, int step, boolean prediction, int legacyStep, String textKey) {
    public static GradedQuestion ofQuestion(int step, QuestionIds ids, String text) {
        return new GradedQuestion(
                ids.question(), step, false, ids.legacyStep(), Base62.encodeHash(text, AttemptRecord.MIN_KEY_LENGTH));
    }

    public static GradedQuestion ofPrediction(int step, QuestionIds ids) {
        return new GradedQuestion(ids.prediction(), step, true, 0, "");
    }

    public static GradedQuestion parse(String text) {
        String[] fields = text.split(",", -1);
        return new GradedQuestion(
                fields[0],
                Integer.parseInt(fields[1]),
                Boolean.parseBoolean(fields[2]),
                Integer.parseInt(fields[3]),
                fields[4]);
    }

    public String toText() {
        return String.join(",", List.of(id, "" + step, "" + prediction, "" + legacyStep, textKey));
    }
}
