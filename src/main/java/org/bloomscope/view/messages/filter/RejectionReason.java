package org.bloomscope.view.messages.filter;

import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.registry.FilterConfig;

/** The reason that a filter rejected some keys. */
public enum RejectionReason {
    TOO_FULL("Too full"),
    TOO_MANY_DUPLICATES("Too many repeats"),
    /** The filter has free cells, but these keys cannot reach any of them. */
    NO_REACHABLE_CELL("No room");

    /** Explains why a growing filter rejects a key at {@link FilterConfig#MAX_BITS} cells. */
    public static final String CELL_LIMIT_MESSAGE = "To grow, it would pass the "
            + NumberFormats.formatCount(FilterConfig.MAX_BITS) + " cells that fit here. A real one has no such limit.";

    public final String label;

    RejectionReason(String label) {
        this.label = label;
    }

    /**
     * Returns the reason as inferred from the cells alone, which cannot distinguish a duplicate from a hash collision.
     */
    public RejectionReason withoutGroundTruth() {
        return this == TOO_MANY_DUPLICATES ? NO_REACHABLE_CELL : this;
    }
}
