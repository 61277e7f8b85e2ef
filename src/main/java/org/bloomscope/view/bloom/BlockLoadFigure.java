package org.bloomscope.view.bloom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.bloom.PartitionedFilter;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Shows the blocks side by side. Clicking a block reveals its key count and false-positive rate.
 *
 * @param revealedBlocks the indexes of the clicked blocks, in click order
 */
record BlockLoadFigure(FilterState state, List<Block> blocks, List<Integer> revealedBlocks)
        implements InteractiveFigure {
    private static final Goal WEAKEST_BLOCK_GOAL =
            new Goal("weakest-block", "Find the block with the highest rate", true);
    private static final String BLOCK_ID_PREFIX = "block-";

    record Block(int keyCount, double rate) {}

    static BlockLoadFigure of(FilterState state) {
        Filter filter = state.getFilter();
        List<CellTable> tables = filter.getTables();
        int[] keyCounts = new int[tables.size()];
        state.getGroundTruth()
                .streamKeys()
                .forEach(key -> keyCounts[
                        (int) (filter.computeIndexes(key)[0] / tables.getFirst().cellCount())]++);
        List<Block> blocks = new ArrayList<>();
        for (CellTable table : tables) {
            double rate = PartitionedFilter.computeActualRate(
                    filter,
                    table.firstIndex(),
                    table.columnCount(),
                    state.getConfig().getHashCount());
            blocks.add(new Block(keyCounts[blocks.size()], rate));
        }
        return new BlockLoadFigure(state, blocks, List.of());
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return Scene.CloseUp.DEFAULT.withView(EnumNames.format(BlockedCloseUpType.BLOCK_LOAD));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        int block = Integer.parseInt(id.substring(BLOCK_ID_PREFIX.length()));
        return new BlockLoadFigure(
                state,
                blocks,
                Stream.concat(revealedBlocks.stream().filter(other -> other != block), Stream.of(block))
                        .toList());
    }

    private int findWeakestBlock() {
        return blocks.indexOf(Collections.max(blocks, Comparator.comparingDouble(Block::rate)));
    }

    /** Compares with a tolerance, because equal products can differ by rounding. */
    private boolean isWeakest(int block) {
        return blocks.get(block).rate() >= blocks.get(findWeakestBlock()).rate() * (1 - 1e-12);
    }

    private int getSelectedBlock() {
        return revealedBlocks.getLast();
    }

    @Override
    public List<Goal> getGoals() {
        return List.of(WEAKEST_BLOCK_GOAL);
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        if (revealedBlocks.isEmpty()) {
            return GoalResult.IN_PROGRESS;
        }
        return isWeakest(getSelectedBlock())
                ? GoalResult.ofMet(formatCaption())
                : GoalResult.ofFailed("Block " + getSelectedBlock() + " lets " + formatRate(getSelectedBlock())
                        + " through, and another lets more. A non-member needs a set bit in every row.");
    }

    @Override
    public InteractiveFigure solveGoal(Goal goal) {
        return handleClick(BLOCK_ID_PREFIX + findWeakestBlock());
    }

    private String formatRate(int block) {
        return NumberFormats.formatRateOrZero(blocks.get(block).rate());
    }

    private String formatSubtitle() {
        return NumberFormats.formatCount(state.getGroundTruth().size(), "key") + " in "
                + NumberFormats.formatCount(blocks.size(), "block")
                + " of " + NumberFormats.formatCount(state.getConfig().getBitCount() / blocks.size(), "bit") + ", with "
                + NumberFormats.formatCount(state.getConfig().getHashCount(), "hash");
    }

    private String formatCaption() {
        if (revealedBlocks.isEmpty()) {
            return "Chance gives some blocks more keys than others. Select a block to see its rate.";
        }
        return "Block " + getSelectedBlock() + " took "
                + NumberFormats.formatCount(blocks.get(getSelectedBlock()).keyCount(), "key") + ", and lets "
                + formatRate(getSelectedBlock()) + " of its non-members through. The whole filter lets "
                + NumberFormats.formatRateOrZero(
                        blocks.stream().mapToDouble(Block::rate).average().orElseThrow()) + " through.";
    }

    @Override
    public String getDescription() {
        return formatSubtitle() + ". " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        FigureBuilder builder = new FigureBuilder(width, height, textSize, formatSubtitle(), formatCaption());
        double lineHeight = builder.getRegularFont().getLineHeight();
        double minFontSize = builder.getSmallestFont().size();
        CacheLineLayout cacheLines = new CacheLineLayout(
                state.getConfig(), blocks.size(), builder.getContentBounds(), 3.2 * lineHeight, minFontSize);
        boolean labeled = cacheLines.getPitch() >= 8 && cacheLines.getSpacing() >= 4 * textSize;
        if (!labeled) {
            cacheLines =
                    new CacheLineLayout(state.getConfig(), blocks.size(), builder.getContentBounds(), 0, minFontSize);
        }
        builder.add(cacheLines.drawLines(state.getFilter()));
        boolean weakestFound = revealedBlocks.stream().anyMatch(this::isWeakest);
        for (int block = 0; block < blocks.size(); block++) {
            Rect blockBounds = cacheLines.getLineBounds(block);
            String keyCountText = NumberFormats.formatCount(blocks.get(block).keyCount(), "key");
            boolean selected = !revealedBlocks.isEmpty() && block == getSelectedBlock();
            if (selected) {
                builder.add(cacheLines.createOutline(block, new Stroke(ColorRole.ACCENT, textSize / 4)));
            }
            if (labeled) {
                List<String> lines = weakestFound || revealedBlocks.contains(block)
                        ? List.of("block " + block, keyCountText, formatRate(block))
                        : List.of("block " + block);
                for (int lineIndex = 0; lineIndex < lines.size(); lineIndex++) {
                    builder.add(builder.createFittedText(
                            lines.get(lineIndex),
                            new Point(
                                    blockBounds.getCenter().x(),
                                    blockBounds.getBottom() + (lineIndex + 0.7) * lineHeight),
                            cacheLines.getSpacing() - 4,
                            lineIndex == 2 ? builder.getBoldFont() : builder.getRegularFont(),
                            lineIndex < 2 ? ColorRole.MUTED : selected ? ColorRole.ACCENT : ColorRole.FOREGROUND));
                }
            }
            builder.addTarget(BLOCK_ID_PREFIX + block, "Block " + block + ", with " + keyCountText, blockBounds);
        }
        return builder.build();
    }
}
