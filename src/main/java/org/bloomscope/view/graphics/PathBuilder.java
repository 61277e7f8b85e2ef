package org.bloomscope.view.graphics;

import java.util.List;

/** Builds a {@link GraphicNode.Path} from line segments and curves. */
public final class PathBuilder {
    private final StringBuilder data = new StringBuilder();

    private PathBuilder() {}

    public static PathBuilder from(double x, double y) {
        return new PathBuilder().appendCommand("M", x, y);
    }

    /** Returns a single path containing all {@code boxes}, which paints much faster than one node per box. */
    public static GraphicNode.Path ofBoxes(List<Rect> boxes, ColorRole fill) {
        PathBuilder builder = new PathBuilder();
        boxes.forEach(box -> builder.appendCommand("M", box.x(), box.y())
                .appendCommand("h", box.width())
                .appendCommand("v", box.height())
                .appendCommand("h", -box.width())
                .appendCommand("Z"));
        return new GraphicNode.Path(builder.data.toString(), fill, Stroke.NONE);
    }

    /**
     * Returns a single path with a dot at each of {@code centers}. Each dot is a very short segment with round caps.
     */
    public static GraphicNode.Path ofDots(List<Point> centers, double diameter, ColorRole color) {
        PathBuilder builder = new PathBuilder();
        centers.forEach(
                center -> builder.appendCommand("M", center.x(), center.y()).appendCommand("h", 0.01));
        return builder.buildOpen(new Stroke(color, diameter));
    }

    public PathBuilder lineTo(double x, double y) {
        return appendCommand("L", x, y);
    }

    /** Appends a cubic Bézier curve to {@code end}. */
    public PathBuilder curveTo(Point control1, Point control2, Point end) {
        return appendCommand("C", control1.x(), control1.y(), control2.x(), control2.y(), end.x(), end.y());
    }

    public GraphicNode.Path buildFilled(ColorRole fill) {
        return buildClosed(fill, Stroke.NONE);
    }

    public GraphicNode.Path buildClosed(ColorRole fill, Stroke stroke) {
        return new GraphicNode.Path(data + "Z", fill, stroke);
    }

    public GraphicNode.Path buildOpen(Stroke stroke) {
        return new GraphicNode.Path(data.toString(), ColorRole.NONE, stroke);
    }

    private PathBuilder appendCommand(String command, double... coordinates) {
        data.append(command);
        for (int i = 0; i < coordinates.length; i++) {
            data.append(i == 0 ? "" : " ").append(SvgWriter.formatNumber(coordinates[i]));
        }
        return this;
    }
}
