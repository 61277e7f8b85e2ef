package org.bloomscope.web.scorm;

import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.lesson.player.AttemptResult;

/** A student's status on one question. It advances only in declaration order, and never changes once finalized. */
public enum QuestionStatus {
    NOT_ATTEMPTED('u', 0),
    /** Shown to the student, and not yet answered. */
    SEEN('v', 0),
    INCORRECT_ONCE('m', 0),
    CORRECT_FIRST_ATTEMPT('f', 2),
    CORRECT_SECOND_ATTEMPT('s', 1),
    NO_CREDIT('n', 0),
    /** Excluded from the score, since the attempt began before this kind of question was graded. */
    EXCUSED('x', 0);

    private final char code;
    private final int halfPoints;

    QuestionStatus(char code, int halfPoints) {
        this.code = code;
        this.halfPoints = halfPoints;
    }

    public boolean isFinalized() {
        return this != NOT_ATTEMPTED && !isPending();
    }

    /** Returns whether the student has seen the question and can still earn points for it. */
    public boolean isPending() {
        return this == SEEN || this == INCORRECT_ONCE;
    }

    static Optional<QuestionStatus> fromCode(char code) {
        return Stream.of(values()).filter(status -> status.code == code).findFirst();
    }

    public QuestionStatus applyResult(AttemptResult result) {
        if (isFinalized()) {
            return this;
        }
        return switch (result) {
            case CORRECT -> this == INCORRECT_ONCE ? CORRECT_SECOND_ATTEMPT : CORRECT_FIRST_ATTEMPT;
            case INCORRECT -> this == INCORRECT_ONCE ? NO_CREDIT : INCORRECT_ONCE;
            // A goal is met by trial and error, so further failures have no extra penalty.
            case GOAL_FAILED -> INCORRECT_ONCE;
            case SKIPPED -> NO_CREDIT;
        };
    }

    /** Returns this status if it is finalized, and otherwise the more advanced of it and {@code other}. */
    QuestionStatus mergeWith(QuestionStatus other) {
        return isFinalized() || compareTo(other) >= 0 ? this : other;
    }

    /** Returns the character that encodes this status in stored records. It must never change. */
    char getCode() {
        return code;
    }

    int getHalfPoints() {
        return halfPoints;
    }
}
