package org.bloomscope.view.board.layout;

import java.util.List;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;

/**
 * The board geometry that a {@link BoardOverlay} uses.
 *
 * @param keyArea the area reserved for the key and its hashes
 * @param maxY the maximum y-coordinate to draw at
 * @param flightPath the path of the index that is animated in this frame, or an empty list
 */
public record BoardLayout(
        CellGrid grid,
        boolean bitsOnly,
        Rect keyArea,
        double textSize,
        double minFontSize,
        double maxY,
        List<Point> flightPath) {}
