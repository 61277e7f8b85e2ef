/**
 * A virtual DOM with event handlers. The browser reconciles its document with the tree, and exports serialize it as
 * HTML. Start with {@link org.bloomscope.web.dom.Element}.
 */
package org.bloomscope.web.dom;
