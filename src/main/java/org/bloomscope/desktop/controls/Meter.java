package org.bloomscope.desktop.controls;

import javafx.scene.layout.Region;

/** A horizontal bar that is filled to a fraction of its width. */
public final class Meter extends Region {
    private static final double MIN_FILL_WIDTH = 3;

    private final Region fill = NodeUtils.withStyleClasses(new Region(), "fill");
    private double fraction;

    public Meter() {
        getStyleClass().add("meter");
        getChildren().add(fill);
    }

    public void setFraction(double fraction) {
        this.fraction = fraction;
        requestLayout();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        fill.resizeRelocate(
                0, 0, fraction <= 0 ? 0 : Math.max(MIN_FILL_WIDTH, getWidth() * Math.min(1, fraction)), getHeight());
    }
}
