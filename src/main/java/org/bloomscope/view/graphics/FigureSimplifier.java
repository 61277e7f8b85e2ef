package org.bloomscope.view.graphics;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.view.graphics.GraphicNode.Group;

/** Reduces a figure to a static graphic that can be scaled down and displayed beside other figures. */
public final class FigureSimplifier {
    private FigureSimplifier() {}

    /**
     * Returns {@code figure} without ids, invisible shapes or redundant groups. Text under {@code minTextSize} becomes a
     * placeholder line, or is omitted if it is as short as a cell's value.
     */
    public static Figure simplify(Figure figure, double minTextSize) {
        return new Figure(figure.width(), figure.height(), simplify(figure.nodes(), minTextSize));
    }

    private static List<GraphicNode> simplify(List<GraphicNode> nodes, double minTextSize) {
        return nodes.stream().flatMap(node -> simplify(node, minTextSize)).toList();
    }

    private static Stream<GraphicNode> simplify(GraphicNode node, double minTextSize) {
        return switch (node) {
            case GraphicNode.Identified identified -> simplify(identified.node(), minTextSize);
            case GraphicNode.Text text
            when text.font().size() < minTextSize ->
                text.text().length() <= 2 || text.degrees() != 0 ? Stream.empty() : Stream.of(createPlaceholder(text));
            case GraphicNode.Box box
            when box.fill() == ColorRole.NONE && box.stroke().color() == ColorRole.NONE -> Stream.empty();
            case Group group when group.opacity() == 0 -> Stream.empty();
            case Group group -> {
                List<GraphicNode> children = simplify(group.nodes(), minTextSize);
                boolean isIdentity = group.offsetX() == 0 && group.offsetY() == 0 && group.opacity() == 1;
                yield isIdentity || children.isEmpty()
                        ? children.stream()
                        : Stream.of(new Group(children, group.offsetX(), group.offsetY(), group.opacity()));
            }
            default -> Stream.of(node);
        };
    }

    private static GraphicNode createPlaceholder(GraphicNode.Text text) {
        Rect bounds = text.getBounds();
        double height = bounds.height() * 0.6;
        return new GraphicNode.Box(
                Rect.fromCenter(bounds.getCenter(), bounds.width(), height), height / 2, ColorRole.LINE);
    }
}
