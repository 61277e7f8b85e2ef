package org.bloomscope.web.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.graphics.SvgWriter;

/**
 * Writes a static figure as compact SVG: nodes have no ids, boxes of one style are merged into one path, and
 * text of one style inherits its attributes from a group.
 */
public final class StaticSvgWriter {
    private static final Pattern INHERITED_ATTRIBUTE = Pattern.compile(" (?:font-[a-z]+|text-anchor|fill)=\"[^\"]*\"");

    private StaticSvgWriter() {}

    /**
     * Returns one SVG for the {@code narrow} viewport and one for the {@code wide}. The style sheet displays one of
     * them.
     */
    public static String writeResponsive(FigureRenderer renderer, Viewport narrow, Viewport wide) {
        return write(narrow.draw(renderer), "narrow") + write(wide.draw(renderer), "wide");
    }

    public static String write(Figure figure, String className) {
        return "<svg class=\"" + className + "\" aria-hidden=\"true\" viewBox=\"0 0 "
                + SvgWriter.formatNumber(figure.width()) + " " + SvgWriter.formatNumber(figure.height()) + "\">"
                + writeNodes(flattenNodes(figure.nodes())) + "</svg>";
    }

    private static String writeNodes(List<GraphicNode> nodes) {
        StringBuilder svg = new StringBuilder();
        for (Batch batch : createBatches(nodes)) {
            svg.append(writeBatch(batch));
        }
        return svg.toString();
    }

    private static String writeBatch(Batch batch) {
        List<GraphicNode> nodes = batch.nodes();
        return switch (nodes.getFirst()) {
            case Box box
            when nodes.size() > 1 -> writeElement(BoxPathEncoder.encodeBoxes(batch.bounds(), box.radius(), box.fill()));
            case Text text when nodes.size() > 1 -> writeTextGroup(text, nodes);
            case GraphicNode.Path path -> writeElement(BoxPathEncoder.compactPath(path));
            case Group group ->
                writeElement(new Group(List.of(), group.offsetX(), group.offsetY(), group.opacity()))
                        .replace("</g>", writeNodes(group.nodes()) + "</g>");
            case GraphicNode node -> writeElement(node);
        };
    }

    /** Writes {@code nodes} in a group element that has the inherited attributes of {@code first}. */
    private static String writeTextGroup(Text first, List<GraphicNode> nodes) {
        StringBuilder svg = new StringBuilder("<g");
        Matcher attributes = INHERITED_ATTRIBUTE.matcher(writeElement(first));
        while (attributes.find()) {
            svg.append(attributes.group());
        }
        svg.append('>');
        nodes.forEach(node ->
                svg.append(INHERITED_ATTRIBUTE.matcher(writeElement(node)).replaceAll("")));
        return svg.append("</g>").toString();
    }

    private static String writeElement(GraphicNode node) {
        return SvgWriter.renderInline(List.of(node)).replace("\n", "");
    }

    /** Removes ids, and inlines opaque groups that have no offset or contain only text. */
    private static List<GraphicNode> flattenNodes(List<GraphicNode> nodes) {
        List<GraphicNode> flattened = new ArrayList<>();
        for (GraphicNode node : nodes) {
            switch (node) {
                case GraphicNode.Identified identified -> flattened.addAll(flattenNodes(List.of(identified.node())));
                case Group group -> flattened.addAll(flattenGroup(group));
                default -> flattened.add(node);
            }
        }
        return flattened;
    }

    private static List<GraphicNode> flattenGroup(Group group) {
        List<GraphicNode> children = flattenNodes(group.nodes());
        if (group.opacity() == 1 && group.offsetX() == 0 && group.offsetY() == 0) {
            return children;
        }
        if (group.opacity() == 1 && children.stream().allMatch(Text.class::isInstance)) {
            return children.stream()
                    .map(child -> translateText((Text) child, group.offsetX(), group.offsetY()))
                    .toList();
        }
        return List.of(new Group(children, group.offsetX(), group.offsetY(), group.opacity()));
    }

    private static GraphicNode translateText(Text text, double offsetX, double offsetY) {
        return new Text(
                text.text(),
                new Point(text.position().x() + offsetX, text.position().y() + offsetY),
                text.anchor(),
                text.font(),
                text.color(),
                text.degrees(),
                text.scaleY(),
                text.length());
    }

    /** Groups {@code nodes} by style. A node is reordered only past nodes that it does not overlap. */
    private static List<Batch> createBatches(List<GraphicNode> nodes) {
        List<Batch> batches = new ArrayList<>();
        for (GraphicNode node : nodes) {
            switch (node) {
                case Text text
                when text.degrees() == 0 && text.scaleY() == 1 ->
                    addToBatch(batches, text, List.of(text.font(), text.anchor(), text.color()), text.getBounds());
                case Box(Rect bounds, double radius, ColorRole fill, Stroke stroke)
                when stroke.equals(Stroke.NONE) && 2 * radius < Math.min(bounds.width(), bounds.height()) ->
                    addToBatch(batches, node, List.of(radius, fill), bounds);
                default -> batches.add(new Batch(List.of(), List.of(node), List.of()));
            }
        }
        return batches;
    }

    private static void addToBatch(List<Batch> batches, GraphicNode node, List<Object> style, Rect bounds) {
        for (int index = batches.size() - 1; index >= 0; index--) {
            Batch batch = batches.get(index);
            if (batch.style().equals(style)) {
                batch.nodes().add(node);
                batch.bounds().add(bounds);
                return;
            }
            if (batch.mayOverlap(bounds)) {
                break;
            }
        }
        batches.add(new Batch(style, new ArrayList<>(List.of(node)), new ArrayList<>(List.of(bounds))));
    }

    /** Nodes with equal {@code style}. Both {@code style} and {@code bounds} are empty if a node cannot be batched. */
    private record Batch(List<Object> style, List<GraphicNode> nodes, List<Rect> bounds) {
        private static final double OVERLAP_TOLERANCE = 0.01;

        boolean mayOverlap(Rect area) {
            for (Rect box : bounds) {
                if (box.y() + OVERLAP_TOLERANCE < area.y() + area.height()
                        && area.y() + OVERLAP_TOLERANCE < box.y() + box.height()
                        && box.x() + OVERLAP_TOLERANCE < area.x() + area.width()
                        && area.x() + OVERLAP_TOLERANCE < box.x() + box.width()) {
                    return true;
                }
            }
            return bounds.isEmpty();
        }
    }
}
