/**
 * Toolkit-independent shapes, colors and text. Start with {@link Figure}, a list of {@link GraphicNode}s that {@link
 * SvgWriter} can serialize.
 */
package org.bloomscope.view.graphics;
