package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.view.graphics.Rect;

/**
 * The geometry of the key and its hash chips. It depends on the hash count but not on the key, so nothing moves when a
 * key arrives.
 *
 * @param area the whole area that the key and the chips use
 * @param isBesideArray whether {@code area} is left of the array rather than above it
 * @param keySlot the space available for the key and its verb
 * @param chipSlots the space for each chip, including its name and result
 * @param hasNameLine whether a chip's name is above its box rather than inside it
 * @param hasResultLine whether a chip's result is below its box
 * @param labelSize the font size of names and results
 */
record KeyLayout(
        Rect area,
        boolean isBesideArray,
        Rect keySlot,
        List<Rect> chipSlots,
        boolean hasNameLine,
        boolean hasResultLine,
        double labelSize) {
    private static final double MAX_SCALED_LABEL_SIZE = 20;
    private static final double SIDE_WIDTH_FRACTION = 0.365;
    /** The width of the longest chip result, as a multiple of the label size. */
    private static final double RESULT_WIDTH = 6.6;

    /** Returns a layout at the left of {@code board}, or empty if the board is too narrow or the chips do not fit. */
    static Optional<KeyLayout> findBesideArray(Rect board, int hashCount, double minFontSize) {
        double width = Math.rint(board.width() * SIDE_WIDTH_FRACTION);
        double pitch = board.height() / hashCount;
        if (board.width() < 1.25 * board.height() || width < 17 * minFontSize || pitch < 1.3 * minFontSize) {
            return Optional.empty();
        }
        double labelSize =
                Math.max(minFontSize, Math.floor(Math.min(Math.min(width / 19, pitch / 5.6), MAX_SCALED_LABEL_SIZE)));
        double lineHeight = getLineHeight(labelSize);
        boolean hasNameLine = pitch >= 2 * lineHeight + 2.2 * labelSize;
        boolean hasResultLine = pitch >= lineHeight + 1.9 * labelSize;
        double textHeight = (hasNameLine ? lineHeight : 0) + (hasResultLine ? lineHeight : 0);
        double slotHeight = Math.floor(Math.min(pitch * 0.92, textHeight + labelSize * (hasNameLine ? 3.9 : 2.3)));
        pitch = Math.min(pitch, slotHeight + 2.6 * labelSize);
        double slotWidth = Math.ceil(RESULT_WIDTH * labelSize);
        List<Rect> slots = new ArrayList<>();
        for (int hash = 0; hash < hashCount; hash++) {
            double centerY = board.getCenter().y() + (hash - (hashCount - 1) / 2.0) * pitch;
            slots.add(new Rect(board.x() + width - slotWidth, centerY - slotHeight / 2, slotWidth, slotHeight));
        }
        return Optional.of(new KeyLayout(
                new Rect(board.x(), board.y(), width, board.height()),
                true,
                new Rect(board.x(), board.y(), width * 0.86 - slotWidth, board.height()),
                slots,
                hasNameLine,
                hasResultLine,
                labelSize));
    }

    /** Returns a layout at the top of {@code board}, with the chips in rows below the key, enlarged by {@code scale}. */
    static KeyLayout createAboveArray(Rect board, int hashCount, double minFontSize, double scale) {
        double unit = scale * minFontSize;
        double labelSize = Math.floor(
                Math.clamp(board.width() / hashCount / RESULT_WIDTH, minFontSize, Math.sqrt(scale) * minFontSize));
        int maxColumnCount = Math.max(1, (int) (board.width() / (3.2 * labelSize)));
        int rowCount = (hashCount + maxColumnCount - 1) / maxColumnCount;
        int columnCount = (hashCount + rowCount - 1) / rowCount;
        double pitch = Math.min(board.width() / columnCount, 10 * unit);
        boolean hasResultLine = rowCount == 1 && pitch >= 5.5 * labelSize;
        double slotHeight =
                Math.rint(unit * (rowCount == 1 ? 2.3 : 1.6)) + (hasResultLine ? getLineHeight(labelSize) : 0);
        Rect keySlot = new Rect(board.x(), board.y(), board.width(), Math.rint(2.8 * unit));
        double top = keySlot.getBottom() + Math.rint(1.3 * scale * unit);
        double gap = Math.rint(Math.max(3, pitch * 0.07));
        List<Rect> slots = new ArrayList<>();
        for (int hash = 0; hash < hashCount; hash++) {
            double centerX = board.getCenter().x() + (hash % columnCount - (columnCount - 1) / 2.0) * pitch;
            slots.add(new Rect(
                    Math.rint(centerX - (pitch - gap) / 2),
                    top + Math.floorDiv(hash, columnCount) * (slotHeight + 3),
                    Math.floor(pitch - gap),
                    slotHeight));
        }
        Rect area =
                new Rect(board.x(), board.y(), board.width(), slots.getLast().getBottom() - board.y());
        return new KeyLayout(area, false, keySlot, slots, false, hasResultLine, labelSize);
    }

    /** Returns the part of {@code board} that remains for the array. */
    Rect getArrayArea(Rect board) {
        double left = isBesideArray ? area.getRight() + 1.6 * labelSize : board.x();
        double top = isBesideArray ? board.y() : area.getBottom() + 0.4 * labelSize;
        return new Rect(left, top, Math.max(1, board.getRight() - left), Math.max(1, board.getBottom() - top));
    }

    /** Returns the colored box of the chip for {@code hash}. */
    Rect getChipBox(int hash) {
        Rect slot = chipSlots.get(hash);
        double top = hasNameLine ? getLineHeight(labelSize) : 0;
        double inset = hasNameLine ? Math.rint(slot.width() * 0.11) : 0;
        return new Rect(
                slot.x() + inset,
                slot.y() + top,
                slot.width() - 2 * inset,
                slot.height() - top - (hasResultLine ? getLineHeight(labelSize) : 0));
    }

    private static double getLineHeight(double labelSize) {
        return Math.ceil(1.45 * labelSize);
    }
}
