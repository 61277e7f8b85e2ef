package org.bloomscope.view.bloom;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.bloom.ScalableFilter;
import org.bloomscope.core.bloom.StageState;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;

/** Draws one row per stage, with its key count, bits, fill ratio and rate. All stages share one cell size. */
record StagesRenderer(FigureBuilder builder, ScalableFilter filter) {
    private static final int MAX_VISIBLE_STAGES = 4;

    /** Returns the number of oldest stages that are not displayed. */
    static int countHiddenStages(ScalableFilter filter) {
        return Math.max(0, filter.getStages().size() - MAX_VISIBLE_STAGES);
    }

    /** Draws the stages and highlights the bits of {@code latestKey}. */
    void draw(Optional<String> latestKey) {
        List<StageState> stages = filter.getStages();
        int firstIndex = countHiddenStages(filter);
        int visibleCount = stages.size() - firstIndex;
        Rect bounds = builder.getContentBounds();
        // A single stage is centered, with the row height of a two-stage layout.
        double rowHeight = bounds.height() / Math.max(2, visibleCount);
        double top = bounds.getCenter().y() - visibleCount * rowHeight / 2;
        IntFunction<Rect> getRowBounds = row ->
                new Rect(bounds.x(), top + row * rowHeight, bounds.width(), rowHeight - 0.5 * builder.getTextSize());
        BitArray newestArray = BitArray.fitWithin(
                (int) stages.getLast().spec().getShape().cellCount(),
                (int) stages.getLast().spec().rowBits(),
                getArrayArea(getRowBounds.apply(0)),
                BitArray.IndexMode.NONE,
                builder.getSmallestFont().size());
        for (int row = 0; row < visibleCount; row++) {
            StageState stage = stages.get(firstIndex + row);
            drawLabels(stage, firstIndex + row + 1, getRowBounds.apply(row));
            drawBits(
                    stage,
                    getArrayArea(getRowBounds.apply(row)),
                    newestArray.cellWidth() + newestArray.gap(),
                    latestKey.filter(_ -> stage.equals(stages.getLast())));
        }
    }

    private Rect getArrayArea(Rect row) {
        double em = builder.getTextSize();
        return builder.isWide()
                ? new Rect(row.x() + 8.5 * em, row.y(), row.width() - 17 * em, row.height())
                : new Rect(row.x(), row.y() + 1.3 * em, row.width() - 7.6 * em, Math.max(1, row.height() - 1.3 * em));
    }

    private void drawLabels(StageState stage, int number, Rect row) {
        double em = builder.getTextSize();
        double minFontSize = builder.getSmallestFont().size();
        boolean wide = builder.isWide();
        double upperY = wide ? row.getCenter().y() - 0.68 * em : row.y() + 0.6 * em;
        double lowerY = upperY + 1.36 * em;
        String keys = NumberFormats.formatCount(stage.keyCount()) + " of "
                + NumberFormats.formatCount(stage.spec().getCapacity(), "key");
        String rate = ScalableMessages.formatRate(stage);
        Text name = Text.ofLeftAligned("Stage " + number, row.x(), upperY, builder.getBoldFont(), ColorRole.FOREGROUND);
        builder.add(name);
        builder.add(Text.ofLeftAligned(
                keys,
                wide ? row.x() : name.getBounds().getRight() + 0.6 * em,
                wide ? lowerY : upperY,
                builder.getRegularFont().shrinkToFit(keys, 8 * em, minFontSize),
                ColorRole.MUTED));
        builder.add(Text.ofRightAligned(
                        rate,
                        row.getRight(),
                        upperY,
                        FontSpec.ofBold(wide ? 1.2 * em : em).shrinkToFit(rate, 7.4 * em, minFontSize),
                        ColorRole.FOREGROUND)
                .withId("rate-" + number));
        builder.add(Text.ofRightAligned(
                        ScalableMessages.formatFill(stage),
                        row.getRight(),
                        lowerY,
                        builder.getRegularFont(),
                        ColorRole.MUTED)
                .withId("fill-" + number));
    }

    /** Draws one row of bits per hash function. */
    private void drawBits(StageState stage, Rect area, double pitch, Optional<String> latestKey) {
        BitArray unplacedArray = BitArray.ofPitch(
                (int) stage.spec().getShape().cellCount(),
                (int) stage.spec().rowBits(),
                pitch,
                BitArray.IndexMode.NONE,
                builder.getSmallestFont().size());
        BitArray array = unplacedArray.moveTo(
                area.x(),
                builder.isWide()
                        ? area.getCenter().y() - unplacedArray.getBounds().height() / 2
                        : area.y());
        builder.add(array.drawCells(index -> stage.bits().getCell(index) != 0));
        builder.add(array.drawValues(stage.bits()::getCell));
        for (long index : latestKey.map(stage.bits()::computeIndexes).orElse(new long[0])) {
            builder.add(array.drawRing((int) index, new Stroke(ColorRole.HIGHLIGHT, Math.max(2, pitch / 7))));
        }
    }
}
