package org.bloomscope.desktop.explore.card;

import javafx.beans.DefaultProperty;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Scales its content down until it fits, because a presentation remote cannot scroll. */
@DefaultProperty("content")
public final class ShrinkingPane extends Region {
    private static final double MIN_SCALE = 0.4;
    private static final double SCALE_STEP = 0.04;

    private final Scale scale = new Scale();
    private Region content = new Region();

    public Region getContent() {
        return content;
    }

    public void setContent(Region content) {
        this.content = content;
        content.getTransforms().add(scale);
        getChildren().setAll(content);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return content.prefHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double factor = 1;
        while (factor > MIN_SCALE && content.prefHeight(getWidth() / factor) > Math.ceil(getHeight() / factor)) {
            factor -= SCALE_STEP;
        }
        scale.setX(factor);
        scale.setY(factor);
        content.resize(getWidth() / factor, getHeight() / factor);
    }
}
