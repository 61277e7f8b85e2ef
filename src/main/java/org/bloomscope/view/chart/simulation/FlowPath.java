package org.bloomscope.view.chart.simulation;

import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Stroke;

/**
 * The path of one flow in the traffic diagram. Its center line curves from {@code start} until {@code curveEndX}, then
 * runs horizontally to {@code end}.
 */
record FlowPath(Point start, double curveEndX, Point end, double thickness) {
    private static final double ARROWHEAD_LENGTH = 12;

    /**
     * Draws the flow, or a dashed line if its thickness is 0. An arrowhead indicates traffic that leaves the system.
     */
    GraphicNode draw(ColorRole color, boolean hasArrowhead) {
        double halfThickness = thickness / 2;
        if (thickness == 0) {
            return createUpperEdge(0)
                    .lineTo(end.x(), end.y())
                    .buildOpen(new Stroke(ColorRole.EDGE, 1.5).withDashes(5, 5));
        }
        double arrowheadX = end.x() - (hasArrowhead ? Math.min(ARROWHEAD_LENGTH, halfThickness) : 0);
        return createUpperEdge(halfThickness)
                .lineTo(arrowheadX, end.y() - halfThickness)
                .lineTo(end.x(), end.y())
                .lineTo(arrowheadX, end.y() + halfThickness)
                .lineTo(curveEndX, end.y() + halfThickness)
                .curveTo(
                        getControlPoint(end, halfThickness),
                        getControlPoint(start, halfThickness),
                        new Point(start.x(), start.y() + halfThickness))
                .buildFilled(color);
    }

    /** Returns the point on the center line at {@code fraction} of the way from {@code start} to {@code end}. */
    Point getPointAt(double fraction) {
        double curveWidth = curveEndX - start.x();
        double t = fraction * (end.x() - start.x()) / curveWidth;
        if (t >= 1) {
            return new Point(start.x() + t * curveWidth, end.y());
        }
        return new Point(
                start.x() + curveWidth * (1.5 * t * (1 - t) + t * t * t),
                start.y() + (end.y() - start.y()) * t * t * (3 - 2 * t));
    }

    private PathBuilder createUpperEdge(double halfThickness) {
        return PathBuilder.from(start.x(), start.y() - halfThickness)
                .curveTo(
                        getControlPoint(start, -halfThickness),
                        getControlPoint(end, -halfThickness),
                        new Point(curveEndX, end.y() - halfThickness));
    }

    private Point getControlPoint(Point endpoint, double offsetY) {
        return new Point((start.x() + curveEndX) / 2, endpoint.y() + offsetY);
    }
}
