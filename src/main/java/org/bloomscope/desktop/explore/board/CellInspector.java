package org.bloomscope.desktop.explore.board;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.Callouts;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.view.board.BoardRenderer;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.filter.FigureLabels;
import org.jspecify.annotations.Nullable;

/** Shows the value of the hovered or keyboard-focused cell and the keys that set it. */
final class CellInspector {
    private static final int NO_CELL = -1;

    private final Region board;
    private final IntFunction<String> describer;
    private final FigureView outline = new FigureView();
    private final Label callout = NodeUtils.createLabel("", "bubble");
    private final Pane layer = new Pane(outline, callout);
    private @Nullable BoardRenderer renderer;
    private @Nullable IntConsumer selectionListener;
    private int activeIndex = NO_CELL;

    CellInspector(Region board, IntFunction<String> describer) {
        this.board = board;
        this.describer = describer;
        callout.setId("bit-owners");
        layer.setMouseTransparent(true);
        List.of(layer, outline, callout).forEach(node -> node.setManaged(false));
        Visibility.hideInModes(layer, WindowMode.IMAGE_CAPTURE);
        outline.resize(1, 1);
        board.setFocusTraversable(true);
        board.setAccessibleRole(AccessibleRole.TEXT);
        board.setOnMouseMoved(event -> setActiveCell(findCellAt(event)));
        board.setOnMouseExited(_ -> setActiveCell(NO_CELL));
        board.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                selectCell(findCellAt(event));
            }
        });
        // The board also receives focus when a slide is hidden, which must not show the callout.
        board.focusedProperty().addListener((_, _, _) -> setActiveCell(NO_CELL));
        board.focusVisibleProperty().addListener((_, _, focusVisible) -> setActiveCell(focusVisible ? 0 : NO_CELL));
        board.setOnKeyPressed(this::handleKeyPress);
        setActiveCell(NO_CELL);
    }

    Node getLayer() {
        return layer;
    }

    void setOnSelected(@Nullable IntConsumer action) {
        selectionListener = action;
        setActiveCell(activeIndex);
    }

    void setRenderer(@Nullable BoardRenderer newRenderer) {
        renderer = newRenderer;
        setActiveCell(activeIndex);
    }

    private int findCellAt(MouseEvent event) {
        return renderer == null
                ? NO_CELL
                : renderer.findCellAt(new Point(event.getX(), event.getY())).orElse(NO_CELL);
    }

    private boolean selectCell(int index) {
        if (selectionListener == null || index == NO_CELL) {
            return false;
        }
        selectionListener.accept(index);
        return true;
    }

    private void handleKeyPress(KeyEvent event) {
        if (renderer == null || !board.isFocused()) {
            return;
        }
        if (event.getCode().isArrowKey()) {
            int startIndex = Math.max(0, activeIndex);
            setActiveCell(
                    switch (event.getCode()) {
                        case LEFT, KP_LEFT -> Math.max(0, activeIndex - 1);
                        case RIGHT, KP_RIGHT -> Math.min(renderer.getCellCount() - 1, activeIndex + 1);
                        case UP, KP_UP -> renderer.findCellBelow(startIndex, -1);
                        default -> renderer.findCellBelow(startIndex, 1);
                    });
            event.consume();
        } else if ((event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER) && selectCell(activeIndex)) {
            event.consume();
        }
    }

    private void setActiveCell(int index) {
        activeIndex = renderer != null && index < renderer.getCellCount() ? index : NO_CELL;
        outline.setVisible(activeIndex != NO_CELL);
        callout.setVisible(activeIndex != NO_CELL);
        board.setCursor(activeIndex != NO_CELL && selectionListener != null ? Cursor.HAND : null);
        if (renderer != null) {
            NodeUtils.announceText(board, activeIndex != NO_CELL ? describer.apply(activeIndex) : FigureLabels.CELLS);
        }
        if (renderer != null && activeIndex != NO_CELL) {
            Rect cell = renderer.getCellBounds(activeIndex);
            GraphicNode ring = renderer.drawHoverOutline(activeIndex);
            outline.setSource((width, height, _) -> new Figure(width, height, List.of(ring)));
            Callouts.layOutCallout(
                    callout,
                    board.getAccessibleText(),
                    new Rectangle2D(cell.x(), cell.y(), cell.width(), cell.height()),
                    board.getWidth());
        }
    }
}
