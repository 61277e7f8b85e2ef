/** The cuckoo filter. Start with {@link CuckooFilter}. */
package org.bloomscope.core.cuckoo;
