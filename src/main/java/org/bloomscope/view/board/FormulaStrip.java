package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.BoardMessages;

/** Draws custom hash formulas above the board, so that the audience can compute the indexes of a key. */
final class FormulaStrip {
    private final FontSpec font;
    private final Rect availableBounds;
    private final List<Text> nodes = new ArrayList<>();
    private int lineCount;

    /**
     * Lays out the formulas within {@code availableBounds}. The height is 0 unless the hash scheme uses custom
     * formulas.
     */
    FormulaStrip(FilterConfig config, Rect availableBounds, double textSize, double minFontSize, Notation notation) {
        this.availableBounds = availableBounds;
        font = FontSpec.ofBold(textSize);
        List<String> formulas = BoardMessages.formatFormulas(config, notation);
        if (formulas.isEmpty()) {
            return;
        }
        Text sizeLabel = Text.ofLeftAligned(
                BoardMessages.formatModulus(config, notation),
                availableBounds.x(),
                getLineCenterY(0),
                FontSpec.ofRegular(textSize),
                ColorRole.MUTED);
        nodes.add(sizeLabel);
        double left = sizeLabel.getBounds().getRight() + textSize * 1.5;
        String widestFormula = formulas.stream()
                .max(Comparator.comparingDouble(font::measureWidth))
                .orElseThrow();
        FontSpec fittedFont = font.shrinkToFit(widestFormula, availableBounds.width(), minFontSize);
        if (font.measureWidth(widestFormula) > getWrapX() - left
                && fittedFont.measureWidth(widestFormula) <= availableBounds.width()
                && formulas.size() < getMaxLineCount()) {
            layOutStacked(formulas, fittedFont);
        } else {
            layOutFlowing(formulas, left);
        }
    }

    /** Puts each formula on its own line below the size label, to avoid wrapping. */
    private void layOutStacked(List<String> formulas, FontSpec fittedFont) {
        lineCount = 1 + formulas.size();
        for (int hash = 0; hash < formulas.size(); hash++) {
            nodes.add(Text.ofLeftAligned(
                    formulas.get(hash),
                    availableBounds.x(),
                    getLineCenterY(1 + hash),
                    fittedFont,
                    ColorRole.forSeries(hash)));
        }
    }

    /** Puts the formulas side by side, wrapping as needed. The last line ends in an ellipsis if they do not all fit. */
    private void layOutFlowing(List<String> formulas, double left) {
        double x = left;
        lineCount = 1;
        for (int hash = 0; hash < formulas.size(); hash++) {
            for (String segment : font.wrap(formulas.get(hash), getWrapX() - left)) {
                if (x > left && x + font.measureWidth(segment) > getWrapX()) {
                    if (lineCount == getMaxLineCount()) {
                        nodes.add(Text.ofLeftAligned("…", x, getLineCenterY(lineCount - 1), font, ColorRole.MUTED));
                        return;
                    }
                    lineCount++;
                    x = left;
                }
                nodes.add(
                        Text.ofLeftAligned(segment, x, getLineCenterY(lineCount - 1), font, ColorRole.forSeries(hash)));
                x += font.measureWidth(segment) + font.size() * 1.5;
            }
        }
    }

    private int getMaxLineCount() {
        return (int) Math.max(1, availableBounds.height() / font.getLineHeight());
    }

    /** Returns the x-coordinate at which formulas wrap, leaving space for an ellipsis. */
    private double getWrapX() {
        return availableBounds.getRight() - font.size() * 2.5;
    }

    private double getLineCenterY(int line) {
        return availableBounds.y() + (line + 0.5) * font.getLineHeight();
    }

    double getHeight() {
        return lineCount == 0 ? 0 : Math.ceil(lineCount * font.getLineHeight()) + 6;
    }

    GraphicNode toNode() {
        if (lineCount == 0) {
            return Group.of();
        }
        double right = nodes.stream()
                .mapToDouble(text -> text.getBounds().getRight())
                .max()
                .orElseThrow();
        double centeringOffset = Math.floor(Math.max(0, availableBounds.getRight() - right) / 2);
        return Group.of(nodes.stream()
                        .map(text -> Text.ofLeftAligned(
                                text.text(),
                                text.position().x() + centeringOffset,
                                text.position().y(),
                                text.font(),
                                text.color()))
                        .toList())
                .withId("board-formulas");
    }
}
