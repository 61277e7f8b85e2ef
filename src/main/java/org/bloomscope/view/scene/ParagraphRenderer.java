package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.text.TextLayout;

/** Draws markup paragraphs, evenly spaced, at the largest font size that fits. */
public record ParagraphRenderer(List<Paragraph> paragraphs, boolean numbered) implements FigureRenderer {
    private static final double MAX_SCALE = 1.7;
    private static final double MIN_FONT_SIZE = 8;

    public record Paragraph(String markup, double scale, boolean bold, ColorRole color) {
        public static Paragraph ofPlain(String markup, ColorRole color) {
            return new Paragraph(markup, 1, false, color);
        }
    }

    @Override
    public Figure draw(double width, double height, double textSize) {
        double size = Math.floor(textSize * MAX_SCALE);
        // Enlarge the text only if that leaves space between paragraphs and wraps few lines.
        while (size > textSize
                && (getTotalHeight(layOutParagraphs(width, size)) > 0.8 * height
                        || getTotalHeight(layOutParagraphs(width, size))
                                > 1.45 * getTotalHeight(layOutParagraphs(1e6, size)))) {
            size--;
        }
        while (size > MIN_FONT_SIZE && getTotalHeight(layOutParagraphs(width, size)) > height) {
            size--;
        }
        List<Figure> figures = layOutParagraphs(width, size);
        double gap = Math.min(1.5 * size, (height - getTotalHeight(figures)) / figures.size());
        double top = (height - getTotalHeight(figures) - gap * (figures.size() - 1)) / 2;
        List<GraphicNode> nodes = new ArrayList<>();
        for (int i = 0; i < figures.size(); i++) {
            if (numbered) {
                Point center = new Point(size * 0.65, top + size * 0.68);
                nodes.add(new GraphicNode.Circle(center, size * 0.62, ColorRole.ACCENT_BACKGROUND));
                nodes.add(GraphicNode.Text.ofCentered(
                        Integer.toString(i + 1), center.x(), center.y(), FontSpec.ofBold(size), ColorRole.ACCENT));
            }
            nodes.add(figures.get(i).toNodeAt(getIndent(size), top));
            top += figures.get(i).height() + gap;
        }
        return new Figure(width, height, nodes);
    }

    /** Returns whether all paragraphs fit in the area at {@code textSize}. */
    boolean fitsIn(double width, double height, double textSize) {
        return getTotalHeight(layOutParagraphs(width, textSize)) <= height;
    }

    @Override
    public String getPlainText() {
        return paragraphs.stream()
                .map(paragraph -> Markup.toPlainText(paragraph.markup()))
                .collect(Collectors.joining("\n"));
    }

    private List<Figure> layOutParagraphs(double width, double size) {
        return paragraphs.stream()
                .map(paragraph -> new TextLayout(
                                paragraph.markup(),
                                width - getIndent(size),
                                new FontSpec(size * paragraph.scale(), paragraph.bold()),
                                paragraph.color())
                        .toFigure())
                .toList();
    }

    private double getIndent(double size) {
        return numbered ? size * 1.8 : 0;
    }

    private static double getTotalHeight(List<Figure> figures) {
        return figures.stream().mapToDouble(Figure::height).sum();
    }
}
