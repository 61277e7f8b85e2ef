package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Draws the marks on highlighted, selected and mismatched cells. */
final class CellMarks {
    private CellMarks() {}

    /** Returns whether {@code markedCount} cells are few enough for rings, which would otherwise form a lattice. */
    static boolean canUseRings(CellGrid grid, int markedCount) {
        return markedCount <= 6 || (markedCount <= 16 && markedCount * 8 <= grid.getCellCount());
    }

    /** Rings a few highlighted cells or underlines many, and outlines the selected cells. */
    static GraphicNode drawHighlights(CellGrid grid, BoardOptions options) {
        List<GraphicNode> nodes = new ArrayList<>();
        boolean usesRings = canUseRings(grid, options.highlightedCells().size());
        for (int index : getValidIndexes(grid, options.highlightedCells())) {
            GraphicNode mark = usesRings
                    ? grid.drawRing(
                            index,
                            new Stroke(ColorRole.HIGHLIGHT, grid.getFirstArray().getRingWidth() + 1))
                    : drawUnderline(grid.getCellBounds(index));
            nodes.add(mark.withId("light-" + index));
        }
        double strokeWidth = Math.max(2, grid.getFirstArray().getRingWidth());
        for (int index : getValidIndexes(grid, options.selectedCells())) {
            Box cell = grid.drawCell(index, ColorRole.NONE);
            nodes.add(new Box(cell.bounds(), cell.radius(), ColorRole.NONE, new Stroke(ColorRole.ACCENT, strokeWidth))
                    .withId("picked-" + index));
        }
        return Group.of(nodes);
    }

    /** Marks cells that differ from the filter built directly from the keys. The caller fills them with the error color. */
    static GraphicNode drawMismatches(CellGrid grid, List<Integer> indexes) {
        Stroke stroke = canUseRings(grid, indexes.size())
                ? grid.createRingStroke(ColorRole.ERROR).withDashes(6, 4)
                : Stroke.NONE;
        return Group.of(indexes.stream()
                .map(index -> grid.drawRing(index, stroke).withId("stray-" + index))
                .toList());
    }

    private static Box drawUnderline(Rect cell) {
        double thickness = Math.min(cell.height() / 2, Math.max(3, Math.rint(cell.height() * 0.11)));
        double inset = Math.floor(cell.width() * 0.16);
        return new Box(
                new Rect(cell.x() + inset, cell.getBottom() - thickness, cell.width() - 2 * inset, thickness),
                thickness > 3 ? thickness / 2 : 0,
                ColorRole.HIGHLIGHT);
    }

    private static List<Integer> getValidIndexes(CellGrid grid, Set<Integer> indexes) {
        return indexes.stream()
                .filter(index -> index >= 0 && index < grid.getCellCount())
                .sorted()
                .toList();
    }
}
