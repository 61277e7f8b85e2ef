package org.bloomscope.view.chart.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Draws the client and store icons of the traffic diagram. Each icon is defined on a 24 by 24 grid. */
final class SystemIcon {
    private static final double GRID_SIZE = 24;

    private final Rect bounds;
    private final Stroke stroke;
    private final ColorRole background;
    private final List<GraphicNode> nodes = new ArrayList<>();

    SystemIcon(Rect bounds, ColorRole color, ColorRole background) {
        this.bounds = bounds;
        this.background = background;
        stroke = new Stroke(color, Math.max(1.5, bounds.width() / 20));
    }

    GraphicNode drawClient(UseCase useCase) {
        return drawIcon(
                switch (useCase) {
                    case SIGNUP -> this::drawForm;
                    case LINKS -> this::drawBrowser;
                    case STORAGE -> this::drawMagnifier;
                    case CACHE -> this::drawPeople;
                    case FEED -> this::drawPhone;
                });
    }

    GraphicNode drawStore(UseCase useCase) {
        return drawIcon(
                switch (useCase) {
                    case SIGNUP -> this::drawDatabase;
                    case LINKS -> this::drawServer;
                    case STORAGE -> this::drawFiles;
                    case CACHE -> this::drawDisk;
                    case FEED -> this::drawClock;
                });
    }

    private GraphicNode drawIcon(Runnable painter) {
        painter.run();
        return GraphicNode.Group.of(nodes);
    }

    private void drawForm() {
        drawBox(2, 1, 20, 22, 3);
        drawCircle(12, 7, 2.5);
        drawBox(6, 12, 12, 4, 1);
        drawLine(9, 19.5, 15, 19.5);
    }

    private void drawBrowser() {
        drawBox(0, 3, 24, 18, 3);
        drawLine(0, 9, 24, 9);
        drawLine(3.5, 6, 4, 6);
        drawLine(8, 6, 20, 6);
        drawLine(5, 13, 19, 13);
        drawLine(5, 17, 13, 17);
    }

    private void drawMagnifier() {
        drawLine(15, 15, 22, 22);
        drawCircle(10, 10, 8);
    }

    private void drawPeople() {
        for (double[] head : new double[][] {{17, 6}, {8, 9}}) {
            double x = head[0];
            double y = head[1];
            nodes.add(PathBuilder.from(toPixel(x - 7, 0).x(), toPixel(0, y + 13).y())
                    .curveTo(toPixel(x - 7, y + 4), toPixel(x + 7, y + 4), toPixel(x + 7, y + 13))
                    .buildClosed(background, stroke));
            drawCircle(x, y, 3.6);
        }
    }

    private void drawPhone() {
        drawBox(4, 0, 16, 24, 3);
        drawBox(7.5, 4, 9, 6, 1);
        drawLine(7.5, 13.5, 16.5, 13.5);
        drawLine(7.5, 17, 16.5, 17);
        drawLine(7.5, 20.5, 12, 20.5);
    }

    private void drawDatabase() {
        drawLine(2, 4.5, 2, 19.5);
        drawLine(22, 4.5, 22, 19.5);
        drawArc(4.5, -4.5);
        DoubleStream.of(4.5, 12, 19.5).forEach(y -> drawArc(y, 4.5));
    }

    private void drawServer() {
        DoubleStream.of(1.5, 8.5, 15.5).forEach(y -> {
            drawBox(1, y, 22, 7, 2);
            drawLine(5, y + 3.5, 5.5, y + 3.5);
            drawLine(12, y + 3.5, 19, y + 3.5);
        });
    }

    private void drawFiles() {
        for (int file = 0; file < UseCase.STORAGE.getStoreCount(); file++) {
            drawBox(file % 3 * 9, file < 3 ? 2 : 13.5, 6, 8.5, 1);
        }
    }

    private void drawDisk() {
        drawBox(2, 0.5, 20, 23, 3);
        drawCircle(12, 10, 6.5);
        drawCircle(12, 10, 0.8);
        drawLine(6, 20, 10, 14.5);
    }

    private void drawClock() {
        drawCircle(12, 12, 11);
        drawLine(12, 5.5, 12, 12);
        drawLine(12, 12, 16.5, 15);
    }

    private void drawArc(double y, double controlOffset) {
        nodes.add(PathBuilder.from(toPixel(2, y).x(), toPixel(2, y).y())
                .curveTo(toPixel(2, y + controlOffset), toPixel(22, y + controlOffset), toPixel(22, y))
                .buildOpen(stroke));
    }

    private void drawBox(double x, double y, double width, double height, double radius) {
        Point corner = toPixel(x, y);
        nodes.add(new Box(
                new Rect(corner.x(), corner.y(), scaleLength(width), scaleLength(height)),
                scaleLength(radius),
                background,
                stroke));
    }

    private void drawCircle(double x, double y, double radius) {
        nodes.add(new Circle(toPixel(x, y), scaleLength(radius), background, stroke));
    }

    private void drawLine(double fromX, double fromY, double toX, double toY) {
        nodes.add(new Line(List.of(toPixel(fromX, fromY), toPixel(toX, toY)), stroke));
    }

    private Point toPixel(double x, double y) {
        return bounds.getRelativePoint(x / GRID_SIZE, y / GRID_SIZE);
    }

    private double scaleLength(double length) {
        return length * bounds.width() / GRID_SIZE;
    }
}
