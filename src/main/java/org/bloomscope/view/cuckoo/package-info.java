/** Messages, board overlay and interactive figures of the cuckoo filter. Start with {@link CuckooKindView}. */
package org.bloomscope.view.cuckoo;
