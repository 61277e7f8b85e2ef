/**
 * The JavaFX view of the filter's cells, with pointer and keyboard interaction. Start at {@link
 * org.bloomscope.desktop.explore.board.BoardView}.
 */
package org.bloomscope.desktop.explore.board;
