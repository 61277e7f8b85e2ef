package org.bloomscope.core.xor;

import org.bloomscope.core.TraceEvent;

/**
 * The events of an xor filter. Unless stated otherwise, the {@code detail} of a build event is the key's index among
 * the distinct keys in insertion order.
 */
public enum XorEvent implements TraceEvent.Type {
    /** A key was linked to one of its slots. */
    LINKED("LINKED"),
    /**
     * A build attempt started, with all keys linked and all slots 0. {@code detail} is the number of previous attempts.
     */
    SEEDED("SEEDED"),
    /** The slot is used by only one key, which was peeled. */
    PEELED("PEELED"),
    /** Peeling failed with {@code detail} keys remaining, none of which is the only key in a slot. */
    PEELING_FAILED("JAMMED"),
    /** The key's slot was assigned so that the xor of its three slots equals its fingerprint. */
    ASSIGNED("ASSIGNED"),
    /** The key was rejected because the filter would exceed the cell limit. */
    CELL_LIMIT_REACHED("OUTGROWN"),
    /** A check computed the key's fingerprint, which is {@code detail}. */
    FINGERPRINTED("FINGERPRINTED"),
    /** A slot was read, and {@code detail} is the xor of the slots read so far. */
    XORED("XORED");

    private final String listingTag;

    XorEvent(String listingTag) {
        this.listingTag = listingTag;
    }

    @Override
    public String getListingTag() {
        return listingTag;
    }

    @Override
    public TraceEvent.Target getTarget() {
        return switch (this) {
            case SEEDED, PEELING_FAILED, CELL_LIMIT_REACHED, FINGERPRINTED -> TraceEvent.Target.NOTHING;
            case LINKED, PEELED, ASSIGNED, XORED -> TraceEvent.Target.CELL;
        };
    }

    @Override
    public boolean isRead() {
        return this == XORED;
    }

    @Override
    public boolean isMergedWithNext() {
        return this == LINKED;
    }

    @Override
    public boolean isReset() {
        return this == SEEDED;
    }
}
