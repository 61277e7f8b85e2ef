/**
 * Builds real filters and counts their false positives. {@link Experiment} creates the plans, and {@link
 * MeasurementRunner} runs them.
 */
package org.bloomscope.analysis.measurement;
