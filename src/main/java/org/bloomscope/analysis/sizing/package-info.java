/** Sizes a filter of any kind and compares the kinds. Start with {@link FilterSpec}. */
package org.bloomscope.analysis.sizing;
