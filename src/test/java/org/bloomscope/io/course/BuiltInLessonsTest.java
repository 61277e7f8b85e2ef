package org.bloomscope.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutionHistory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Checks the numbers in each lesson against the values that its {@code .facts} file computes. See docs/development/lesson-tests.md. */
class BuiltInLessonsTest {
    private static final Pattern LINE = Pattern.compile("(\\d+)( answer)?: (?:let (\\w+) = )?(.+)");
    private static final Pattern INLINE_EQUATION = Pattern.compile("\\d+ (?:mod|xor) \\d+ = \\d+");
    private static final int SAMPLE_KEY_COUNT = 200;

    private record FactLine(
            int step, boolean isAnswer, @Nullable String variable, String expression) {
        static FactLine parse(String text) {
            Matcher line = LINE.matcher(text);
            assertThat(line.matches()).as(text).isTrue();
            return new FactLine(Integer.parseInt(line.group(1)), line.group(2) != null, line.group(3), line.group(4));
        }
    }

    @ParameterizedTest
    @FieldSource("org.bloomscope.io.course.LessonEntry#ALL")
    void lessonNumbersMatchComputedFacts(LessonEntry lesson) throws IOException {
        assertNumbersMatchFacts(lesson.name(), lesson.load());
    }

    @Test
    void lectureNumbersMatchComputedFacts() throws IOException {
        assertNumbersMatchFacts(Lecture.NAME, Lecture.load(Notation.DEFAULT));
    }

    private static void assertNumbersMatchFacts(String name, DemoScript script) throws IOException {
        ExecutionHistory history = ExecutionHistory.of(script);
        List<FactLine> lines =
                Files.readAllLines(Path.of("src/test/resources/org/bloomscope/io/course", name + ".facts")).stream()
                        .filter(line -> !line.isBlank())
                        .map(FactLine::parse)
                        .toList();
        assertThat(lines).allMatch(line -> line.step() >= 1 && line.step() <= script.size());
        assertThat(IntStream.rangeClosed(1, script.size())
                        .boxed()
                        .flatMap(step -> findErrors(
                                        script.getDefinition(step),
                                        lines.stream()
                                                .filter(line -> line.step() == step)
                                                .toList(),
                                        new Facts(history, step, 0))
                                .stream()
                                .map(error -> "step " + step + ": " + error)))
                .as(name)
                .isEmpty();
    }

    @ParameterizedTest
    @FieldSource("org.bloomscope.io.course.LessonEntry#ALL")
    void lessonHasQuestionRecapAndExercise(LessonEntry lesson) {
        DemoScript script = lesson.load();
        assertThat(script.title()).isEqualTo(lesson.title());
        assertThat(script.definitions())
                .allMatch(definition ->
                        definition.note().isEmpty() == definition.command().equals(new Command.Clear()))
                .anyMatch(definition -> definition.question() != null);
        assertThat(script.getDefinition(script.size()).display())
                .extracting(StepDisplay::scene, StepDisplay::title)
                .containsExactly(Scene.Slide.DEFAULT, "Recap");
        assertThat(ExerciseType.ALL).map(ExerciseType::getTypeName).contains(lesson.exercise());
    }

    @Test
    void courseMeetsInteractivityThresholds() {
        List<StepDefinition> steps = LessonEntry.ALL.stream()
                .flatMap(lesson -> lesson.load().definitions().stream())
                .toList();
        List<Question> questions = steps.stream()
                .map(StepDefinition::question)
                .filter(Objects::nonNull)
                .toList();
        long questionCount =
                steps.stream().filter(StepDefinition::hasQuestionOrPrediction).count();
        long textOnlyCount = steps.stream()
                        .filter(definition -> definition.display().scene() instanceof Scene.Slide)
                        .count()
                - LessonEntry.ALL.size();
        assertThat(steps).hasSizeLessThanOrEqualTo(200);
        assertThat(steps.getFirst().hasGoal()).isTrue();
        assertThat(10 * textOnlyCount).isLessThanOrEqualTo(steps.size() - LessonEntry.ALL.size());
        assertThat(2
                        * questions.stream()
                                .filter(question -> question.getAnswerType() == Question.AnswerType.GOAL
                                        || question.getAnswerType() == Question.AnswerType.CELLS)
                                .count())
                .isGreaterThanOrEqualTo(questionCount);
        assertThat(LessonEntry.ALL)
                .allMatch(lesson -> lesson.load().definitions().stream().anyMatch(StepDefinition::hasGoal));
    }

    @Test
    void correctChoiceIndexesAreEvenlyDistributed() {
        Map<Integer, List<Integer>> correctIndexesByChoiceCount = LessonEntry.ALL.stream()
                .flatMap(lesson -> lesson.load().definitions().stream())
                .map(StepDefinition::question)
                .filter(question -> question != null && !question.choices().isEmpty())
                .collect(Collectors.groupingBy(
                        question -> question.choices().size(),
                        Collectors.mapping(
                                question -> question.choices().indexOf(question.answer()), Collectors.toList())));
        correctIndexesByChoiceCount.forEach((choices, correctIndexes) -> assertThat(
                        IntStream.range(0, choices).map(index -> Collections.frequency(correctIndexes, index)))
                .as("right answers at each place among %d choices", choices)
                .allMatch(count -> count <= correctIndexes.size() / choices + 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7 is lucky                                           |
            7 is lucky                                           | 1: 7
            7 is lucky                                           | 1: let lucky = 7
            kiwi is a false positive                             |
            kiwi is a false positive                             | 1: outcome(kiwi)
            apple lands on 23, 30 and 20                         | 1: indexes(apple)
            about 10 bits are set                                | 1: X
            9 of 33 bits are set                                 | 1: X
            Eight bits are set                                   | 1: X
            0 bits are set                                       | 1: X / m
            1 in 5 is set                                        | 1: X / m
            9 bits are set                                       | 1: X > 10 and X
            11 mod 5 = 2                                         |
            It takes 8.5 bits a key                              | 1: bitsPerKey(xor, 1%)
            $m = 33$                                             |
            $2^k$                                                |
            $\\ln 2 \\approx 0.694$                              |
            $\\ln 0.01 \\approx -4.55$                           |
            $\\text{hash1} = 7 (\\text{hash3} - 5) \\bmod 32$    |
            $p \\approx (1 - e^{-kn/m})^{k + 1}$                 |
            """)
    void findErrorsReportsIncorrectOrUnverifiedNumber(String note, @Nullable String line) {
        assertThat(findErrorsInSampleFilter(
                        new StepDefinition(new Command.ShowNote()).withNote(note), Stream.ofNullable(line)))
                .isNotEmpty();
    }

    @Test
    void findErrorsAcceptsAnyPhrasingAndOrder() {
        StepDefinition definition =
                new StepDefinition(new Command.ShowNote()).withNote("Of 32, nine glow: 28%, or 0.281, or 1 in 3.6.");
        assertThat(findErrorsInSampleFilter(definition, Stream.of("1: X", "1: X / m", "1: m")))
                .isEmpty();
    }

    @Test
    void findErrorsRequiresAnswerFactForAnswer() {
        StepDefinition definition = new StepDefinition(
                new Command.ShowNote(), "", Question.of("Of 32 bits, how many are set?", "32", List.of("9"), ""));
        assertThat(findErrorsInSampleFilter(definition, Stream.of("1: m")))
                .containsExactly("no fact gives the answer 32");
        assertThat(findErrorsInSampleFilter(definition, Stream.of("1: m", "1 answer: X")))
                .contains("X is 9.0, which is not shown");
    }

    private static List<String> findErrorsInSampleFilter(StepDefinition definition, Stream<String> lines) {
        ExecutionHistory history = ExecutionHistory.of(
                DemoScript.EMPTY.withStepsInserted(0, List.of(new StepDefinition(new Command.Reset()))));
        return findErrors(definition, lines.map(FactLine::parse).toList(), new Facts(history, 1, 0));
    }

    private static List<String> findErrors(StepDefinition definition, List<FactLine> lines, Facts facts) {
        List<String> errors = new ArrayList<>();
        Question question = definition.question();
        String text = definition.display().title() + "\n" + definition.note() + "\n"
                + LectureTest.TIME_RANGE.matcher(definition.speakerNote()).replaceAll("")
                + (question == null
                        ? ""
                        : "\n" + question.text() + "\n" + question.explanation() + "\n"
                                + question.hints().general() + "\n"
                                + String.join("\n", question.hints().byAnswer().values()));
        StepTextMatcher stepText = new StepTextMatcher(verifyAndRemoveEquations(text, facts, errors));
        StepTextMatcher answer =
                new StepTextMatcher(question == null ? "" : evaluateFormulaAnswer(question.answer(), facts));
        Set<Long> cells = question == null
                ? Set.of()
                : question.cells().stream().map(Long::valueOf).collect(Collectors.toSet());
        boolean cellsMatch = cells.isEmpty();
        Map<String, Double> variables = new HashMap<>();
        Set<String> unused = new HashSet<>();
        for (FactLine line : lines) {
            Object actual = FactEvaluator.evaluate(line.expression(), facts, name -> {
                unused.remove(name);
                return variables.get(name);
            });
            if (line.variable() != null) {
                variables.put(line.variable(), ((Number) actual).doubleValue());
                unused.add(line.variable());
            } else if (line.expression().matches(StepTextMatcher.NUMBER_REGEX)) {
                errors.add(line.expression() + " is not worked out from anything");
            }
            if (line.isAnswer() && !cells.isEmpty()) {
                cellsMatch = cells.equals((actual instanceof List<?> values ? values.stream() : Stream.of(actual))
                        .map(cell -> ((Number) cell).longValue())
                        .collect(Collectors.toSet()));
            } else if (actual instanceof Boolean isTrue
                    ? !isTrue
                    : !(line.isAnswer() ? answer : stepText).markMatches(actual)) {
                errors.add(line.expression() + " is " + actual
                        + (actual instanceof Boolean ? "" : ", which is not shown"));
            }
        }
        unused.forEach(name -> errors.add("nothing is worked out from " + name));
        stepText.findUnmatched().forEach(number -> errors.add("no fact gives " + number));
        answer.findUnmatched().forEach(number -> errors.add("no fact gives the answer " + number));
        if (!cellsMatch) {
            errors.add("no fact gives the cells to select, " + cells);
        }
        return errors;
    }

    /** Returns the value of {@code answer} to two decimal places if it is a formula, and otherwise {@code answer}. */
    private static String evaluateFormulaAnswer(String answer, Facts facts) {
        if (!answer.matches("\\$.+\\$")) {
            return answer;
        }
        String expression = FactEvaluator.convertTex(answer.substring(1, answer.length() - 1));
        return String.format(Locale.ROOT, "%.2f", (Double) FactEvaluator.evaluate(expression, facts, _ -> null));
    }

    /**
     * Evaluates each equation in {@code text}, adds any false one to {@code errors}, and returns the text without them.
     */
    private static String verifyAndRemoveEquations(String text, Facts facts, List<String> errors) {
        UnaryOperator<String> verifier = equation -> {
            if (!IntStream.range(0, equation.contains("hash") ? SAMPLE_KEY_COUNT : 1)
                    .mapToObj(key -> new Facts(facts.history(), facts.step(), key))
                    .allMatch(withKey ->
                            FactEvaluator.evaluate(equation, withKey, _ -> null).equals(true))) {
                errors.add(equation + " is false");
            }
            return "…";
        };
        return Markup.parseSpans(text).stream()
                .map(line -> line.stream()
                        .map(span -> span.isFormula() && span.text().matches(".*(=|\\\\approx).*")
                                ? verifier.apply(FactEvaluator.convertTex(span.text()))
                                : INLINE_EQUATION
                                        .matcher(span.text())
                                        .replaceAll(match -> verifier.apply(match.group())))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @FieldSource("org.bloomscope.io.course.LessonEntry#ALL")
    void nextStopSkipsStepsWithoutNote(LessonEntry lesson) {
        ExecutionHistory history = ExecutionHistory.of(lesson.load());
        for (int frame = 0; frame < history.getLastFrame(); ) {
            frame = history.findNextStop(frame);
            assertThat(history.createSnapshot(frame, true)
                            .step()
                            .getDefinition()
                            .note())
                    .isNotEmpty();
        }
    }
}
