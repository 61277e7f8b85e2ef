package org.bloomscope.export.worksheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.exercise.problem.RateProblem;
import org.bloomscope.exercise.problem.SizeProblem;
import org.bloomscope.view.messages.exercise.FeedbackMessages;
import org.junit.jupiter.api.Test;

/**
 * Grades answers to the exported questions by Moodle's rules: the first matching line applies, and an asterisk is a
 * wildcard.
 */
class GiftWriterTest {
    private static final Pattern LINE = Pattern.compile("(?m)^=(%0%)?([^#\n]+)(?:#(.*))?$");

    private record AnswerLine(boolean correct, String pattern, String feedback) {
        boolean matchesAnswer(String answer) {
            if (pattern.matches("[0-9.]+:0")) {
                return Double.parseDouble(answer) == Double.parseDouble(pattern.replace(":0", ""));
            }
            String[] bounds = pattern.split("\\.\\.", -1);
            return bounds.length == 2
                    ? Double.parseDouble(bounds[0]) <= Double.parseDouble(answer)
                            && Double.parseDouble(answer) <= Double.parseDouble(bounds[1])
                    : answer.matches(pattern.replace("*", ".*"));
        }
    }

    private static List<String> exportQuestions(ExerciseType type, Problem problem) {
        Assignment assignment = new Assignment(
                "", List.of(), new Worksheet(0, 1, 1, List.of(type)), LessonQuestions.NONE, Notation.DEFAULT);
        return Stream.of(GiftWriter.write(
                                assignment, List.of(List.of(WorksheetItem.of(type, problem, Notation.DEFAULT))))
                        .split("\n\n", -1))
                .filter(block -> block.startsWith("::"))
                .toList();
    }

    private static List<AnswerLine> parseAnswerLines(String question) {
        return LINE.matcher(question)
                .results()
                .map(line -> new AnswerLine(line.group(1) == null, line.group(2), Objects.toString(line.group(3), "")))
                .toList();
    }

    private static AnswerLine gradeAnswer(String question, String answer) {
        return parseAnswerLines(question).stream()
                .filter(line -> line.matchesAnswer(answer))
                .findFirst()
                .orElse(new AnswerLine(false, "", ""));
    }

    @Test
    void firstAnswerLineMatchesAnswerKey() {
        List<String> size = exportQuestions(ExerciseType.SIZE, new SizeProblem(180, 0.002));
        assertThat(size.stream()
                        .map(question -> parseAnswerLines(question).getFirst().pattern()))
                .containsExactly("2329:0", "9:0");
        assertThat(parseAnswerLines(exportQuestions(ExerciseType.RATE, new RateProblem(1000, 5, 100))
                                .getFirst())
                        .getFirst()
                        .pattern())
                .isEqualTo("0.943:0");
    }

    @Test
    void incorrectNumberGetsSameFeedbackAsApp() {
        for (ExerciseType type :
                List.of(ExerciseType.SIZE, ExerciseType.CARDINALITY, ExerciseType.RATE, ExerciseType.FALSE_DISCOVERY)) {
            for (int seed = 0; seed < 100; seed++) {
                Problem problem = type.generateProblem(seed);
                QuantityField field = (QuantityField) problem.createFields().getFirst();
                String question = exportQuestions(type, problem).getFirst();
                for (QuantityField.KnownError knownError : field.knownErrors()) {
                    String answer = NumberFormats.formatSignificant(
                            knownError.value() * (field.unit().isProbability() ? 100 : 1), 7);
                    assertThat(gradeAnswer(question, answer).feedback().replace("\\", ""))
                            .isEqualTo(field.findError(answer + (field.unit().isProbability() ? "%" : ""))
                                    .map(FeedbackMessages::explainError)
                                    .orElse(""));
                }
            }
        }
    }

    @Test
    void arrayAnswerAcceptsAnyGroupingAndRejectsChangedDigits() {
        Random random = new Random(1);
        for (ExerciseType type : List.of(ExerciseType.BITS, ExerciseType.COUNTING, ExerciseType.EVICTION)) {
            for (int seed = 0; seed < 20; seed++) {
                Problem problem = type.generateProblem(seed);
                String question = exportQuestions(type, problem).getFirst();
                String digits = CellsField.formatResponse(
                                ((CellsField) problem.createFields().getFirst()).expected())
                        .replace(" ", "");
                assertThat(parseAnswerLines(question).getFirst()).isEqualTo(new AnswerLine(true, digits, ""));
                for (String separator : List.of(" ", ", ", "-")) {
                    assertThat(gradeAnswer(
                                            question,
                                            digits.replaceAll(".{" + (1 + random.nextInt(5)) + "}", "$0" + separator))
                                    .correct())
                            .isTrue();
                }
                int index = random.nextInt(digits.length());
                String extra = digits.substring(0, index) + random.nextInt(10);
                for (String mutated : List.of(
                        extra + digits.substring(index), extra + digits.substring(index + 1), digits.substring(1))) {
                    assertThat(gradeAnswer(question, mutated).correct())
                            .as(mutated)
                            .isEqualTo(mutated.equals(digits));
                }
            }
        }
    }

    @Test
    void optionTextIsIndependentOfOrder() {
        assertThat(exportQuestions(ExerciseType.COUNTING, ExerciseType.COUNTING.generateProblem(1))
                        .get(1))
                .contains("No key does")
                .doesNotContain("None of them");
    }
}
