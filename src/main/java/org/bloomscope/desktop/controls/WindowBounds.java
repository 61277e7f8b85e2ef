package org.bloomscope.desktop.controls;

import javafx.geometry.Rectangle2D;
import javafx.stage.Window;

/** Gets and sets the bounds of a window on the desktop. */
public final class WindowBounds {
    private WindowBounds() {}

    public static Rectangle2D getBounds(Window window) {
        return new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
    }

    public static void setBounds(Window window, Rectangle2D bounds) {
        window.setX(bounds.getMinX());
        window.setY(bounds.getMinY());
        window.setWidth(bounds.getWidth());
        window.setHeight(bounds.getHeight());
    }

    /** Returns whether the center of {@code windowBounds} is inside {@code displayBounds}. */
    public static boolean isOnDisplay(Rectangle2D windowBounds, Rectangle2D displayBounds) {
        return displayBounds.contains(
                windowBounds.getMinX() + windowBounds.getWidth() / 2,
                windowBounds.getMinY() + windowBounds.getHeight() / 2);
    }
}
