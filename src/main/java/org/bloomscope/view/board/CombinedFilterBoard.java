package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterCombination;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Identified;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.messages.CombinationMessages;

/**
 * The board for a union or intersection: the two operands and their result, which is computed in index order. The
 * filter built directly from the result's keys is then shown for comparison.
 */
final class CombinedFilterBoard implements BoardContent {
    private static final int FIRST = 0;
    private static final int SECOND = 1;
    private static final int RESULT = 2;
    private static final int FROM_KEYS = 3;
    /** The number of result cells in one group, so that a frame of the sweep changes only a few small groups. */
    private static final int CHUNK_SIZE = 64;

    private final double width;
    private final double height;
    private final PlaybackSnapshot snapshot;
    private final FontSpec font;
    private final int headingLineCount;
    private final List<CellGrid> grids;
    private final Optional<FontSpec> valueFont;
    private final List<GraphicNode> resultCells;
    private final List<GraphicNode> pendingCells;
    private final GraphicNode staticLayer;
    private final GraphicNode marks;

    CombinedFilterBoard(PlaybackSnapshot snapshot, double width, double height, double textSize, BoardOptions options) {
        this.width = width;
        this.height = height;
        this.snapshot = snapshot;
        FilterCombination combination =
                snapshot.displayedStep().getResult().combination().orElseThrow();
        CombinationMessages messages = new CombinationMessages(combination, options.bitsOnly());
        Rect area = BoardRenderer.getContentArea(width, height, textSize);
        double minFontSize = BoardRenderer.getMinFontSize(textSize);
        font = FontSpec.ofBold(area.width() < 36 * textSize ? minFontSize : textSize);
        headingLineCount = area.width() < 44 * font.size() ? 2 : 1;
        List<Filter> filters = List.of(
                combination.first().getFilter(),
                combination.second().getFilter(),
                combination.result().getFilter(),
                combination.referenceFilter());
        int arrayCount = options.bitsOnly() ? FROM_KEYS : FROM_KEYS + 1;
        List<CellGrid> stacked = layOutGrids(filters.get(RESULT), area, arrayCount, 1, minFontSize);
        List<CellGrid> paired = layOutGrids(filters.get(RESULT), area, arrayCount, 2, minFontSize);
        grids = stacked.getFirst().getFirstArray().cellHeight()
                        >= paired.getFirst().getFirstArray().cellHeight()
                ? stacked
                : paired;
        int cellCount = getGrid().getCellCount();
        int maxValue = filters.stream()
                .flatMapToInt(filter -> IntStream.range(0, cellCount).map(filter::getCell))
                .max()
                .orElseThrow();
        valueFont = getGrid().getFirstArray().findValueFont(("" + maxValue).length());
        boolean showsComparison = snapshot.isFinished() && !options.bitsOnly();
        List<Integer> differences = showsComparison
                ? combination.findDifferingCells().stream().map(Long::intValue).toList()
                : List.of();
        Set<Integer> differingIndexes = Set.copyOf(differences);
        resultCells = IntStream.range(0, cellCount)
                .mapToObj(index ->
                        drawCell(RESULT, index, filters.get(RESULT).getCell(index), differingIndexes.contains(index)))
                .toList();
        pendingCells =
                IntStream.range(0, cellCount).mapToObj(this::drawPendingCell).toList();
        List<GraphicNode> nodes = new ArrayList<>(List.of(
                drawHeading(FIRST, "", List.of(messages.formatFirstLabel(), "A")),
                drawCells(FIRST, filters.get(FIRST)).withId("first-array"),
                drawHeading(SECOND, messages.getOperator(), List.of(messages.formatSecondLabel(), "B")),
                drawCells(SECOND, filters.get(SECOND)).withId("second-array"),
                drawHeading(RESULT, "=", messages.getResultLabels(showsComparison))));
        if (showsComparison) {
            nodes.add(drawHeading(FROM_KEYS, messages.getComparisonSymbol(), messages.getRebuiltLabels()));
            nodes.add(drawCells(FROM_KEYS, filters.get(FROM_KEYS)).withId("array-from-keys"));
        }
        staticLayer = Group.of(nodes);
        marks = Group.of(
                CellMarks.drawMismatches(getGrid(), differences), CellMarks.drawHighlights(getGrid(), options));
    }

    @Override
    public Figure drawWithoutChips(double progress) {
        int completedCount = getCompletedCount(progress);
        List<GraphicNode> chunks = new ArrayList<>();
        for (int start = 0; start < resultCells.size(); start += CHUNK_SIZE) {
            chunks.add(Group.of(IntStream.range(start, Math.min(resultCells.size(), start + CHUNK_SIZE))
                    .mapToObj(index -> (index < completedCount ? resultCells : pendingCells).get(index))
                    .toList()));
        }
        return new Figure(
                width,
                height,
                List.of(staticLayer, Group.of(chunks).withId("result-array"), marks, drawSweep(completedCount)));
    }

    @Override
    public List<HashChip> getChips() {
        return List.of();
    }

    @Override
    public CellGrid getGrid() {
        return grids.get(RESULT);
    }

    /** Returns the index of the cell at {@code point}. An operand cell maps to the result cell with the same index. */
    @Override
    public OptionalInt findCellAt(Point point) {
        return grids.subList(FIRST, FROM_KEYS).stream()
                .flatMapToInt(grid -> grid.findCellAt(point).stream())
                .findFirst();
    }

    /**
     * Lays out {@code arrayCount} equal grids in {@code columnCount} columns, reserving space for headings and
     * operators.
     */
    private List<CellGrid> layOutGrids(Filter filter, Rect area, int arrayCount, int columnCount, double minFontSize) {
        int rowCount = (arrayCount + columnCount - 1) / columnCount;
        double operatorWidth = font.measureWidth("AND") + font.size();
        // In a two-column layout, the first column needs only the width of the "=" operator beside it.
        double leftMargin = columnCount == 1 ? operatorWidth : 1.4 * font.size();
        double gridWidth = (area.width() - leftMargin - (columnCount - 1) * operatorWidth) / columnCount;
        double rowPitch = area.height() / rowCount;
        double headingHeight = (headingLineCount + 0.4) * font.getLineHeight();
        return IntStream.range(0, arrayCount)
                .mapToObj(array -> CellGrid.fitWithin(
                        filter,
                        new Rect(
                                area.x() + leftMargin + array % columnCount * (gridWidth + operatorWidth),
                                area.y() + Math.floorDiv(array, columnCount) * rowPitch + headingHeight,
                                Math.max(1, gridWidth),
                                Math.max(1, rowPitch - headingHeight)),
                        minFontSize,
                        1))
                .toList();
    }

    private int getCompletedCount(double progress) {
        if (snapshot.frame().phase() != Frame.Phase.SWEEP) {
            return snapshot.isFinished() ? resultCells.size() : 0;
        }
        return (int) Math.ceil(resultCells.size() * (snapshot.frame().count() - 1 + progress) / Frame.SWEEP_COUNT);
    }

    /** Rings the most recently computed index in both operands and the result. */
    private GraphicNode drawSweep(int completedCount) {
        if (snapshot.frame().phase() != Frame.Phase.SWEEP) {
            return Group.of();
        }
        return Group.of(grids.subList(FIRST, FROM_KEYS).stream()
                        .map(grid -> grid.drawRing(
                                Math.max(0, completedCount - 1), grid.createRingStroke(ColorRole.HIGHLIGHT)))
                        .toList())
                .withId("sweep");
    }

    private GraphicNode drawCells(int array, Filter filter) {
        return Group.of(IntStream.range(0, getGrid().getCellCount())
                .mapToObj(index -> drawCell(array, index, filter.getCell(index), false))
                .toList());
    }

    private GraphicNode drawCell(int array, int index, int value, boolean isMismatch) {
        CellGrid grid = grids.get(array);
        Box box = grid.drawCell(index, value == 0 ? ColorRole.SUNKEN : isMismatch ? ColorRole.ERROR : ColorRole.SET);
        GraphicNode cell = array == RESULT ? new Identified("bit-" + index, value == 0 ? "" : "set", box) : box;
        return valueFont.isEmpty() ? cell : Group.of(cell, grid.drawValue(index, value, valueFont.get()));
    }

    /** Draws the outline of a result cell that is not computed yet. It is invisible if the cells are tiny. */
    private GraphicNode drawPendingCell(int index) {
        Box box = getGrid().drawCell(index, ColorRole.NONE);
        return box.radius() == 0
                ? box
                : new Box(box.bounds(), box.radius(), ColorRole.NONE, new Stroke(ColorRole.LINE, 1));
    }

    /** Draws the labels of {@code array}: its indexes, the first of {@code titles} that fits, and {@code operator}. */
    private GraphicNode drawHeading(int array, String operator, List<String> titles) {
        CellGrid grid = grids.get(array);
        Rect first = grid.getTableBounds(0);
        Rect last = grid.getTableBounds(grid.getCellCount() - 1);
        List<String> lines = titles.stream()
                .map(title -> font.wrap(title, grid.getArea().width() + font.size()))
                .filter(wrapped -> wrapped.size() <= headingLineCount)
                .findFirst()
                .orElse(List.of());
        List<GraphicNode> nodes = new ArrayList<>(List.of(grid.drawFrames(), grid.drawLabels(Set.of())));
        for (int line = 0; line < lines.size(); line++) {
            double centerY = first.y() - (lines.size() - line - 0.35) * font.getLineHeight();
            nodes.add(Text.ofCentered(
                    lines.get(line), grid.getArea().getCenter().x(), centerY, font, ColorRole.FOREGROUND));
        }
        FontSpec operatorFont = font.withSize(font.size() * (operator.length() == 1 ? 1.6 : 1.15));
        boolean isBesidePrevious = array > 0
                && grids.get(array - 1).getArea().y() == grid.getArea().y();
        double centerX = isBesidePrevious
                ? (grids.get(array - 1).getArea().getRight() + grid.getArea().x()) / 2
                : first.x() - 0.3 * font.size() - operatorFont.measureWidth(operator) / 2;
        nodes.add(Text.ofCentered(
                operator, centerX, (first.y() + last.getBottom()) / 2, operatorFont, ColorRole.FOREGROUND));
        return Group.of(nodes);
    }
}
