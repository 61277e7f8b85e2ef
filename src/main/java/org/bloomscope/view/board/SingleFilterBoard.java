package org.bloomscope.view.board;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.layout.BoardLayout;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.registry.KindViews;

/** The board for a single filter: the key, its hashes, the cells and the index in flight. */
final class SingleFilterBoard implements BoardContent {
    private static final double MAX_FORMULA_HEIGHT_FRACTION = 0.3;
    /** The key is positioned above the array if that increases {@link #scoreLegibility} by at least this factor. */
    private static final double MIN_STACKING_GAIN = 1.3;

    private final double width;
    private final double height;
    private final BoardOverlay overlay;
    private final BoardLayout layout;
    private final List<HashChip> chips;
    private final HashMarks marks;
    private final Optional<IndexFlight> flight;
    private final GraphicNode staticLayer;
    private final GraphicNode labels;

    SingleFilterBoard(PlaybackSnapshot snapshot, double width, double height, double textSize, BoardOptions options) {
        this.width = width;
        this.height = height;
        overlay = KindViews.of(snapshot.getState().getConfig().kind()).createOverlay(snapshot);
        double minFontSize = BoardRenderer.getMinFontSize(textSize);
        Rect content = BoardRenderer.getContentArea(width, height, textSize);
        FormulaStrip formulas = new FormulaStrip(
                snapshot.getState().getConfig(),
                new Rect(content.x(), content.y(), content.width(), height * MAX_FORMULA_HEIGHT_FRACTION),
                textSize,
                minFontSize,
                options.notation());
        Rect area = new Rect(
                content.x(),
                content.y() + formulas.getHeight(),
                content.width(),
                Math.max(1, content.height() - formulas.getHeight()));
        KeyLayout keyLayout = chooseKeyLayout(snapshot, area, minFontSize);
        boolean isKeyAreaHidden = options.hidesIdleChips() && snapshot.getKey().isEmpty();
        CellGrid grid = fitGrid(snapshot, isKeyAreaHidden ? area : keyLayout.getArrayArea(area), minFontSize);
        CellRenderer cells = new CellRenderer(snapshot, options, overlay, grid);
        List<HashProgress> hashes = overlay.shouldReplaceKey() ? List.of() : snapshot.getHashProgress();
        chips = hashes.isEmpty()
                ? List.of()
                : new HashChipRenderer(snapshot, keyLayout, cells).createChips(options.selectedHash());
        marks = new HashMarks(snapshot, hashes, grid, cells);
        flight = hashes.stream()
                .filter(hash -> hash.getHashIndex() == snapshot.getActiveHashIndex() && hash.hasTarget())
                .findFirst()
                .map(hash -> createFlight(snapshot, hash, keyLayout));
        layout = new BoardLayout(
                grid,
                options.bitsOnly(),
                keyLayout.area(),
                textSize,
                minFontSize,
                height - 3,
                flight.map(IndexFlight::getPath).orElse(List.of()));
        KeyRenderer keyRenderer = new KeyRenderer(snapshot, keyLayout);
        staticLayer = Group.of(
                formulas.toNode(),
                isKeyAreaHidden || overlay.shouldReplaceKey()
                        ? Group.of()
                        : snapshot.getKey()
                                .map(keyRenderer::drawKey)
                                .orElseGet(() -> keyRenderer.drawSummary(options.bitsOnly())),
                grid.drawFrames(),
                cells.drawCells(),
                overlay.drawAboveCells(layout),
                marks.drawRings(),
                CellMarks.drawHighlights(grid, options));
        labels = marks.drawLabels();
    }

    @Override
    public Figure drawWithoutChips(double progress) {
        return new Figure(
                width,
                height,
                List.of(
                        staticLayer,
                        flight.map(current -> current.drawTrail(progress)).orElse(Group.of()),
                        marks.drawPulse(progress),
                        labels,
                        flight.filter(_ -> !overlay.shouldReplaceFlyingIndex())
                                .map(current -> current.drawIndex(progress))
                                .orElse(Group.of()),
                        overlay.drawAnimation(layout, progress)));
    }

    @Override
    public List<HashChip> getChips() {
        return chips;
    }

    @Override
    public CellGrid getGrid() {
        return layout.grid();
    }

    private KeyLayout chooseKeyLayout(PlaybackSnapshot snapshot, Rect area, double minFontSize) {
        int hashCount = Math.max(
                snapshot.getFilter().getHashRoles().size(),
                snapshot.getHashProgress().size());
        ToDoubleFunction<KeyLayout> scoreLayout =
                keyLayout -> scoreLegibility(fitGrid(snapshot, keyLayout.getArrayArea(area), minFontSize));
        KeyLayout compact = KeyLayout.createAboveArray(area, hashCount, minFontSize, 1);
        double compactScore = scoreLayout.applyAsDouble(compact);
        return KeyLayout.findBesideArray(area, hashCount, minFontSize)
                .filter(beside -> compactScore < MIN_STACKING_GAIN * scoreLayout.applyAsDouble(beside))
                // The key uses the height that a flat array leaves free.
                .or(() -> Stream.of(1.6, 1.3)
                        .map(scale -> KeyLayout.createAboveArray(area, hashCount, minFontSize, scale))
                        .filter(above -> scoreLayout.applyAsDouble(above) >= 0.95 * compactScore)
                        .findFirst())
                .orElse(compact);
    }

    /** Returns the cell height, with a bonus for table names and for an index above each cell. */
    private static double scoreLegibility(CellGrid grid) {
        return grid.getFirstArray().cellHeight()
                * (grid.findTableLabel(0).isPresent() ? 1.5 : 1)
                * (grid.findIndexLabel(0).isPresent() ? 1.5 : 1);
    }

    /** Fits the cells to {@code area}, leaving space below them for the overlay or a legend. */
    private CellGrid fitGrid(PlaybackSnapshot snapshot, Rect area, double minFontSize) {
        DoubleFunction<CellGrid> fitWithInset = inset -> CellGrid.fitWithin(
                snapshot.getFilter(),
                new Rect(area.x(), area.y(), area.width(), Math.max(1, area.height() - inset)),
                minFontSize,
                CellRenderer.getReservedDigitCount(snapshot));
        CellGrid grid = fitWithInset.apply(overlay.getBottomInset(area));
        return CellRenderer.hasLegend(snapshot, grid) ? fitWithInset.apply(1.4 * minFontSize) : grid;
    }

    private IndexFlight createFlight(PlaybackSnapshot snapshot, HashProgress hash, KeyLayout keyLayout) {
        Rect chip = keyLayout.getChipBox(hash.getHashIndex());
        return new IndexFlight(
                keyLayout.isBesideArray() ? chip.getRelativePoint(1, 0.5) : chip.getRelativePoint(0.5, 1),
                marks.getDestination(hash),
                keyLayout.isBesideArray(),
                BoardMessages.formatHashValue(hash, snapshot),
                ColorRole.forSeries(hash.getHashIndex()),
                keyLayout.labelSize());
    }
}
