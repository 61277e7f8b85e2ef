/**
 * File input and output, with a subpackage for each format. Start with {@link TextFiles} for reading and {@link
 * AtomicFiles} for atomic writes.
 */
package org.bloomscope.io;
