package org.bloomscope.lesson.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.text.TextLayout;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.verdict.Verdict;

/** Lays out the text under a slide's figure in one font size: a note, a verdict, a question and its feedback. */
final class Caption {

    static final double FONT_SIZE = 30;

    private static final double MIN_FONT_SIZE = 4;
    private static final double MAX_SPACING = 12;
    private static final double CHOICE_GAP = 32;
    private static final double CHOICE_ROW_GAP = 12;
    private static final double VERDICT_PADDING = 28;

    /** The minimum fraction of the width that text needs in order to be placed beside the choices. */
    private static final double MIN_TEXT_FRACTION = 0.35;

    /** A row of the caption. It is drawn on a box unless {@code background} is {@code NONE}. */
    private record Block(GraphicNode node, double height, ColorRole background, List<Rect> choiceBounds) {

        Block(GraphicNode node, double height) {
            this(node, height, ColorRole.NONE, List.of());
        }
    }

    /** A positioned caption, with the bounds of each of its question's choices. */
    record Layout(GraphicNode node, List<Rect> choiceBounds) {}

    private final double width;
    private final FontSpec font;
    private final FontSpec boldFont;
    private final List<Block> blocks = new ArrayList<>();

    Caption(CardViewModel card, double width, double fontSize) {
        this.width = width;
        font = FontSpec.ofRegular(fontSize);
        boldFont = FontSpec.ofBold(fontSize);
        if (!card.note().isEmpty()) {
            addCentered(layOutText(card.note(), width, font, ColorRole.FOREGROUND), "note");
        }
        card.verdict().ifPresent(this::addVerdict);
        addQuestionAndFeedback(card.question(), card.feedback());
    }

    /** Lays out {@code card} at {@link #FONT_SIZE}, or at the largest smaller size that fits in {@code maxHeight}. */
    static Caption fitToHeight(CardViewModel card, double width, double maxHeight) {
        Caption caption = new Caption(card, width, FONT_SIZE);
        while (caption.getHeight() > maxHeight && caption.font.size() > MIN_FONT_SIZE) {
            caption = new Caption(card, width, caption.font.size() - 1);
        }
        return caption;
    }

    /** Returns the minimum height, which has no spacing between the rows. */
    double getHeight() {
        return blocks.stream().mapToDouble(Block::height).sum();
    }

    /** Centers the caption vertically in {@code bounds}. Spare height becomes spacing and padding. */
    Layout layOut(Rect bounds) {
        long boxCount = blocks.stream()
                .filter(block -> block.background() != ColorRole.NONE)
                .count();
        long spaceCount = blocks.size() - 1 + 2 * boxCount;
        double spacing = Math.clamp((bounds.height() - getHeight()) / (spaceCount + 1.0), 0, MAX_SPACING);
        double y = bounds.getCenter().y() - (getHeight() + spaceCount * spacing) / 2;
        List<GraphicNode> nodes = new ArrayList<>();
        List<Rect> choiceBounds = new ArrayList<>();
        for (Block block : blocks) {
            double padding = block.background() == ColorRole.NONE ? 0 : spacing;
            if (block.background() != ColorRole.NONE) {
                nodes.add(
                        new Box(new Rect(bounds.x(), y, width, block.height() + 2 * padding), 16, block.background()));
            }
            nodes.add(block.node().translate(bounds.x(), y + padding));
            for (Rect choice : block.choiceBounds()) {
                choiceBounds.add(new Rect(bounds.x() + choice.x(), y + choice.y(), choice.width(), choice.height()));
            }
            y += block.height() + 2 * padding + spacing;
        }
        return new Layout(Group.of(nodes), choiceBounds);
    }

    /**
     * Lays out {@code markup} in a figure that is only as wide as its longest line. The lines are balanced, so that the
     * last one is not a single word.
     */
    static Figure layOutText(String markup, double maxWidth, FontSpec font, ColorRole boldColor) {
        Function<Double, TextLayout> layOut =
                width -> new TextLayout(markup, width, font, ColorRole.FOREGROUND, boldColor, false);
        TextLayout widest = layOut.apply(maxWidth);
        double height = widest.toFigure().height();
        double width = Math.min(maxWidth, widest.getUsedWidth() + 1);
        // A displayed formula would shrink instead of wrapping, and a list has no paragraph to balance.
        if (height >= 2 * font.size() && !markup.contains("$$") && !markup.contains("\n")) {
            for (double step = width / 4; step > font.size(); step /= 2) {
                width -= layOut.apply(width - step).toFigure().height() <= height ? step : 0;
            }
            width = Math.min(width, layOut.apply(width).getUsedWidth() + 1);
        }
        return layOut.apply(width).toFigure();
    }

    private void addCentered(Figure figure, String id) {
        blocks.add(new Block(figure.toNodeAt((width - figure.width()) / 2, 0).withId(id), figure.height()));
    }

    /**
     * Places the choices beside the text if that needs less height than placing them under it. Their x-coordinate
     * depends only on their width, so that they do not move sideways when feedback replaces the question.
     */
    private void addQuestionAndFeedback(Optional<QuestionViewModel> question, Optional<GradeFeedback> feedback) {
        ChoiceRow choices = new ChoiceRow(question.map(ChoiceRow::listOptions).orElse(List.of()), width, font);
        double textWidth = width - choices.getWidth() - CHOICE_GAP;
        boolean isCentered = choices.isEmpty() || textWidth < width * MIN_TEXT_FRACTION;
        Figure text = layOutQuestionText(question, feedback, width, isCentered);
        if (text.nodes().isEmpty() && choices.isEmpty()) {
            return;
        }
        Point textPosition = new Point(isCentered ? (width - text.width()) / 2 : 0, 0);
        Point choicePosition =
                new Point((width - choices.getWidth()) / (isCentered ? 2 : 1), text.height() + CHOICE_ROW_GAP);
        double height = choices.isEmpty() ? text.height() : choicePosition.y() + choices.getHeight();
        if (!isCentered) {
            Figure narrowText = layOutQuestionText(question, feedback, textWidth, false);
            if (narrowText.height() < height) {
                text = narrowText;
                height = Math.max(text.height(), choices.getHeight());
                textPosition = new Point(0, (height - text.height()) / 2);
                choicePosition = new Point(width - choices.getWidth(), (height - choices.getHeight()) / 2);
            }
        }
        List<Rect> choiceBounds = choices.getBoundsAt(choicePosition);
        GraphicNode node =
                Group.of(text.toNodeAt(textPosition.x(), textPosition.y()), choices.toNodeAt(choicePosition));
        blocks.add(
                new Block(question.isPresent() ? node.withId("question") : node, height, ColorRole.NONE, choiceBounds));
    }

    private Figure layOutQuestionText(
            Optional<QuestionViewModel> question, Optional<GradeFeedback> feedback, double maxWidth, boolean centered) {
        Figure empty = new Figure(0, 0, List.of());
        Figure questionText = question.map(QuestionViewModel::text)
                .filter(text -> !text.isEmpty())
                .map(text -> layOutText(text, maxWidth, boldFont, ColorRole.FOREGROUND))
                .orElse(empty);
        Figure feedbackText = feedback.map(grade -> layOutText(grade.toMarkup(), maxWidth, font, getColor(grade)))
                .orElse(empty);
        double textWidth = Math.max(questionText.width(), feedbackText.width());
        double alignment = centered ? 0.5 : 0;
        List<GraphicNode> nodes = new ArrayList<>();
        if (!questionText.nodes().isEmpty()) {
            nodes.add(questionText
                    .toNodeAt((textWidth - questionText.width()) * alignment, 0)
                    .withId("question-text"));
        }
        if (!feedbackText.nodes().isEmpty()) {
            nodes.add(feedbackText
                    .toNodeAt((textWidth - feedbackText.width()) * alignment, questionText.height())
                    .withId("mark"));
        }
        return new Figure(textWidth, questionText.height() + feedbackText.height(), nodes);
    }

    private static ColorRole getColor(GradeFeedback feedback) {
        return switch (feedback.result()) {
            case CORRECT -> ColorRole.CORRECT;
            case INCORRECT -> ColorRole.INCORRECT;
            case UNGRADED -> ColorRole.ACCENT;
        };
    }

    private void addVerdict(Verdict verdict) {
        ColorRole background = switch (verdict.tone()) {
            case QUIET, CHANGED, ANSWER -> verdict.isError() ? ColorRole.ERROR_BACKGROUND : ColorRole.NONE;
            case POSSIBLY -> ColorRole.POSSIBLY_BACKGROUND;
            case DEFINITELY_NOT -> verdict.isError() ? ColorRole.ERROR_BACKGROUND : ColorRole.NOT_BACKGROUND;
        };
        double padding = background == ColorRole.NONE ? 0 : VERDICT_PADDING;
        double labelWidth =
                verdict.isCaptioned() ? font.measureWidth(Verdict.FILTER_ANSWER_LABEL) + VERDICT_PADDING : 0;
        double textWidth = width - 2 * padding - labelWidth;
        Figure headline = layOutText(Markup.escape(verdict.headline()), textWidth, boldFont, ColorRole.FOREGROUND);
        String detailMarkup = Markup.joinSentences(
                verdict.label().isEmpty() ? "" : "**" + Markup.escape(verdict.label()) + ".**",
                Markup.escape(verdict.groundTruth()));
        Figure detail = detailMarkup.isEmpty()
                ? new Figure(0, 0, List.of())
                : layOutText(detailMarkup, textWidth, font, verdict.isError() ? ColorRole.ERROR : ColorRole.FOREGROUND);
        List<GraphicNode> nodes = new ArrayList<>();
        double y = 0;
        for (Figure line : List.of(headline, detail)) {
            if (verdict.isCaptioned()) {
                String label = y == 0 ? Verdict.FILTER_ANSWER_LABEL : Verdict.GROUND_TRUTH_LABEL;
                nodes.add(new TextLayout(label, labelWidth, font, ColorRole.MUTED)
                        .toFigure()
                        .toNodeAt(padding, y));
            }
            nodes.add(line.toNodeAt(verdict.isCaptioned() ? padding + labelWidth : (width - line.width()) / 2, y));
            y += line.height();
        }
        blocks.add(new Block(Group.of(nodes).withId("verdict"), y, background, List.of()));
    }
}
