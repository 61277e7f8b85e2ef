package org.bloomscope.web.dom;

import static org.bloomscope.view.graphics.SvgWriter.formatNumber;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode.Path;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Encodes rectangles of one color as a single path with short path data. */
final class BoxPathEncoder {
    /** One rectangle in the output of {@link PathBuilder#ofBoxes}. */
    private static final Pattern BOX = Pattern.compile("M([-\\d.]+) ([-\\d.]+)h([\\d.]+)v([\\d.]+)h-[\\d.]+Z");

    /** The maximum rounding error between two edges that were formatted with two decimal places. */
    private static final double EDGE_TOLERANCE = 0.016;

    /** A dashed stroke has butt caps. This dash is longer than any figure, so the stroke is solid. */
    private static final double SOLID_DASH_LENGTH = 9999;

    private BoxPathEncoder() {}

    /** Returns {@code path} re-encoded if it consists only of filled rectangles, and unchanged otherwise. */
    static Path compactPath(Path path) {
        if (!path.stroke().equals(Stroke.NONE)) {
            return path;
        }
        List<Rect> boxes = new ArrayList<>();
        Matcher matcher = BOX.matcher(path.data());
        int parsedLength = 0;
        while (matcher.find() && matcher.start() == parsedLength) {
            boxes.add(new Rect(
                    Double.parseDouble(matcher.group(1)),
                    Double.parseDouble(matcher.group(2)),
                    Double.parseDouble(matcher.group(3)),
                    Double.parseDouble(matcher.group(4))));
            parsedLength = matcher.end();
        }
        return boxes.isEmpty() || parsedLength < path.data().length() ? path : encodeBoxes(boxes, 0, path.fill());
    }

    /** Encodes the non-empty list {@code boxes}. {@code radius} must be less than half of each width and height. */
    static Path encodeBoxes(List<Rect> boxes, double radius, ColorRole fill) {
        if (radius > 0) {
            // The round joins of the stroke, which page.css sets, form the corners of the inset rectangles.
            List<Rect> insetBoxes = boxes.stream()
                    .map(box -> new Rect(
                            box.x() + radius, box.y() + radius, box.width() - 2 * radius, box.height() - 2 * radius))
                    .toList();
            return new Path(PathBuilder.ofBoxes(insetBoxes, fill).data(), fill, new Stroke(fill, 2 * radius));
        }
        double height = boxes.getFirst().height();
        return boxes.stream().allMatch(box -> Math.abs(box.height() - height) < EDGE_TOLERANCE)
                ? encodeAsSegments(boxes, height, fill)
                : PathBuilder.ofBoxes(boxes, fill);
    }

    /** Encodes each run of adjacent boxes as one horizontal segment whose stroke width is {@code height}. */
    private static Path encodeAsSegments(List<Rect> boxes, double height, ColorRole fill) {
        StringBuilder data = new StringBuilder();
        double currentX = 0;
        int index = 0;
        while (index < boxes.size()) {
            Rect first = boxes.get(index);
            boolean continuesRow = index > 0 && boxes.get(index - 1).y() == first.y();
            double right = first.x() + first.width();
            for (index++; index < boxes.size(); index++) {
                Rect next = boxes.get(index);
                if (next.y() != first.y() || Math.abs(next.x() - right) > EDGE_TOLERANCE) {
                    break;
                }
                right = next.x() + next.width();
            }
            // Relative coordinates are differences of rounded values, so rounding errors do not accumulate.
            double left = roundCoordinate(first.x());
            data.append(
                    continuesRow
                            ? "m" + formatNumber(left - currentX) + " 0"
                            : "M" + formatNumber(left) + " " + formatNumber(first.y() + height / 2));
            currentX = roundCoordinate(right);
            data.append('h').append(formatNumber(currentX - left));
        }
        return new Path(data.toString(), ColorRole.NONE, new Stroke(fill, height).withDashes(SOLID_DASH_LENGTH, 0));
    }

    private static double roundCoordinate(double value) {
        return Math.floor(value * 10 + 0.5) / 10;
    }
}
