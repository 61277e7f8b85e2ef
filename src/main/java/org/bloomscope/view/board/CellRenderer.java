package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Identified;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.FigureLabels;

/** Draws the filter's cells and their contents for one snapshot. A label is drawn whole or omitted. */
final class CellRenderer {
    /** The fills of counters that are too small to show their values. The last is for 4 or more. */
    private static final List<ColorRole> SHADES =
            List.of(ColorRole.SUNKEN, ColorRole.COUNT_1, ColorRole.COUNT_2, ColorRole.COUNT_3, ColorRole.COUNT_4);

    private static final double LINE_SPACING = 1.12;

    private final PlaybackSnapshot snapshot;
    private final BoardOptions options;
    private final BoardOverlay overlay;
    private final CellGrid grid;
    private final int[] values;
    private final Optional<FontSpec> valueFont;
    private final Map<Integer, String> ownerLabels;
    private final Set<Integer> stopIndexes;

    CellRenderer(PlaybackSnapshot snapshot, BoardOptions options, BoardOverlay overlay, CellGrid grid) {
        this.snapshot = snapshot;
        this.options = options;
        this.overlay = overlay;
        this.grid = grid;
        values = snapshot.computeCells();
        int maxValue = Arrays.stream(values).max().orElse(0);
        valueFont =
                grid.getFirstArray().findValueFont(Math.max(getReservedDigitCount(snapshot), ("" + maxValue).length()));
        ownerLabels = OwnerLabels.findLabels(snapshot, values, grid, options, overlay);
        stopIndexes = snapshot.getHashProgress().stream()
                .filter(progress -> isStop(snapshot, progress))
                .map(HashProgress::index)
                .collect(Collectors.toSet());
    }

    /** Returns the digit count that the layout reserves: that of the largest fingerprint, or 1 for bits and counters. */
    static int getReservedDigitCount(PlaybackSnapshot snapshot) {
        FilterConfig config = snapshot.getState().getConfig();
        return config.kind().hasFingerprintCells()
                ? ("" + config.kind().getMaxCellValue(config.parameters())).length()
                : 1;
    }

    /** Returns whether the hash read a 0, which ends the search of a Bloom filter. */
    static boolean isStop(PlaybackSnapshot snapshot, HashProgress progress) {
        return !snapshot.getState().getConfig().kind().hasFingerprintCells()
                && progress.event()
                        .filter(event -> event.type().isRead()
                                && event.getTarget() == TraceEvent.Target.CELL
                                && event.before() == 0)
                        .isPresent();
    }

    /** Returns whether {@code grid} shows counters as shades, which need a legend. */
    static boolean hasLegend(PlaybackSnapshot snapshot, CellGrid grid) {
        return hasCounters(snapshot) && grid.getFirstArray().findValueFont(2).isEmpty();
    }

    private static boolean hasCounters(PlaybackSnapshot snapshot) {
        FilterConfig config = snapshot.getState().getConfig();
        return !config.kind().hasFingerprintCells() && config.kind().getMaxCellValue(config.parameters()) > 1;
    }

    /**
     * Draws all cells. Cells too small for a value show the state after the last completed key, with the changed cells
     * in a separate group, because repainting thousands of cells per hash would drop frames.
     */
    GraphicNode drawCells() {
        return Group.of(
                Group.of(IntStream.range(0, values.length)
                        .mapToObj(index -> new Identified(
                                "bit-" + index,
                                values[index] == 0 ? "" : "set",
                                grid.drawCell(index, getFill(index, getCommittedValue(index)))))
                        .toList()),
                Group.of(IntStream.range(0, values.length)
                        .filter(index -> getCommittedValue(index) != values[index])
                        .mapToObj(this::drawCell)
                        .toList()),
                Group.of(IntStream.range(0, valueFont.isPresent() ? values.length : 0)
                        .mapToObj(index -> drawContents(index, 1))
                        .toList()),
                CellMarks.drawMismatches(
                        grid,
                        IntStream.range(0, values.length)
                                .filter(this::isStray)
                                .boxed()
                                .toList()),
                drawLegend());
    }

    Box drawCell(int index) {
        return grid.drawCell(index, getFill(index, values[index]));
    }

    /** Draws the value of the cell at {@code index}, scaled vertically by {@code scaleY}, and the labels below it. */
    GraphicNode drawContents(int index, double scaleY) {
        if (valueFont.isEmpty() || overlay.hasCustomLabel(index)) {
            return Group.of();
        }
        Rect cell = grid.getCellBounds(index);
        FontSpec labelFont = FontSpec.ofRegular(grid.getFirstArray().minFontSize());
        double lineHeight = labelFont.size() * LINE_SPACING;
        Optional<String> note = overlay.findCellNote(index, values[index]);
        List<String> labels = getFittingLabels(index);
        double labelsHeight = labels.size() * lineHeight;
        FontSpec font = valueFont.get();
        if (!labels.isEmpty()) {
            font = font.withSize(Math.min(
                    font.size(), Math.max(labelFont.size(), Math.floor(cell.height() * 0.84 - labelsHeight))));
        }
        Text value = grid.drawValue(index, values[index], font);
        double centerX = cell.getCenter().x();
        double valueY = cell.getCenter().y() - labelsHeight / 2;
        boolean isStop = stopIndexes.contains(index);
        List<GraphicNode> nodes = new ArrayList<>(List.of(Text.ofCentered(
                        value.text(),
                        centerX,
                        valueY,
                        isStop ? FontSpec.ofBold(font.size()) : value.font(),
                        isStop ? ColorRole.NOT : value.color())
                .withScaleY(scaleY)));
        for (int line = 0; line < labels.size(); line++) {
            boolean isNote = line == 0 && note.filter(labels.get(line)::equals).isPresent();
            // An owner that is the cell's only label grows to the cell's width.
            FontSpec lineFont = isNote || labels.size() > 1
                    ? labelFont
                    : labelFont
                            .withSize(Math.max(labelFont.size(), Math.floor(0.3 * cell.height())))
                            .shrinkToFit(labels.get(line), cell.width() - 6, labelFont.size());
            Text label = Text.ofCentered(
                    labels.get(line),
                    centerX,
                    valueY + font.size() * 0.48 + (line + 0.45) * lineHeight,
                    lineFont,
                    values[index] == 0
                            ? ColorRole.MUTED
                            : isStray(index) || !isNote ? ColorRole.ON_SET : ColorRole.ON_SET_MUTED);
            nodes.add(isNote ? label.withId("note-" + index) : label.withId("owner-" + index));
        }
        return Group.of(nodes);
    }

    /** Returns the key that set the bit at {@code index}, if it explains the result but does not fit in the cell. */
    Optional<String> findOmittedOwner(int index) {
        return Optional.ofNullable(ownerLabels.get(index))
                .filter(_ -> values[index] == 1
                        && !snapshot.getState().getConfig().kind().hasFingerprintCells()
                        && !BoardMessages.getOwners(snapshot, index).isEmpty()
                        && getFittingLabels(index).isEmpty());
    }

    /** Returns the overlay's note and the owner label of the cell at {@code index}, omitting any that do not fit. */
    private List<String> getFittingLabels(int index) {
        Rect cell = grid.getCellBounds(index);
        FontSpec font = FontSpec.ofRegular(grid.getFirstArray().minFontSize());
        return Stream.concat(
                        overlay.findCellNote(index, values[index]).stream(),
                        Optional.ofNullable(ownerLabels.get(index)).stream())
                .filter(label -> !label.isEmpty() && font.measureWidth(label) <= cell.width() - 3)
                .limit(Math.max(0, (int) ((cell.height() * 0.94 - font.size()) / (LINE_SPACING * font.size()))))
                .toList();
    }

    private boolean isStray(int index) {
        return !options.bitsOnly() && values[index] != 0 && snapshot.getState().isStray(index);
    }

    private int getCommittedValue(int index) {
        Filter filter = snapshot.getState().getFilter();
        return valueFont.isPresent()
                        || !snapshot.getState().hasFixedPlacement()
                        || index >= filter.getShape().cellCount()
                ? values[index]
                : filter.getCell(index);
    }

    private ColorRole getFill(int index, int value) {
        if (value != 0) {
            return isStray(index)
                    ? ColorRole.ERROR
                    : valueFont.isEmpty() && hasCounters(snapshot)
                            ? SHADES.get(Math.min(value, SHADES.size() - 1))
                            : ColorRole.SET;
        }
        if (options.selectedCells().contains(index)) {
            return ColorRole.ACCENT_BACKGROUND;
        }
        if (options.highlightedCells().contains(index)) {
            return ColorRole.POSSIBLY_BACKGROUND;
        }
        return valueFont.isPresent() && stopIndexes.contains(index) ? ColorRole.NOT_BACKGROUND : ColorRole.SUNKEN;
    }

    /** Draws the legend for counter shades below the grid's area, or nothing if cells are not shaded. */
    private GraphicNode drawLegend() {
        if (valueFont.isPresent() || !hasLegend(snapshot, grid)) {
            return Group.of();
        }
        FontSpec font = FontSpec.ofRegular(grid.getFirstArray().minFontSize());
        String title = FigureLabels.formatLegendTitle(CellNames.of(snapshot).noun());
        double entryWidth = 2.4 * font.size();
        double left =
                grid.getArea().getCenter().x() - (font.measureWidth(title) + (SHADES.size() + 0.3) * entryWidth) / 2;
        double centerY = grid.getArea().getBottom() + font.size() * 0.8;
        List<GraphicNode> nodes =
                new ArrayList<>(List.of(Text.ofLeftAligned(title, left, centerY, font, ColorRole.MUTED)));
        for (int value = 0; value < SHADES.size(); value++) {
            double x = left + font.measureWidth(title) + font.size() + value * entryWidth;
            nodes.add(new Box(
                    Rect.fromCenter(new Point(x, centerY), font.size() * 0.75, font.size() * 0.75),
                    0,
                    SHADES.get(value)));
            nodes.add(Text.ofLeftAligned(
                    value + (value == SHADES.size() - 1 ? "+" : ""),
                    x + font.size() * 0.65,
                    centerY,
                    font,
                    ColorRole.MUTED));
        }
        return Group.of(nodes);
    }
}
