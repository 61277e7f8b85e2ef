package org.bloomscope.lesson.player;

/** The result of one attempt at a question. */
public enum AttemptResult {
    CORRECT,
    INCORRECT,
    /**
     * A failed attempt at a figure goal. Failed attempts at a filter goal are not reported, because success can depend
     * on chance.
     */
    GOAL_FAILED,
    /** The learner asked for the answer. */
    SKIPPED
}
