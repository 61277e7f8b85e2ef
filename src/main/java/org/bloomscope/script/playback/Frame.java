package org.bloomscope.script.playback;

/**
 * One animation frame of a step.
 *
 * @param count the number of hashes, events or bulk-add batches reached
 */
public record Frame(Phase phase, int count) {
    public enum Phase {
        /** A slide is partly revealed. The count is the number of clicks so far. */
        LINE,
        /** The step's question is displayed, before the command runs. */
        QUESTION,
        /** The step's note is displayed, before the command runs. */
        START,
        /** A hash points at its cell, which is not read yet. */
        AIM,
        /** The last hash points at its cell, and the audience is asked to predict the result. */
        ASK,
        /** One trace event. */
        EVENT,
        /** A set operation on two arrays has completed {@code count} of its {@link Frame#SWEEP_COUNT} segments. */
        SWEEP,
        /** An intermediate state of a bulk add. Manual stepping never stops on one. */
        INTERMEDIATE,
        DONE,
        /** The step is complete, and its question is answered. */
        ANSWER
    }

    public static final int SWEEP_COUNT = 4;

    static final Frame DONE = new Frame(Phase.DONE, 0);

    public boolean isFinished() {
        return phase == Phase.DONE || phase == Phase.ANSWER;
    }

    boolean isAwaitingAnswer() {
        return phase == Phase.QUESTION || phase == Phase.ASK;
    }

    /** Returns whether an index is animated toward a cell during this frame. */
    public boolean hasFlyingIndex() {
        return phase == Phase.AIM || phase == Phase.ASK || phase == Phase.EVENT;
    }
}
