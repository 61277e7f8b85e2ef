package org.bloomscope.view.graphics;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.ElementIds;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Identified;
import org.bloomscope.view.graphics.GraphicNode.Text;

/** Lists the nodes of a figure in paint order, with groups flattened. */
public record FlattenedFigure(Figure figure) {
    public List<Text> getTexts() {
        return streamNodes()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .toList();
    }

    public List<GraphicNode.Box> getBoxes() {
        return streamNodes()
                .filter(GraphicNode.Box.class::isInstance)
                .map(GraphicNode.Box.class::cast)
                .toList();
    }

    /** Returns the nodes whose id is {@code idPrefix} plus a number, such as {@code bit-7}. */
    public <T extends GraphicNode> List<T> findByIdPrefix(String idPrefix, Class<T> type) {
        ElementIds.forWindow().assertKnown(idPrefix + "-0");
        return streamNodes()
                .filter(node -> node instanceof Identified named && named.id().matches(idPrefix + "-\\d+"))
                .map(node -> type.cast(((Identified) node).node()))
                .toList();
    }

    private Stream<GraphicNode> streamNodes() {
        return figure.nodes().stream().flatMap(FlattenedFigure::flattenNode);
    }

    private static Stream<GraphicNode> flattenNode(GraphicNode node) {
        return switch (node) {
            case Group group -> group.nodes().stream().flatMap(FlattenedFigure::flattenNode);
            case Identified named -> Stream.concat(Stream.of(node), flattenNode(named.node()));
            case GraphicNode.Box _,
                    GraphicNode.Circle _,
                    GraphicNode.Line _,
                    GraphicNode.Path _,
                    GraphicNode.Text _,
                    GraphicNode.Image _ -> Stream.of(node);
        };
    }
}
