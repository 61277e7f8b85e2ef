package org.bloomscope.view.graphics.text;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;

/** A typeset box within a line of text. Its {@code node} starts at x = 0 with the baseline at y = 0. */
record InlineBox(double width, double ascent, double descent, GraphicNode node) {
    static final InlineBox EMPTY = ofSpace(0);

    static InlineBox ofSpace(double width) {
        return new InlineBox(width, 0, 0, GraphicNode.Group.of());
    }

    /** Returns a box for {@code text}. Leading and trailing spaces become padding, because SVG would collapse them. */
    static InlineBox ofText(String text, FontSpec font, ColorRole color) {
        String strippedText = text.strip();
        double leadingWidth = font.measureWidth(
                text.substring(0, text.length() - text.stripLeading().length()));
        GraphicNode.Text node = GraphicNode.Text.ofLeftAligned(
                strippedText,
                leadingWidth,
                -GraphicNode.Text.ofLeftAligned(strippedText, 0, 0, font, color).getBaseline(),
                font,
                color);
        if (Markup.hasRightToLeft(strippedText)) {
            node = node.withLength(BidiText.measureWidth(strippedText, font));
        }
        return new InlineBox(
                BidiText.measureWidth(text, font),
                font.size() * 0.75,
                font.size() * 0.2,
                strippedText.isEmpty() ? GraphicNode.Group.of() : node);
    }

    static InlineBox ofRow(InlineBox... boxes) {
        return ofRow(List.of(boxes));
    }

    static InlineBox ofRow(List<InlineBox> boxes) {
        InlineBox row = EMPTY;
        List<GraphicNode> nodes = new ArrayList<>();
        for (InlineBox box : boxes) {
            if (!box.node.equals(EMPTY.node)) {
                nodes.add(box.node.translate(row.width, 0));
            }
            row = new InlineBox(
                    row.width + box.width,
                    Math.max(row.ascent, box.ascent),
                    Math.max(row.descent, box.descent),
                    row.node);
        }
        return new InlineBox(row.width, row.ascent, row.descent, GraphicNode.Group.of(nodes));
    }

    InlineBox translate(double offsetX, double offsetY) {
        return new InlineBox(width + offsetX, ascent - offsetY, descent + offsetY, node.translate(offsetX, offsetY));
    }

    /** Returns this box centered horizontally in {@code availableWidth}. */
    InlineBox centerIn(double availableWidth) {
        return new InlineBox(availableWidth, ascent, descent, node.translate((availableWidth - width) / 2, 0));
    }

    /** Returns this box with {@code background} drawn behind it. The metrics are unchanged. */
    InlineBox withBackground(GraphicNode background) {
        return new InlineBox(width, ascent, descent, GraphicNode.Group.of(background, node));
    }

    InlineBox overlayBox(InlineBox other) {
        return new InlineBox(
                Math.max(width, other.width),
                Math.max(ascent, other.ascent),
                Math.max(descent, other.descent),
                GraphicNode.Group.of(node, other.node));
    }
}
