package org.bloomscope.view.xor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.core.xor.SlotHasher;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;

/** Lays out keys above three rows of slots, with a hyperedge from each key through its three slots. */
final class HyperedgeLayout {
    private static final int MAX_FULL_ROW_LENGTH = 7;

    private final FigureBuilder builder;
    private final List<List<Integer>> slotsByKey;
    private final int slotsPerRow;
    private final Rect keyArea;
    private final List<BitArray> rowArrays = new ArrayList<>();

    /** Creates the layout. If the rows are long, only the slots in {@code slotsByKey} are visible. */
    HyperedgeLayout(FigureBuilder builder, Rect area, int slotsPerRow, List<List<Integer>> slotsByKey) {
        this.builder = builder;
        this.slotsByKey = slotsByKey;
        this.slotsPerRow = slotsPerRow;
        double em = builder.getTextSize();
        double margin = builder.getLabelFont().measureWidth("row 3") + 0.4 * em;
        double keyHeight = Math.min(2.1 * em, area.height() / 6);
        double indexHeight = 1.3 * builder.getSmallestFont().size();
        double pitch = (area.height() - keyHeight - indexHeight) / SlotHasher.ROW_COUNT;
        double height = Math.min(3.2 * em, Math.max(pitch * 0.55, Math.min(1.6 * em, pitch * 0.7)));
        double indent = builder.isWide() ? margin : 0;
        keyArea = new Rect(area.x() + indent, area.y(), area.width() - indent, keyHeight);
        for (int row = 0; row < SlotHasher.ROW_COUNT; row++) {
            Rect rowBounds = new Rect(
                    area.x() + margin, keyArea.getBottom() + (row + 1) * pitch - height, area.width() - margin, height);
            builder.add(Text.ofLeftAligned(
                    "row " + (row + 1), area.x(), rowBounds.getCenter().y(), builder.getLabelFont(), ColorRole.MUTED));
            List<Integer> visibleSlots = getVisibleSlots(row);
            double columnPitch = Math.min(10 * em, rowBounds.width() / visibleSlots.size());
            double gap = Math.min(0.65 * em, columnPitch / 8);
            BitArray array = new BitArray(
                    visibleSlots.size(),
                    visibleSlots.size(),
                    new Point(rowBounds.getCenter().x() - (visibleSlots.size() * columnPitch - gap) / 2, rowBounds.y()),
                    columnPitch - gap,
                    height,
                    gap,
                    BitArray.IndexMode.NONE,
                    builder.getSmallestFont().size());
            rowArrays.add(array);
            // Full rows are aligned, so the last row's indexes apply to all of them.
            if (row == SlotHasher.ROW_COUNT - 1
                    || (slotsPerRow > MAX_FULL_ROW_LENGTH && pitch - height >= indexHeight)) {
                visibleSlots.forEach(slot -> drawIndex(slot, indexHeight));
            }
        }
    }

    /** Draws the index of {@code slot} below it, and at its left if a hyperedge may leave through the middle. */
    private void drawIndex(int slot, double indexHeight) {
        Rect bounds = getSlotBounds(slot);
        double y = bounds.getBottom() + 0.72 * indexHeight;
        String index = "" + slot % slotsPerRow;
        builder.add(
                slotsPerRow <= MAX_FULL_ROW_LENGTH
                        ? Text.ofCentered(index, bounds.getCenter().x(), y, builder.getSmallestFont(), ColorRole.MUTED)
                        : Text.ofLeftAligned(index, bounds.x(), y, builder.getSmallestFont(), ColorRole.MUTED));
    }

    private List<Integer> getVisibleSlots(int row) {
        return slotsPerRow <= MAX_FULL_ROW_LENGTH
                ? IntStream.range(row * slotsPerRow, (row + 1) * slotsPerRow)
                        .boxed()
                        .toList()
                : slotsByKey.stream()
                        .map(keySlots -> keySlots.get(row))
                        .distinct()
                        .sorted()
                        .toList();
    }

    List<Integer> getVisibleSlots() {
        return IntStream.range(0, SlotHasher.ROW_COUNT)
                .boxed()
                .flatMap(row -> getVisibleSlots(row).stream())
                .toList();
    }

    Rect getSlotBounds(int slot) {
        return getRowArray(slot).getCellBounds(getColumn(slot));
    }

    GraphicNode drawSlot(int slot, ColorRole fill) {
        return getRowArray(slot).drawCell(getColumn(slot), fill);
    }

    GraphicNode drawRing(int slot, Stroke stroke) {
        return getRowArray(slot).drawRing(getColumn(slot), stroke);
    }

    /** Returns the font for values of {@code digitCount} digits, or empty if they do not fit every slot. */
    Optional<FontSpec> findValueFont(int digitCount) {
        return Collections.min(rowArrays, Comparator.comparingDouble(BitArray::cellWidth))
                .findValueFont(digitCount);
    }

    private BitArray getRowArray(int slot) {
        return rowArrays.get(slot / slotsPerRow);
    }

    private int getColumn(int slot) {
        return getVisibleSlots(slot / slotsPerRow).indexOf(slot);
    }

    Rect getKeyBounds(int keyIndex) {
        return FigureBuilder.getColumnBounds(
                keyArea, keyIndex, slotsByKey.size(), builder.getTextSize() / 3, 7 * builder.getTextSize());
    }

    /**
     * Returns the point where a key's hyperedge crosses its slot in {@code row}. Hyperedges that share a slot are
     * placed side by side.
     */
    Point getVertex(int keyIndex, int row) {
        int slot = slotsByKey.get(keyIndex).get(row);
        List<Integer> keysInSlot = IntStream.range(0, slotsByKey.size())
                .filter(other -> slotsByKey.get(other).get(row) == slot)
                .boxed()
                .toList();
        Rect slotBounds = getSlotBounds(slot);
        double spacing = Math.min(1.4 * builder.getTextSize(), (slotBounds.width() - 2) / keysInSlot.size());
        double left = slotBounds.getCenter().x() - spacing * keysInSlot.size() / 2;
        return new Point(
                left + (keysInSlot.indexOf(keyIndex) + 0.5) * spacing,
                slotBounds.getCenter().y());
    }

    Line createEdge(int keyIndex, Stroke stroke) {
        List<Point> points = new ArrayList<>();
        Point from = getKeyBounds(keyIndex).getRelativePoint(0.5, 1);
        for (int row = 0; row < SlotHasher.ROW_COUNT; row++) {
            Point vertex = getVertex(keyIndex, row);
            Rect slotBounds = getSlotBounds(slotsByKey.get(keyIndex).get(row));
            points.addAll(FigureBuilder.createConnector(from, new Point(vertex.x(), slotBounds.y()), stroke)
                    .points());
            points.add(vertex);
            from = new Point(vertex.x(), slotBounds.getBottom());
        }
        return new Line(points, stroke);
    }
}
