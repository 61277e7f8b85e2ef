package org.bloomscope.view.derivation;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.graphics.text.TypesetFormula;

/**
 * Draws the lines of a derivation and the bars that check the current line, and allocates the remaining area to an
 * illustration. The layout is independent of the animation state.
 */
final class DerivationPanel {
    static final double FADE_SECONDS = 0.4;

    private final DerivationCanvas canvas;
    private final List<DerivationLine> lines;
    private final List<ComparisonBar> bars;
    private final double earlierRowHeight;
    private final double currentHeight;
    private final Rect illustrationArea;
    private final Rect linesArea;
    private final Rect barsArea;

    /** The last of {@code lines} is the current one. {@code bars} may be empty. */
    DerivationPanel(DerivationCanvas canvas, List<DerivationLine> lines, List<ComparisonBar> bars) {
        this.canvas = canvas;
        this.lines = lines;
        this.bars = bars;
        Rect bounds = canvas.getBounds();
        earlierRowHeight = Math.max(2.1 * canvas.getMinFontSize(), canvas.scaleLength(canvas.isWide() ? 47 : 44));
        currentHeight = 1.5 * canvas.scaleFontSize(27) + 1.5 * getFormulaSize();
        if (canvas.isWide()) {
            double left = 0.47 * bounds.width();
            double barsHeight = bars.isEmpty() ? 0 : 6.5 * canvas.scaleFontSize(23);
            illustrationArea = new Rect(0, 0, 0.42 * bounds.width(), bounds.height());
            linesArea = new Rect(left, 0, bounds.width() - left, bounds.height() - barsHeight);
            barsArea = new Rect(left, linesArea.getBottom(), linesArea.width(), barsHeight);
        } else {
            int earlierCount = bounds.height() > 1.1 * bounds.width() ? 3 : 1;
            double linesHeight = currentHeight + earlierCount * earlierRowHeight + 0.8 * canvas.getMinFontSize();
            illustrationArea = new Rect(0, 0, bounds.width(), Math.max(1, bounds.height() - linesHeight));
            linesArea = new Rect(
                    0,
                    illustrationArea.getBottom() + 0.4 * canvas.getMinFontSize(),
                    bounds.width(),
                    linesHeight - 0.4 * canvas.getMinFontSize());
            Rect middle = getMiddleRow();
            double barsHeight = Math.min(middle.height(), 9.6 * canvas.scaleFontSize(23));
            barsArea = new Rect(
                    0.55 * bounds.width(), middle.getCenter().y() - barsHeight / 2, 0.45 * bounds.width(), barsHeight);
        }
    }

    Rect getIllustrationArea() {
        return illustrationArea;
    }

    /** Returns the row above the array, for a title. */
    Rect getTitleRow() {
        return new Rect(0, 0, illustrationArea.width(), 1.6 * canvas.scaleFontSize(26));
    }

    /** Returns the row below the array, for the filter's parameters. */
    Rect getInputsRow() {
        double height = 1.6 * canvas.scaleFontSize(22);
        return new Rect(0, illustrationArea.getBottom() - height, illustrationArea.width(), height);
    }

    Rect getArrayArea() {
        Rect middle = getMiddleRow();
        return canvas.isWide() ? middle : new Rect(0, middle.y(), 0.52 * middle.width(), middle.height());
    }

    /** Draws the panel. The current formula is hidden until {@code seconds} is positive, and its value until the end. */
    void draw(double seconds, boolean isFinished) {
        int earlierCount = Math.max(
                0, Math.min(lines.size() - 1, (int) ((linesArea.height() - currentHeight) / earlierRowHeight)));
        List<DerivationLine> earlierLines = lines.subList(lines.size() - 1 - earlierCount, lines.size() - 1);
        drawEarlierLines(earlierLines);
        double top = linesArea.y() + earlierCount * earlierRowHeight;
        drawCurrentLine(top + Math.max(0, (linesArea.getBottom() - top - currentHeight) / 2), seconds, isFinished);
        if (isFinished && !bars.isEmpty()) {
            drawBars();
        }
    }

    /** Draws the bars above the labels of their common axis. */
    private void drawBars() {
        FontSpec font = FontSpec.ofRegular(canvas.scaleFontSize(23));
        double axisHeight = 1.2 * font.size();
        double height = (barsArea.height() - axisHeight) / bars.size();
        for (int index = 0; index < bars.size(); index++) {
            drawBar(bars.get(index), new Rect(barsArea.x(), barsArea.y() + index * height, barsArea.width(), height));
        }
        double y = barsArea.getBottom() - axisHeight / 2;
        canvas.add(Text.ofLeftAligned("0%", barsArea.x(), y, font, ColorRole.MUTED));
        canvas.add(Text.ofRightAligned(
                NumberFormats.formatRate(bars.getFirst().axisMax()), barsArea.getRight(), y, font, ColorRole.MUTED));
    }

    private Rect getMiddleRow() {
        double top = getTitleRow().getBottom();
        return new Rect(
                0, top, illustrationArea.width(), Math.max(1, getInputsRow().y() - top));
    }

    private double getFormulaSize() {
        return canvas.scaleFontSize(canvas.isWide() ? 68 : 56);
    }

    private void drawEarlierLines(List<DerivationLine> earlierLines) {
        FontSpec font = FontSpec.ofRegular(canvas.scaleFontSize(canvas.isWide() ? 26 : 22));
        double formulaSize = Math.max(canvas.getMinSizeWithScripts(), canvas.scaleFontSize(canvas.isWide() ? 32 : 28));
        double labelWidth = earlierLines.stream()
                .mapToDouble(line -> font.measureWidth(line.label()) + 1.2 * font.size())
                .max()
                .orElse(0);
        for (int index = 0; index < earlierLines.size(); index++) {
            DerivationLine line = earlierLines.get(index);
            // The larger formulas of a wide layout need space above the baseline for their superscripts.
            double centerY = linesArea.y() + (index + (canvas.isWide() ? 0.56 : 0.5)) * earlierRowHeight;
            double maxWidth = linesArea.width() - labelWidth - font.measureWidth(line.value() + " ");
            TypesetFormula formula = canvas.typeset(
                    DerivationCanvas.removeColors(line.formula()), formulaSize, maxWidth, ColorRole.FOREGROUND);
            boolean hasLabel = formula.width() <= maxWidth;
            if (hasLabel) {
                canvas.add(Text.ofLeftAligned(line.label(), linesArea.x(), centerY, font, ColorRole.MUTED));
            }
            canvas.add(formula.node()
                    .translate(linesArea.x() + (hasLabel ? labelWidth : 0), centerY + 0.364 * font.size()));
            if (hasLabel && !line.value().isEmpty()) {
                canvas.add(Text.ofRightAligned(line.value(), linesArea.getRight(), centerY, font, ColorRole.MUTED));
            }
        }
        if (!earlierLines.isEmpty() && canvas.isWide()) {
            double y = linesArea.y() + earlierLines.size() * earlierRowHeight + canvas.scaleLength(4);
            canvas.add(new Line(linesArea.x(), y, linesArea.getRight(), y, new Stroke(ColorRole.LINE, 1.5)));
        }
    }

    private void drawCurrentLine(double top, double seconds, boolean isFinished) {
        DerivationLine line = lines.getLast();
        double headingSize = canvas.scaleFontSize(27);
        Rect heading = new Rect(linesArea.x(), top, linesArea.width(), 1.5 * headingSize);
        canvas.addFormula(line.heading(), heading, 0, headingSize, ColorRole.FOREGROUND);

        double baseline = heading.getBottom() + 1.16 * getFormulaSize();
        FontSpec valueFont = canvas.fitFont(
                FontSpec.ofBold(Math.max(canvas.getMinFontSize(), Math.rint(0.72 * getFormulaSize()))),
                line.value(),
                0.28 * linesArea.width());
        double valueWidth = line.value().isEmpty() ? 0 : valueFont.measureWidth(line.value()) + 0.6 * valueFont.size();
        // The descender of an italic letter extends to the left of its origin.
        double inset = 0.06 * getFormulaSize();
        TypesetFormula formula = canvas.typeset(
                seconds > 0 ? line.formula() : "?",
                getFormulaSize(),
                linesArea.width() - valueWidth - inset,
                seconds > 0 ? ColorRole.FOREGROUND : ColorRole.MUTED);
        canvas.add(formula.node()
                .translate(linesArea.x() + inset, baseline)
                .withOpacity(seconds > 0 ? DerivationCanvas.getProgress(seconds, 0, FADE_SECONDS) : 1));
        if (isFinished && !line.value().isEmpty()) {
            canvas.add(Text.ofRightAligned(
                    line.value(),
                    linesArea.getRight(),
                    baseline - 0.364 * valueFont.size(),
                    valueFont,
                    ColorRole.FOREGROUND));
        }
    }

    private void drawBar(ComparisonBar bar, Rect area) {
        double size = canvas.scaleFontSize(23);
        double thickness = 0.8 * size;
        Rect track = new Rect(area.x(), area.getBottom() - thickness - 0.2 * size, area.width(), thickness);
        double valueY = track.y() - 0.8 * size;
        FontSpec valueFont = canvas.fitFont(FontSpec.ofBold(size), bar.value(), area.width());
        if (canvas.isWide()) {
            canvas.add(Text.ofLeftAligned(bar.label(), area.x(), valueY, FontSpec.ofRegular(size), ColorRole.MUTED));
            canvas.add(Text.ofRightAligned(bar.value(), area.getRight(), valueY, valueFont, ColorRole.FOREGROUND));
        } else {
            canvas.add(Text.ofLeftAligned(
                    bar.label(), area.x(), valueY - 1.25 * size, FontSpec.ofRegular(size), ColorRole.MUTED));
            canvas.add(Text.ofLeftAligned(bar.value(), area.x(), valueY, valueFont, ColorRole.FOREGROUND));
        }
        canvas.add(new Box(track, thickness / 2, ColorRole.SUNKEN));
        double length = bar.fraction() / bar.axisMax() * track.width();
        canvas.add(new Box(
                new Rect(track.x(), track.y(), length, thickness), Math.min(length, thickness) / 2, bar.color()));
    }
}
