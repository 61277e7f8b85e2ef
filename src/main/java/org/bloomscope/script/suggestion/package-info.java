/**
 * Suggests keys to add or check. {@link FalsePositiveFinder} finds false positives, and {@link FillKeyGenerator} generates keys
 * that fill a filter.
 */
package org.bloomscope.script.suggestion;
