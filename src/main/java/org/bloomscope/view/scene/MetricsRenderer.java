package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Text;

/** Draws {@code result} in a large font above a row of related {@code metrics}. */
record MetricsRenderer(String result, List<Metric> metrics) implements FigureRenderer {
    record Metric(String value, String unit) {}

    @Override
    public Figure draw(double width, double height, double textSize) {
        double columnWidth = width / metrics.size();
        double rowTop = height - Math.min(6.5 * textSize, 0.45 * height);
        FontSpec valueFont = FontSpec.ofBold(2 * textSize);
        for (Metric metric : metrics) {
            valueFont = valueFont.shrinkToFit(metric.value(), columnWidth - textSize / 2, 1);
        }
        FontSpec resultFont = FontSpec.ofBold(Math.floor(rowTop * 0.6)).shrinkToFit(result, width, 1);
        List<GraphicNode> nodes = new ArrayList<>();
        nodes.add(Text.ofCentered(result, width / 2, rowTop / 2, resultFont, ColorRole.ACCENT));
        double valueY = rowTop + 1.2 * textSize;
        double unitY = valueY + 0.6 * valueFont.size() + 0.7 * textSize;
        for (int i = 0; i < metrics.size(); i++) {
            double x = (i + 0.5) * columnWidth;
            nodes.add(Text.ofCentered(metrics.get(i).value(), x, valueY, valueFont, ColorRole.FOREGROUND));
            nodes.add(Text.ofCentered(metrics.get(i).unit(), x, unitY, FontSpec.ofRegular(textSize), ColorRole.MUTED));
        }
        return new Figure(width, height, nodes);
    }

    @Override
    public String getPlainText() {
        return result + "\n"
                + metrics.stream()
                        .map(metric -> metric.value() + " " + metric.unit())
                        .collect(Collectors.joining("\n"));
    }
}
