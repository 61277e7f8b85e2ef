package org.bloomscope.core.bloom;

import org.bloomscope.core.TraceEvent;

public enum BlockedEvent implements TraceEvent.Type {
    /** The first hash selected a block, and all remaining hashes index into that block. */
    ENTERED("ENTERED");

    private final String listingTag;

    BlockedEvent(String listingTag) {
        this.listingTag = listingTag;
    }

    @Override
    public String getListingTag() {
        return listingTag;
    }

    @Override
    public TraceEvent.Target getTarget() {
        return TraceEvent.Target.TABLE;
    }
}
