package org.bloomscope.view.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.model.StepTexts;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.messages.course.Glossary;
import org.bloomscope.view.messages.course.RateComparison;
import org.bloomscope.view.messages.exercise.FeedbackMessages;
import org.bloomscope.view.messages.exercise.ProblemText;
import org.bloomscope.view.messages.filter.RateDerivation;
import org.bloomscope.view.messages.sizing.SizingMessages;
import org.junit.jupiter.api.Test;

/** Uses Greek notation, so that any remaining m, n, k or p is a symbol that was not substituted. */
class CourseNotationTest {
    private static final Notation GREEK = new Notation("μνκε");
    private static final String DEFAULT_SYMBOL_REGEX = "(?<![\\w\\\\“’'-])[mnkp]{1,2}(?![\\w”’])";

    @Test
    void exercisesAndFeedbackUseCourseNotation() {
        List<String> texts = new ArrayList<>();
        for (ExerciseType type : ExerciseType.ALL) {
            ProblemText problemText = ProblemText.of(type.generateProblem(1), GREEK);
            texts.add(problemText.statement());
            texts.addAll(problemText.hashes());
            problemText.prompts().forEach(prompt -> texts.add(prompt.question() + " " + prompt.options()));
            texts.addAll(problemText.setupNotes());
            texts.addAll(problemText.solutionSteps());
            problemText.givenValues().forEach(given -> texts.add(given.value()));
        }
        Stream.of(ErrorType.values())
                .map(FeedbackMessages::explainError)
                .map(GREEK::applyToText)
                .forEach(texts::add);

        assertRenamed(texts);
    }

    @Test
    void derivationGlossaryAndBoardUseCourseNotation() {
        FilterConfig customConfig = FilterConfig.DEFAULT.withScheme(FormulaScheme.of(List.of("2m + x mod m")));
        List<String> texts = new ArrayList<>(BoardMessages.formatFormulas(customConfig, GREEK));
        texts.add(BoardMessages.formatModulus(customConfig, GREEK));
        new RateDerivation(new FilterShape(32, 3), 3)
                .toCalculation("word")
                .withNotation(GREEK)
                .lines()
                .forEach(line -> texts.add(line.sentence() + line.formula()));
        Glossary.ALL.forEach(term -> texts.add(GREEK.applyToText(term.meaning())));

        assertRenamed(texts);
    }

    @Test
    void rateCalculationsUseCourseNotation() {
        List<String> texts = new ArrayList<>();
        for (FilterKind kind : FilterKindRegistry.ALL) {
            RateComparison comparison = new RateComparison(
                    ExecutionHistory.of(new DemoScript("", FilterConfig.DEFAULT.withKind(kind), List.of()))
                            .createSnapshot(0, true)
                            .getState(),
                    GREEK);
            texts.add(comparison.formatInputs());
            comparison
                    .getVisibleLines(RateDerivation.LINE_COUNT)
                    .forEach(line -> texts.add(line.sentence() + " " + line.formula()));
        }

        assertRenamed(texts);
    }

    @Test
    void builtInLessonsUseCourseNotation() {
        assertRenamed(Course.getBuiltIn().withTitleAndSymbols("Greek", GREEK).lessons().stream()
                .flatMap(lesson -> lesson.load().definitions().stream())
                // The code listing has an unrelated variable p.
                .filter(definition -> definition.display().panel() != StepDisplay.Panel.CODE)
                .flatMap(definition -> StepTexts.collectTexts(definition).stream())
                .toList());
    }

    private static void assertRenamed(List<String> texts) {
        assertThat(texts).anyMatch(text -> text.contains("μ"));
        assertThat(texts)
                .filteredOn(Pattern.compile(DEFAULT_SYMBOL_REGEX).asPredicate())
                .isEmpty();
    }

    @Test
    void sizingFormulasUseCourseNotation() {
        List<String> texts = new ArrayList<>();
        for (Map<String, String> given : List.of(
                Map.of("items", "1000", "rate", "1%"),
                Map.of("bits", "1 kB", "rate", "1e-9"),
                Map.of("items", "1000", "bits", "1 kB"))) {
            for (String hashes : List.of("", "3")) {
                Map<String, String> inputs = new HashMap<>(given);
                inputs.put("hashes", hashes);
                new SizingMessages(SizingInput.of(StoredScenes.decodeSizing(inputs))
                                .parseQuery()
                                .solve())
                        .createSteps()
                        .forEach(step -> texts.add(
                                Markup.toPlainText(GREEK.applyToText(step.formula() + " " + step.substituted()))));
            }
        }

        assertRenamed(texts);
        assertThat(texts).hasSize(9).noneMatch(text -> text.contains("\\") || text.contains("$"));
    }
}
