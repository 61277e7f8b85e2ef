/** Messages, board overlay and interactive figures of the xor filter. Start with {@link XorKindView}. */
package org.bloomscope.view.xor;
