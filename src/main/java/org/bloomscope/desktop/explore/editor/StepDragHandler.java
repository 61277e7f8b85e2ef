package org.bloomscope.desktop.explore.editor;

import java.util.function.BiConsumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Point2D;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import org.bloomscope.desktop.controls.NodeUtils;

/**
 * Reorders steps by drag and drop and shows a line at the drop position. Row 0, the initial filter, cannot be moved.
 */
final class StepDragHandler {
    private static final int NO_ROW = -1;
    private static final double SCROLL_PIXELS = 14;

    private final ListView<?> list;

    /** The index of the row after which the dragged step would be inserted, or {@code NO_ROW}. */
    private final IntegerProperty dropAfterRow = new SimpleIntegerProperty(NO_ROW);

    private int draggedStep;

    /** Creates a handler that passes the dragged step's old and new numbers to {@code onMove}. */
    StepDragHandler(ListView<?> list, BiConsumer<Integer, Integer> onMove) {
        this.list = list;
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> draggedStep = 0);
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::handleDrag);
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> {
            int row = dropAfterRow.get();
            dropAfterRow.set(NO_ROW);
            if (row != NO_ROW) {
                onMove.accept(draggedStep, row < draggedStep ? row + 1 : row);
            }
        });
    }

    <T extends ListCell<?>> T attachTo(T cell) {
        cell.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> draggedStep = cell.isEmpty() ? 0 : cell.getIndex());
        NodeUtils.runAndObserve(
                () -> NodeUtils.setPseudoClass(
                        cell, "drop-after", dropAfterRow.get() != NO_ROW && dropAfterRow.get() == cell.getIndex()),
                dropAfterRow,
                cell.indexProperty());
        return cell;
    }

    private void handleDrag(MouseEvent event) {
        if (draggedStep == 0 || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> rows)) {
            return;
        }
        Point2D point = rows.sceneToLocal(event.getSceneX(), event.getSceneY());
        rows.scrollPixels(point.getY() < 0 ? -SCROLL_PIXELS : point.getY() > rows.getHeight() ? SCROLL_PIXELS : 0);
        IndexedCell<?> first = rows.getFirstVisibleCell();
        double y = Math.clamp(point.getY(), 0, rows.getHeight()) - first.getLayoutY();
        int row = Math.max(
                0,
                Math.min(list.getItems().size() - 1, first.getIndex() + (int) Math.round(y / first.getHeight()) - 1));
        boolean outsideList = point.getX() < 0 || point.getX() > rows.getWidth();
        dropAfterRow.set(outsideList || row == draggedStep || row == draggedStep - 1 ? NO_ROW : row);
    }
}
