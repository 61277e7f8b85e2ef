package org.bloomscope.lesson.player;

/**
 * Debounces the action that dismisses feedback, so that the second half of a double click, tap, swipe or key press is
 * ignored. It reads no clock: its owner passes in the elapsed time.
 */
public final class FeedbackGuard {
    /** The default double-click interval on Windows and macOS. */
    private static final long TIMEOUT_NANOS = 500_000_000;

    private long remainingNanos;

    /** Starts or restarts the timeout. */
    public void start() {
        remainingNanos = TIMEOUT_NANOS;
    }

    public void cancel() {
        remainingNanos = 0;
    }

    public void advance(long nanos) {
        remainingNanos = Math.max(0, remainingNanos - nanos);
    }

    public boolean isActive() {
        return remainingNanos > 0;
    }
}
