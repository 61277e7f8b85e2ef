package org.bloomscope.view.board;

import java.util.Set;
import org.bloomscope.common.text.Notation;
import org.bloomscope.script.playback.PlaybackSnapshot;

/**
 * Display options for a board. Cell indexes are global across the filter's tables.
 *
 * @param bitsOnly whether to omit the keys that set each cell
 * @param selectedHash the zero-based hash index, or {@link PlaybackSnapshot#NO_HASH}
 * @param highlightedCells the indexes of the highlighted cells
 * @param selectedCells the indexes of the cells that the user selected
 * @param hidesIdleChips whether the cells expand into the key's area while there is no current key
 * @param notation the symbols used in the hash formulas above the cells
 */
public record BoardOptions(
        boolean bitsOnly,
        int selectedHash,
        Set<Integer> highlightedCells,
        Set<Integer> selectedCells,
        boolean hidesIdleChips,
        Notation notation) {
    public static final BoardOptions DEFAULT =
            new BoardOptions(false, PlaybackSnapshot.NO_HASH, Set.of(), Set.of(), false, Notation.DEFAULT);

    public BoardOptions {
        highlightedCells = Set.copyOf(highlightedCells);
        selectedCells = Set.copyOf(selectedCells);
    }

    public BoardOptions withIdleChipsHidden() {
        return new BoardOptions(bitsOnly, selectedHash, highlightedCells, selectedCells, true, notation);
    }
}
