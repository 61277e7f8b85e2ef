package org.bloomscope.script.state;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.bloomscope.core.Trace;

/**
 * Supplies a step's trace. A long trace is weakly referenced and recomputed on demand, to limit the memory use of long
 * scripts.
 */
final class RecomputableTrace implements Supplier<Optional<Trace>> {
    private static final int MAX_RETAINED_EVENTS = 24;
    /** A strong reference to the most recently used trace, which each frame requests many times. */
    private static final AtomicReference<Trace> LATEST = new AtomicReference<>();

    private final Supplier<Trace> recompute;
    private volatile WeakReference<Trace> cached;

    private RecomputableTrace(Trace trace, Supplier<Trace> recompute) {
        this.recompute = recompute;
        cached = new WeakReference<>(trace);
        LATEST.set(trace);
    }

    static Supplier<Optional<Trace>> of(Trace trace, Supplier<Trace> recompute) {
        return trace.events().size() <= MAX_RETAINED_EVENTS
                ? () -> Optional.of(trace)
                : new RecomputableTrace(trace, recompute);
    }

    @Override
    public Optional<Trace> get() {
        Trace trace = Objects.requireNonNullElseGet(cached.get(), recompute);
        cached = new WeakReference<>(trace);
        LATEST.set(trace);
        return Optional.of(trace);
    }
}
