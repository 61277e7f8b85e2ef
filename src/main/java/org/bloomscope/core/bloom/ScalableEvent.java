package org.bloomscope.core.bloom;

import org.bloomscope.core.TraceEvent;

/** Events that concern an entire stage. Events within a stage are {@link BloomEvent}s. */
public enum ScalableEvent implements TraceEvent.Type {
    /** A check moved to this stage. */
    ENTERED("ENTERED"),
    /** A stage was added. The event's {@code detail} is its capacity in keys. */
    STAGE_ADDED("GREW"),
    /** The key was rejected because a new stage would exceed the cell limit. */
    CELL_LIMIT_REACHED("OUTGROWN");

    private final String listingTag;

    ScalableEvent(String listingTag) {
        this.listingTag = listingTag;
    }

    @Override
    public String getListingTag() {
        return listingTag;
    }

    @Override
    public TraceEvent.Target getTarget() {
        return this == CELL_LIMIT_REACHED ? TraceEvent.Target.NOTHING : TraceEvent.Target.TABLE;
    }

    @Override
    public boolean isPassStart() {
        return this == ENTERED;
    }
}
