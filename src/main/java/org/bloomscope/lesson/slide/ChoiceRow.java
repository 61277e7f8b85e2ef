package org.bloomscope.lesson.slide;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel.Option;
import org.bloomscope.lesson.viewmodel.QuestionViewModel.OptionStyle;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Lays out a question's choices as outlined boxes, in as many rows as the width requires. */
final class ChoiceRow {

    private static final double GAP = 12;

    private final List<GraphicNode> nodes = new ArrayList<>();
    private final List<Rect> choiceBounds = new ArrayList<>();

    ChoiceRow(List<Option> options, double maxWidth, FontSpec font) {
        double padding = font.size() * 0.6;
        double x = 0;
        double y = 0;
        for (Option option : options) {
            // A mark replaces the number key in the same width, so the choices do not move when one is graded.
            double markWidth = font.size() * 1.1;
            Figure text = Caption.layOutText(
                    option.text(),
                    maxWidth - 2 * padding - markWidth,
                    FontSpec.ofBold(font.size()),
                    ColorRole.FOREGROUND);
            double width = text.width() + 2 * padding + markWidth;
            if (x > 0 && x + width > maxWidth) {
                x = 0;
                y = getHeight() + GAP / 2;
            }
            Rect bounds = new Rect(x, y, width, text.height() + font.size() * 0.6);
            double centerY = bounds.getCenter().y();
            String mark = switch (option.style()) {
                case CORRECT -> "✓";
                case INCORRECT -> "≠";
                case PLAIN -> option.key();
            };
            nodes.add(drawBox(option, bounds));
            nodes.add(Text.ofLeftAligned(mark, x + padding, centerY, font, ColorRole.MUTED));
            nodes.add(text.toNodeAt(x + padding + markWidth * (mark.isEmpty() ? 0.5 : 1), centerY - text.height() / 2));
            choiceBounds.add(bounds);
            x += width + GAP;
        }
    }

    /** Returns the choices of {@code question}, or its text response as one selected choice if it has none. */
    static List<Option> listOptions(QuestionViewModel question) {
        return question.options().isEmpty()
                        && question.isPending()
                        && !question.response().isBlank()
                ? List.of(new Option(
                        Markup.escape(question.response()), question.response(), "", true, OptionStyle.PLAIN))
                : question.options();
    }

    boolean isEmpty() {
        return choiceBounds.isEmpty();
    }

    double getWidth() {
        return choiceBounds.stream().mapToDouble(Rect::getRight).max().orElse(0);
    }

    double getHeight() {
        return choiceBounds.stream().mapToDouble(Rect::getBottom).max().orElse(0);
    }

    GraphicNode toNodeAt(Point position) {
        return Group.of(nodes).translate(position.x(), position.y());
    }

    List<Rect> getBoundsAt(Point position) {
        return choiceBounds.stream()
                .map(bounds ->
                        new Rect(position.x() + bounds.x(), position.y() + bounds.y(), bounds.width(), bounds.height()))
                .toList();
    }

    private static GraphicNode drawBox(Option option, Rect bounds) {
        return switch (option.style()) {
            case CORRECT -> new Box(bounds, 14, ColorRole.CORRECT_BACKGROUND, new Stroke(ColorRole.CORRECT, 3));
            case INCORRECT ->
                new Box(bounds, 14, ColorRole.NONE, new Stroke(ColorRole.INCORRECT, 2.5).withDashes(7, 5));
            case PLAIN ->
                option.selected()
                        ? new Box(bounds, 14, ColorRole.ACCENT_BACKGROUND, new Stroke(ColorRole.ACCENT, 5))
                        : new Box(bounds, 14, ColorRole.NONE, new Stroke(ColorRole.ACCENT, 2));
        };
    }
}
