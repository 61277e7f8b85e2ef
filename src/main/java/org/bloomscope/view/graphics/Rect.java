package org.bloomscope.view.graphics;

/** An axis-aligned rectangle in figure coordinates. */
public record Rect(double x, double y, double width, double height) {
    public static Rect fromCenter(Point center, double width, double height) {
        return new Rect(center.x() - width / 2, center.y() - height / 2, width, height);
    }

    public static Rect fromCorners(Point corner, Point oppositeCorner) {
        return new Rect(
                Math.min(corner.x(), oppositeCorner.x()),
                Math.min(corner.y(), oppositeCorner.y()),
                Math.abs(corner.x() - oppositeCorner.x()),
                Math.abs(corner.y() - oppositeCorner.y()));
    }

    public double getRight() {
        return x + width;
    }

    public double getBottom() {
        return y + height;
    }

    public Point getCenter() {
        return getRelativePoint(0.5, 0.5);
    }

    /** Returns the point at {@code xFraction} of the width and {@code yFraction} of the height. */
    public Point getRelativePoint(double xFraction, double yFraction) {
        return new Point(x + width * xFraction, y + height * yFraction);
    }

    /** Returns this rectangle expanded by {@code margin} on every side. A negative margin shrinks it. */
    public Rect expand(double margin) {
        return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < getRight() && point.y() >= y && point.y() < getBottom();
    }

    public boolean overlaps(Rect other) {
        return x < other.getRight() && other.x < getRight() && y < other.getBottom() && other.y < getBottom();
    }
}
