/**
 * The Size screen, which computes one of key count, memory and false positive rate from the other two. Start with
 * {@link SizeScreen}.
 */
package org.bloomscope.desktop.size;
