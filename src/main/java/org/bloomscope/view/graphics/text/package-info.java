/** Lays out markup text and typesets its formulas. Start with {@link TextLayout}. */
package org.bloomscope.view.graphics.text;
