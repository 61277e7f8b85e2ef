package org.bloomscope.view.graphics;

/** Lays out a figure for a given width and height. */
public interface FigureRenderer {
    /**
     * Lays out the figure.
     *
     * @param textSize the body font size: 15, or 20 in Present mode
     */
    Figure draw(double width, double height, double textSize);

    /** Returns the text content for screen readers, or an empty string if the figure is not textual. */
    default String getPlainText() {
        return "";
    }
}
