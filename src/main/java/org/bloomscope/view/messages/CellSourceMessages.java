package org.bloomscope.view.messages;

import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;

/** Describes the source of a cell's value when it is not an added key. */
public final class CellSourceMessages {
    private CellSourceMessages() {}

    /** Returns the label of a set cell that has no owner: "given", "stray" or an empty string. */
    public static String getSourceLabel(PlaybackSnapshot snapshot, int index) {
        return snapshot.getState().isStray(index) ? "stray" : isGiven(snapshot, index) ? "given" : "";
    }

    /**
     * Returns whether the cell's value comes from the given array. Owners are used where fingerprints move, because the
     * last complete state may be out of date.
     */
    static boolean isGiven(PlaybackSnapshot snapshot, int index) {
        FilterState state = snapshot.getState();
        return state.hasUnknownKeys()
                && (state.hasFixedPlacement()
                        ? state.isFromInitialArray(index)
                        : BoardMessages.getOwners(snapshot, index).isEmpty());
    }
}
