package org.bloomscope.desktop.explore.lesson;

import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Hosts an entire screen and scales it down when the pane is smaller than the screen's minimum size. */
final class FittedPane extends Region {
    private static final double MIN_CONTENT_WIDTH = 960;
    private static final double MIN_CONTENT_HEIGHT = 420;

    private final Region content;
    private final Scale scale = new Scale();

    FittedPane(Region content) {
        this.content = content;
        content.setManaged(false);
        content.getTransforms().add(scale);

        getChildren().add(content);
    }

    @Override
    protected void layoutChildren() {
        double factor =
                Math.max(0.1, Math.min(1, Math.min(getWidth() / MIN_CONTENT_WIDTH, getHeight() / MIN_CONTENT_HEIGHT)));
        scale.setX(factor);
        scale.setY(factor);
        content.resize(getWidth() / factor, getHeight() / factor);
    }
}
