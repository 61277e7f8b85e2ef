package org.bloomscope.desktop.host;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;

/** A frame loop driven by JavaFX pulses. */
public final class PulseLoop extends AnimationTimer implements FrameClock.Loop {
    // The elapsed time per frame is clamped to this, so that an animation does not jump after a stall.
    private static final long MAX_FRAME_NANOS = 100_000_000;

    private final LongConsumer onFrame;
    private boolean running;
    private long lastFrameNanos;

    public PulseLoop(LongConsumer onFrame) {
        this.onFrame = onFrame;
    }

    @Override
    public void setRunning(boolean shouldRun) {
        if (shouldRun && !running) {
            lastFrameNanos = 0;
            start();
        } else if (!shouldRun) {
            stop();
        }
        running = shouldRun;
    }

    @Override
    public void handle(long nowNanos) {
        long previousNanos = lastFrameNanos;
        lastFrameNanos = nowNanos;
        if (previousNanos != 0) {
            onFrame.accept(Math.min(MAX_FRAME_NANOS, nowNanos - previousNanos));
        }
    }
}
