/**
 * Figures that derive a formula one line at a time, beside a real filter. Start at {@link
 * org.bloomscope.view.derivation.RateFigure} or {@link org.bloomscope.view.derivation.HalfFullFigure}.
 */
package org.bloomscope.view.derivation;
