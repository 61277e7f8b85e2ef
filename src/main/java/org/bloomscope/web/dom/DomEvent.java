package org.bloomscope.web.dom;

import org.bloomscope.view.graphics.Point;

/**
 * The payload of a DOM event.
 *
 * @param text a field's value, or a key name such as "Shift+Enter"
 * @param position the click position, in figure coordinates
 */
public record DomEvent(String text, Point position) {
    public static DomEvent of(String text) {
        return new DomEvent(text, new Point(-1, -1));
    }
}
