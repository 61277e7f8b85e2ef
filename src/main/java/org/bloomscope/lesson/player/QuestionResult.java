package org.bloomscope.lesson.player;

/** A learner's result on one question. */
public enum QuestionResult {
    FIRST_ATTEMPT,
    LATER_ATTEMPT,
    INCORRECT,
    SKIPPED,
    /** Revealed or missed in Present, which counts neither for nor against the user. */
    PRESENTED;

    public boolean isCorrect() {
        return this == FIRST_ATTEMPT || this == LATER_ATTEMPT;
    }
}
