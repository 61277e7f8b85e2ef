package org.bloomscope.view.xor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.xor.XorEvent;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.layout.BoardLayout;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Draws a build in progress: the keys that use each slot, the stack of peeled keys, and the current key. */
final class XorBuildOverlay implements BoardOverlay {
    private static final int MAX_STACK_LABELS = 24;
    private static final double GAP = 6;
    private static final double LINE_SPACING = 1.15;

    private final BuildProgress build;
    private final Map<Long, List<Integer>> keysByCell;
    /** The key index of each peeled slot. */
    private final Map<Long, List<Integer>> ownersByCell = new HashMap<>();

    private final Set<Long> assignedCells;

    /** The overlay outside a build. Except in a check, each slot names the key that it was assigned for, even if it holds 0. */
    private record IdleOverlay(PlaybackSnapshot snapshot) implements BoardOverlay {
        @Override
        public boolean shouldShowOwner(int cell) {
            return !(snapshot.displayedStep().getCommand() instanceof Command.Check);
        }
    }

    private XorBuildOverlay(BuildProgress build) {
        this.build = build;
        keysByCell = build.getKeysByCell();
        assignedCells = build.getAssignEvents().stream().map(TraceEvent::cell).collect(Collectors.toSet());
        build.getPeelEvents().forEach(event -> ownersByCell.put(event.cell(), List.of(event.detail())));
    }

    static BoardOverlay of(PlaybackSnapshot snapshot) {
        return BuildProgress.of(snapshot)
                .<BoardOverlay>map(XorBuildOverlay::new)
                .orElseGet(() -> new IdleOverlay(snapshot));
    }

    @Override
    public boolean shouldReplaceKey() {
        return true;
    }

    @Override
    public boolean shouldShowOwner(int cell) {
        return true;
    }

    /** Returns whether the overlay draws {@code cell}. A slot that has been assigned is drawn as an ordinary cell. */
    @Override
    public boolean hasCustomLabel(int cell) {
        return assignedCells.isEmpty()
                || (!assignedCells.contains((long) cell) && ownersByCell.containsKey((long) cell));
    }

    @Override
    public GraphicNode drawAboveCells(BoardLayout board) {
        List<GraphicNode> slots = IntStream.range(0, board.grid().getCellCount())
                .filter(this::hasCustomLabel)
                .mapToObj(index -> drawSlot(board, index))
                .toList();
        return Group.of(Group.of(slots), drawStack(board), drawOutlines(board.grid()));
    }

    private GraphicNode drawSlot(BoardLayout board, int index) {
        Rect cell = board.grid().getCellBounds(index);
        List<Integer> keys = keysByCell.getOrDefault((long) index, List.of());
        List<Integer> owner = ownersByCell.getOrDefault((long) index, List.of());
        boolean stuck = build.getLastEvent().hasType(XorEvent.PEELING_FAILED) && !keys.isEmpty();
        boolean peelable = keys.size() == 1;
        boolean peeledSlot = keys.isEmpty() && !owner.isEmpty();
        ColorRole color = stuck ? ColorRole.ERROR : peelable ? ColorRole.ACCENT : ColorRole.EDGE;
        if (board.grid().getFirstArray().findValueFont(1).isEmpty()) {
            return board.grid().drawCell(index, keys.isEmpty() ? ColorRole.SUNKEN : color);
        }
        List<GraphicNode> nodes = new ArrayList<>();
        nodes.add(new Box(
                cell,
                board.grid().getFirstArray().getCornerRadius(),
                stuck ? ColorRole.ERROR_BACKGROUND : peelable ? ColorRole.ACCENT_BACKGROUND : ColorRole.SUNKEN,
                peeledSlot
                        ? new Stroke(color, 1).withDashes(5, 4)
                        : stuck || peelable ? new Stroke(color, 2) : Stroke.NONE));
        FontSpec minFont = new FontSpec(board.minFontSize(), peelable);
        List<String> lines = formatSlotLabels(board, peeledSlot ? owner : keys, peeledSlot, cell, minFont);
        FontSpec font = lines.stream()
                .map(line -> minFont.withSize(
                                Math.max(minFont.size(), Math.floor(cell.height() / (lines.size() + 2.6))))
                        .shrinkToFit(line, cell.width() - 10, minFont.size()))
                .min(Comparator.comparingDouble(FontSpec::size))
                .orElse(minFont);
        for (int line = 0; line < lines.size(); line++) {
            nodes.add(Text.ofCentered(
                    lines.get(line),
                    cell.getCenter().x(),
                    cell.getCenter().y() + (line - (lines.size() - 1) / 2.0) * font.size() * LINE_SPACING,
                    font,
                    peeledSlot ? ColorRole.MUTED : ColorRole.FOREGROUND));
        }
        return Group.of(nodes).withId("slot-" + index);
    }

    /** Returns one label per key, or the key count if the labels do not fit in {@code bounds}. */
    private List<String> formatSlotLabels(
            BoardLayout board, List<Integer> keys, boolean peeledSlot, Rect bounds, FontSpec font) {
        List<String> labels =
                keys.stream().map(keyIndex -> formatKeyLabel(board, keyIndex)).toList();
        if (keys.size() * font.size() * LINE_SPACING <= bounds.height()
                && labels.stream().allMatch(label -> font.measureWidth(label) <= bounds.width() - 4)) {
            return labels;
        }
        // A peeled slot has no value until it is assigned.
        return (peeledSlot
                        ? Stream.of("?")
                        : Stream.of(NumberFormats.formatCount(keys.size(), "key"), "×" + keys.size()))
                .filter(text -> font.measureWidth(text) <= bounds.width() - 2)
                .limit(1)
                .toList();
    }

    private String formatKeyLabel(BoardLayout board, int keyIndex) {
        return board.bitsOnly()
                ? "#" + (keyIndex + 1)
                : LabelAbbreviator.forKeyLists(List.of(build.getKeys())).abbreviateForColumn(build.getKey(keyIndex));
    }

    /** Outlines the three slots of the current key, with a solid stroke for the slot that it owns. */
    private GraphicNode drawOutlines(CellGrid grid) {
        return Group.of(build.getCurrentKeyIndex().stream()
                .boxed()
                .flatMap(keyIndex -> build.getCells(keyIndex).stream())
                .map(cell -> {
                    Stroke stroke = grid.createRingStroke(ColorRole.forSeries(0));
                    return grid.drawRing(
                            cell.intValue(), cell == build.getLastEvent().cell() ? stroke : stroke.withDashes(7, 5));
                })
                .toList());
    }

    /** Draws the stack of peeled keys in reading order. If they do not all fit, a count replaces the earliest. */
    private GraphicNode drawStack(BoardLayout board) {
        Rect area = board.keyArea();
        FontSpec font = FontSpec.ofBold(board.textSize());
        double rowPitch = 2 * font.size() + GAP;
        List<TraceEvent> peeled = build.getPeelEvents();
        int stackSize = peeled.size() - Math.max(0, assignedCells.size() - 1);
        int maxRowCount = Math.max(1, (int) (area.height() / rowPitch) - 1);
        int firstVisible = Math.max(0, stackSize - MAX_STACK_LABELS);
        List<List<String>> rows;
        do {
            List<String> labels = new ArrayList<>(firstVisible > 0 ? List.of("+" + firstVisible) : List.of());
            peeled.subList(firstVisible, stackSize).forEach(event -> labels.add(formatKeyLabel(board, event.detail())));
            rows = wrapLabels(labels, font, area.width());
        } while (rows.size() > maxRowCount && ++firstVisible < stackSize);
        double y = area.getCenter().y() - rows.size() * rowPitch / 2;
        List<GraphicNode> nodes = new ArrayList<>(List.of(Text.ofCentered(
                rows.isEmpty()
                        ? "Building from "
                                + NumberFormats.formatCount(build.getKeys().size(), "key")
                        : "Set aside",
                area.getCenter().x(),
                y,
                FontSpec.ofRegular(font.size()),
                ColorRole.MUTED)));
        int remainingCount = rows.stream().mapToInt(List::size).sum();
        for (List<String> row : rows) {
            y += rowPitch;
            double x = area.getCenter().x() - (measureRowWidth(row, font) - GAP) / 2;
            for (String label : row) {
                boolean current =
                        --remainingCount == 0 && build.getCurrentKeyIndex().isPresent();
                Rect pill = new Rect(x, y - font.size(), measureRowWidth(List.of(label), font) - GAP, 2 * font.size());
                nodes.add(new Box(pill, font.size(), current ? ColorRole.forSeries(0) : ColorRole.SUNKEN));
                nodes.add(Text.ofCentered(
                        label, pill.getCenter().x(), y, font, current ? ColorRole.SURFACE : ColorRole.FOREGROUND));
                x = pill.getRight() + GAP;
            }
        }
        return Group.of(nodes).withId("set-aside");
    }

    private static List<List<String>> wrapLabels(List<String> labels, FontSpec font, double maxWidth) {
        List<List<String>> rows = new ArrayList<>();
        for (String label : labels) {
            if (rows.isEmpty()
                    || measureRowWidth(rows.getLast(), font) + measureRowWidth(List.of(label), font) > maxWidth) {
                rows.add(new ArrayList<>());
            }
            rows.getLast().add(label);
        }
        return rows;
    }

    private static double measureRowWidth(List<String> labels, FontSpec font) {
        return labels.stream()
                .mapToDouble(label -> font.measureWidth(label) + 1.4 * font.size() + GAP)
                .sum();
    }
}
