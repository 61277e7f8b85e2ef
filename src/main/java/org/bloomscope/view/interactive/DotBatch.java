package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;

/**
 * Collects keys as dots and draws all dots of one style as a single node. Members are square and other keys are round.
 */
final class DotBatch {
    private static final double GOLDEN_RATIO = 0.6180339887;

    private record DotStyle(ColorRole color, boolean square, double size) {}

    private final Map<DotStyle, List<Point>> dots = new LinkedHashMap<>();
    private final List<GraphicNode> labels = new ArrayList<>();
    private final ProbeAnimation animation;
    private final FontSpec font;
    private final LabelAbbreviator abbreviator;

    /** Defines the start area of the dots and their size while moving. */
    private final DotGridLayout source;

    DotBatch(ProbeAnimation animation, DotGridLayout source, FontSpec font, LabelAbbreviator abbreviator) {
        this.animation = animation;
        this.source = source;
        this.font = font;
        this.abbreviator = abbreviator;
    }

    /** Adds the keys that match {@code predicate}, each at its current position on the way to {@code dotGrid}. */
    void addAnimatedKeys(Predicate<CheckedKey> predicate, DotGridLayout dotGrid) {
        for (int index = 0, slotIndex = 0;
                index < animation.keys().size() && animation.getProgress(index) > 0;
                index++) {
            CheckedKey key = animation.keys().get(index);
            if (!predicate.test(key)) {
                continue;
            }
            Point end = dotGrid.getDotCenter(slotIndex++);
            double progress = animation.getProgress(index);
            if (progress >= 1) {
                addDot(
                        key,
                        key.isMember()
                                ? ColorRole.ACCENT
                                : !key.hasPassed()
                                        ? ColorRole.EDGE
                                        : key.isNonMember() ? ColorRole.ERROR : ColorRole.POSSIBLY,
                        end,
                        dotGrid.getDotSize());
                addLabel(key, end, dotGrid);
            } else {
                Point start = source.bounds().getRelativePoint(index * GOLDEN_RATIO % 1, 0);
                Point position = new Point(
                        start.interpolate(end, progress).x(),
                        start.interpolate(end, progress * progress).y());
                addDot(key, key.isMember() ? ColorRole.ACCENT : ColorRole.MUTED, position, source.getDotSize());
            }
        }
    }

    GraphicNode toNode() {
        List<GraphicNode> nodes = new ArrayList<>();
        dots.forEach((style, centers) -> nodes.add(
                style.square()
                        ? PathBuilder.ofBoxes(
                                centers.stream()
                                        .map(center ->
                                                Rect.fromCenter(center, style.size() * 0.92, style.size() * 0.92))
                                        .toList(),
                                style.color())
                        : PathBuilder.ofDots(centers, style.size(), style.color())));
        return Group.of(Group.of(nodes), Group.of(labels));
    }

    private void addDot(CheckedKey key, ColorRole color, Point center, double size) {
        dots.computeIfAbsent(new DotStyle(color, key.isMember(), size), _ -> new ArrayList<>())
                .add(center);
    }

    private void addLabel(CheckedKey key, Point center, DotGridLayout dotGrid) {
        if (dotGrid.labelWidth() > 0) {
            String label = abbreviator.abbreviateToFit(
                    key.key(), text -> font.measureWidth(text) <= dotGrid.labelWidth() - font.size() / 2);
            labels.add(Text.ofLeftAligned(
                    label, center.x() + dotGrid.pitch() * 0.62, center.y(), font, ColorRole.FOREGROUND));
        }
    }
}
