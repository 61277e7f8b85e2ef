package org.bloomscope.lesson.slide;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.lesson.viewmodel.SidePanelModel;
import org.bloomscope.view.chart.ChartRenderer;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.graphics.text.TextLayout;

/** Renders a panel beside a slide's board, at the largest font size that fits its content. */
final class PanelRenderer {
    private static final double PADDING = 8;
    private static final double MAX_FONT_SIZE = 28;
    private static final double MIN_FONT_SIZE = 8;
    private static final double MIN_CHART_HEIGHT = 340;

    private PanelRenderer() {}

    static GraphicNode render(SidePanelModel sidePanel, Rect panelBounds) {
        Rect bounds = panelBounds.expand(-PADDING);
        double maxCodeWidth = sidePanel.rows().stream()
                .filter(row -> row.style() == SidePanelModel.Style.CODE)
                .mapToDouble(row -> computeIndent(row, FontSpec.ofRegular(1))
                        + FontSpec.ofRegular(1).measureWidth(row.text().strip()))
                .max()
                .orElse(1);
        double fontSize = Math.max(MIN_FONT_SIZE, Math.min(MAX_FONT_SIZE, Math.floor(bounds.width() / maxCodeWidth)));
        double height = bounds.height() - (sidePanel.chart().isPresent() ? MIN_CHART_HEIGHT : 0);
        while (fontSize > MIN_FONT_SIZE
                && layOutRows(sidePanel, bounds.width(), fontSize).getHeight() > height) {
            fontSize--;
        }
        ColumnBuilder rows = layOutRows(sidePanel, bounds.width(), fontSize);
        List<GraphicNode> nodes = new ArrayList<>(List.of(
                sidePanel.chart().isPresent() ? rows.buildAt(bounds.x(), bounds.y()) : rows.buildCentered(bounds, 0)));
        sidePanel
                .chart()
                .ifPresent(chart -> nodes.add(new ChartRenderer(
                                chart, bounds.width(), bounds.height() - rows.getHeight(), SlideLayout.TEXT_SIZE)
                        .toFigure()
                        .toNodeAt(bounds.x(), bounds.y() + rows.getHeight())));
        return Group.of(nodes).withId("panel");
    }

    private static ColumnBuilder layOutRows(SidePanelModel sidePanel, double width, double fontSize) {
        ColumnBuilder column = new ColumnBuilder(width)
                .addText(
                        sidePanel.title(),
                        FontSpec.ofBold(Math.max(SlideLayout.TEXT_SIZE, fontSize)),
                        ColorRole.FOREGROUND,
                        2)
                .addRow(4);
        for (SidePanelModel.Row row : sidePanel.rows()) {
            ColumnBuilder body = layOutRow(row, width, FontSpec.ofRegular(fontSize));
            double rowPadding = fontSize * (row.style() == SidePanelModel.Style.CODE ? 0.06 : 0.15);
            double boxHeight = body.getHeight() + 2 * rowPadding;
            column.addRow(
                    boxHeight,
                    row.current()
                            ? new Box(
                                    new Rect(-8, 0, width + 16, boxHeight),
                                    7,
                                    ColorRole.POSSIBLY_BACKGROUND,
                                    new Stroke(ColorRole.POSSIBLY, 1))
                            : Group.of(),
                    body.buildAt(0, rowPadding));
        }
        return column;
    }

    private static ColumnBuilder layOutRow(SidePanelModel.Row row, double width, FontSpec font) {
        ColumnBuilder body = new ColumnBuilder(width);
        double centerY = font.getLineHeight() / 2;
        return switch (row.style()) {
            case TEXT, REMARK -> {
                Figure textFigure = new TextLayout(
                                row.text(),
                                width,
                                font,
                                row.style() == SidePanelModel.Style.TEXT ? ColorRole.FOREGROUND : ColorRole.MUTED)
                        .toFigure();
                yield body.addRow(textFigure.height(), textFigure.toNodeAt(0, 0));
            }
            case ENTRY, ERROR -> {
                FontSpec bold = FontSpec.ofBold(font.size());
                Text value = Text.ofRightAligned(
                        bold.ellipsize(row.value(), width * 0.7), width, centerY, bold, ColorRole.FOREGROUND);
                ColumnBuilder name = new ColumnBuilder(value.getBounds().x() - font.size() / 2)
                        .addText(row.text(), font, ColorRole.FOREGROUND, 3);
                yield body.addRow(Math.max(font.getLineHeight(), name.getHeight()), name.buildAt(0, 0), value);
            }
            case CODE ->
                row.text().isEmpty()
                        ? body.addRow(centerY / 2)
                        : body.addRow(
                                font.getLineHeight(),
                                Text.ofLeftAligned(
                                        row.text().strip(),
                                        computeIndent(row, font),
                                        centerY,
                                        font,
                                        ColorRole.FOREGROUND));
        };
    }

    /** Returns the indent of {@code row} in pixels. The font's space character is too narrow to show nesting. */
    private static double computeIndent(SidePanelModel.Row row, FontSpec font) {
        return (row.text().length() - row.text().stripLeading().length()) * font.size() * 0.4;
    }
}
