package org.bloomscope.export.worksheet;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.view.graphics.SvgWriter;

/**
 * Writes Moodle's GIFT format. A GIFT question has a single answer, so each part of a problem becomes a question. The
 * variants of a part share a category, from which a quiz can select one at random.
 */
final class GiftWriter {
    private static final Pattern SPECIAL_CHARACTER = Pattern.compile("[\\\\~=#{}:]");

    /**
     * The answer block of a question. Moodle accepts fewer formats than the app, so {@code instructions} states the
     * required one. Empty {@code lines} denote an essay question.
     */
    record Answers(String instructions, boolean numeric, List<String> lines) {}

    private GiftWriter() {}

    static String write(Assignment assignment, List<List<WorksheetItem>> variants) {
        long seed = assignment.worksheet().seed();
        StringBuilder gift = new StringBuilder("// Bloomscope questions for Moodle, from seed " + seed + "\n\n");
        for (int number = 1; number <= assignment.countProblems(); number++) {
            WorksheetItem firstItem = variants.getFirst().get(number - 1);
            boolean varies = number <= assignment.worksheet().count();
            for (int partIndex = 0; partIndex < firstItem.fields().size(); partIndex++) {
                String name = String.format(
                        Locale.ROOT,
                        "%02d%s %s",
                        number,
                        firstItem.getPartLabel(partIndex),
                        partIndex == 0 ? assignment.formatLabel(number, firstItem) : firstItem.title());
                gift.append("$CATEGORY: " + escapeCategory(assignment.getHeading() + " " + seed) + "/"
                        + escapeCategory(name) + "\n\n");
                for (int variant = 1; variant <= (varies ? variants.size() : 1); variant++) {
                    gift.append(formatQuestion(
                            varies ? name + ", variant " + variant : name,
                            variants.get(variant - 1).get(number - 1),
                            partIndex,
                            assignment.notation()));
                }
            }
        }
        return gift.toString();
    }

    private static String formatQuestion(String name, WorksheetItem item, int partIndex, Notation notation) {
        WorksheetField field = item.fields().get(partIndex);
        Answers answers = switch (field) {
            case WorksheetField.Generated generated ->
                new GiftProblemAnswers(generated.prompt(), notation).formatAnswers(generated.field());
            case WorksheetField.Custom custom -> GiftQuestionAnswers.formatAnswers(custom);
        };
        String image = item.image()
                .map(slideImage -> "<p><img src=\"" + slideImage.toDataUrl() + "\" alt=\""
                        + SvgWriter.escapeXml(slideImage.alt()) + "\"></p>")
                .orElse("");
        Stream<WorksheetText> essayChoices =
                field.getOptions().stream().filter(_ -> answers.lines().isEmpty());
        Stream<WorksheetText> essayModelAnswer = Stream.of(field.answer())
                .filter(answer -> answers.lines().isEmpty() && !answer.source().isEmpty());
        String feedback = formatParagraphs(Stream.concat(essayModelAnswer, item.solutionSteps().stream()));
        return "::" + escape(name) + "::[html]" + formatParagraphs(item.streamGivens()) + escape(image)
                + escape(formatPrompt(field.getQuestion(), answers.instructions()))
                + formatParagraphs(essayChoices)
                + (answers.numeric() ? "{#\n" : "{\n")
                + answers.lines().stream().map(line -> line + "\n").collect(Collectors.joining())
                + (feedback.isEmpty() ? "" : "####" + feedback + "\n")
                + "}\n\n";
    }

    /** The English {@code instructions} get a paragraph of their own after a right-to-left question. */
    private static String formatPrompt(WorksheetText question, String instructions) {
        return question.isRightToLeft()
                ? question.toBlockHtml()
                        + (instructions.isEmpty()
                                ? ""
                                : WorksheetText.ofPlainText(instructions.strip())
                                        .toBlockHtml())
                : "<p>" + question.toInlineHtml() + SvgWriter.escapeXml(instructions) + "</p>";
    }

    /** In a GIFT category, one slash separates levels, so a literal slash is doubled. */
    private static String escapeCategory(String name) {
        return toSingleLine(name).replace("/", "//");
    }

    private static String formatParagraphs(Stream<WorksheetText> texts) {
        return escape(texts.map(WorksheetText::toBlockHtml).collect(Collectors.joining()));
    }

    static String escapeHtml(String text) {
        return escape(SvgWriter.escapeXml(text));
    }

    static String escape(String text) {
        return SPECIAL_CHARACTER.matcher(toSingleLine(text)).replaceAll("\\\\$0");
    }

    /** A blank line would end the question. */
    private static String toSingleLine(String text) {
        return text.replace('\n', ' ').replace('\r', ' ');
    }
}
