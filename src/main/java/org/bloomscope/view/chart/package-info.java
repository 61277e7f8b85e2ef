/**
 * Lays out charts independently of any UI toolkit, for the desktop window, SVG and web pages. Start with {@link
 * ChartModel}.
 */
package org.bloomscope.view.chart;
