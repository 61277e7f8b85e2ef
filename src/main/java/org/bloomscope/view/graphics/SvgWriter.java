package org.bloomscope.view.graphics;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.CssNames;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Identified;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Path;
import org.bloomscope.view.graphics.GraphicNode.Text;

/**
 * Serializes a figure as a standalone SVG document or as inline SVG for an HTML page. Text is written as text elements.
 */
public final class SvgWriter {
    /** The prefix of every standalone SVG document that this class writes. */
    public static final String ROOT_TAG_PREFIX = "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"bloomscope\"";

    private static final Pattern INVALID_XML_CHARACTER =
            Pattern.compile("[^\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private static final Map<ColorRole, String> CSS_VARIABLES = Stream.of(ColorRole.values())
            .filter(color -> color != ColorRole.NONE)
            .collect(Collectors.toMap(color -> color, color -> "var(--" + CssNames.format(color) + ")"));
    private static final SvgWriter INLINE_WRITER = new SvgWriter(color -> CSS_VARIABLES.getOrDefault(color, "none"));

    private final Function<ColorRole, String> colorResolver;

    private SvgWriter(Function<ColorRole, String> colorResolver) {
        this.colorResolver = colorResolver;
    }

    /**
     * Returns {@code figure} as a standalone SVG document.
     *
     * @param title the accessible name for screen readers
     */
    public static String renderDocument(Figure figure, Palette palette, String title) {
        return ROOT_TAG_PREFIX
                + formatNumericAttributes("width height", figure.width(), figure.height())
                + formatAttribute(
                        "viewBox", "0 0 " + formatNumber(figure.width()) + " " + formatNumber(figure.height()))
                // The fallback fonts are no wider than Inter, so text still fits where Inter is not installed.
                + formatAttribute("font-family", "Inter, Helvetica, Arial, 'Liberation Sans', sans-serif")
                + formatAttribute("style", "font-kerning:none;font-variant-ligatures:none")
                + " text-rendering=\"geometricPrecision\" stroke-linejoin=\"round\" role=\"img\">\n<title>"
                + escapeXml(title) + "</title>\n" + new SvgWriter(palette::getColor).renderNodes(figure.nodes())
                + "</svg>\n";
    }

    /**
     * Returns {@code figure} as inline SVG, one shape per line. The page's style sheet supplies the size, the font and
     * a CSS variable for each color role.
     */
    public static String renderInline(Figure figure, String label) {

        return "<svg role=\"img\""
                + formatAttribute(
                        "viewBox", "0 0 " + formatNumber(figure.width()) + " " + formatNumber(figure.height()))
                + formatAttribute("aria-label", label) + ">\n" + renderInline(figure.nodes()) + "</svg>\n";
    }

    /** Returns the content of an inline SVG element, with one child element per node. */
    public static String renderInline(List<GraphicNode> nodes) {
        return INLINE_WRITER.renderNodes(nodes);
    }

    private String render(GraphicNode node) {
        return switch (node) {
            case Box box -> renderBox(box);
            case Circle circle -> renderCircle(circle);
            case Line line -> renderLine(line);
            case Path path -> renderPath(path);
            case Text text -> renderText(text);
            case GraphicNode.Image image -> renderImage(image);
            case Group group -> renderGroup(group);
            case Identified identified -> renderIdentified(identified);
        };
    }

    private String renderBox(Box box) {
        Rect bounds = box.bounds();
        return "<rect"
                + formatNumericAttributes(
                        "x y width height",
                        bounds.x(),
                        bounds.y(),
                        Math.max(0, bounds.width()),
                        Math.max(0, bounds.height()))
                + (box.radius() > 0 ? formatNumericAttributes("rx", box.radius()) : "")
                + formatFillAndStroke(box.fill(), box.stroke());
    }

    private String renderCircle(Circle circle) {
        return "<circle"
                + formatNumericAttributes(
                        "cx cy r", circle.center().x(), circle.center().y(), circle.radius())
                + formatFillAndStroke(circle.fill(), circle.stroke());
    }

    private String renderLine(Line line) {
        String points = line.points().stream()
                .map(point -> formatNumber(point.x()) + "," + formatNumber(point.y()))
                .collect(Collectors.joining(" "));
        return "<polyline" + formatAttribute("points", points) + formatFillAndStroke(ColorRole.NONE, line.stroke());
    }

    private String renderPath(Path path) {
        return "<path" + formatAttribute("d", path.data()) + formatFillAndStroke(path.fill(), path.stroke());
    }

    private String renderText(Text text) {
        Point position = text.position();
        String transform = "translate(" + formatNumber(position.x()) + " " + formatNumber(position.y()) + ") rotate("
                + formatNumber(text.degrees()) + ") scale(1 " + formatNumber(text.scaleY()) + ") translate("
                + formatNumber(-position.x()) + " " + formatNumber(-position.y()) + ")";
        return "<text"
                + formatNumericAttributes(
                        "x y font-size",
                        position.x(),
                        text.getBaseline(),
                        text.font().size())
                + (text.font().bold() ? formatAttribute("font-weight", "600") : "")
                + switch (text.font().face()) {
                    case UPRIGHT -> "";
                    case ITALIC -> formatAttribute("font-style", "italic");
                    case CODE -> formatAttribute("font-family", "Menlo, 'DejaVu Sans Mono', 'Courier New', monospace");
                }
                + (text.length() > 0
                        ? formatNumericAttributes("textLength", text.length())
                                + formatAttribute("lengthAdjust", "spacingAndGlyphs")
                        : "")
                + (text.anchor() == Text.Anchor.START
                        ? ""
                        : formatAttribute("text-anchor", CssNames.format(text.anchor())))
                + (text.degrees() == 0 && text.scaleY() == 1 ? "" : formatAttribute("transform", transform))
                + (text.text().contains("  ") ? formatAttribute("xml:space", "preserve") : "")
                + formatPaintAttribute("fill", text.color())
                + ">" + escapeXml(text.text()) + "</text>\n";
    }

    private String renderImage(GraphicNode.Image image) {
        Rect bounds = image.bounds();
        // Uses xlink:href because some SVG viewers do not support the SVG 2 href attribute.
        return "<image"
                + formatNumericAttributes("x y width height", bounds.x(), bounds.y(), bounds.width(), bounds.height())
                + " xmlns:xlink=\"http://www.w3.org/1999/xlink\"" + formatAttribute("xlink:href", image.url())
                + "><title>"
                + escapeXml(image.alt()) + "</title></image>\n";
    }

    private String renderGroup(Group group) {
        String transform = "translate(" + formatNumber(group.offsetX()) + " " + formatNumber(group.offsetY()) + ")";
        return "<g"
                + (group.offsetX() == 0 && group.offsetY() == 0 ? "" : formatAttribute("transform", transform))
                + (group.opacity() == 1 ? "" : formatNumericAttributes("opacity", group.opacity()))
                + ">\n" + renderNodes(group.nodes()) + "</g>\n";
    }

    private String renderIdentified(Identified identified) {
        String element = render(identified.node());
        int tagNameEnd = 1;
        while (Character.isLetter(element.charAt(tagNameEnd))) {
            tagNameEnd++;
        }
        return element.substring(0, tagNameEnd)
                + formatAttribute("id", identified.id())
                + (identified.state().isEmpty() ? "" : formatAttribute("class", identified.state()))
                + element.substring(tagNameEnd);
    }

    /**
     * Formats {@code value} with at most two decimal places. Uses {@code int} arithmetic where possible, because {@code
     * long} is slow in the browser build and a board contains thousands of numbers.
     */
    public static String formatNumber(double value) {
        double hundredths = Math.floor(value * 100 + 0.5);
        if (Math.abs(hundredths) > Integer.MAX_VALUE) {
            return Long.toString(Math.round(value));
        }
        int magnitude = Math.abs((int) hundredths);
        int decimals = magnitude % 100;
        String integerPart = (hundredths < 0 ? "-" : "") + magnitude / 100;
        return decimals == 0
                ? integerPart
                : integerPart + "." + decimals / 10 + (decimals % 10 == 0 ? "" : Integer.toString(decimals % 10));
    }

    private String renderNodes(List<GraphicNode> nodes) {
        return nodes.stream().map(this::render).collect(Collectors.joining());
    }

    private String formatFillAndStroke(ColorRole fill, Stroke stroke) {
        String fillAttribute = formatPaintAttribute("fill", fill);
        if (stroke.color() == ColorRole.NONE) {
            return fillAttribute + "/>\n";
        }
        return fillAttribute
                + formatPaintAttribute("stroke", stroke.color())
                + formatNumericAttributes("stroke-width", stroke.width())
                + (stroke.isDashed()
                        ? formatAttribute(
                                "stroke-dasharray", formatNumber(stroke.dash()) + " " + formatNumber(stroke.gap()))
                        : formatAttribute("stroke-linecap", "round"))
                + "/>\n";
    }

    private static String formatNumericAttributes(String names, double... values) {
        String[] attributeNames = names.split(" ", -1);
        StringBuilder attributes = new StringBuilder();
        for (int i = 0; i < attributeNames.length; i++) {
            attributes
                    .append(' ')
                    .append(attributeNames[i])
                    .append("=\"")
                    .append(formatNumber(values[i]))
                    .append('"');
        }
        return attributes.toString();
    }

    private String formatPaintAttribute(String name, ColorRole color) {
        return " " + name + "=\"" + colorResolver.apply(color) + "\"";
    }

    private static String formatAttribute(String name, String value) {
        return " " + name + "=\"" + escapeXml(value) + "\"";
    }

    /** Escapes {@code text} for single-line use as XML or HTML content or as a double-quoted attribute value. */
    public static String escapeXml(String text) {
        if (isSafeAscii(text)) {
            return text;
        }
        return INVALID_XML_CHARACTER
                .matcher(text)
                .replaceAll("\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /**
     * Returns whether {@code text} needs no escaping. This fast path covers nearly all board text, and a page renders
     * thousands of boards.
     */
    private static boolean isSafeAscii(String text) {
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (character < ' ' || character > '~' || "&<>\"".indexOf(character) >= 0) {
                return false;
            }
        }
        return true;
    }
}
