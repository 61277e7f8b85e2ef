/**
 * The filter interfaces and trace events, with no dependency on any user interface. Start with {@link Filter}, then
 * read {@code core.bloom.BloomFilter} and {@code core.hash.ClassicScheme}.
 */
package org.bloomscope.core;
