package org.bloomscope.export.worksheet;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.export.HtmlTemplate;
import org.bloomscope.web.dom.MathMlWriter;

/**
 * Writes worksheets or their answer key as HTML. Worksheet templates never receive an answer, or the seed that
 * determines the answers.
 */
record WorksheetHtml(Assignment assignment, boolean answerKey) {
    private static final HtmlTemplate PAGES_TEMPLATE = new HtmlTemplate(WorksheetHtml.class, "sheets.html");
    private static final HtmlTemplate PROBLEM_TEMPLATE = new HtmlTemplate(WorksheetHtml.class, "problem.html");
    private static final int MAX_CELLS = 128;
    private static final int MAX_CELLS_PER_ROW = 20;
    private static final int CELLS_PER_WRAPPED_ROW = 16;
    private static final long MAX_CHARACTERS = 100_000_000;

    record Pages(
            String title,
            boolean rightToLeft,
            boolean answerKey,
            String seed,
            String total,
            String styles,
            boolean numbered,
            List<Variant> variants) {}

    record Variant(int variant, List<Section> sections) {}

    record Section(int number, String title, boolean rightToLeft, String points, String body) {}

    /** The template context of a problem. Its statement, questions, options, answers and solution steps are HTML. */
    record Body(
            List<String> statement,
            List<Image> image,
            List<String> hashes,
            List<Row> given,
            List<String> givenLines,
            List<Question> fields,
            List<String> solutionSteps) {}

    record Image(int number, String alt) {}

    record Question(
            String question,
            boolean rightToLeft,
            String tolerance,
            List<Row> array,
            List<String> options,
            boolean line,
            boolean openEnded,
            String answer) {}

    record Row(String name, List<Cell> cells) {}

    record Cell(int index, String value, boolean set, boolean highlighted) {}

    String write(List<List<WorksheetItem>> variants) {
        // Lesson questions are rendered once, since they are the same in every variant and their formulas are slow to
        // typeset.
        List<WorksheetItem> customItems = assignment.lessonQuestions().items();
        int generatedCount = assignment.worksheet().count();
        List<Section> shared = IntStream.range(0, customItems.size())
                .mapToObj(index -> createSection(generatedCount + index + 1, customItems.get(index)))
                .toList();
        if (shared.stream().mapToLong(section -> section.body().length()).sum() * variants.size() > MAX_CHARACTERS) {
            throw new InvalidInputException(
                    "So many variants of that lesson’s questions would be too large for a browser. Make fewer.");
        }
        return PAGES_TEMPLATE.render(new Pages(
                assignment.getHeading(),
                Markup.isRightToLeft(Markup.escape(assignment.getHeading())),
                answerKey,
                answerKey ? Long.toString(assignment.worksheet().seed()) : "",
                assignment.formatTotalPoints(),
                customItems.isEmpty() ? "" : MathMlWriter.getCss() + createImageStyles(variants.getFirst()),
                variants.size() > 1,
                IntStream.range(0, variants.size())
                        .mapToObj(variant -> new Variant(
                                variant + 1,
                                Stream.concat(
                                                IntStream.range(0, generatedCount)
                                                        .mapToObj(index -> createSection(
                                                                index + 1,
                                                                variants.get(variant)
                                                                        .get(index))),
                                                shared.stream())
                                        .toList()))
                        .toList()));
    }

    /** Returns CSS rules that embed each image once, however many variants display it. */
    private static String createImageStyles(List<WorksheetItem> items) {
        return IntStream.rangeClosed(1, items.size())
                .mapToObj(number -> items.get(number - 1)
                        .image()
                        .map(image -> ".picture-" + number + "{content:url(" + image.toDataUrl() + ")}")
                        .orElse(""))
                .collect(Collectors.joining());
    }

    private Section createSection(int number, WorksheetItem item) {
        boolean fitsGrid =
                item.array().stream().mapToInt(range -> range.values().size()).sum() <= MAX_CELLS;
        return new Section(
                number,
                item.title(),
                Markup.isRightToLeft(Markup.escape(item.title())),
                assignment.formatProblemPoints(number),
                PROBLEM_TEMPLATE.render(new Body(
                        item.statement().stream()
                                .map(WorksheetText::toBlockHtml)
                                .toList(),
                        item.image().stream()
                                .map(image -> new Image(number, image.alt()))
                                .toList(),
                        item.hashes(),
                        fitsGrid
                                ? item.array().stream()
                                        .flatMap(range -> createRows(range, true))
                                        .toList()
                                : List.of(),
                        fitsGrid ? List.of() : item.formatArrayLines().toList(),
                        item.fields().stream().map(this::createQuestion).toList(),
                        answerKey
                                ? item.solutionSteps().stream()
                                        .map(WorksheetText::toCalculationHtml)
                                        .toList()
                                : List.of())));
    }

    private Question createQuestion(WorksheetField field) {
        List<Row> array =
                field instanceof WorksheetField.Generated generated && generated.field() instanceof CellsField cells
                        ? createRows(CellRange.of(cells.expected()), answerKey).toList()
                        : List.of();
        String question = field.getQuestion().toInlineHtml();
        boolean rightToLeft = field.getQuestion().isRightToLeft();
        String toleranceText = field instanceof WorksheetField.Custom custom ? custom.describeTolerance() : "";
        if (answerKey) {
            String answer = field.answer().source().isEmpty()
                    ? "No set answer"
                    : field.answer().toInlineHtml();
            return new Question(
                    question,
                    rightToLeft,
                    toleranceText,
                    array,
                    List.of(),
                    false,
                    false,
                    array.isEmpty() ? answer : "");
        }
        boolean isOpenEnded = field instanceof WorksheetField.Custom custom && custom.isOpenEnded();
        List<String> options =
                field.getOptions().stream().map(WorksheetText::toInlineHtml).toList();
        return new Question(
                question,
                rightToLeft,
                toleranceText,
                array,
                options,
                !isOpenEnded && array.isEmpty() && options.isEmpty(),
                isOpenEnded,
                "");
    }

    private static Stream<Row> createRows(CellRange fullRange, boolean filled) {
        return fullRange
                .splitIntoLines(
                        fullRange.values().size() <= MAX_CELLS_PER_ROW ? MAX_CELLS_PER_ROW : CELLS_PER_WRAPPED_ROW)
                .map(range -> new Row(
                        range.firstIndex() == 0 ? range.name() : "",
                        IntStream.range(0, range.values().size())
                                .mapToObj(index -> new Cell(
                                        range.firstIndex() + index,
                                        filled ? range.values().get(index).toString() : "",
                                        filled && range.values().get(index) != 0,
                                        range.highlighted().contains(range.firstIndex() + index)))
                                .toList()));
    }
}
