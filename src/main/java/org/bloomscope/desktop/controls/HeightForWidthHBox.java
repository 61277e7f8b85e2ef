package org.bloomscope.desktop.controls;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * An HBox that measures each child's height at the width that the child receives. Use it where a child with
 * {@code hgrow="ALWAYS"} wraps text. Since JDK-8350149, HBox measures such a child at its preferred width, so a
 * preferred width of 0 gives one line for each character. Margins and baseline alignment are not supported.
 */
public class HeightForWidthHBox extends HBox {
    @Override
    protected double computeMinHeight(double width) {
        return hasExtraWidth(width) ? computeHeight(width, Node::minHeight) : super.computeMinHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return hasExtraWidth(width)
                ? computeHeight(width, HeightForWidthHBox::getBoundedHeight)
                : super.computePrefHeight(width);
    }

    private boolean hasExtraWidth(double width) {
        return width != -1 && getContentBias() == Orientation.HORIZONTAL && width > computePrefWidth(-1);
    }

    private double computeHeight(double width, ToDoubleBiFunction<Node, Double> heightForWidth) {
        // Children that reach their maximum width go first, and the others share the remainder equally.
        List<Node> children = this.<Node>getManagedChildren().stream()
                .sorted(Comparator.comparingDouble(this::getMaxGrowth))
                .toList();
        double extraWidth = width - computePrefWidth(-1);
        double height = 0;
        for (int index = 0; index < children.size(); index++) {
            Node child = children.get(index);
            double growth = Math.min(getMaxGrowth(child), extraWidth / (children.size() - index));
            extraWidth -= growth;
            // HBox rounds each share down, so rounding up here could omit a wrapped line.
            double childWidth = getBoundedWidth(child) + Math.floor(growth);
            boolean wraps = child.getContentBias() == Orientation.HORIZONTAL;
            height = Math.max(height, snapSizeY(heightForWidth.applyAsDouble(child, wraps ? childWidth : -1)));
        }
        return snappedTopInset() + height + snappedBottomInset();
    }

    private double getMaxGrowth(Node child) {
        return getHgrow(child) == Priority.ALWAYS ? Math.max(0, child.maxWidth(-1) - getBoundedWidth(child)) : 0;
    }

    private double getBoundedWidth(Node child) {
        return snapSizeX(Math.max(child.minWidth(-1), Math.min(child.prefWidth(-1), child.maxWidth(-1))));
    }

    private static double getBoundedHeight(Node child, double width) {
        return Math.max(child.minHeight(width), Math.min(child.prefHeight(width), child.maxHeight(width)));
    }
}
