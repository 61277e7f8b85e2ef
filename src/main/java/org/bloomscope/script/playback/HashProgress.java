package org.bloomscope.script.playback;

import java.util.Optional;
import org.bloomscope.core.TraceEvent;

/**
 * The animation progress of one hash of the current key. Hash indexes start at 0.
 *
 * @param hashEvent the event that holds the hash result
 * @param event the latest completed event for this hash
 */
public record HashProgress(TraceEvent hashEvent, int index, Status status, Optional<TraceEvent> event) {
    public enum Status {
        WAITING,
        MOVING,
        /** It points at its cell, which is not read yet. */
        READ_PENDING,
        ARRIVED,
        NEVER_READ
    }

    public int getHashIndex() {
        return hashEvent.hash();
    }

    /** Returns what the hash selects: a cell, a table, or nothing. */
    public TraceEvent.Target getTarget() {
        return hashEvent.getTarget();
    }

    public boolean hasArrived() {
        return status == Status.READ_PENDING || status == Status.ARRIVED;
    }

    public boolean isCellChanged() {
        return event.filter(TraceEvent::isCellChange).isPresent();
    }

    /** Returns whether the hash is moving toward a cell or table, or has reached one. */
    public boolean hasTarget() {
        return getTarget() != TraceEvent.Target.NOTHING && (hasArrived() || status == Status.MOVING);
    }

    /** Returns whether the hash is drawn dimmed, because its cell is unread or its event had no effect. */
    public boolean isTentative() {
        return event.map(latest -> latest.type().isUnsuccessful()).orElse(true);
    }
}
