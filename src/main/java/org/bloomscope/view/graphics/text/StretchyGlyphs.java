package org.bloomscope.view.graphics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.bloomscope.common.markup.TexNode;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Draws brackets, accents and radicals that stretch to fit their content. */
record StretchyGlyphs(double em, ColorRole color) {
    Stroke createStroke() {
        return new Stroke(color, em / 15);
    }

    /**
     * Returns the bracket {@code text} stretched to {@code ascent} and {@code descent}, or empty if it is not
     * stretchable.
     */
    Optional<InlineBox> createBracket(String text, double ascent, double descent) {
        boolean opens = "([{⌊⌈⟨".contains(text);
        double width =
                Math.min(em * 0.62, em * 0.32 + (ascent + descent) * 0.07) + ("{}".contains(text) ? em * 0.1 : 0);
        double spineX = opens ? em * 0.13 : width - em * 0.13;
        double tipPosition = opens ? width - em * 0.08 : em * 0.08;
        double middle = (descent - ascent) / 2;
        GraphicNode glyph = switch (text) {
            case "(", ")" -> createParenthesis(spineX, tipPosition, -ascent, descent);
            case "[", "]" ->
                createPolyline(tipPosition, -ascent, spineX, -ascent, spineX, descent, tipPosition, descent);
            case "⌊", "⌋" -> createPolyline(spineX, -ascent, spineX, descent, tipPosition, descent);
            case "⌈", "⌉" -> createPolyline(tipPosition, -ascent, spineX, -ascent, spineX, descent);
            case "⟨", "⟩" -> createPolyline(tipPosition, -ascent, spineX, middle, tipPosition, descent);
            case "{", "}" ->
                createBrace(
                        -ascent, descent, tipPosition, spineX, (mainAxis, crossAxis) -> new Point(crossAxis, mainAxis));
            case "|" -> createPolyline(width / 2, -ascent, width / 2, descent);
            case "‖" ->
                GraphicNode.Group.of(
                        createPolyline(spineX, -ascent, spineX, descent),
                        createPolyline(tipPosition + em * 0.05, -ascent, tipPosition + em * 0.05, descent));
            default -> InlineBox.EMPTY.node();
        };
        return Optional.of(new InlineBox(width, ascent, descent, glyph))
                .filter(_ -> !glyph.equals(InlineBox.EMPTY.node()));
    }

    /**
     * Returns {@code base} with an accent.
     *
     * @param top the height of the base glyphs
     * @param skew the horizontal offset of the accent from the center of {@code base}
     */
    InlineBox createAccent(TexNode.AccentType mark, InlineBox base, double top, double skew) {
        double width = base.width();
        double middle = width / 2 + skew;
        double halfWidth = Math.max(em * 0.17, width / 2 - em * 0.14);
        double left = middle - halfWidth;
        double right = middle + halfWidth;
        double low = -top - em * 0.11;
        double high = low - em * 0.15;
        double centerY = (low + high) / 2;
        double underlineY = base.descent() + em * 0.1;
        double braceDepth = em * 0.32;
        BiFunction<Double, Double, Point> horizontal = Point::new;
        return switch (mark) {
            case HAT ->
                base.overlayBox(new InlineBox(0, -high, 0, createPolyline(left, low, middle, high, right, low)));
            case BAR ->
                base.overlayBox(new InlineBox(
                        0,
                        -centerY,
                        0,
                        createPolyline(left - em * 0.07, low - em * 0.03, right + em * 0.07, low - em * 0.03)));
            case TILDE ->
                base.overlayBox(new InlineBox(
                        0,
                        -high,
                        0,
                        PathBuilder.from(left - em * 0.03, centerY + em * 0.04)
                                .curveTo(
                                        new Point(middle - halfWidth / 3, high - em * 0.14),
                                        new Point(middle + halfWidth / 3, low + em * 0.14),
                                        new Point(right + em * 0.03, centerY - em * 0.04))
                                .buildOpen(createStroke())));
            case ARROW ->
                base.overlayBox(new InlineBox(
                        0,
                        -high,
                        0,
                        GraphicNode.Group.of(
                                createPolyline(left - em * 0.05, centerY, right + em * 0.05, centerY),
                                createPolyline(
                                        right - em * 0.06,
                                        high - em * 0.02,
                                        right + em * 0.05,
                                        centerY,
                                        right - em * 0.06,
                                        low + em * 0.02))));
            case DOT ->
                base.overlayBox(new InlineBox(
                        0, -high, 0, new GraphicNode.Circle(new Point(middle, centerY), em * 0.065, color)));
            case UNDERLINE ->
                base.overlayBox(new InlineBox(0, 0, underlineY, createPolyline(0, underlineY, width, underlineY)));
            case UNDERBRACE ->
                base.overlayBox(new InlineBox(
                        0,
                        0,
                        underlineY + braceDepth,
                        createBrace(0, width, underlineY, underlineY + braceDepth, horizontal)));
            case OVERBRACE ->
                base.overlayBox(new InlineBox(
                        0, braceDepth - low, 0, createBrace(0, width, low, low - braceDepth, horizontal)));
            case BOX -> {
                Rect frame =
                        new Rect(em * 0.3, -base.ascent(), width, base.ascent() + base.descent()).expand(em * 0.25);
                yield base.translate(em * 0.3, 0)
                        .overlayBox(new InlineBox(
                                frame.getRight() + em * 0.05,
                                -frame.y(),
                                frame.getBottom(),
                                new GraphicNode.Box(frame, em * 0.12, ColorRole.NONE, createStroke())));
            }
        };
    }

    InlineBox createRadical(InlineBox radicand) {
        InlineBox content = radicand.translate(em * 0.66, 0);
        double top = -content.ascent() - em * 0.14;
        double bottom = content.descent() - em * 0.1;
        return new InlineBox(
                        content.width() + em * 0.18,
                        -top,
                        content.descent(),
                        createPolyline(
                                em * 0.04,
                                bottom - em * 0.38,
                                em * 0.16,
                                bottom - em * 0.45,
                                em * 0.34,
                                bottom,
                                em * 0.6,
                                top,
                                content.width() + em * 0.1,
                                top))
                .overlayBox(content);
    }

    /** Returns a filled parenthesis that is thickest at its vertical center. */
    private GraphicNode createParenthesis(double spineX, double tipPosition, double top, double bottom) {
        double outer = tipPosition + (spineX - tipPosition) * 4 / 3;
        double inner = outer + Math.signum(tipPosition - spineX) * em * 0.045;
        double quarter = (bottom - top) / 4;
        return PathBuilder.from(tipPosition, top)
                .curveTo(
                        new Point(outer, top + quarter),
                        new Point(outer, bottom - quarter),
                        new Point(tipPosition, bottom))
                .curveTo(
                        new Point(inner, bottom - quarter),
                        new Point(inner, top + quarter),
                        new Point(tipPosition, top))
                .buildClosed(color, new Stroke(color, em / 20));
    }

    /**
     * Returns a curly brace.
     *
     * @param toPoint maps coordinates along and across the brace to a point
     */
    private GraphicNode createBrace(
            double from,
            double to,
            double tipPosition,
            double cuspPosition,
            BiFunction<Double, Double, Point> toPoint) {
        double stem = (tipPosition + cuspPosition) / 2;
        double middle = (from + to) / 2;
        double curveLength = Math.min(em * 0.3, (to - from) / 4);
        List<GraphicNode> halves = new ArrayList<>();
        for (double end : new double[] {from, to}) {
            double inwardOffset = Math.signum(middle - end) * curveLength;
            Point start = toPoint.apply(end, tipPosition);
            Point straight = toPoint.apply(middle - inwardOffset, stem);
            halves.add(PathBuilder.from(start.x(), start.y())
                    .curveTo(
                            toPoint.apply(end, stem),
                            toPoint.apply(end + inwardOffset / 2, stem),
                            toPoint.apply(end + inwardOffset, stem))
                    .lineTo(straight.x(), straight.y())
                    .curveTo(
                            toPoint.apply(middle - inwardOffset / 2, stem),
                            toPoint.apply(middle, stem),
                            toPoint.apply(middle, cuspPosition))
                    .buildOpen(createStroke()));
        }
        return GraphicNode.Group.of(halves);
    }

    private GraphicNode createPolyline(double... coordinates) {
        return new GraphicNode.Line(
                IntStream.range(0, coordinates.length / 2)
                        .mapToObj(index -> new Point(coordinates[2 * index], coordinates[2 * index + 1]))
                        .toList(),
                createStroke());
    }
}
