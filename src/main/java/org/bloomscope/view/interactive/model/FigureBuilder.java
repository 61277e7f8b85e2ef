package org.bloomscope.view.interactive.model;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/**
 * Builds one layout of an interactive figure, with a heading at the top, a caption at the bottom and content between
 * them.
 */
public final class FigureBuilder {
    private static final int CURVE_SEGMENTS = 16;

    /** A large figure enlarges its text by up to this factor, while it remains at least this many ems wide and high. */
    private static final double MAX_TEXT_SCALE = 1.2;

    private static final double MIN_SCALED_WIDTH_EMS = 48;
    private static final double MIN_SCALED_HEIGHT_EMS = 20;

    private final double width;
    private final double height;
    private final double textSize;
    private final double minFontSize;
    private final Rect contentBounds;
    private final List<GraphicNode> nodes = new ArrayList<>();
    private final List<InteractiveFigure.Target> targets = new ArrayList<>();

    /**
     * Reserves a fixed height for {@code caption}, so that the content does not move when the caption changes.
     *
     * @param heading a title, optionally followed by a period and further sentences
     */
    public FigureBuilder(double width, double height, double baseTextSize, String heading, String caption) {
        this.width = width;
        this.height = height;
        textSize = scaleTextSize(width, height, baseTextSize);
        minFontSize = getMinFontSize(baseTextSize);
        double lineHeight = getRegularFont().getLineHeight();
        double top = drawHeading(heading) + 0.5 * textSize;
        int maxLines = width >= MIN_SCALED_WIDTH_EMS * textSize ? 1 : isWide() ? 2 : 3;
        FontSpec font = getRegularFont().shrinkToFit(caption, maxLines * width * 0.92, minFontSize);
        List<String> captionLines = wrapLines(caption, font, maxLines);
        for (int index = 0; index < captionLines.size(); index++) {
            double centerY = height - ((maxLines + captionLines.size()) / 2.0 - index - 0.5) * lineHeight;
            add(Text.ofCentered(captionLines.get(index), width / 2, centerY, font, ColorRole.FOREGROUND));
        }
        contentBounds = new Rect(
                2,
                top,
                width - 4,
                Math.max(textSize, height - top - maxLines * lineHeight - (maxLines == 1 ? 0.7 : 0.4) * textSize));
    }

    /** Returns the size below which a label is omitted: 18 in Present mode and 12 on a phone. */
    public static double getMinFontSize(double textSize) {
        return Math.min(textSize, Math.max(12, 0.9 * textSize));
    }

    /** Returns the body font size of a figure of {@code width} by {@code height}, which is at least {@code textSize}. */
    public static double scaleTextSize(double width, double height, double textSize) {
        double fittingSize = Math.floor(Math.min(width / MIN_SCALED_WIDTH_EMS, height / MIN_SCALED_HEIGHT_EMS));
        return Math.clamp(fittingSize, textSize, MAX_TEXT_SCALE * textSize);
    }

    /** Draws the title in bold, with the further sentences beside or below it, and returns the height used. */
    private double drawHeading(String heading) {
        String[] parts = heading.split("\\. ", 2);
        FontSpec titleFont = getBoldFont().shrinkToFit(parts[0], width, minFontSize);
        Text title = Text.ofLeftAligned(parts[0], 0, titleFont.getLineHeight() / 2, titleFont, ColorRole.FOREGROUND);
        add(title);
        double bottom = titleFont.getLineHeight();
        FontSpec font = getSmallestFont();
        if (parts.length == 1) {
            return bottom;
        }
        if (title.getBounds().width() + textSize + font.measureWidth(parts[1]) <= width) {
            add(Text.ofRightAligned(parts[1], width, title.position().y(), font, ColorRole.MUTED));
            return bottom;
        }
        for (String line : font.wrap(parts[1], width)) {
            add(Text.ofLeftAligned(line, 0, bottom + font.getLineHeight() / 2, font, ColorRole.MUTED));
            bottom += font.getLineHeight();
        }
        return bottom;
    }

    private List<String> wrapLines(String text, FontSpec font, int maxLines) {
        return font.measureWidth(text) <= width ? List.of(text) : font.wrap(text, width, maxLines);
    }

    public Rect getContentBounds() {
        return contentBounds;
    }

    /** Returns whether the figure is wide enough for a two-column layout. */
    public boolean isWide() {
        return width >= 36 * textSize;
    }

    public double getTextSize() {
        return textSize;
    }

    public FontSpec getRegularFont() {
        return FontSpec.ofRegular(textSize);
    }

    public FontSpec getBoldFont() {
        return FontSpec.ofBold(textSize);
    }

    public FontSpec getLabelFont() {
        return FontSpec.ofRegular(Math.max(minFontSize, 0.9 * textSize));
    }

    /** Returns the smallest font, for text that would otherwise be truncated. */
    public FontSpec getSmallestFont() {
        return FontSpec.ofRegular(minFontSize);
    }

    public void add(GraphicNode node) {
        nodes.add(node);
    }

    public void addTarget(String id, String label, Rect bounds) {
        targets.add(new InteractiveFigure.Target(id, label, bounds));
    }

    /** Returns centered text, reduced in size and then truncated to fit {@code maxWidth}. */
    public Text createFittedText(String text, Point center, double maxWidth, FontSpec font, ColorRole color) {
        FontSpec fittedFont = font.shrinkToFit(text, maxWidth, getSmallestFont().size());
        return Text.ofCentered(fittedFont.ellipsize(text, maxWidth), center.x(), center.y(), fittedFont, color);
    }

    /** Like {@link #createFittedText}, but abbreviates {@code key} so that it stays distinct from the other keys. */
    public Text createKeyText(
            String key, LabelAbbreviator abbreviator, Point center, double maxWidth, FontSpec font, ColorRole color) {
        FontSpec fittedFont = font.shrinkToFit(key, maxWidth, getSmallestFont().size());
        return Text.ofCentered(
                abbreviator.abbreviateToFit(key, name -> fittedFont.measureWidth(name) <= maxWidth),
                center.x(),
                center.y(),
                fittedFont,
                color);
    }

    /**
     * Returns {@code key} in a rounded box, which is dashed if {@code nonMember} is true and filled if {@code selected}
     * is true.
     */
    public GraphicNode createKeyLabel(
            String key,
            LabelAbbreviator abbreviator,
            Rect bounds,
            ColorRole color,
            boolean selected,
            boolean nonMember) {
        Stroke border = new Stroke(color, 2);
        return GraphicNode.Group.of(
                new Box(
                        bounds,
                        0.3 * bounds.height(),
                        selected ? color : ColorRole.SURFACE,
                        nonMember ? border.withDashes(5, 4) : border),
                createKeyText(
                        key,
                        abbreviator,
                        bounds.getCenter(),
                        bounds.width() - 5,
                        getBoldFont(),
                        selected ? ColorRole.SURFACE : color));
    }

    /**
     * Returns the bounds of column {@code index} of {@code columnCount} equal columns in {@code area}, at most {@code
     * maxWidth} wide.
     */
    public static Rect getColumnBounds(Rect area, int index, int columnCount, double gap, double maxWidth) {
        double pitch = area.width() / columnCount;
        return Rect.fromCenter(
                new Point(area.x() + (index + 0.5) * pitch, area.getCenter().y()),
                Math.max(1, Math.min(maxWidth, pitch - gap)),
                area.height());
    }

    /** Returns a curve between two points with vertical tangents at both ends. */
    public static Line createConnector(Point from, Point to, Stroke stroke) {
        double centerY = (from.y() + to.y()) / 2;
        return createCurve(from, new Point(from.x(), centerY), new Point(to.x(), centerY), to, stroke);
    }

    /** Approximates a cubic Bézier curve with a polyline, so that it can be drawn partially. */
    public static Line createCurve(Point from, Point control1, Point control2, Point to, Stroke stroke) {
        List<Point> points = new ArrayList<>();
        for (int index = 0; index <= CURVE_SEGMENTS; index++) {
            double fraction = (double) index / CURVE_SEGMENTS;
            Point controlMidpoint = control1.interpolate(control2, fraction);
            points.add(from.interpolate(control1, fraction)
                    .interpolate(controlMidpoint, fraction)
                    .interpolate(controlMidpoint.interpolate(control2.interpolate(to, fraction), fraction), fraction));
        }
        return new Line(points, stroke);
    }

    public InteractiveFigure.Layout build() {
        return new InteractiveFigure.Layout(new Figure(width, height, nodes), List.copyOf(targets));
    }
}
