/**
 * Formulas for false-positive rates, filter sizes and confidence intervals. Start with {@link FalsePositiveRates} and
 * {@link SizingSolver}.
 */
package org.bloomscope.core.math;
