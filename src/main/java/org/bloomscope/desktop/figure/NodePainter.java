package org.bloomscope.desktop.figure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Shear;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Palette;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one JavaFX node in sync with one {@link GraphicNode}. Reuses the JavaFX node, and skips the update if nothing
 * has changed.
 */
final class NodePainter {
    /**
     * Groups with more children than this are cached as a bitmap, which is cheaper to redraw when lines move over them
     * on every frame.
     */
    private static final int BITMAP_CACHE_THRESHOLD = 64;

    /** A box with at least this corner radius is large enough that a cached bitmap is cheaper than rasterizing it. */
    private static final double MIN_CACHED_RADIUS = 5;

    /**
     * The style shared by all nodes of a figure. {@code accessibleTextProvider} maps the id of a named box to its
     * accessible text.
     */
    record Style(Palette palette, UnaryOperator<String> accessibleTextProvider) {}

    private static final Map<String, Color> COLOR_CACHE = new HashMap<>();

    // Unused painters are retained when a group shrinks, because node creation dominates the cost of a resize.
    private final List<NodePainter> children = new ArrayList<>(0);
    private Style style;
    private @Nullable GraphicNode lastGraphic;
    private @Nullable Node node;

    NodePainter(Style style) {
        this.style = style;
    }

    Node update(GraphicNode graphic, Style newStyle) {
        if (node != null && newStyle.equals(style) && graphic.equals(lastGraphic)) {
            return node;
        }
        style = newStyle;
        if (node != null && lastGraphic instanceof GraphicNode.Identified oldNamed) {
            if (!(graphic instanceof GraphicNode.Identified)) {
                node.setId(null);
            }
            if (!oldNamed.state().isEmpty()
                    && !(graphic instanceof GraphicNode.Identified newNamed
                            && newNamed.state().equals(oldNamed.state()))) {
                NodeUtils.setPseudoClass(node, oldNamed.state(), false);
            }
        }
        lastGraphic = graphic;
        node = paintNode(graphic);
        return node;
    }

    private Node paintNode(GraphicNode graphic) {
        return switch (graphic) {
            case GraphicNode.Box box -> paintBox(box);
            case GraphicNode.Circle disc -> paintDisc(disc);
            case GraphicNode.Line line -> paintLine(line);
            case GraphicNode.Path path -> paintPath(path);
            case GraphicNode.Text text -> paintText(text);
            case GraphicNode.Image image -> paintImage(image);
            case GraphicNode.Group group -> paintGroup(group);
            case GraphicNode.Identified named -> paintNamed(named);
        };
    }

    private Node paintBox(GraphicNode.Box box) {
        Rectangle shape = reuseOrCreate(Rectangle.class, AccessibleRectangle::new);
        Rect bounds = box.bounds();
        shape.setX(bounds.x());
        shape.setY(bounds.y());
        shape.setWidth(bounds.width());
        shape.setHeight(bounds.height());
        shape.setArcWidth(2 * box.radius());
        shape.setArcHeight(2 * box.radius());
        // Square corners need no antialiasing, which dominates the cost of drawing thousands of boxes.
        shape.setSmooth(box.radius() > 0);
        shape.setCache(box.radius() >= MIN_CACHED_RADIUS);
        return applyFillAndStroke(shape, box.fill(), box.stroke());
    }

    private Node paintDisc(GraphicNode.Circle disc) {
        Circle shape = reuseOrCreate(Circle.class, Circle::new);
        shape.setCenterX(disc.center().x());
        shape.setCenterY(disc.center().y());
        shape.setRadius(disc.radius());
        return applyFillAndStroke(shape, disc.fill(), disc.stroke());
    }

    private Node paintLine(GraphicNode.Line line) {
        Polyline shape = reuseOrCreate(Polyline.class, Polyline::new);
        shape.getPoints()
                .setAll(line.points().stream()
                        .flatMap(point -> Stream.of(point.x(), point.y()))
                        .toList());
        return applyFillAndStroke(shape, ColorRole.NONE, line.stroke());
    }

    private Node paintPath(GraphicNode.Path path) {
        SVGPath shape = reuseOrCreate(SVGPath.class, SVGPath::new);
        shape.setContent(path.data());
        return applyFillAndStroke(shape, path.fill(), path.stroke());
    }

    private Node paintText(GraphicNode.Text text) {
        Text shape = reuseOrCreate(Text.class, Text::new);
        Point position = text.position();
        // The software renderer rasterizes scaled text glyph by glyph, on every frame in which something moves over it.
        shape.setCache(true);
        shape.setText(text.text());
        shape.setFont(toFont(text.font()));
        shape.setFill(toColor(text.color()));
        double anchorFraction = text.anchor().getWidthFraction();
        shape.setX(
                anchorFraction == 0
                        ? position.x()
                        : position.x()
                                - anchorFraction * shape.getLayoutBounds().getWidth());
        shape.setY(text.getBaseline());
        if (text.degrees() != 0 || text.scaleY() != 1) {
            shape.getTransforms()
                    .setAll(
                            new Rotate(text.degrees(), position.x(), position.y()),
                            new Scale(1, text.scaleY(), position.x(), position.y()));
        } else {
            shape.getTransforms().clear();
        }
        if (text.font().face() == FontSpec.Face.ITALIC) {
            shape.getTransforms().add(new Shear(-FontSpec.SLANT, 0, position.x(), text.getBaseline()));
        }
        if (text.length() > 0) {
            shape.getTransforms()
                    .add(new Scale(
                            text.length() / Math.max(1, shape.getLayoutBounds().getWidth()),
                            1,
                            position.x(),
                            position.y()));
        }
        return shape;
    }

    private Node paintImage(GraphicNode.Image image) {
        ImageView view = reuseOrCreate(ImageView.class, ImageView::new);
        if (!image.url().equals(view.getUserData())) {
            view.setUserData(image.url());
            view.setImage(new Image(image.url()));
        }
        Rect bounds = image.bounds();
        view.setX(bounds.x());
        view.setY(bounds.y());
        view.setFitWidth(bounds.width());
        view.setFitHeight(bounds.height());
        view.setAccessibleText(image.alt());
        return view;
    }

    private Node paintGroup(GraphicNode.Group group) {
        Group layer = reuseOrCreate(Group.class, Group::new);
        layer.setAutoSizeChildren(false);
        layer.setTranslateX(group.offsetX());
        layer.setTranslateY(group.offsetY());
        layer.setOpacity(group.opacity());
        int count = group.nodes().size();
        layer.setCache(count > BITMAP_CACHE_THRESHOLD);
        List<Node> childNodes = layer.getChildren();
        if (childNodes.size() > count) {
            layer.getChildren().remove(count, childNodes.size());
        }
        List<Node> added = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (i == children.size()) {
                children.add(new NodePainter(style));
            }
            Node child = children.get(i).update(group.nodes().get(i), style);
            if (i >= childNodes.size()) {
                added.add(child);
            } else if (!childNodes.get(i).equals(child)) {
                childNodes.set(i, child);
            }
        }
        if (!added.isEmpty()) {
            childNodes.addAll(added);
        }
        return layer;
    }

    private Node paintNamed(GraphicNode.Identified named) {
        Node inner = paintNode(named.node());
        if (!named.id().equals(inner.getId())) {
            // No style class is added, because JavaFX would match every class rule against each of thousands of cells.
            inner.setId(named.id());
            if (inner instanceof Rectangle) {
                inner.setAccessibleRole(AccessibleRole.TEXT);
            }
        }
        if (!named.state().isEmpty()) {
            NodeUtils.setPseudoClass(inner, named.state(), true);
        }
        return inner;
    }

    private static Font toFont(FontSpec fontSpec) {
        return Font.font(
                fontSpec.face() == FontSpec.Face.CODE ? "Monospaced" : fontSpec.bold() ? "Inter Semi Bold" : "Inter",
                fontSpec.size());
    }

    private <T extends Node> T reuseOrCreate(Class<T> type, Supplier<T> factory) {
        if (type.isInstance(node)) {
            return type.cast(node);
        }
        children.clear();
        return factory.get();
    }

    private Shape applyFillAndStroke(Shape shape, ColorRole fill, Stroke stroke) {
        shape.setFill(toColor(fill));
        shape.setStroke(toColor(stroke.color()));
        if (stroke.color() != ColorRole.NONE) {
            shape.setStrokeWidth(stroke.width());
            shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
            shape.setStrokeLineCap(stroke.isDashed() ? StrokeLineCap.BUTT : StrokeLineCap.ROUND);
            shape.getStrokeDashArray().setAll(stroke.isDashed() ? List.of(stroke.dash(), stroke.gap()) : List.of());
        }
        return shape;
    }

    private @Nullable Color toColor(ColorRole colorRole) {
        return colorRole == ColorRole.NONE
                ? null
                : COLOR_CACHE.computeIfAbsent(style.palette().getColor(colorRole), Color::web);
    }

    /** A rectangle that computes its accessible text on demand, because a figure may have thousands. */
    private final class AccessibleRectangle extends Rectangle {
        @Override
        public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
            return attribute == AccessibleAttribute.TEXT && getId() != null
                    ? style.accessibleTextProvider().apply(getId())
                    : super.queryAccessibleAttribute(attribute, parameters);
        }
    }
}
