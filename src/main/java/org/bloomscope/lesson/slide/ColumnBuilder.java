package org.bloomscope.lesson.slide;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.text.TextLayout;

/** Stacks lines of text and other nodes vertically from y = 0 within a fixed width. */
final class ColumnBuilder {
    private final double width;
    private final List<GraphicNode> nodes = new ArrayList<>();
    private double height;

    ColumnBuilder(double width) {
        this.width = width;
    }

    double getWidth() {
        return width;
    }

    double getHeight() {
        return height;
    }

    /** Adds wrapped {@code text}, truncated with an ellipsis after {@code maxLines} lines. */
    ColumnBuilder addText(String text, FontSpec font, ColorRole color, int maxLines) {
        for (String line : font.wrap(text, width, maxLines)) {
            addRow(font.getLineHeight(), Text.ofLeftAligned(line, 0, font.getLineHeight() / 2, font, color));
        }
        return this;
    }

    /** Adds {@code markup}, reducing the font size if its height would exceed {@code maxHeight}. */
    ColumnBuilder addMarkup(String markup, FontSpec font, ColorRole color, double maxHeight) {
        Figure textFigure =
                TextLayout.fitToHeight(markup, width, maxHeight, font, color).toFigure();
        return addRow(textFigure.height(), textFigure.toNodeAt(0, 0));
    }

    /** Adds a row of {@code rowHeight}. The coordinates of {@code rowNodes} are relative to the top of the row. */
    ColumnBuilder addRow(double rowHeight, GraphicNode... rowNodes) {
        nodes.add(Group.of(rowNodes).translate(0, height));
        height += rowHeight;
        return this;
    }

    GraphicNode buildAt(double x, double y) {
        return Group.of(nodes).translate(x, y);
    }

    /** Builds the column, centered vertically in {@code bounds} and offset horizontally by {@code indent}. */
    GraphicNode buildCentered(Rect bounds, double indent) {
        return buildAt(bounds.x() + indent, bounds.getCenter().y() - height / 2);
    }
}
