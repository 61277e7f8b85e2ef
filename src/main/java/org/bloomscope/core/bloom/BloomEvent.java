package org.bloomscope.core.bloom;

import org.bloomscope.core.TraceEvent;

/** The events that occur at the cell selected by one hash of a key. */
public enum BloomEvent implements TraceEvent.Type {
    READ("READ"),
    SET("SET"),
    ALREADY_SET("ALREADY_SET"),
    INCREMENTED("RAISED"),
    DECREMENTED("LOWERED"),
    ERASED("ERASED"),
    /** The counter is saturated and no longer changes. */
    SATURATED("STUCK"),
    /** An earlier hash of the same key already updated this cell. */
    DUPLICATE("REPEATED");

    private final String listingTag;

    BloomEvent(String listingTag) {
        this.listingTag = listingTag;
    }

    @Override
    public String getListingTag() {
        return listingTag;
    }

    @Override
    public TraceEvent.Target getTarget() {
        return TraceEvent.Target.CELL;
    }

    @Override
    public boolean isRead() {
        return this == READ;
    }

    @Override
    public boolean isUnsuccessful() {
        return this == ALREADY_SET || this == SATURATED;
    }
}
