/** The Bloom filter and its variants. Start with {@link BloomFilter}. */
package org.bloomscope.core.bloom;
