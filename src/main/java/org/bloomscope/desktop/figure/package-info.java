/** Renders figures, charts and markup as JavaFX nodes. Start with {@link FigureView}. */
package org.bloomscope.desktop.figure;
