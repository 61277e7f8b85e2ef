package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.BitArray.IndexMode;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Marks the cells and tables that the current key's hashes have reached, each with a ring and a colored index. */
final class HashMarks {
    private final PlaybackSnapshot snapshot;
    private final CellGrid grid;
    private final CellRenderer cells;
    private final List<HashProgress> arrivedHashes;
    /** The color of each index or table label that a hash has reached. The first hash to arrive keeps it. */
    private final Map<Text, ColorRole> labelColors = new LinkedHashMap<>();

    HashMarks(PlaybackSnapshot snapshot, List<HashProgress> hashes, CellGrid grid, CellRenderer cells) {
        this.snapshot = snapshot;
        this.grid = grid;
        this.cells = cells;
        arrivedHashes = hashes.stream()
                .filter(hash -> hash.hasArrived() && hash.getTarget() != TraceEvent.Target.NOTHING)
                .toList();
        arrivedHashes.forEach(
                hash -> findLabel(hash).ifPresent(label -> labelColors.putIfAbsent(label, getColor(hash))));
    }

    /** Returns the point at which the index of {@code hash} arrives. */
    Point getDestination(HashProgress hash) {
        Rect target = hash.getTarget() == TraceEvent.Target.TABLE
                ? grid.getTableBounds(hash.index())
                : grid.getCellBounds(hash.index());
        return findLabel(hash).map(Text::position).orElse(target.getCenter());
    }

    /** Draws the table names and indexes, with a pill for each one that a hash has reached. */
    GraphicNode drawLabels() {
        List<GraphicNode> pills = new ArrayList<>();
        labelColors.forEach((label, color) -> pills.add(IndexFlight.drawPill(
                label.text(), label.position(), label.font().size(), 1.25, color)));
        return Group.of(grid.drawLabels(labelColors.keySet()), Group.of(pills).withId("arrived-indexes"));
    }

    /** Draws the rings, which are dashed until the cell is read, and around a table where the operation had no effect. */
    GraphicNode drawRings() {
        List<GraphicNode> nodes = new ArrayList<>();
        Set<Integer> ringedIndexes = new HashSet<>();
        for (HashProgress hash : arrivedHashes) {
            int number = hash.getHashIndex() + 1;
            if (hash.getTarget() == TraceEvent.Target.TABLE) {
                Stroke stroke = new Stroke(getColor(hash), 3);
                nodes.add(grid.drawTableOutline(hash.index(), hash.isTentative() ? stroke.withDashes(7, 5) : stroke)
                        .withId("table-" + number));
            }
            if (isOnCell(hash) && ringedIndexes.add(hash.index())) {
                nodes.add(drawCellRing(hash).withId("ring-" + number));
            }
        }
        return Group.of(nodes);
    }

    /** Draws the pulse of the animated hash, during the part of {@code progress} after its index has arrived. */
    GraphicNode drawPulse(double progress) {
        double time = (progress - IndexFlight.ARRIVAL_PROGRESS) / (1 - IndexFlight.ARRIVAL_PROGRESS);
        return Group.of(arrivedHashes.stream()
                .filter(hash -> time >= 0 && time < 1 && hash.getHashIndex() == snapshot.getActiveHashIndex())
                .filter(HashMarks::isOnCell)
                .map(hash -> drawPulse(hash, time))
                .toList());
    }

    private GraphicNode drawPulse(HashProgress hash, double time) {
        Box cell = cells.drawCell(hash.index());
        double maxMargin = Math.max(12, cell.bounds().height() * 0.28);
        double margin = 2 + maxMargin * Math.sqrt(time);
        GraphicNode wave = new Box(
                        cell.bounds().expand(margin),
                        cell.radius() + margin,
                        ColorRole.NONE,
                        grid.createRingStroke(getColor(hash)))
                .withOpacity(1 - time);
        if (!hash.isCellChanged()) {
            return wave.withId("pulse");
        }
        double growth = Math.sin(Math.PI * time) * maxMargin * 0.4;
        return Group.of(
                        wave,
                        new Box(cell.bounds().expand(growth), cell.radius() + growth, cell.fill()),
                        cells.drawContents(hash.index(), Math.min(1, 0.2 + 2 * time)))
                .withId("pulse");
    }

    /** Draws a ring. Around a tiny cell it is a wide circle, which is visible among thousands of cells. */
    private GraphicNode drawCellRing(HashProgress hash) {
        Box cell = cells.drawCell(hash.index());
        if (hasTinyCells()) {
            double radius = cell.bounds().width() * 0.71 + 4;
            return Group.of(
                    new Circle(cell.bounds().getCenter(), radius, ColorRole.SURFACE, new Stroke(getColor(hash), 4)),
                    cell);
        }
        BitArray array = grid.getFirstArray();
        // Without a colored index above the cell, the ring is the only mark, so it fills the gap.
        double width = Math.clamp(array.gap() * (array.indexMode() == IndexMode.PER_CELL ? 0.4 : 0.75), 3, 6);
        Stroke stroke = new Stroke(getColor(hash), width);
        return Group.of(
                grid.drawRing(
                        hash.index(),
                        hash.status() == HashProgress.Status.READ_PENDING
                                ? stroke.withDashes(2 * width, width)
                                : stroke),
                new Box(cell.bounds().expand(-0.5), cell.radius(), ColorRole.NONE, new Stroke(ColorRole.SURFACE, 1.5)));
    }

    private boolean hasTinyCells() {
        return grid.getFirstArray().findValueFont(1).isEmpty();
    }

    private Optional<Text> findLabel(HashProgress hash) {
        return hash.getTarget() == TraceEvent.Target.TABLE
                ? grid.findTableLabel(hash.index())
                : grid.findIndexLabel(hash.index());
    }

    private static ColorRole getColor(HashProgress hash) {
        return ColorRole.forSeries(hash.getHashIndex());
    }

    /** Returns whether the hash currently targets a cell. A hash that selects a table may later target one of its cells. */
    private static boolean isOnCell(HashProgress hash) {
        return hash.event().orElse(hash.hashEvent()).getTarget() == TraceEvent.Target.CELL;
    }
}
