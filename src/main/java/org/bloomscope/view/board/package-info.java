/**
 * Draws the board: the key, its hash chips, the cells and the index in flight. Start with {@link BoardRenderer}. A filter kind
 * adds graphics through {@link BoardOverlay}.
 */
package org.bloomscope.view.board;
