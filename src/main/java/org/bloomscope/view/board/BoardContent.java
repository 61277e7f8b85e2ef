package org.bloomscope.view.board;

import java.util.List;
import java.util.OptionalInt;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.Point;

/** The laid-out content of a {@link BoardRenderer}: one filter, or two filters and their combination. */
interface BoardContent {
    Figure drawWithoutChips(double progress);

    List<HashChip> getChips();

    /** Returns the grid of the filter, or of the result if two filters are combined. */
    CellGrid getGrid();

    default OptionalInt findCellAt(Point point) {
        return getGrid().findCellAt(point);
    }
}
