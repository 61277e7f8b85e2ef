package org.bloomscope.desktop.explore.present;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.NodeUtils;

/** Moves nodes to another parent temporarily. A hidden placeholder keeps the original position of each. */
final class NodeMover {

    private record Move(Node node, Pane target, Pane source, Node placeholder) {}

    private final Deque<Move> moves = new ArrayDeque<>();

    /** Appends {@code node}, whose parent must be a {@link Pane}, to the children of {@code target}. */
    void moveNode(Node node, Pane target) {
        Pane source = (Pane) node.getParent();
        Region placeholder = new Region();
        NodeUtils.setVisible(placeholder, false);
        source.getChildren().set(source.getChildren().indexOf(node), placeholder);
        target.getChildren().add(node);
        moves.push(new Move(node, target, source, placeholder));
    }

    void restoreNodes() {
        while (!moves.isEmpty()) {
            Move move = moves.pop();
            move.target().getChildren().remove(move.node());
            List<Node> children = move.source().getChildren();
            children.set(children.indexOf(move.placeholder()), move.node());
        }
    }
}
