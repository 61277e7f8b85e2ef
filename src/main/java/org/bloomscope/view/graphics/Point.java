package org.bloomscope.view.graphics;

/** A point in figure coordinates, where {@code y} increases downward. */
public record Point(double x, double y) {
    public double distanceTo(Point other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    /** Returns the point at {@code fraction} of the distance from this point to {@code other}. */
    public Point interpolate(Point other, double fraction) {
        return new Point(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    /** Returns the point at parameter {@code t} of the cubic Bézier curve from this point to {@code end}. */
    public Point interpolateCubic(Point firstControl, Point secondControl, Point end, double t) {
        Point middle = firstControl.interpolate(secondControl, t);
        return interpolate(firstControl, t)
                .interpolate(middle, t)
                .interpolate(middle.interpolate(secondControl.interpolate(end, t), t), t);
    }
}
