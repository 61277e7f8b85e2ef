package org.bloomscope.script.playback;

/** The playback position on a timeline. It only replays computed frames, so it cannot change a result. */
public class Playhead<T extends Timeline> {
    public static final int DEFAULT_MILLIS = 260;

    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long CATCH_UP_NANOS = 300 * NANOS_PER_MILLI;
    private static final long MAX_ANIMATION_NANOS = 700 * NANOS_PER_MILLI;
    private static final int BULK_SPEEDUP = 5;

    private T timeline;
    private int frame;
    private int targetFrame;
    private long elapsedNanos = Long.MAX_VALUE;
    private long frameNanos = DEFAULT_MILLIS * NANOS_PER_MILLI;
    private int lastCatchUpFrame;
    private long catchUpFrameNanos;
    private boolean paused;
    // Manual stepping also suspends playback, but only until the next command.
    private boolean stepping;
    private boolean animationEnabled = true;

    public Playhead(T timeline) {
        this.timeline = timeline;
    }

    public T getTimeline() {
        return timeline;
    }

    public int getFrame() {
        return frame;
    }

    /** Returns the frame at which playback will stop. */
    public int getTargetFrame() {
        return targetFrame;
    }

    /**
     * Returns the animation progress of this frame, from 0 to 1. The index moves in the first half, and the cell
     * pulses in the second.
     */
    public double getProgress() {
        long length = Math.min(getFrameDuration(), MAX_ANIMATION_NANOS);
        return !animationEnabled || elapsedNanos >= length ? 1 : (double) elapsedNanos / length;
    }

    /** Returns whether advancing the clock would change the state. */
    public boolean isMoving() {
        return elapsedNanos < getFrameDuration() || canAdvance();
    }

    /** Returns whether playback is paused, or stopped with frames remaining. */
    public boolean isHalted() {
        return paused || (frame < timeline.getLastFrame() && (stepping || (frame == targetFrame && !isMoving())));
    }

    public void advance(long nanos) {
        long remainingNanos = nanos;
        while (true) {
            long needed = Math.max(0, getFrameDuration() - elapsedNanos);
            if (remainingNanos < needed) {
                elapsedNanos += remainingNanos;
                return;
            }
            remainingNanos -= needed;
            if (!canAdvance()) {
                elapsedNanos = Long.MAX_VALUE;
                return;
            }
            frame++;
            elapsedNanos = 0;
        }
    }

    public void setFrameMillis(int millis) {
        frameNanos = millis * NANOS_PER_MILLI;
        advance(0);
    }

    public void setAnimationEnabled(boolean enabled) {
        animationEnabled = enabled;
    }

    public void togglePause() {
        paused = !isHalted();
        if (!paused) {
            stepping = false;
            targetFrame = frame == targetFrame ? timeline.findNextStop(frame) : targetFrame;
            advance(0);
        }
    }

    /** Plays to the next note or question, or seeks to it if playback is already in progress. */
    public void playToNextStop() {
        paused = false;
        stepping = false;
        if (frame < targetFrame) {
            seek(targetFrame);
        } else if (frame < timeline.getLastFrame()) {
            targetFrame = timeline.findNextStop(frame);
            elapsedNanos = Long.MAX_VALUE;
            advance(0);
        }
    }

    public void stepForward() {
        if (frame < timeline.getLastFrame()) {
            frame++;
            int stopFrame = frame;
            while (!timeline.isStepTarget(stopFrame)) {
                stopFrame++;
            }
            targetFrame = Math.max(targetFrame, stopFrame);
            elapsedNanos = 0;
            lastCatchUpFrame = 0;
            stepping = true;
            advance(0);
        }
    }

    public void stepBack() {
        int stopFrame = Math.max(0, frame - 1);
        while (!timeline.isStepTarget(stopFrame)) {
            stopFrame--;
        }
        seek(stopFrame);
    }

    public void seek(int newFrame) {
        setTimeline(timeline, newFrame);
    }

    public void setTimeline(T newTimeline, int newFrame) {
        timeline = newTimeline;
        frame = Math.clamp(newFrame, 0, newTimeline.getLastFrame());
        targetFrame = frame;
        elapsedNanos = Long.MAX_VALUE;
        lastCatchUpFrame = 0;
        stepping = false;
    }

    /** Plays {@code newTimeline} from the start at normal speed. */
    public void playAll(T newTimeline) {
        setTimeline(newTimeline, 0);
        targetFrame = newTimeline.getLastFrame();
        advance(0);
    }

    /**
     * Plays the new frames {@code firstFrame} to {@code lastFrame}, after fast-forwarding through any pending earlier
     * frames.
     */
    public void playRange(T newTimeline, int firstFrame, int lastFrame) {
        timeline = newTimeline;
        targetFrame = Math.min(newTimeline.findNextStop(firstFrame - 1), lastFrame);
        stepping = false;
        if (paused || frame >= firstFrame - 1) {
            frame = firstFrame;
            elapsedNanos = 0;
            lastCatchUpFrame = 0;
        } else {
            lastCatchUpFrame = firstFrame - 1;
            catchUpFrameNanos = Math.min(frameNanos / 3, CATCH_UP_NANOS / (firstFrame - frame));
        }
        advance(0);
    }

    private boolean canAdvance() {
        return frame < targetFrame && (!(paused || stepping) || !timeline.isStepTarget(frame));
    }

    private long getFrameDuration() {
        if (frame == 0) {
            return 0;
        }
        if (frame <= lastCatchUpFrame) {
            return catchUpFrameNanos;
        }
        return timeline.isStepTarget(frame)
                ? frameNanos * timeline.getDurationMultiplier(frame)
                : frameNanos / BULK_SPEEDUP;
    }
}
