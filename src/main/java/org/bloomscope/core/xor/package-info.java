/** The xor filter and its construction by peeling. Start with {@link XorFilter}. */
package org.bloomscope.core.xor;
