package org.bloomscope.desktop;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.theme.Appearance;

/** Lays out its content at projector resolution and scales it uniformly to fill the window. */
final class ScaledPane extends Region {
    static final double HEIGHT = 768;

    private static final double WIDTH = 1024;
    private static final double MIN_WIDTH = 850;
    private static final double MIN_HEIGHT = 630;

    private static final double MIN_PRESENTING_HEIGHT = 700;

    private final Region content;
    private final Appearance appearance;
    private final Scale scale = new Scale();

    /** Whether the audience sees this window. */
    final BooleanProperty projected = new SimpleBooleanProperty();

    /** The width of a side panel, which is added to the width that the screens need. */
    final DoubleProperty reservedWidth = new SimpleDoubleProperty();

    ScaledPane(Region content, Appearance appearance) {
        this.content = content;
        this.appearance = appearance;
        content.setManaged(false);
        content.getTransforms().add(scale);
        getChildren().add(content);
        NodeUtils.runAndObserve(this::requestLayout, appearance.zoom, projected, reservedWidth);
    }

    double getScaleFactor() {
        return scale.getX();
    }

    @Override
    protected void layoutChildren() {
        boolean presenting = projected.get();
        double zoom = Math.max(presenting ? 1 : 0, appearance.zoom.get() / 100.0);
        double requestedFactor =
                zoom * Math.max(1, Math.min(getWidth() / (WIDTH + reservedWidth.get()), getHeight() / HEIGHT));
        double maxFactor = presenting
                ? Math.min(getWidth() / WIDTH, getHeight() / MIN_PRESENTING_HEIGHT)
                : Math.min(getWidth() / (MIN_WIDTH + reservedWidth.get()), getHeight() / MIN_HEIGHT);
        double factor = Math.max(0.1, Math.min(requestedFactor, maxFactor));
        scale.setX(factor);
        scale.setY(factor);
        content.resize(getWidth() / factor, getHeight() / factor);
    }
}
