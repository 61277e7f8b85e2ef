package org.bloomscope.web.dom;

import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;

/** The size available to an element's figure, in CSS pixels. */
public record Viewport(double width, double height) {
    public static final Viewport PHONE = new Viewport(366, 280);
    public static final Viewport LAPTOP = new Viewport(1000, 350);

    /** The smallest viewport that figures are designed for. A smaller one scales the figure down. */
    private static final Viewport MIN_UNSCALED = new Viewport(330, 230);

    /** A viewport that exceeds this in both dimensions scales the figure up, so that its text grows with it. */
    private static final Viewport MAX_UNSCALED = new Viewport(800, 330);

    /** At this scale the smallest text in a figure, 12 units, is 9 pixels. */
    private static final double MIN_SCALE = 0.75;

    public static final double TEXT_SIZE = 15;

    /** Returns the pixels per figure unit. */
    public double getScale() {
        return Math.max(Math.clamp(getRatioTo(MIN_UNSCALED), MIN_SCALE, 1), getRatioTo(MAX_UNSCALED));
    }

    private double getRatioTo(Viewport other) {
        return Math.min(width / other.width, height / other.height);
    }

    public Figure draw(FigureRenderer renderer) {
        return renderer.draw(Math.rint(width / getScale()), Math.rint(height / getScale()), TEXT_SIZE);
    }
}
