package org.bloomscope.core;

/**
 * Receives each {@link TraceEvent} as it occurs. Events are passed as primitive fields, so that untraced operations do
 * not allocate.
 */
public interface Tracer {
    Tracer NONE = (_, _, _, _, _, _) -> {};

    void recordEvent(TraceEvent.Type type, int hash, long cell, int before, int after, int detail);

    default void recordEvent(TraceEvent.Type type, int hash, long cell, int before, int after) {
        recordEvent(type, hash, cell, before, after, 0);
    }

    /** Records an event that neither reads nor writes a cell. */
    default void recordInfo(TraceEvent.Type type, int hash, long cell, long detail) {
        recordEvent(type, hash, cell, 0, 0, (int) detail);
    }
}
