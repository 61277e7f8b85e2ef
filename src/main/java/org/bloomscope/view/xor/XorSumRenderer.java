package org.bloomscope.view.xor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;

/** Draws a key's hyperedge through the slot values, beside three binary operands and their xor. */
final class XorSumRenderer {
    static final double ANIMATION_SECONDS = 1.6;

    /** One labeled line of the xor calculation. */
    record Operand(String name, int value) {}

    private final FigureBuilder builder;
    private final int bits;
    private final HyperedgeLayout edges;
    private final Rect calculationBounds;

    XorSumRenderer(FigureBuilder builder, int bits, int slotsPerRow, List<List<Integer>> slotsByKey) {
        this.builder = builder;
        this.bits = bits;
        Rect bounds = builder.getContentBounds();
        double em = builder.getTextSize();
        double calculationWidth = Math.min(bounds.width() * 0.48, (13 + bits) * em);
        double calculationHeight = Math.min(bounds.height() * 0.38, 9 * em);
        calculationBounds = builder.isWide()
                ? Rect.fromCenter(
                        new Point(
                                bounds.getRight() - calculationWidth / 2,
                                bounds.getCenter().y()),
                        calculationWidth,
                        Math.min(bounds.height(), 14 * em))
                : new Rect(bounds.x(), bounds.getBottom() - calculationHeight, bounds.width(), calculationHeight);
        edges = new HyperedgeLayout(
                builder,
                builder.isWide()
                        ? new Rect(
                                bounds.x(), bounds.y(), bounds.width() - calculationWidth - 1.5 * em, bounds.height())
                        : new Rect(
                                bounds.x(), bounds.y(), bounds.width(), bounds.height() - calculationHeight - 0.5 * em),
                slotsPerRow,
                slotsByKey);
    }

    HyperedgeLayout getEdgeLayout() {
        return edges;
    }

    /** Draws the slots over the hyperedges, which must be drawn first. A slot without a value shows a question mark. */
    void drawSlots(IntFunction<OptionalInt> values, List<Integer> highlightedSlots) {
        Optional<FontSpec> binaryFont = edges.findValueFont(bits);
        FontSpec font = binaryFont
                .or(() -> edges.findValueFont(("" + (1 << bits)).length()))
                .orElse(builder.getSmallestFont());
        for (int slot : edges.getVisibleSlots()) {
            OptionalInt value = values.apply(slot);
            boolean isSet = value.orElse(0) != 0;
            builder.add(edges.drawSlot(slot, isSet ? ColorRole.SET : ColorRole.SUNKEN));
            if (highlightedSlots.contains(slot)) {
                builder.add(edges.drawRing(slot, new Stroke(ColorRole.HIGHLIGHT, builder.getTextSize() / 5)));
            }
            String text = value.isEmpty()
                    ? "?"
                    : binaryFont.isPresent() ? formatBinary(value.getAsInt()) : "" + value.getAsInt();
            Rect bounds = edges.getSlotBounds(slot);
            if (font.measureWidth(text) <= bounds.width()) {
                builder.add(Text.ofCentered(
                                text,
                                bounds.getCenter().x(),
                                bounds.getCenter().y(),
                                new FontSpec(font.size(), isSet),
                                isSet ? ColorRole.ON_SET : ColorRole.MUTED)
                        .withId("value-" + slot));
            }
        }
    }

    /**
     * Draws three operands, their xor below a horizontal line, and an optional expected value.
     *
     * @param progress the fraction of the result's columns that is revealed
     */
    void drawCalculation(
            List<Operand> operands, String resultLabel, Optional<Operand> expected, double progress, ColorRole color) {
        List<Operand> lines = new ArrayList<>(operands);
        lines.add(new Operand(
                resultLabel, operands.stream().mapToInt(Operand::value).reduce(0, (a, b) -> a ^ b)));
        expected.ifPresent(lines::add);
        double pitch = calculationBounds.height() / 5;
        // A long fingerprint needs a smaller label font to leave space for its columns.
        FontSpec font = bits > Byte.SIZE ? builder.getSmallestFont() : builder.getLabelFont();
        double labelWidth = font.measureWidth("slot 000 of row 3");
        double decimalWidth = font.measureWidth("= " + "0".repeat(("" + (1 << bits)).length())) + 6;
        double columnWidth = Math.min(pitch * 0.85, (calculationBounds.width() - labelWidth - decimalWidth - 8) / bits);
        double left = calculationBounds.x()
                + labelWidth
                + 8
                + (calculationBounds.width() - labelWidth - 8 - decimalWidth - columnWidth * bits) / 2;
        int revealedBitCount = (int) (progress * bits);
        for (int bit = 0; bit < bits; bit++) {
            boolean current = bit == revealedBitCount && progress > 0;
            builder.add(new Box(
                    new Rect(
                            left + bit * columnWidth + columnWidth / 16,
                            calculationBounds.y(),
                            columnWidth * 7 / 8,
                            4 * pitch),
                    Math.min(6, columnWidth / 4),
                    current ? ColorRole.POSSIBLY_BACKGROUND : ColorRole.SUNKEN));
        }
        double ruleY = calculationBounds.y() + 3 * pitch;
        builder.add(new Line(left, ruleY, left + bits * columnWidth, ruleY, new Stroke(ColorRole.FOREGROUND, 2)));
        double size = Math.min(
                Math.max(builder.getSmallestFont().size(), pitch * 0.75),
                Math.min(columnWidth * 1.3, 1.6 * builder.getTextSize()));
        for (int line = 0; line < lines.size(); line++) {
            Operand operand = lines.get(line);
            double centerY = calculationBounds.y() + (line + 0.5) * pitch;
            int visibleBitCount = line < operands.size()
                    ? bits
                    : line == operands.size() || revealedBitCount == bits ? revealedBitCount : 0;
            boolean isResult = line == operands.size();
            FontSpec labelFont = new FontSpec(font.size(), isResult);
            builder.add(Text.ofRightAligned(
                    operand.name(), left - 8, centerY, labelFont, isResult ? color : ColorRole.MUTED));
            String digits = formatBinary(operand.value());
            for (int bit = 0; bit < bits; bit++) {
                boolean bitSet = bit < visibleBitCount && digits.charAt(bit) == '1';
                builder.add(Text.ofCentered(
                        bit >= visibleBitCount ? "?" : bitSet ? "1" : "0",
                        left + (bit + 0.5) * columnWidth,
                        centerY,
                        new FontSpec(size, bitSet),
                        bitSet ? ColorRole.FOREGROUND : ColorRole.MUTED));
            }
            if (visibleBitCount == bits) {
                builder.add(Text.ofLeftAligned(
                                "= " + operand.value(),
                                left + bits * columnWidth + 6,
                                centerY,
                                labelFont,
                                ColorRole.FOREGROUND)
                        .withId("term-" + line));
            }
        }
    }

    private String formatBinary(int value) {
        return Integer.toBinaryString(value | 1 << bits).substring(1);
    }
}
