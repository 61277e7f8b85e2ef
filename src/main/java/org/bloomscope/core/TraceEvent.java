package org.bloomscope.core;

/**
 * One step of a filter operation on a key.
 *
 * @param hash the zero-based index of the hash function, or {@link #NO_HASH}
 * @param cell the cell index across all tables of the filter; the first cell of the table if the event targets a table
 * @param detail a value defined by {@code type}, or 0
 */
public record TraceEvent(Type type, int hash, long cell, int before, int after, int detail) {
    public static final int NO_HASH = -1;

    /** The part of the filter that an event refers to. */
    public enum Target {
        CELL,
        TABLE,
        NOTHING
    }

    /** An event type. Each filter family implements it with an enum, and shared code depends only on this interface. */
    public interface Type {
        /** Returns the tag of the corresponding line in a code listing. */
        String getListingTag();

        /** Returns the identifier of the constant, for diagnostics only. */
        String name();

        Target getTarget();

        /** Returns whether the event counts as a read of a membership check. */
        default boolean isRead() {
            return false;
        }

        /** Returns whether the attempt had no effect, in which case it is drawn dimmed. */
        default boolean isUnsuccessful() {
            return false;
        }

        /** Returns whether the event shares a frame with the next event. */
        default boolean isMergedWithNext() {
            return false;
        }

        /**
         * Returns whether hashing restarts from the first hash function, so that the result depends only on later
         * events.
         */
        default boolean isPassStart() {
            return false;
        }

        /** Returns whether all cells are reset to 0 so that every key can be reinserted. */
        default boolean isReset() {
            return false;
        }
    }

    /** The result of a hash function. These events come first in a trace and have no frame of their own. */
    public enum HashRole implements Type {
        TO_CELL("TO_CELL"),
        TO_TABLE("TO_TABLE"),
        /** The event's {@code detail} is the fingerprint. */
        TO_FINGERPRINT("TO_FINGERPRINT");

        private final String listingTag;

        HashRole(String listingTag) {
            this.listingTag = listingTag;
        }

        @Override
        public String getListingTag() {
            return listingTag;
        }

        @Override
        public Target getTarget() {
            return this == TO_CELL ? Target.CELL : this == TO_TABLE ? Target.TABLE : Target.NOTHING;
        }
    }

    public Target getTarget() {
        return type.getTarget();
    }

    public boolean isCellChange() {
        return before != after;
    }

    public boolean hasType(Type expectedType) {
        return type.equals(expectedType);
    }
}
