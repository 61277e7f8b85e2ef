/** Serves synthetic requests with and without a filter, and counts the slow lookups. Start with {@link Simulation}. */
package org.bloomscope.analysis.simulation;
