package org.bloomscope.view.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.bloomscope.view.chart.ChartModel.PointLabel;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Positions each point label of a chart near its marker, clear of the series and of the other labels. */
final class PointLabelLayout {
    private static final double VALUE_SCALE = 1.6;
    private static final int MAX_DISTANCE_STEPS = 3;
    /** The directions from a marker to its label, in order of preference. The y-axis points down. */
    private static final List<Point> DIRECTIONS = List.of(
            new Point(0, -1),
            new Point(-1, -1),
            new Point(1, -1),
            new Point(1, 0),
            new Point(-1, 0),
            new Point(1, 1),
            new Point(0, 1),
            new Point(-1, 1));

    private final Rect area;
    private final FontSpec captionFont;
    private final FontSpec valueFont;
    private final double markerRadius;
    private final List<Rect> obstacles = new ArrayList<>();
    private final List<Point> markers = new ArrayList<>();
    private final List<Rect> labelBounds = new ArrayList<>();

    /** Creates a layout that keeps labels inside {@code area} and off the lines and circles of {@code seriesNodes}. */
    PointLabelLayout(Rect area, double textSize, List<GraphicNode> seriesNodes) {
        this.area = area;
        captionFont = FontSpec.ofRegular(textSize);
        valueFont = FontSpec.ofBold(Math.rint(textSize * VALUE_SCALE));
        markerRadius = textSize / 2;
        for (GraphicNode node : seriesNodes) {
            if (node instanceof Circle circle) {
                addObstacle(circle.center(), circle.radius());
            } else if (node instanceof Line line) {
                for (int i = 1; i < line.points().size(); i++) {
                    addSegment(line.points().get(i - 1), line.points().get(i));
                }
            }
        }
    }

    /** Returns the markers and their labels. A label for which there is no free area is omitted. */
    List<GraphicNode> drawLabels(List<PointLabel> labels, Function<PointLabel, Point> toPixel) {
        List<GraphicNode> nodes = new ArrayList<>();
        for (PointLabel label : labels.reversed()) {
            markers.add(toPixel.apply(label));
            addObstacle(toPixel.apply(label), markerRadius);
            nodes.add(new Circle(toPixel.apply(label), markerRadius, label.color(), new Stroke(ColorRole.SURFACE, 2)));
        }
        for (PointLabel label : labels) {
            Point marker = toPixel.apply(label);
            findFreeBounds(label, marker).ifPresent(bounds -> {
                labelBounds.add(bounds);
                obstacles.add(bounds.expand(markerRadius / 2));
                nodes.addAll(drawLabel(label, bounds, marker));
            });
        }
        return nodes;
    }

    /** Returns the segments of a horizontal grid line, which has a gap at each label. */
    List<GraphicNode> drawGridLine(double left, double right, double y) {
        Stroke stroke = new Stroke(ColorRole.LINE, 1);
        List<GraphicNode> segments = new ArrayList<>();
        double x = left;
        for (Rect gap : labelBounds.stream()
                .map(bounds -> bounds.expand(markerRadius / 2))
                .filter(bounds -> bounds.y() < y && y < bounds.getBottom())
                .sorted(Comparator.comparingDouble(Rect::x))
                .toList()) {
            if (gap.x() > x) {
                segments.add(new Line(x, y, gap.x(), y, stroke));
            }
            x = Math.max(x, gap.getRight());
        }
        if (x < right) {
            segments.add(new Line(x, y, right, y, stroke));
        }
        return segments;
    }

    private Optional<Rect> findFreeBounds(PointLabel label, Point marker) {
        double width = Math.max(valueFont.measureWidth(label.value()), captionFont.measureWidth(label.caption()));
        double height = valueFont.size() + captionFont.getLineHeight();
        if (width > area.width() || height + markerRadius > area.height()) {
            return Optional.empty();
        }
        for (int step = 0; step < MAX_DISTANCE_STEPS; step++) {
            double distance = markerRadius * (1.6 + 1.2 * step);
            for (Point direction : DIRECTIONS) {
                double x = marker.x() - width / 2 + direction.x() * (width / 2 + distance);
                double y = marker.y() - height / 2 + direction.y() * (height / 2 + distance);
                Rect bounds = new Rect(
                        Math.clamp(x, area.x(), area.getRight() - width),
                        Math.clamp(y, area.y(), area.getBottom() - markerRadius / 2 - height),
                        width,
                        height);
                if (obstacles.stream().noneMatch(bounds.expand(markerRadius / 3)::overlaps)
                        && isNearestMarker(marker, bounds)) {
                    return Optional.of(bounds);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns whether no other marker is closer to {@code bounds}, so that the label is unambiguous. */
    private boolean isNearestMarker(Point marker, Rect bounds) {
        return markers.stream().allMatch(other -> getDistance(other, bounds) >= getDistance(marker, bounds));
    }

    private static double getDistance(Point point, Rect bounds) {
        return point.distanceTo(new Point(
                Math.clamp(point.x(), bounds.x(), bounds.getRight()),
                Math.clamp(point.y(), bounds.y(), bounds.getBottom())));
    }

    /** Returns the two lines of {@code label}, aligned toward {@code marker}. */
    private List<GraphicNode> drawLabel(PointLabel label, Rect bounds, Point marker) {
        double markerFraction = (marker.x() - bounds.x()) / bounds.width();
        Text.Anchor anchor = markerFraction < 0.25
                ? Text.Anchor.START
                : markerFraction > 0.75 ? Text.Anchor.END : Text.Anchor.MIDDLE;
        double x = bounds.x() + bounds.width() * anchor.getWidthFraction();
        Point valuePosition = new Point(x, bounds.y() + valueFont.size() / 2);
        Point captionPosition = new Point(x, bounds.getBottom() - captionFont.getLineHeight() / 2);
        return List.of(
                new Text(label.value(), valuePosition, anchor, valueFont, label.color(), 0, 1, 0),
                new Text(label.caption(), captionPosition, anchor, captionFont, label.color(), 0, 1, 0));
    }

    private void addSegment(Point from, Point to) {
        int sampleCount = 1 + (int) (from.distanceTo(to) / markerRadius);
        for (int i = 0; i <= sampleCount; i++) {
            addObstacle(from.interpolate(to, (double) i / sampleCount), markerRadius / 3);
        }
    }

    private void addObstacle(Point center, double radius) {
        obstacles.add(Rect.fromCenter(center, 2 * radius, 2 * radius));
    }
}
