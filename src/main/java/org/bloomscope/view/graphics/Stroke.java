package org.bloomscope.view.graphics;

/**
 * The color, width and dash pattern of a line or outline. Dashed strokes have square ends; solid strokes have round
 * caps.
 */
public record Stroke(ColorRole color, double width, double dash, double gap) {
    public static final Stroke NONE = new Stroke(ColorRole.NONE, 0);

    public Stroke(ColorRole color, double width) {
        this(color, width, 0, 0);
    }

    public Stroke withDashes(double dashLength, double gapLength) {
        return new Stroke(color, width, dashLength, gapLength);
    }

    public boolean isDashed() {
        return dash > 0;
    }
}
