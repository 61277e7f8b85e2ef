package org.bloomscope.view.graphics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A shape or group of shapes in a {@link Figure}. Nodes are immutable values, so a painter can detect changes with
 * {@code equals}.
 */
public sealed interface GraphicNode {

    /** Returns this node with an {@code id} that UI automation and page scripts can look up. */
    default GraphicNode withId(String id) {
        return new Identified(id, "", this);
    }

    default GraphicNode withOpacity(double opacity) {
        return new Group(List.of(this), 0, 0, opacity);
    }

    default GraphicNode translate(double offsetX, double offsetY) {
        return new Group(List.of(this), offsetX, offsetY, 1);
    }

    record Box(Rect bounds, double radius, ColorRole fill, Stroke stroke) implements GraphicNode {
        public Box(Rect bounds, double radius, ColorRole fill) {
            this(bounds, radius, fill, Stroke.NONE);
        }
    }

    record Circle(Point center, double radius, ColorRole fill, Stroke stroke) implements GraphicNode {
        public Circle(Point center, double radius, ColorRole fill) {
            this(center, radius, fill, Stroke.NONE);
        }
    }

    /** A polyline through {@code points}. */
    record Line(List<Point> points, Stroke stroke) implements GraphicNode {
        public Line {
            points = List.copyOf(points);
        }

        public Line(double fromX, double fromY, double toX, double toY, Stroke stroke) {
            this(List.of(new Point(fromX, fromY), new Point(toX, toY)), stroke);
        }

        /** Returns the initial {@code fraction} of this polyline, measured by length. */
        public Line truncate(double fraction) {
            if (fraction >= 1) {
                return this;
            }
            double remainingLength = fraction
                    * IntStream.range(1, points.size())
                            .mapToDouble(i -> points.get(i).distanceTo(points.get(i - 1)))
                            .sum();
            List<Point> visiblePoints = new ArrayList<>();
            for (int i = 0; i < points.size() && remainingLength > 0; i++) {
                Point from = points.get(Math.max(0, i - 1));
                double length = from.distanceTo(points.get(i));
                visiblePoints.add(
                        length <= remainingLength
                                ? points.get(i)
                                : from.interpolate(points.get(i), remainingLength / length));
                remainingLength -= length;
            }
            return new Line(visiblePoints, stroke);
        }
    }

    /** An arbitrary shape defined by SVG path data. See {@link PathBuilder}. */
    record Path(String data, ColorRole fill, Stroke stroke) implements GraphicNode {}

    /**
     * A single line of text.
     *
     * @param position the anchor point, vertically centered on the capital letters
     * @param degrees the clockwise rotation about {@code position}
     * @param scaleY the vertical scale factor
     * @param length the width to scale the text to, or 0 for its natural width
     */
    record Text(
            String text,
            Point position,
            Anchor anchor,
            FontSpec font,
            ColorRole color,
            double degrees,
            double scaleY,
            double length)
            implements GraphicNode {
        public enum Anchor {
            START,
            MIDDLE,
            END;

            /** Returns the fraction of the text width that lies left of the anchor point. */
            public double getWidthFraction() {
                return switch (this) {
                    case START -> 0;
                    case MIDDLE -> 0.5;
                    case END -> 1;
                };
            }
        }

        public static Text ofLeftAligned(String text, double x, double centerY, FontSpec font, ColorRole color) {
            return new Text(text, new Point(x, centerY), Anchor.START, font, color, 0, 1, 0);
        }

        public static Text ofCentered(String text, double x, double centerY, FontSpec font, ColorRole color) {
            return new Text(text, new Point(x, centerY), Anchor.MIDDLE, font, color, 0, 1, 0);
        }

        public static Text ofRightAligned(String text, double x, double centerY, FontSpec font, ColorRole color) {
            return new Text(text, new Point(x, centerY), Anchor.END, font, color, 0, 1, 0);
        }

        public Text withRotation(double newDegrees) {
            return new Text(text, position, anchor, font, color, newDegrees, scaleY, length);
        }

        public Text withLength(double newLength) {
            return new Text(text, position, anchor, font, color, degrees, scaleY, newLength);
        }

        public Text withScaleY(double newScaleY) {
            return new Text(text, position, anchor, font, color, degrees, newScaleY, length);
        }

        public double getBaseline() {
            return position.y() + font.size() * 0.364;
        }

        /** Returns the bounding box at cap height, before rotation. */
        public Rect getBounds() {
            double width = length > 0 ? length : font.measureWidth(text);
            return new Rect(
                    position.x() - width * anchor.getWidthFraction(),
                    2 * position.y() - getBaseline(),
                    width,
                    2 * (getBaseline() - position.y()));
        }
    }

    /** A PNG or JPEG image, given as a data URL. */
    record Image(Rect bounds, String url, String alt) implements GraphicNode {
        /**
         * Returns an image of {@code width} by {@code height} pixels, scaled to fit {@code area} and centered in it.
         */
        public static Image fitWithin(Rect area, double width, double height, String url, String alt) {
            double scale = Math.max(0, Math.min(area.width() / width, area.height() / height));
            return new Image(Rect.fromCenter(area.getCenter(), width * scale, height * scale), url, alt);
        }
    }

    /** A group of nodes, painted in list order. */
    record Group(List<GraphicNode> nodes, double offsetX, double offsetY, double opacity) implements GraphicNode {
        public Group {
            nodes = List.copyOf(nodes);
        }

        public static Group of(List<? extends GraphicNode> nodes) {
            return new Group(List.copyOf(nodes), 0, 0, 1);
        }

        public static Group of(GraphicNode... nodes) {
            return of(List.of(nodes));
        }
    }

    /** A node with an id. A non-empty {@code state} becomes a pseudo-class in JavaFX and a class in SVG. */
    record Identified(String id, String state, GraphicNode node) implements GraphicNode {}
}
