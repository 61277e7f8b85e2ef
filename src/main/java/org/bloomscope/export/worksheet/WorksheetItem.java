package org.bloomscope.export.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.script.model.SlideImage;
import org.bloomscope.view.messages.exercise.ProblemText;

/**
 * One worksheet problem, either generated from a seed or written by the teacher.
 *
 * @param hashes one line for each hash formula, or for each key's hash values
 * @param array the current cells of the filter, one range per table
 * @param problemData the problem as plain data, for JSON output
 */
public record WorksheetItem(
        String type,
        String title,
        List<WorksheetText> statement,
        Optional<SlideImage> image,
        List<String> hashes,
        List<CellRange> array,
        List<WorksheetField> fields,
        List<WorksheetText> solutionSteps,
        Object problemData) {
    static final int CELLS_PER_LINE = 32;

    static WorksheetItem of(ExerciseType type, Problem problem, Notation notation) {
        ProblemText problemText = ProblemText.of(problem, notation);
        List<AnswerField> answerFields = problem.createFields();
        return new WorksheetItem(
                type.getTypeName(),
                type.getTitle(),
                List.of(WorksheetText.ofPlainText(problemText.statement())),
                Optional.empty(),
                problemText.hashes(),
                problemText.array().isEmpty() ? List.of() : List.of(CellRange.of(problemText.array())),
                IntStream.range(0, answerFields.size())
                        .<WorksheetField>mapToObj(index -> new WorksheetField.Generated(
                                problemText.prompts().get(index), answerFields.get(index)))
                        .toList(),
                problemText.solutionSteps().stream()
                        .map(WorksheetText::ofPlainText)
                        .toList(),
                problem);
    }

    /** Returns the model answer as plain data. */
    public Object getAnswer() {
        return problemData instanceof Problem problem
                ? problem.computeAnswer()
                : fields.getFirst().answer().toPlainText();
    }

    /** Returns the problem as plain text, without its answer. */
    public String toPlainText() {
        List<String> lines =
                new ArrayList<>(streamGivens().map(WorksheetText::toPlainText).toList());
        for (WorksheetField field : fields) {
            lines.add(field.getQuestion().toPlainText());
            field.getOptions().forEach(option -> lines.add("- " + option.toPlainText()));
        }
        return String.join("\n", lines);
    }

    /** Returns all the information given to the student, except the image. */
    Stream<WorksheetText> streamGivens() {
        return Stream.concat(
                statement.stream(),
                Stream.concat(hashes.stream(), formatArrayLines()).map(WorksheetText::ofPlainText));
    }

    Stream<String> formatArrayLines() {
        return array.stream()
                .flatMap(range -> range.splitIntoLines(CELLS_PER_LINE))
                .map(CellRange::toText);
    }

    /** Returns the letter that labels the field at {@code fieldIndex}, or "" if there is only one field. */
    String getPartLabel(int fieldIndex) {
        return fields.size() == 1 ? "" : String.valueOf((char) ('a' + fieldIndex));
    }
}
