package org.bloomscope.web.dom;

/** A node of the virtual DOM. */
public sealed interface DomNode permits Element, DomNode.Text {
    /** A text node, which is never parsed as markup. */
    record Text(String text) implements DomNode {}
}
