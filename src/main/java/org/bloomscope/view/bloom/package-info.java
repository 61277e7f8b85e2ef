/** Messages, board overlays and interactive figures of the Bloom filter variants. Start with {@link BloomKindView}. */
package org.bloomscope.view.bloom;
