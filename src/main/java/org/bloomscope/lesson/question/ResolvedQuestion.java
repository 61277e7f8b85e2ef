package org.bloomscope.lesson.question;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.AnswerGrader;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Hints;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.filter.CellNames;

/**
 * A question resolved against the filter state of one step.
 *
 * @param error why the question as written cannot be answered correctly, in which case it becomes a spoken question
 */
public record ResolvedQuestion(
        String text, AnswerFormat format, String explanation, Hints hints, Optional<String> error) {
    private static final String POSSIBLY = "Possibly";
    private static final String DEFINITELY_NOT = "Definitely not";
    private static final int MAX_COMPARED_KEYS = 100;

    /** Returns the authored question of {@code step}, if it has one. */
    public static Optional<ResolvedQuestion> from(ExecutedStep step) {
        return Optional.ofNullable(step.getDefinition().question()).map(question -> {
            try {
                AnswerFormat format = createFormat(question, step);
                return new ResolvedQuestion(
                        resolveText(question, format),
                        format,
                        question.explanation(),
                        question.hints(),
                        Optional.empty());
            } catch (InvalidInputException error) {
                AnswerFormat spoken = new SpokenAnswer(question.answer());
                return new ResolvedQuestion(
                        resolveText(question, spoken),
                        spoken,
                        question.explanation(),
                        Hints.NONE,
                        Optional.of(error.getUserMessage()));
            }
        });
    }

    private static String resolveText(Question question, AnswerFormat format) {
        if (!question.text().isEmpty()) {
            return question.text();
        }
        return switch (format) {
            case FilterGoalAnswer goal -> Markup.escape(goal.goal().formatInstruction(goal.target()));
            case FigureGoalAnswer goal -> Markup.escape(goal.goal().title() + ".");
            case SpokenAnswer _, ChoiceAnswer _, NumericAnswer _, CellsAnswer _ -> "What do you think?";
        };
    }

    /** Creates the question that asks for a prediction of the check in {@code step}. */
    public static ResolvedQuestion createPrediction(ExecutedStep step) {
        String key = step.getCommand().keys().getFirst();
        return new ResolvedQuestion(
                "What will the filter say about " + Markup.escape(TextUtils.quote(key)) + "?",
                new ChoiceAnswer(
                        List.of(DEFINITELY_NOT, POSSIBLY),
                        step.getStateAfter().getFilter().mightContain(key) ? POSSIBLY : DEFINITELY_NOT),
                "",
                new Hints(
                        "Look again at the "
                                + NumberFormats.pluralize(
                                        CellNames.of(step.getStateAfter()).noun()) + " that its hashes point to.",
                        Map.of()),
                Optional.empty());
    }

    /** Returns one warning for each question that cannot be answered correctly, prefixed with its step number. */
    public static List<String> findWarnings(ExecutionHistory history) {
        return IntStream.rangeClosed(1, history.getLastAnnotatedStep())
                .boxed()
                .flatMap(step -> from(history.getStep(step)).flatMap(ResolvedQuestion::findWarning).stream()
                        .map(error -> "Step " + step + ": " + error))
                .toList();
    }

    /** Returns the cells of the key that {@code step} adds or checks, or an empty list for any other step. */
    public static List<Integer> getKeyCells(ExecutedStep step) {
        return step.getCommand() instanceof Command.Add || step.getCommand() instanceof Command.Check
                ? getSortedCells(step.getStateAfter(), step.getCommand().keys().getFirst())
                : List.of();
    }

    /** Returns whether the question has a correct answer. */
    public boolean isGraded() {
        return switch (format) {
            case SpokenAnswer _ -> false;
            case ChoiceAnswer choice -> !choice.correctChoice().isEmpty();
            case NumericAnswer _, CellsAnswer _, FilterGoalAnswer _, FigureGoalAnswer _ -> true;
        };
    }

    /**
     * Returns the author's hint for the incorrect {@code response}, or else a generated hint followed by the general
     * hint.
     */
    public String getHint(String response) {
        return hints.byAnswer().entrySet().stream()
                .filter(hint -> format.isEquivalent(response, hint.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> Markup.joinSentences(Markup.escape(format.createHint(response)), hints.general()));
    }

    /** Returns why {@code response} cannot be graded, or empty if it is valid or blank. */
    public Optional<String> findValidationError(String response) {
        try {
            gradeResponse(response);
            return Optional.empty();
        } catch (InvalidInputException e) {
            return Optional.of(e.getUserMessage());
        }
    }

    /**
     * Returns the feedback to show once the answer is revealed, or empty if there is none.
     *
     * @param isAnswerVisible whether the card already shows the answer, so that the feedback omits it
     * @param quoteResponse whether to quote an incorrect response
     */
    public Optional<GradeFeedback> createFeedback(String response, boolean isAnswerVisible, boolean quoteResponse) {
        String answer = isAnswerVisible ? "" : formatAnswer();
        Optional<Boolean> correct =
                findValidationError(response).isEmpty() ? gradeResponse(response) : Optional.empty();
        GradeFeedback feedback;
        if (correct.isEmpty()) {
            feedback = new GradeFeedback(GradeFeedback.Result.UNGRADED, "", Markup.joinSentences(answer, explanation));
        } else if (correct.get()) {
            feedback = GradeFeedback.ofCorrect(Markup.joinSentences(answer, explanation));
        } else {
            feedback = GradeFeedback.ofIncorrect(Markup.joinSentences(
                    (quoteResponse ? "You said " + format.formatResponse(response) + ". " : "") + answer, explanation));
        }
        return Optional.of(feedback)
                .filter(candidate -> !candidate.toPlainText().isEmpty());
    }

    /** Returns the answer as a sentence in markup, or an empty string if there is no single answer. */
    public String formatAnswer() {
        return switch (format) {
            case FigureGoalAnswer goal -> Markup.escape(goal.describeSolution());
            case FilterGoalAnswer goal ->
                goal.answer().isEmpty() ? "" : "One way is " + Markup.escape(goal.answer()) + ".";
            case SpokenAnswer _, ChoiceAnswer _, NumericAnswer _, CellsAnswer _ ->
                format.answer().isEmpty() ? "" : "The answer is " + format.answer() + ".";
        };
    }

    private Optional<String> findWarning() {
        return error.map(message -> message + " The question is asked aloud.")
                .or(() -> Optional.of("No way to meet the goal was found.")
                        .filter(_ -> format instanceof FilterGoalAnswer goal
                                && goal.findSolution().isEmpty()));
    }

    private Optional<Boolean> gradeResponse(String response) {
        return TextUtils.trim(response).isEmpty() ? Optional.empty() : format.gradeResponse(response);
    }

    private static AnswerFormat createFormat(Question question, ExecutedStep step) {
        return switch (question.getAnswerType()) {
            case CHOICE ->
                question.choices().isEmpty()
                        ? new SpokenAnswer(question.answer())
                        : new ChoiceAnswer(question.choices(), question.answer());
            case NUMBER -> {
                double tolerance = question.tolerance().orElse(0);
                yield new NumericAnswer(
                        question.answer(),
                        tolerance,
                        AnswerGrader.of(
                                        Markup.toPlainText(question.text()),
                                        Markup.toPlainText(question.answer()),
                                        tolerance)
                                .orElseThrow(() -> new InvalidInputException(
                                        question.answer().isEmpty()
                                                ? "The question takes a number, but has no “answer”."
                                                : "The answer " + TextUtils.quote(question.answer())
                                                        + " is not a number.")));
            }
            case GOAL -> {
                if (!step.isNoteOnly()) {
                    throw new InvalidInputException(
                            "A goal belongs on a note, not on a step that changes or checks the filter.");
                }
                yield InteractiveFigureFactory.createFigure(step)
                        .<AnswerFormat>map(figure -> FigureGoalAnswer.of(question.goal(), figure))
                        .orElseGet(() ->
                                FilterGoalAnswer.parse(question.goal(), question.explanation(), step.getStateAfter()));
            }
            case CELLS ->
                new CellsAnswer(resolveCorrectCells(question.cells(), step), CellNames.of(step.getStateAfter()));
        };
    }

    /**
     * Returns the correct cells. For an add or a check they are computed from the filter, whose configuration may have
     * changed. {@code authoredCells} are kept if they are a subset of that key's cells, or exactly the cells of another
     * member.
     */
    private static List<Integer> resolveCorrectCells(List<Integer> authoredCells, ExecutedStep step) {
        FilterState state = step.getStateAfter();
        List<Integer> keyCells = getKeyCells(step);
        if (!keyCells.isEmpty()) {
            boolean keepAuthored = keyCells.containsAll(authoredCells)
                    || state.getGroundTruth()
                            .streamKeys()
                            .limit(MAX_COMPARED_KEYS)
                            .anyMatch(key -> getSortedCells(state, key).equals(authoredCells));
            return keepAuthored ? authoredCells : keyCells;
        }
        long cells = state.getFilter().getShape().cellCount();
        int lastCell = authoredCells.getLast();
        if (lastCell >= cells) {
            throw new InvalidInputException(
                    "The answer has cell " + lastCell + ", but the cells go from 0 to " + (cells - 1) + ".");
        }
        return authoredCells;
    }

    private static List<Integer> getSortedCells(FilterState state, String key) {
        return state.getCellIndexes(key).stream()
                .map(Long::intValue)
                .distinct()
                .sorted()
                .toList();
    }
}
