/**
 * The Measure screen, which builds real filters and charts their false positive rates. Start with {@link
 * MeasureScreen}.
 */
package org.bloomscope.desktop.measure;
