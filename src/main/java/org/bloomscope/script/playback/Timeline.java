package org.bloomscope.script.playback;

/** A sequence of frames, numbered from 1. Frame 0 is the initial state. */
public interface Timeline {
    int getLastFrame();

    /** Returns whether manual stepping can stop on {@code frame}. */
    boolean isStepTarget(int frame);

    /** Returns the first frame after {@code after} at which playback pauses. */
    int findNextStop(int after);

    /** Returns the duration of {@code frame} as a multiple of the default. */
    default int getDurationMultiplier(int frame) {
        return 1;
    }
}
