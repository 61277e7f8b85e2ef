package org.bloomscope.view.graphics;

import java.util.List;

/** A laid-out list of graphic nodes. {@link SvgWriter} or the desktop window resolves their colors and paints them. */
public record Figure(double width, double height, List<GraphicNode> nodes) {
    public Figure {
        nodes = List.copyOf(nodes);
    }

    /** Returns this figure as a node of a larger figure, with its top-left corner at ({@code x}, {@code y}). */
    public GraphicNode toNodeAt(double x, double y) {
        return new GraphicNode.Group(nodes, x, y, 1);
    }
}
