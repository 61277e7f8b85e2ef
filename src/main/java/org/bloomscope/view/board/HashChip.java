package org.bloomscope.view.board;

import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;

/**
 * The button for one hash function, showing its index and result.
 *
 * @param graphic the graphic, in board coordinates
 * @param clickIndicator the indicator that the chip is clickable
 * @param accessibleText the text for screen readers
 */
public record HashChip(Rect bounds, GraphicNode graphic, GraphicNode clickIndicator, String accessibleText) {
    HashChip withClickIndicator() {
        return new HashChip(bounds, GraphicNode.Group.of(graphic, clickIndicator), clickIndicator, accessibleText);
    }
}
