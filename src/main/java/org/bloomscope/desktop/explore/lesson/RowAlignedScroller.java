package org.bloomscope.desktop.explore.lesson;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.NodeUtils;

/**
 * Scroll pane content that stays scrolled to its last row. Bottom padding is added so that the first visible row is not
 * clipped.
 */
final class RowAlignedScroller extends VBox {
    private final ScrollPane scrollPane;

    RowAlignedScroller(ScrollPane scrollPane) {
        this.scrollPane = scrollPane;
        scrollPane.setContent(this);
        NodeUtils.runAndObserve(this::requestLayout, scrollPane.heightProperty());
    }

    @Override
    protected double computePrefHeight(double width) {
        double totalHeight = super.computePrefHeight(width);
        double top = 0;
        List<Node> rows = getManagedChildren();
        for (int row = 0; row < rows.size() - 1 && totalHeight - top > scrollPane.getHeight(); row++) {
            top += snapSizeY(rows.get(row).prefHeight(width));
        }
        return top == 0 ? totalHeight : Math.max(totalHeight, top + scrollPane.getHeight());
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        scrollPane.setVvalue(1);
    }
}
