package org.bloomscope.view.interactive.model;

import org.bloomscope.common.text.Notation;

/**
 * The display settings of an interactive figure that are independent of its scene.
 *
 * @param isEditing whether an author is editing the step, in which case the figure may offer sliders for its inputs
 */
public record FigureOptions(Notation notation, boolean isEditing) {
    public static final FigureOptions DEFAULT = new FigureOptions(Notation.DEFAULT, false);
}
