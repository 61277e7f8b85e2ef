package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.view.board.BoardRenderer;
import org.bloomscope.view.board.HashChip;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.SlideLabels;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.web.dom.Element;
import org.jspecify.annotations.Nullable;

/**
 * The board, with a cell cursor controlled by taps or arrow keys, and a caption that describes the cell under the
 * cursor.
 */
final class BoardComponent {
    private static final int NO_CELL = -1;
    private static final int MAX_LISTED_CELLS = 40;
    private static final int MAX_DESCRIBED_BOARD_SIZE = 256;

    private final String id;
    private final DoubleSupplier progress;
    private final IntPredicate onCell;
    private final IntConsumer onHash;
    private List<Object> cachedLayoutInputs = List.of();
    private @Nullable BoardRenderer renderer;
    private int cursorCell = NO_CELL;
    private boolean cursorVisible;
    private int cursorStep;

    /** {@code onCell} returns whether it handled the selected cell. */
    BoardComponent(String id, DoubleSupplier progress, IntPredicate onCell, IntConsumer onHash) {
        this.id = id;
        this.progress = progress;
        this.onCell = onCell;
        this.onHash = onHash;
    }

    static Element renderStatic(PlaybackSnapshot snapshot, BoardOptions options) {
        String fill = BoardMessages.describeFill(snapshot);
        return Element.of("figure.board")
                .add(
                        Element.of("div.canvas")
                                .setAttribute("role", "img")
                                .setAttribute("aria-label", describeBoard(snapshot, fill))
                                .setRenderer((width, height, textSize) ->
                                        new BoardRenderer(snapshot, width, height, textSize, options).drawFrame(1)),
                        renderCaption(snapshot, fill));
    }

    Element render(PlaybackSnapshot snapshot, BoardOptions options) {
        if (cursorStep != snapshot.stepNumber()
                || cursorCell >= snapshot.getFilter().getShape().cellCount()) {
            cursorStep = snapshot.stepNumber();
            cursorCell = NO_CELL;
        }
        String fill = BoardMessages.describeFill(snapshot);
        Element cells = Element.of("div#" + id)
                .addClass("canvas")
                .setAttribute("tabindex", "0")
                .setAttribute("role", "application")
                .setAttribute(
                        "aria-label",
                        describeBoard(snapshot, fill) + " The arrow keys read each cell, and Space selects it.")
                .setRenderer((width, height, textSize) -> drawBoard(snapshot, options, width, height, textSize))
                .addConsumingHandler("click", event -> handleClick(event.position()))
                .onKey(this::handleKey);
        return Element.of("figure.board")
                .add(
                        cells,
                        renderCaption(snapshot, fill)
                                .addClass("has-cursor", cursorCell != NO_CELL)
                                .add(Element.of(
                                                "span.cursor-caption",
                                                cursorCell == NO_CELL
                                                        ? ""
                                                        : BoardMessages.describeCell(
                                                                snapshot, cursorCell, options.bitsOnly()))
                                        .setAttribute("aria-live", "polite")));
    }

    private static Element renderCaption(PlaybackSnapshot snapshot, String fill) {
        return Element.of("figcaption")
                .add(
                        Element.of("b", fill),
                        Element.of(
                                "span.inputs",
                                SlideLabels.describeConfig(snapshot.getState().getConfig())));
    }

    private static String describeBoard(PlaybackSnapshot snapshot, String fill) {
        if (snapshot.getFilter().getShape().cellCount() > MAX_DESCRIBED_BOARD_SIZE) {
            return "The board. " + fill + ".";
        }
        int[] cells = snapshot.computeCells();
        CellNames names = CellNames.of(snapshot);
        List<String> setCells = IntStream.range(0, cells.length)
                .filter(cell -> cells[cell] != 0)
                .limit(MAX_LISTED_CELLS + 1)
                .mapToObj(names::formatLocation)
                .toList();
        return "The board. " + fill
                + (setCells.isEmpty() || setCells.size() > MAX_LISTED_CELLS
                        ? ""
                        : ": " + TextUtils.formatList(setCells))
                + ".";
    }

    private Figure drawBoard(
            PlaybackSnapshot snapshot, BoardOptions options, double width, double height, double textSize) {
        List<Object> inputs = List.of(snapshot, options, width, height);
        if (renderer == null || !inputs.equals(cachedLayoutInputs)) {
            renderer = new BoardRenderer(snapshot, width, height, textSize, options);
            cachedLayoutInputs = inputs;
        }
        List<GraphicNode> nodes =
                new ArrayList<>(renderer.drawFrame(progress.getAsDouble()).nodes());
        nodes.add(GraphicNode.Group.of(
                renderer.getChips().stream().map(HashChip::clickIndicator).toList()));
        nodes.add(
                cursorCell == NO_CELL || !cursorVisible
                        ? GraphicNode.Group.of()
                        : renderer.drawHoverOutline(cursorCell));
        return new Figure(width, height, nodes);
    }

    private void handleClick(Point position) {
        if (renderer == null) {
            return;
        }
        List<HashChip> chips = renderer.getChips();
        cursorCell = renderer.findCellAt(position).orElse(NO_CELL);
        IntStream.range(0, chips.size())
                .filter(hash -> chips.get(hash).bounds().contains(position))
                .forEach(onHash);
        // Hide the cursor after a selection, since its outline would be mistaken for the selection.
        cursorVisible = !selectCell();
    }

    private boolean selectCell() {
        return cursorCell != NO_CELL && onCell.test(cursorCell);
    }

    private boolean handleKey(String key) {
        if (renderer == null || !key.startsWith("Arrow")) {
            return key.equals(" ") && selectCell();
        }
        cursorVisible = true;
        cursorCell = cursorCell == NO_CELL
                ? 0
                : switch (key) {
                    case "ArrowLeft" -> Math.max(0, cursorCell - 1);
                    case "ArrowRight" -> Math.min(renderer.getCellCount() - 1, cursorCell + 1);
                    default -> renderer.findCellBelow(cursorCell, key.equals("ArrowUp") ? -1 : 1);
                };
        return true;
    }
}
