package org.bloomscope.view.interactive.model;

/**
 * The result of evaluating an attempt against a goal.
 *
 * @param message what the attempt achieved or, on failure, a hint for the specific error
 */
public record GoalResult(Status status, String message) {
    public static final GoalResult IN_PROGRESS = new GoalResult(Status.IN_PROGRESS, "");

    public enum Status {
        IN_PROGRESS,
        MET,
        FAILED,
        /** A valid attempt that failed because of a random outcome. */
        FAILED_BY_CHANCE
    }

    public static GoalResult ofMet(String message) {
        return new GoalResult(Status.MET, message);
    }

    /** Returns a result for a valid attempt that has not met the goal yet. {@code message} describes what remains. */
    public static GoalResult ofInProgress(String message) {
        return new GoalResult(Status.IN_PROGRESS, message);
    }

    public static GoalResult ofFailed(String hint) {
        return new GoalResult(Status.FAILED, hint);
    }

    public static GoalResult ofFailedByChance(String message) {
        return new GoalResult(Status.FAILED_BY_CHANCE, message);
    }
}
