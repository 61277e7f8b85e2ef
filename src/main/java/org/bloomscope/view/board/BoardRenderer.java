package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/**
 * Draws the board for one snapshot: a filter with its hashes, or two filters being combined. Layout runs once and
 * {@link #drawFrame} adds only the animated nodes, so the cost of a frame is independent of the cell count.
 */
public final class BoardRenderer {
    private static final double PRESENTATION_TEXT_SIZE = 18;
    private static final double MIN_FONT_SIZE = 12;

    private final BoardContent content;
    private final boolean isPresentationSize;

    /**
     * Lays out the board.
     *
     * @param textSize the body font size; in Present mode it is also the minimum font size
     */
    public BoardRenderer(
            PlaybackSnapshot snapshot, double width, double height, double textSize, BoardOptions options) {
        isPresentationSize = textSize >= PRESENTATION_TEXT_SIZE;
        content = snapshot.displayedStep().getResult().combination().isPresent()
                ? new CombinedFilterBoard(snapshot, width, height, textSize, options)
                : new SingleFilterBoard(snapshot, width, height, textSize, options);
    }

    /** Draws the whole board at animation {@code progress}, from 0 to 1. */
    public Figure drawFrame(double progress) {
        Figure base = drawWithoutChips(progress);
        List<GraphicNode> nodes = new ArrayList<>(base.nodes());
        List<HashChip> chips = content.getChips();
        for (int hash = 0; hash < chips.size(); hash++) {
            nodes.add(chips.get(hash).graphic().withId("hash-" + (hash + 1)));
        }
        return new Figure(base.width(), base.height(), nodes);
    }

    /** Draws the board without its chips, for a window that creates a button for each of {@link #getChips}. */
    public Figure drawWithoutChips(double progress) {
        return content.drawWithoutChips(progress);
    }

    /** Returns the chips with their click indicators, which Present mode and exported images omit. */
    public List<HashChip> getChips() {
        return isPresentationSize
                ? content.getChips()
                : content.getChips().stream().map(HashChip::withClickIndicator).toList();
    }

    public int getCellCount() {
        return content.getGrid().getCellCount();
    }

    /**
     * Returns the bounds of the cell at {@code index}. If two filters are combined, the cell is in the result array.
     */
    public Rect getCellBounds(int index) {
        return content.getGrid().getCellBounds(index);
    }

    public OptionalInt findCellAt(Point point) {
        return content.findCellAt(point);
    }

    /**
     * Returns the index of the cell in the row below {@code index} (above if {@code rowOffset} is -1), or {@code index} if
     * there is no such row.
     */
    public int findCellBelow(int index, int rowOffset) {
        return content.getGrid().findCellBelow(index, rowOffset);
    }

    /** Draws the hover outline of the cell at {@code index}. */
    public GraphicNode drawHoverOutline(int index) {
        return content.getGrid().drawRing(index, new Stroke(ColorRole.FOREGROUND, 2));
    }

    static double getMinFontSize(double textSize) {
        return textSize >= PRESENTATION_TEXT_SIZE ? textSize : MIN_FONT_SIZE;
    }

    /** Returns the board without its margins, which are smaller on a phone. */
    static Rect getContentArea(double width, double height, double textSize) {
        double margin = textSize >= PRESENTATION_TEXT_SIZE || width < 480 ? 6 : 14;
        return new Rect(margin, margin, Math.max(1, width - 2 * margin), Math.max(1, height - 2 * margin));
    }
}
