package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/**
 * A table with a bar after each row's name, on a common scale. If it is too narrow, optional columns are dropped first
 * and then the bars.
 *
 * @param headings one heading per column, or an empty list
 * @param optionalColumns the headings of the columns that may be dropped, rightmost first
 * @param referenceValue the amount at which to draw a reference line, or 0 for none
 */
public record BarTable(List<String> headings, List<Row> rows, Set<String> optionalColumns, double referenceValue)
        implements FigureRenderer {
    private static final double MIN_BAR_EMS = 3;
    private static final double GAP = 1.0;

    public enum Emphasis {
        SELECTED,
        NORMAL,
        MUTED
    }

    /** A table row, whose first cell is its name. */
    public record Row(List<String> cells, double amount, Emphasis emphasis) {}

    @Override
    public Figure draw(double width, double height, double textSize) {
        int lineCount = rows.size() + (headings.isEmpty() ? 0 : 1);
        List<Integer> columns = new ArrayList<>(
                IntStream.range(0, rows.getFirst().cells().size()).boxed().toList());
        for (int last = headings.size() - 1;
                last >= 0 && (measureWidthInEms(columns) + MIN_BAR_EMS) * textSize > width;
                last--) {
            if (optionalColumns.contains(headings.get(last))) {
                columns.remove(Integer.valueOf(last));
            }
        }
        double preferredSize = Math.min(
                1.5 * textSize,
                Math.min(height / lineCount / 2, width / (measureWidthInEms(columns) + 4 * MIN_BAR_EMS)));
        double size = Math.min(
                Math.max(textSize, Math.floor(preferredSize)),
                Math.min(height / lineCount / 1.1, width / measureWidthInEms(columns)));
        double pitch = Math.min(height / lineCount, size * 3.6);
        double spareWidth = width - measureWidthInEms(columns) * size;
        double barsWidth = spareWidth < 2 * size
                ? 0
                : Math.max(Math.min(spareWidth, 8 * size), spareWidth * (headings.isEmpty() ? 1 : 0.6));
        double gap = GAP * size + (spareWidth - barsWidth) / (columns.size() - 1);
        double top = (height - pitch * lineCount) / 2;
        double firstRowY = top + (lineCount - rows.size()) * pitch;
        List<GraphicNode> nodes = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            double y = firstRowY + row * pitch;
            if (rows.get(row).emphasis() == Emphasis.SELECTED && !headings.isEmpty()) {
                nodes.add(new GraphicNode.Box(new Rect(0, y + 1, width, pitch - 2), 6, ColorRole.ACCENT_BACKGROUND));
            } else if (!headings.isEmpty()) {
                nodes.add(new GraphicNode.Line(0, y, width, y, new Stroke(ColorRole.SUNKEN, 1)));
            }
        }
        double x = GAP * size / 2;
        for (int column : columns) {
            double columnWidth = measureWidthInEms(column) * size;
            if (!headings.isEmpty()) {
                nodes.add(createCellText(
                        headings.get(column),
                        column,
                        new Rect(x, top, columnWidth, pitch),
                        FontSpec.ofRegular(size),
                        ColorRole.MUTED));
            }
            for (int row = 0; row < rows.size(); row++) {
                Emphasis emphasis = rows.get(row).emphasis();
                String text = rows.get(row).cells().get(column);
                nodes.add(createCellText(
                        text,
                        column,
                        new Rect(x, firstRowY + row * pitch, columnWidth, pitch),
                        new FontSpec(size, emphasis == Emphasis.SELECTED),
                        emphasis == Emphasis.MUTED || text.equals("no") ? ColorRole.MUTED : ColorRole.FOREGROUND));
            }
            x += columnWidth + gap;
            if (column == 0 && barsWidth > 0) {
                drawBars(
                        nodes,
                        new Rect(x - gap + GAP * size, firstRowY, barsWidth - GAP * size, pitch * rows.size()),
                        size);
                x += barsWidth;
            }
        }
        return new Figure(width, height, nodes);
    }

    @Override
    public String getPlainText() {
        return Stream.concat(Stream.of(headings), rows.stream().map(Row::cells))
                .map(cells -> String.join(", ", cells))
                .collect(Collectors.joining("\n"));
    }

    private void drawBars(List<GraphicNode> nodes, Rect bounds, double size) {
        double maxAmount = Math.max(
                Double.MIN_VALUE, rows.stream().mapToDouble(Row::amount).max().orElseThrow());
        double pitch = bounds.height() / rows.size();
        double thickness = Math.min(pitch * 0.55, size * (headings.isEmpty() ? 2 : 1));
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.amount() > 0) {
                double length = Math.max(2, bounds.width() * row.amount() / maxAmount);
                nodes.add(new GraphicNode.Box(
                        new Rect(bounds.x(), bounds.y() + (i + 0.5) * pitch - thickness / 2, length, thickness),
                        Math.min(3, length / 2),
                        row.emphasis() == Emphasis.MUTED ? ColorRole.EDGE : ColorRole.ACCENT));
            }
        }
        if (referenceValue > 0) {
            double x = bounds.x() + bounds.width() * referenceValue / maxAmount;
            nodes.add(new GraphicNode.Line(
                    x, bounds.y(), x, bounds.getBottom(), new Stroke(ColorRole.FOREGROUND, 1.5).withDashes(4, 3)));
        }
    }

    private static GraphicNode createCellText(String text, int column, Rect bounds, FontSpec font, ColorRole color) {
        return column == 0
                ? GraphicNode.Text.ofLeftAligned(
                        text, bounds.x(), bounds.getCenter().y(), font, color)
                : GraphicNode.Text.ofRightAligned(
                        text, bounds.getRight(), bounds.getCenter().y(), font, color);
    }

    private double measureWidthInEms(List<Integer> columns) {
        return columns.stream()
                .mapToDouble(column -> measureWidthInEms(column) + GAP)
                .sum();
    }

    private double measureWidthInEms(int column) {
        return Math.max(
                headings.isEmpty() ? 0 : FontSpec.ofRegular(1).measureWidth(headings.get(column)),
                rows.stream()
                        .mapToDouble(row -> new FontSpec(1, row.emphasis() == Emphasis.SELECTED)
                                .measureWidth(row.cells().get(column)))
                        .max()
                        .orElseThrow());
    }
}
