package org.bloomscope.view.board.layout;

import java.util.Optional;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.Rect;

/** The graphics that a filter kind adds to the board for one snapshot. The board draws the key, hashes and cells. */
public interface BoardOverlay {
    /** Returns the height to reserve below the cells within {@code area}. */
    default double getBottomInset(Rect area) {
        return 0;
    }

    /** Returns whether this overlay uses {@link BoardLayout#keyArea}, in which case the key and hashes are not drawn. */
    default boolean shouldReplaceKey() {
        return false;
    }

    /** Returns whether this overlay draws its own token along {@link BoardLayout#flightPath}, instead of the index. */
    default boolean shouldReplaceFlyingIndex() {
        return false;
    }

    /** Returns whether this overlay labels {@code cell} itself, replacing the value and owner labels. */
    default boolean hasCustomLabel(int cell) {
        return false;
    }

    /** Returns whether {@code cell} names its owner regardless of the current key. */
    default boolean shouldShowOwner(int cell) {
        return false;
    }

    /** Returns a label to draw below the {@code value} of {@code cell}. It takes precedence over the owner label. */
    default Optional<String> findCellNote(int cell, int value) {
        return Optional.empty();
    }

    /** Draws the static layer above the cells. */
    default GraphicNode drawAboveCells(BoardLayout board) {
        return Group.of();
    }

    /** Draws the top layer, which is redrawn for each {@code progress} from 0 to 1. */
    default GraphicNode drawAnimation(BoardLayout board, double progress) {
        return Group.of();
    }
}
