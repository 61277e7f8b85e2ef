package org.bloomscope.desktop.explore.lesson;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;

/** A scroll pane whose preferred height is that of its text, so it scrolls only when less height is available. */
public final class TextScrollPane extends ScrollPane {
    public TextScrollPane() {
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double height = snappedTopInset()
                + getContent().prefHeight(width < 0 ? width : width - snappedLeftInset() - snappedRightInset())
                + snappedBottomInset();
        return getMaxHeight() > 0 ? Math.min(getMaxHeight(), height) : height;
    }
}
