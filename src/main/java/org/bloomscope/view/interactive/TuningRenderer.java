package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Filter;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.TuningParameters.Quantity;
import org.bloomscope.view.interactive.model.FigureBuilder;

/** Lays out a {@link TuningFigure}: the array, the rate as the fill to the power of the hash count, and the chart. */
final class TuningRenderer {
    static final ColorRole HASH_COUNT_COLOR = ColorRole.ACCENT;
    private static final ColorRole FILL_COLOR = ColorRole.forSeries(1);

    /** The width in ems required for the chart to be beside the array. */
    private static final double MIN_WIDE_EMS = 36;

    private final TuningFigure tuning;
    private final TuningParameters parameters;
    private final double em;
    private final List<GraphicNode> nodes = new ArrayList<>();

    TuningRenderer(TuningFigure tuning, double textSize) {
        this.tuning = tuning;
        parameters = tuning.getParameters();
        em = textSize;
    }

    Figure draw(double width, double height) {
        if (width >= MIN_WIDE_EMS * em) {
            drawSideBySide(width, height);
        } else {
            drawStacked(width, height);
        }
        return new Figure(width, height, nodes);
    }

    private void drawSideBySide(double width, double height) {
        double columnWidth = width * 0.44;
        FontSpec headingFont =
                FontSpec.ofBold(Math.floor(1.3 * em)).shrinkToFit("1,000 keys in 1,000 bits", columnWidth, em);
        double top = 1.5 * headingFont.size();
        double formulaSize = Math.min(2.8 * em, height * 0.12);
        nodes.add(Text.ofLeftAligned(parameters.describeLoad(), 0, top / 2 - 2, headingFont, ColorRole.FOREGROUND));
        double arrayBottom = drawArray(new Rect(0, top, columnWidth, height - top - 1.55 * formulaSize - 1.5 * em));
        drawFormula(new Rect(0, arrayBottom + 0.4 * formulaSize, columnWidth, formulaSize));
        drawLegend(new Rect(0, arrayBottom + 1.6 * formulaSize, columnWidth, 1.3 * em), false);
        drawChart(new Rect(width * 0.49, 0, width * 0.51, height), headingFont);
    }

    private void drawStacked(double width, double height) {
        double topHeight = Math.max(5.4 * em, Math.min(height * 0.34, width * 0.29));
        double left = width * 0.45;
        drawArray(new Rect(0, 0, left - 0.6 * em, topHeight));
        double top = (topHeight - 5.4 * em) / 2;
        FontSpec font = FontSpec.ofBold(em);
        nodes.add(Text.ofLeftAligned(
                parameters.describeLoad(),
                left,
                top + 0.6 * em,
                font.shrinkToFit(parameters.describeLoad(), width - left, FigureBuilder.getMinFontSize(em)),
                ColorRole.FOREGROUND));
        drawFormula(new Rect(left, top + 1.6 * em, width - left, 1.7 * em));
        drawLegend(new Rect(left, top + 3.4 * em, width - left, 1.15 * em), true);
        drawChart(new Rect(0, topHeight + 0.5 * em, width, height - topHeight - 0.5 * em), font);
    }

    /**
     * Draws the array at the top left of {@code area}, and returns the lowest y that it can reach while a slider moves.
     */
    private double drawArray(Rect area) {
        BitArray array = BitArray.fitWithin(parameters.bits(), area, FigureBuilder.getMinFontSize(em))
                .moveTo(area.x(), area.y());
        Filter filter = parameters.buildFilter();
        nodes.add(Group.of(array.drawCells(index -> filter.getCell(index) != 0), array.drawValues(filter::getCell))
                .withId("tuned-array"));
        return (tuning.isAdjustable(Quantity.BITS) ? area : array.getBounds()).getBottom();
    }

    /** Draws a formula such as 33%⁴ ≈ 1.2% within {@code row}. The exact rate is higher, and is shown in the chart. */
    private void drawFormula(Rect row) {
        String fill = NumberFormats.formatPercent(parameters.computeFillRatio());
        String exponent = "" + parameters.hashes();
        double power = Math.pow(parameters.computeFillRatio(), parameters.hashes());
        String relation = " ≈ ";
        // Two significant digits would round a power of 0.995 or more to 100%.
        String result = NumberFormats.formatComparableRate(power, 1, power < 0.995 ? 2 : 3);
        double minFontSize = FigureBuilder.getMinFontSize(em);
        // The size fits a typical long formula, so that it rarely changes while the slider moves.
        FontSpec font = FontSpec.ofBold(row.height())
                .shrinkToFit("00.0%00 ≈ 0.000%", row.width(), minFontSize)
                .shrinkToFit(fill + exponent + relation + result, row.width(), minFontSize);
        FontSpec exponentFont = font.withSize(Math.max(minFontSize, 0.64 * font.size()));
        double y = row.getCenter().y();
        double exponentX = row.x() + font.measureWidth(fill);
        double relationX = exponentX + exponentFont.measureWidth(exponent);
        nodes.add(Text.ofLeftAligned(fill, row.x(), y, font, FILL_COLOR).withId("tuned-fill"));
        nodes.add(Text.ofLeftAligned(exponent, exponentX, y - 0.3 * font.size(), exponentFont, HASH_COUNT_COLOR));
        nodes.add(Text.ofCentered(
                relation.strip(), relationX + font.measureWidth(relation) / 2, y, font, ColorRole.FOREGROUND));
        nodes.add(Text.ofLeftAligned(result, relationX + font.measureWidth(relation), y, font, ColorRole.FOREGROUND)
                .withId("tuned-rate"));
    }

    /** Names the formula's base and exponent in their colors, on one line or on two. */
    private void drawLegend(Rect row, boolean wraps) {
        String base = "average fill";
        String connective = wraps ? "to the power" : "to the power of";
        String exponent = wraps ? "of the hash count" : "hash count";
        FontSpec boldFont = FontSpec.ofBold(wraps ? em : 1.2 * em)
                .shrinkToFit(
                        base + " " + connective + (wraps ? "" : " " + exponent),
                        row.width(),
                        FigureBuilder.getMinFontSize(em));
        FontSpec font = FontSpec.ofRegular(boldFont.size());
        double y = row.getCenter().y();
        double x = row.x() + boldFont.measureWidth(base + " ");
        nodes.add(Text.ofLeftAligned(base, row.x(), y, boldFont, FILL_COLOR));
        nodes.add(Text.ofLeftAligned(connective, x, y, font, ColorRole.MUTED));
        nodes.add(Text.ofLeftAligned(
                exponent,
                wraps ? row.x() : x + font.measureWidth(connective + " "),
                wraps ? y + row.height() : y,
                boldFont,
                HASH_COUNT_COLOR));
    }

    private void drawChart(Rect bounds, FontSpec headingFont) {
        double headingHeight = 1.4 * headingFont.size();
        TuningChart chart = new TuningChart(
                tuning,
                new Rect(bounds.x(), bounds.y() + headingHeight, bounds.width(), bounds.height() - headingHeight),
                em);
        Text heading = Text.ofLeftAligned(
                "Exact false-positive rate",
                bounds.x(),
                bounds.y() + 0.75 * headingFont.size() - 2,
                headingFont,
                ColorRole.FOREGROUND);
        nodes.add(heading);
        if (chart.isLogarithmic()) {
            nodes.add(Text.ofRightAligned(
                    "log scale", bounds.getRight(), heading.position().y(), FontSpec.ofRegular(em), ColorRole.MUTED));
        }
        nodes.add(chart.draw());
    }
}
