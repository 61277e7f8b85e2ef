package org.bloomscope.view.interactive;

import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Identified;

/** Draws a filter's cells with the same ids as on the board. The result is cached until the geometry changes. */
final class ArrayThumbnail {
    private final Filter filter;
    private Optional<BitArray> cachedArray = Optional.empty();
    private GraphicNode cachedNode = Group.of();

    ArrayThumbnail(Filter filter) {
        this.filter = filter;
    }

    GraphicNode draw(BitArray array) {
        if (!cachedArray.equals(Optional.of(array))) {
            cachedArray = Optional.of(array);
            cachedNode = Group.of(
                    Group.of(IntStream.range(0, array.cellCount())
                            .mapToObj(index -> drawCell(array, index))
                            .toList()),
                    array.drawValues(filter::getCell),
                    array.drawIndexes());
        }
        return cachedNode;
    }

    private GraphicNode drawCell(BitArray array, int index) {
        boolean isSet = filter.getCell(index) != 0;
        return new Identified("bit-" + index, isSet ? "set" : "", array.drawCell(index, isSet));
    }
}
