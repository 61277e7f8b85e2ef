/**
 * The geometry of the board's cells, shared by the board and the overlays of each kind. Start with {@link CellGrid}.
 */
package org.bloomscope.view.board.layout;
