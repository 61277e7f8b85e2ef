package org.bloomscope.view.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;

/**
 * Horizontal bars on one linear scale from zero, each with its value at its end. A bar's name is above it if there is
 * enough height, and otherwise on its left.
 */
public record BarChart(List<Bar> bars) implements FigureRenderer {
    private static final double MIN_STACKED_ROW_EMS = 4;
    private static final double MAX_ROW_EMS = 7;
    private static final double MIN_BAR_LENGTH = 3;

    /**
     * One bar.
     *
     * @param value the formatted {@code amount}
     * @param detail secondary text, or an empty string
     */
    public record Bar(String name, double amount, String value, String detail, ColorRole color) {}

    @Override
    public Figure draw(double width, double height, double textSize) {
        double pitch = Math.min(height / bars.size(), MAX_ROW_EMS * textSize);
        Rect firstRow = new Rect(0, (height - pitch * bars.size()) / 2, width, pitch);
        return new Figure(
                width,
                height,
                pitch >= MIN_STACKED_ROW_EMS * textSize
                        ? drawStackedRows(firstRow, textSize)
                        : drawInlineRows(firstRow, textSize));
    }

    @Override
    public String getPlainText() {
        return bars.stream()
                .map(bar -> bar.name() + ": " + bar.value() + (bar.detail().isEmpty() ? "" : ", " + bar.detail()))
                .collect(Collectors.joining("\n"));
    }

    private List<GraphicNode> drawStackedRows(Rect firstRow, double textSize) {
        FontSpec nameFont = FontSpec.ofRegular(Math.rint(textSize * 1.2));
        FontSpec detailFont = FontSpec.ofRegular(textSize);
        FontSpec valueFont = FontSpec.ofBold(Math.rint(textSize * (firstRow.width() > 36 * textSize ? 2 : 1.5)));
        double gap = textSize * 0.7;
        double thickness = firstRow.height() * 0.42;
        double scale = computeScale(bar -> firstRow.width() - gap - valueFont.measureWidth(bar.value()));
        List<GraphicNode> nodes = new ArrayList<>();
        double top = firstRow.y() + (firstRow.height() - thickness - 1.2 * nameFont.getLineHeight()) / 2;
        for (Bar bar : bars) {
            double nameY = top + nameFont.getLineHeight() / 2;
            nodes.add(Text.ofLeftAligned(bar.name(), 0, nameY, nameFont, ColorRole.FOREGROUND));
            double detailX = nameFont.measureWidth(bar.name()) + gap;
            if (detailX + detailFont.measureWidth(bar.detail()) <= firstRow.width()) {
                // The offset aligns the baselines of the two fonts.
                double detailY = nameY + 0.364 * (nameFont.size() - textSize);
                nodes.add(Text.ofLeftAligned(bar.detail(), detailX, detailY, detailFont, ColorRole.MUTED));
            }
            Rect bounds = new Rect(0, top + 1.15 * nameFont.getLineHeight(), getLength(bar, scale), thickness);
            nodes.addAll(drawBar(bar, bounds, gap, valueFont));
            top += firstRow.height();
        }
        return nodes;
    }

    private List<GraphicNode> drawInlineRows(Rect firstRow, double textSize) {
        double size = Math.min(
                firstRow.height() / 1.05,
                Math.clamp(
                        Math.floor(Math.min(firstRow.height() / 2, firstRow.width() / 30)), textSize, 1.25 * textSize));
        FontSpec font = FontSpec.ofRegular(size);
        FontSpec valueFont = FontSpec.ofBold(size);
        double gap = size / 2;
        double left = gap
                + bars.stream()
                        .mapToDouble(bar -> font.measureWidth(bar.name()))
                        .max()
                        .orElseThrow();
        double scale = computeScale(bar -> firstRow.width()
                - left
                - 2 * gap
                - valueFont.measureWidth(bar.value())
                - font.measureWidth(bar.detail()));
        double thickness = Math.min(firstRow.height() * 0.64, 2 * size);
        List<GraphicNode> nodes = new ArrayList<>();
        double y = firstRow.getCenter().y();
        for (Bar bar : bars) {
            Rect bounds = new Rect(left, y - thickness / 2, getLength(bar, scale), thickness);
            nodes.add(Text.ofRightAligned(bar.name(), left - gap, y, font, ColorRole.FOREGROUND));
            nodes.addAll(drawBar(bar, bounds, gap, valueFont));
            double detailX = bounds.getRight() + 2 * gap + valueFont.measureWidth(bar.value());
            if (detailX + font.measureWidth(bar.detail()) <= firstRow.width() + 0.5) {
                nodes.add(Text.ofLeftAligned(bar.detail(), detailX, y, font, ColorRole.MUTED));
            }
            y += firstRow.height();
        }
        return nodes;
    }

    /** Returns the most pixels per unit at which no bar is longer than its {@code maxLength}. */
    private double computeScale(ToDoubleFunction<Bar> maxLength) {
        return bars.stream()
                .filter(bar -> bar.amount() > 0)
                .mapToDouble(bar -> Math.max(4 * MIN_BAR_LENGTH, maxLength.applyAsDouble(bar)) / bar.amount())
                .min()
                .orElse(0);
    }

    private static double getLength(Bar bar, double scale) {
        return bar.amount() > 0 ? Math.max(MIN_BAR_LENGTH, bar.amount() * scale) : 0;
    }

    private static List<GraphicNode> drawBar(Bar bar, Rect bounds, double gap, FontSpec valueFont) {
        // EDGE has too little contrast for text.
        ColorRole textColor = bar.color() == ColorRole.EDGE ? ColorRole.FOREGROUND : bar.color();
        double valueX = bounds.width() > 0 ? bounds.getRight() + gap : bounds.x();
        return List.of(
                new Box(bounds, Math.min(bounds.height() / 8, bounds.width() / 2), bar.color()),
                Text.ofLeftAligned(bar.value(), valueX, bounds.getCenter().y(), valueFont, textColor));
    }
}
