package org.bloomscope.script.state;

/** The reason that a key is known not to be in the set. */
public enum AbsenceReason {
    NEVER_ADDED,
    REMOVED,
    /** A rebuild dropped the key for lack of capacity. */
    DROPPED,
    /** An intersection excluded the key. */
    IN_ONE_FILTER,
    /** The key was not added, and the initial array excludes it. */
    NOT_GIVEN,
    /** The key was not added, and its membership in the initial array no longer matters. */
    NOT_AMONG_KNOWN
}
