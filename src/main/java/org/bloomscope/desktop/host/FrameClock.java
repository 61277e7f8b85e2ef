package org.bloomscope.desktop.host;

import java.util.function.LongConsumer;

/** The time source for all animations, which tests can replace. */
public interface FrameClock {
    /** Returns a loop that, while running, calls {@code onFrame} once per frame with the elapsed nanoseconds. */
    Loop createLoop(LongConsumer onFrame);

    interface Loop {
        void setRunning(boolean running);
    }
}
