package org.bloomscope.desktop.controls;

import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;

/** Positions a callout label above its target, or below it if there is no space above. */
public final class Callouts {
    private static final double GAP = 6;

    private Callouts() {}

    public static void layOutCallout(Label callout, String text, Rectangle2D targetBounds, double availableWidth) {
        callout.setText(text);
        callout.applyCss();
        double width = Math.min(availableWidth, Math.ceil(callout.prefWidth(-1)));
        double height = callout.prefHeight(width);
        double x = Math.max(
                0, Math.min(availableWidth - width, targetBounds.getMinX() + (targetBounds.getWidth() - width) / 2));
        double yAbove = targetBounds.getMinY() - GAP - height;
        callout.resizeRelocate(x, yAbove >= 0 ? yAbove : targetBounds.getMaxY() + GAP, width, height);
    }
}
