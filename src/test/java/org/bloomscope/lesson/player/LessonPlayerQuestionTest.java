package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.question.ChoiceAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.messages.GradeFeedback;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class LessonPlayerQuestionTest {
    private static final Command SAY = new Command.ShowNote();

    private static Question createNumericQuestion(String answer, double tolerance) {
        return new Question("How much?", List.of(), answer, "Since.", OptionalDouble.of(tolerance), List.of());
    }

    private static Question createCellsQuestion(Integer... cells) {
        return new Question("Which?", List.of(), "", "", OptionalDouble.empty(), List.of(cells));
    }

    private static LessonPlayerDriver openQuestion(FilterConfig config, Command command, Question question) {
        return new LessonPlayerDriver(new DemoScript("", config, List.of(new StepDefinition(command, "", question))));
    }

    private static FilterConfig createFormulaConfig(String kind, int bits, String... formulas) {
        return new FilterConfig(
                FilterKindRegistry.parseKind(kind),
                FilterParameters.of(new FilterShape(bits, formulas.length)),
                FormulaScheme.of(List.of(formulas)),
                0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,5 %    | Correct! The answer is 1.59%. Since.
            0.0158   | Correct! The answer is 1.59%. Since.
            1.55     | Correct! The answer is 1.59%. Since.
            1 in 100 | Incorrect. You said 1 in 100. The answer is 1.59%. Since.
            ''       | The answer is 1.59%. Since.
            """)
    void revealGradesNumberWithinTolerance(String inputText, String expectedFeedback) {
        assertThat(openQuestion(FilterConfig.DEFAULT, SAY, createNumericQuestion("1.59%", 0.1))
                        .revealAnswer(inputText))
                .isEqualTo(expectedFeedback);
    }

    @Test
    void submitReportsErrorAndKeepsQuestionPendingWhenResponseIsInvalid() {
        LessonPlayerDriver learner = openQuestion(FilterConfig.DEFAULT, SAY, createNumericQuestion("20 MB", 0));
        assertThat(learner.submitAnswer("20 cats")).startsWith("Not graded yet. “20 cats”");
        assertThat(learner.applyEdit(learner.player.stepForward())
                        .card()
                        .question()
                        .orElseThrow()
                        .isPending())
                .isTrue();
        learner.player.setResponse("20 M");
        assertThat(learner.getCard().feedback()).isEmpty();
        assertThat(learner.submitAnswer("20 MB")).startsWith("Correct!");
    }

    @Test
    void stepForwardShowsFeedbackOnceWithVerdict() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                new StepDefinition(new Command.Add("apple"), "Note", createNumericQuestion("3", 0)),
                new StepDefinition(SAY, "Later", null));
        learner.player.setResponse("2");
        List<CardViewModel> gradedCards = new ArrayList<>();
        for (int clickCount = 0;
                learner.player.getViewModel().controls().primaryAction() != ControlsViewModel.PrimaryAction.END;
                clickCount++) {
            assertThat(clickCount).as("steps forward without reaching the end").isLessThan(100);
            Optional.of(learner.applyEdit(learner.player.stepForward()).card())
                    .filter(card -> card.feedback().isPresent())
                    .ifPresent(gradedCards::add);
        }
        assertThat(gradedCards).singleElement().satisfies(card -> {
            assertThat(card.feedback().orElseThrow().toPlainText())
                    .isEqualTo("Incorrect. You said 2. The answer is 3. Since.");
            assertThat(card.verdict().orElseThrow().headline()).contains("Added “apple”");
            assertThat(card.note()).isEqualTo("Note");
        });
    }

    @Test
    void submitGradesBothQuestionsWhenStepAlsoHasPrediction() {
        LessonPlayerDriver learner =
                openQuestion(FilterConfig.DEFAULT, new Command.Check("kiwi", true), createNumericQuestion("3", 0));
        learner.submitAnswer("3");
        assertThat(learner.getCard().question().orElseThrow().text()).contains("kiwi");
        assertThat(learner.submitAnswer("Possibly")).endsWith("Try once more.");
        assertThat(learner.revealAnswer("Possibly")).isEqualTo("Incorrect. You said “Possibly”.");
        assertThat(learner.pressNext().card().feedback().orElseThrow().result())
                .isEqualTo(GradeFeedback.Result.CORRECT);
    }

    @ParameterizedTest
    @CsvSource({"15, Correct!", "15.0, Correct!", "14, Incorrect.", "1, Not graded yet.", "16, Not graded yet."})
    void revealMatchesByValueWhenChoicesAreNumeric(String inputText, String expectedFeedback) {
        LessonPlayerDriver learner =
                openQuestion(FilterConfig.DEFAULT, SAY, new Question("Which?", List.of("14", "15", "21"), "15", ""));
        assertThat(learner.getCard().question().orElseThrow().options())
                .extracting(QuestionViewModel.Option::key)
                .containsOnly("");
        assertThat(learner.revealAnswer(inputText)).startsWith(expectedFeedback);
    }

    @Test
    void submitDoesNotGradeWhenQuestionIsPoll() {
        LessonPlayerDriver learner =
                openQuestion(FilterConfig.DEFAULT, SAY, new Question("Which?", List.of("Tea", "Milk"), "", "Either."));
        assertThat(learner.getCard().question().orElseThrow().options())
                .extracting(QuestionViewModel.Option::key)
                .containsExactly("1", "2");
        assertThat(learner.submitAnswer("Tea")).isEqualTo("Either.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3, 2, 1                                  | Correct! The answer is 3 of row 1, 2 of row 2 and 1 of row 3.
            bit 1 of row 3, 3 of row 1 and 2 in row 2 | Correct!
            row 1: 3; row 2: 2; row 3: 1             | Correct!
            3 2 0                                    | Incorrect. You said 3 of row 1, 2 of row 2 and 0 of row 3.
            1 2 3                                    | Not graded yet. Say where each is too
            3 2                                      | Not graded yet. Say where each is too
            3 10 17                                  | Not graded yet. There is no bit 10.
            3 2 -1                                   | Not graded yet. “-” names no bit
            """)
    void revealParsesAndFormatsCellsWithBoardLabels(String inputText, String expectedFeedback) {
        FilterConfig partitionedConfig =
                createFormulaConfig("partitioned", 24, "x mod 8", "(3x+1) mod 8", "(5x+2) mod 8");
        assertThat(openQuestion(partitionedConfig, new Command.Add("3"), createCellsQuestion(3, 10, 17))
                        .revealAnswer(inputText))
                .startsWith(expectedFeedback);
    }

    @Test
    void toggleCellEditsTypedResponse() {
        LessonPlayerDriver learner = openQuestion(FilterConfig.DEFAULT, SAY, createCellsQuestion(3, 12));
        learner.player.setResponse("12 5");
        List.of(5, 3).forEach(learner.player::toggleCell);
        assertThat(learner.getCard().question().orElseThrow().response()).isEqualTo("3, 12");
        assertThat(learner.getBoardScene().options().selectedCells()).containsExactlyInAnyOrder(3, 12);
        assertThat(learner.getBoardScene().options().highlightedCells()).isEmpty();
        assertThat(learner.pressNext().card().feedback().orElseThrow().toPlainText())
                .isEqualTo("Correct! The answer is 3 and 12.");
        assertThat(learner.getBoardScene().options().highlightedCells()).containsExactlyInAnyOrder(3, 12);
    }

    @ParameterizedTest
    @CsvSource({"16, 7 9, 7 and 9", "4, 7 9, 1 and 3", "8, 7 9, 1 and 7", "16, 9, 9"})
    void revealUsesKeyCellsWhenAuthoredCellsAreNotSubset(int bits, String authoredCells, String answer) {
        Question question = createCellsQuestion(
                Stream.of(authoredCells.split(" ", -1)).map(Integer::valueOf).toArray(Integer[]::new));
        assertThat(openQuestion(
                                createFormulaConfig("standard", bits, "x mod m", "(x + 2) mod m"),
                                new Command.Add("7"),
                                question)
                        .revealAnswer(""))
                .isEqualTo("The answer is " + answer + ".");
    }

    @Test
    void findWarningsReportsQuestionWhenUnanswerable() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                new StepDefinition(SAY, "", createCellsQuestion(4, 32)),
                new StepDefinition(SAY, "", createNumericQuestion("7", 0)),
                new StepDefinition(SAY, "", createNumericQuestion("half", 0.1)));
        assertThat(ResolvedQuestion.findWarnings(learner.editor.getPlayer().getHistory()))
                .containsExactly(
                        "Step 1: The answer has cell 32, but the cells go from 0 to 31. The question is asked aloud.",
                        "Step 3: The answer “half” is not a number. The question is asked aloud.");
        QuestionViewModel first = learner.getCard().question().orElseThrow();
        assertThat(first.acceptsCells() || first.inputHint().isPresent()).isFalse();
        learner.applyEdit(learner.player.goToStep(3));
        assertThat(learner.submitAnswer("0.5")).isEqualTo("The answer is half. Since.");
    }

    @ParameterizedTest
    @FieldSource("org.bloomscope.io.course.LessonEntry#ALL")
    void gradeResponseAcceptsAnswerOfEveryCourseQuestion(LessonEntry lesson) {
        ExecutionHistory history = ExecutionHistory.of(lesson.load());
        assertThat(ResolvedQuestion.findWarnings(history)).isEmpty();
        IntStream.rangeClosed(1, history.size())
                .mapToObj(history::getStep)
                .flatMap(step -> ResolvedQuestion.from(step).stream())
                .forEach(resolved -> assertThat(resolved.format()
                                .gradeResponse(
                                        resolved.format() instanceof ChoiceAnswer choice
                                                ? choice.correctChoice()
                                                : resolved.format().answer()))
                        .as(resolved.text())
                        .isNotEqualTo(Optional.of(false)));
    }
}
