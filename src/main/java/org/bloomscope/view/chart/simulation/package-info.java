/**
 * Figures for the In practice screen: the traffic diagram, the bits of one request, and the savings chart. Start with
 * {@link TrafficRenderer}.
 */
package org.bloomscope.view.chart.simulation;
