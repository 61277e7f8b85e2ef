package org.bloomscope.script.playback;

/** The playhead over a script's execution history. */
public final class ScriptPlayer extends Playhead<ExecutionHistory> {
    public ScriptPlayer(ExecutionHistory history) {
        super(history);
    }

    public ExecutionHistory getHistory() {
        return getTimeline();
    }

    /** Returns the step at the target frame. The next command is inserted after it. */
    public int getCurrentStep() {
        return getHistory().findStepAtFrame(getTargetFrame());
    }

    public PlaybackSnapshot getSnapshot() {
        return getHistory().createSnapshot(getFrame(), getProgress() >= 0.5);
    }

    /** Plays the current step again from its start. */
    public void replayStep() {
        if (getCurrentStep() > 0) {
            playSteps(getHistory(), getCurrentStep(), getCurrentStep());
        }
    }

    /** Plays the new steps {@code firstStep} to {@code lastStep} of {@code newHistory}. */
    public void playSteps(ExecutionHistory newHistory, int firstStep, int lastStep) {
        playRange(newHistory, newHistory.getLastFrameOf(firstStep - 1) + 1, newHistory.getLastFrameOf(lastStep));
    }

    /** Seeks to the first frame of {@code step}, which is clamped to the valid range. */
    public void seekStep(int step) {
        seek(getHistory().getLastFrameOf(Math.max(0, Math.min(step, getHistory().size()) - 1)) + 1);
    }
}
