package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;

/** A computed result that has no size yet: a {@code renderer} under its {@code title} and {@code lines} of text. */
public record ResultView(String title, List<String> lines, FigureRenderer renderer) implements FigureRenderer {
    private static final double WIDTH = 900;
    private static final double HEIGHT = 600;
    private static final double MARGIN = 28;
    private static final double MIN_SLIDE_TEXT_SIZE = 20;
    private static final FontSpec TITLE = FontSpec.ofBold(26);
    private static final FontSpec SUBTITLE = FontSpec.ofRegular(18);

    /** Draws the whole result. The text is larger than {@code textSize} if the area is large enough. */
    @Override
    public Figure draw(double width, double height, double textSize) {
        double size = Math.max(textSize, Math.floor(Math.min(width / 53, height / 23)));
        FontSpec titleFont = FontSpec.ofBold(Math.rint(size * 1.25));
        // On a slide, a single subtitle grows to the title's size if it still fits in one row.
        FontSpec lineFont = lines.size() == 1 && size >= MIN_SLIDE_TEXT_SIZE
                ? FontSpec.ofRegular(titleFont.size()).shrinkToFit(lines.getFirst(), width, size)
                : FontSpec.ofRegular(size);
        List<GraphicNode> nodes = new ArrayList<>();
        double top = addWrappedText(nodes, title, titleFont, ColorRole.FOREGROUND, width, 0);
        for (String line : lines) {
            top = addWrappedText(nodes, line, lineFont, ColorRole.MUTED, width, top);
        }
        top += size / 2;
        nodes.add(renderer.draw(width, Math.max(4 * size, height - top), size).toNodeAt(0, top));
        return new Figure(width, height, nodes);
    }

    @Override
    public String getPlainText() {
        return Stream.of(title, String.join("\n", lines), renderer.getPlainText())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** Adds {@code text} below {@code top}, and returns its bottom edge. */
    private static double addWrappedText(
            List<GraphicNode> nodes, String text, FontSpec font, ColorRole color, double width, double top) {
        double bottom = top;
        for (String line : font.wrap(text, width)) {
            nodes.add(Text.ofLeftAligned(line, 0, bottom + font.getLineHeight() / 2, font, color));
            bottom += font.getLineHeight();
        }
        return bottom;
    }

    /** Lays out this result at the fixed size of a saved chart. */
    public ExportImage toExportImage() {
        String subtitle = String.join(" ", lines);
        double contentWidth = WIDTH - 2 * MARGIN;
        List<GraphicNode> nodes =
                new ArrayList<>(List.of(new Box(new Rect(0, 0, WIDTH, HEIGHT), 0, ColorRole.SURFACE)));
        nodes.add(Text.ofLeftAligned(
                title, MARGIN, MARGIN + 10, TITLE.shrinkToFit(title, contentWidth, 14), ColorRole.FOREGROUND));
        double top = MARGIN + TITLE.getLineHeight();
        for (String line : SUBTITLE.wrap(subtitle, contentWidth)) {
            nodes.add(Text.ofLeftAligned(line, MARGIN, top + SUBTITLE.size() / 2, SUBTITLE, ColorRole.FOREGROUND));
            top += SUBTITLE.getLineHeight();
        }
        top += 14;
        nodes.add(renderer.draw(contentWidth, HEIGHT - top - MARGIN / 2, SUBTITLE.size())
                .toNodeAt(MARGIN, top));
        return new ExportImage(title + ". " + subtitle, new Figure(WIDTH, HEIGHT, nodes));
    }
}
