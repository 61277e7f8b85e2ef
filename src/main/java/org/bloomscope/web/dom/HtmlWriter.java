package org.bloomscope.web.dom;

import java.util.Set;
import java.util.function.Function;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.graphics.SvgWriter;

/** Serializes a node tree as HTML, with each figure as SVG. */
public final class HtmlWriter {
    private static final Set<String> VOID_TAGS = Set.of("input", "br", "img");

    private final StringBuilder out = new StringBuilder();
    private final Function<FigureRenderer, String> svgRenderer;

    private HtmlWriter(Function<FigureRenderer, String> svgRenderer) {
        this.svgRenderer = svgRenderer;
    }

    public static String write(DomNode node, Function<FigureRenderer, String> svgRenderer) {
        HtmlWriter writer = new HtmlWriter(svgRenderer);
        writer.append(node);
        return writer.out.toString();
    }

    private void append(DomNode node) {
        switch (node) {
            case DomNode.Text(String text) -> out.append(SvgWriter.escapeXml(text));
            case Element element -> appendElement(element);
        }
    }

    private void appendElement(Element element) {
        out.append('<').append(element.getTag());
        element.getAttributes()
                .forEach((name, value) -> out.append(' ')
                        .append(name)
                        .append("=\"")
                        .append(SvgWriter.escapeXml(value))
                        .append('"'));
        out.append('>')
                .append(element.getMarkup())
                .append(element.getRenderer().map(svgRenderer).orElse(""));
        element.getChildren().forEach(this::append);
        if (!VOID_TAGS.contains(element.getTag())) {
            out.append("</").append(element.getTag()).append('>');
        }
    }
}
