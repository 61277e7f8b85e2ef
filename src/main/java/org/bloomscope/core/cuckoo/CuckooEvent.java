package org.bloomscope.core.cuckoo;

import org.bloomscope.core.TraceEvent;

/**
 * The events of a cuckoo filter. Hash 0 produces the fingerprint, and hashes 1 and 2 its buckets. Events after the
 * start of an eviction chain have no hash index.
 */
public enum CuckooEvent implements TraceEvent.Type {
    /** The key's fingerprint was computed, and is the event's {@code detail}. */
    FINGERPRINTED("FINGERPRINTED"),
    BUCKET_FULL("NO_ROOM"),
    /** A fingerprint was stored in an empty slot. */
    PLACED("PLACED"),
    /** A fingerprint replaced another, which must now be relocated. */
    EVICTED("EVICTED"),
    /** An eviction was rolled back. */
    RESTORED("RESTORED"),
    /** The key was rejected after {@code detail} moves, and the filter is unchanged. */
    REJECTED("REFUSED"),
    MATCHED("MATCHED"),
    NO_MATCH("NO_MATCH"),
    ERASED("ERASED");

    private final String listingTag;

    CuckooEvent(String listingTag) {
        this.listingTag = listingTag;
    }

    @Override
    public String getListingTag() {
        return listingTag;
    }

    @Override
    public TraceEvent.Target getTarget() {
        return switch (this) {
            case FINGERPRINTED, REJECTED -> TraceEvent.Target.NOTHING;
            case BUCKET_FULL, NO_MATCH -> TraceEvent.Target.TABLE;
            case PLACED, EVICTED, RESTORED, MATCHED, ERASED -> TraceEvent.Target.CELL;
        };
    }

    @Override
    public boolean isRead() {
        return this == MATCHED || this == NO_MATCH;
    }

    @Override
    public boolean isUnsuccessful() {
        return this == BUCKET_FULL || this == NO_MATCH;
    }

    @Override
    public boolean isMergedWithNext() {
        return this == RESTORED;
    }
}
