package org.bloomscope.io.course;

import java.util.Comparator;
import java.util.Optional;
import org.bloomscope.lesson.player.QuestionIndex;

/**
 * The position at which a lesson resumes. It is stored relative to the preceding question, so that it stays valid after
 * the lesson is edited.
 *
 * @param step the 1-based step number when it was stored
 * @param anchor empty at step 1, and in progress stored before questions had ids
 */
record ResumePosition(int step, Optional<Anchor> anchor) {
    static final ResumePosition START = new ResumePosition(1, Optional.empty());

    /** The last question at or before the position, and its step number when it was stored. */
    record Anchor(String questionId, int step) {
        /** The anchor of a position before the first question. */
        static final Anchor LESSON_START = new Anchor("", 1);
    }

    static ResumePosition of(int step, QuestionIndex questions) {
        return step <= 1
                ? START
                : new ResumePosition(
                        step,
                        Optional.of(questions.entries().stream()
                                .filter(entry -> entry.step() <= step)
                                .max(Comparator.comparingInt(QuestionIndex.Entry::step))
                                .map(entry -> new Anchor(entry.id(), entry.step()))
                                .orElse(Anchor.LESSON_START)));
    }

    /** The step number in the current lesson. It never passes the question that follows the anchor. */
    int findStep(QuestionIndex questions) {
        if (step == 1) {
            return 1;
        }
        Anchor stored = anchor.orElseGet(() -> findLegacyAnchor(questions));
        if (stored.questionId().isEmpty()) {
            return limitToNextQuestion(step, 0, questions);
        }
        return questions
                .findFirst(entry -> entry.id().equals(stored.questionId()))
                .map(entry -> limitToNextQuestion(entry.step() + step - stored.step(), entry.step(), questions))
                .orElse(step);
    }

    private Anchor findLegacyAnchor(QuestionIndex questions) {
        return questions.entries().stream()
                .filter(entry -> entry.legacyStep() >= 1 && entry.legacyStep() <= step)
                .max(Comparator.comparingInt(QuestionIndex.Entry::legacyStep))
                .map(entry -> new Anchor(entry.id(), entry.legacyStep()))
                .orElse(Anchor.LESSON_START);
    }

    private static int limitToNextQuestion(int candidateStep, int anchorStep, QuestionIndex questions) {
        return questions
                .findFirst(entry -> entry.step() > anchorStep)
                .map(entry -> Math.min(candidateStep, entry.step()))
                .orElse(candidateStep);
    }

    /** Applies one token of {@link #toText}, and ignores any other. */
    ResumePosition withToken(String token) {
        if (token.matches("step=[1-9][0-9]{0,4}")) {
            return new ResumePosition(Integer.parseInt(token.substring("step=".length())), anchor);
        }
        if (token.matches("anchor=[A-Za-z0-9_-]*:[1-9][0-9]{0,4}")) {
            String[] fields = token.split("[=:]", -1);
            return new ResumePosition(step, Optional.of(new Anchor(fields[1], Integer.parseInt(fields[2]))));
        }
        return this;
    }

    /** Serializes the position, for example as "step=4 anchor=k3Xa:3". */
    String toText() {
        return "step=" + step
                + anchor.map(stored -> " anchor=" + stored.questionId() + ":" + stored.step())
                        .orElse("");
    }
}
