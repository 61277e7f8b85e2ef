package org.bloomscope.view.board;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/**
 * The animation of one index from its hash chip to its cell or table. The index travels during the first half of a
 * frame, and its trail is erased from the tail during the second half.
 */
final class IndexFlight {
    static final double ARRIVAL_PROGRESS = 0.5;

    private static final int SEGMENT_COUNT = 32;
    private static final int MAX_DOT_COUNT = 56;

    private final Line path;
    private final List<Point> dots;
    private final String label;
    private final ColorRole color;
    private final double fontSize;

    /** {@code startsHorizontally} is true if the chip is beside the array, and false if it is above. */
    IndexFlight(Point start, Point end, boolean startsHorizontally, String label, ColorRole color, double fontSize) {
        this.label = label;
        this.color = color;
        this.fontSize = fontSize;
        double distance = start.distanceTo(end);
        Point firstControl = startsHorizontally
                ? new Point(start.x() + 0.35 * (end.x() - start.x()), start.y())
                : new Point(start.x(), start.y() + 0.5 * (end.y() - start.y()));
        Point secondControl = new Point(
                end.x() - (startsHorizontally ? 0.35 * (end.x() - start.x()) : 0),
                Math.max(fontSize, end.y() - (startsHorizontally ? 0.16 * distance : 0.5 * (end.y() - start.y()))));
        path = new Line(
                IntStream.rangeClosed(0, SEGMENT_COUNT)
                        .mapToObj(i ->
                                start.interpolateCubic(firstControl, secondControl, end, (double) i / SEGMENT_COUNT))
                        .toList(),
                Stroke.NONE);
        int dotCount = Math.clamp(Math.round(distance / (0.65 * fontSize)), 2, MAX_DOT_COUNT);
        dots = IntStream.range(1, dotCount)
                .mapToObj(i -> getPosition((double) i / dotCount))
                .toList();
    }

    /** Draws {@code label} in a pill, as both the flying index and an arrived index appear. */
    static GraphicNode drawPill(String label, Point center, double fontSize, double heightScale, ColorRole color) {
        FontSpec font = FontSpec.ofBold(fontSize);
        double height = Math.rint(fontSize * heightScale);
        double width = Math.max(1.3 * height, font.measureWidth(label) + 0.6 * fontSize);
        return Group.of(
                new Box(Rect.fromCenter(center, width, height), height / 2, color),
                Text.ofCentered(label, center.x(), center.y(), font, ColorRole.SURFACE));
    }

    List<Point> getPath() {
        return path.points();
    }

    /** Draws the trail as separate dots, so that a frame repaints only the few that changed. */
    GraphicNode drawTrail(double progress) {
        if (progress >= 1) {
            return Group.of();
        }
        double head = getTraveledFraction(progress) * dots.size();
        double tail = (progress - ARRIVAL_PROGRESS) / (1 - ARRIVAL_PROGRESS) * dots.size();
        return Group.of(IntStream.range(0, (int) head)
                        .mapToObj(i -> new Circle(
                                dots.get(i), Math.max(2, 0.14 * fontSize), i < tail ? ColorRole.NONE : color))
                        .toList())
                .withId("trail");
    }

    GraphicNode drawIndex(double progress) {
        if (progress >= ARRIVAL_PROGRESS) {
            return Group.of();
        }
        Point position = getPosition(getTraveledFraction(progress));
        return drawPill(label, new Point(0, 0), Math.rint(1.35 * fontSize), 1.45, color)
                .translate(position.x(), position.y())
                .withId("flying-index");
    }

    /** Returns the eased fraction of the path that the index has covered at {@code progress}. */
    private static double getTraveledFraction(double progress) {
        double time = Math.min(1, progress / ARRIVAL_PROGRESS);
        return time * time * (3 - 2 * time);
    }

    private Point getPosition(double fraction) {
        List<Point> points = path.truncate(fraction).points();
        return points.isEmpty() ? path.points().getFirst() : points.getLast();
    }
}
