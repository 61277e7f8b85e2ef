package org.bloomscope.script.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Amount;
import org.bloomscope.common.text.AmountParser;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.script.model.Hints;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Question.AnswerType;
import org.bloomscope.script.model.StepDefinition;

/**
 * The editor's field values for a question. They also retain blank choices, the entry order of choices, and input for
 * other answer types. An edit that exceeds a limit throws {@link InvalidInputException}.
 *
 * @param question the resulting question. Its choices keep the author's order until one is edited.
 * @param choices the text of each choice field. The first is the answer, unless {@code fullPoll}.
 * @param fullPoll whether every field holds a choice of a poll, which has no answer
 * @param tolerance the relative tolerance of a numeric answer
 */
public record QuestionForm(
        Question question, AnswerType answerType, List<String> choices, boolean fullPoll, double tolerance) {
    private static final Question BLANK = new Question("", List.of(), "", "");

    public static QuestionForm of(StepDefinition definition) {
        Question question = Objects.requireNonNullElse(definition.question(), BLANK);
        List<String> choices = new ArrayList<>(question.getDistractors());
        boolean fullPoll = choices.size() == Question.MAX_CHOICES;
        if (!fullPoll) {
            choices.add(0, question.answer());
        }
        choices.addAll(Collections.nCopies(Question.MAX_CHOICES - choices.size(), ""));
        return new QuestionForm(
                question,
                question.getAnswerType(),
                List.copyOf(choices),
                fullPoll,
                question.tolerance().orElse(0));
    }

    /** Returns {@code definition} with this question, or with none if every field is blank. */
    public StepDefinition applyTo(StepDefinition definition) {
        boolean blank = question.cells().isEmpty()
                && question.choices().isEmpty()
                && question.hints().equals(Hints.NONE)
                && (question.text() + question.answer() + question.explanation() + question.goal()).isEmpty();
        return definition.withQuestion(blank ? null : question);
    }

    public QuestionForm withText(String text) {
        return new QuestionForm(
                copyQuestionWithText(text, question.explanation()), answerType, choices, fullPoll, tolerance);
    }

    public QuestionForm withExplanation(String explanation) {
        return new QuestionForm(
                copyQuestionWithText(question.text(), explanation), answerType, choices, fullPoll, tolerance);
    }

    /** Sets the general hint. Answer-specific hints, which only a file can define, are kept. */
    public QuestionForm withHint(String hint) {
        return new QuestionForm(
                question.withHints(new Hints(hint, question.hints().byAnswer())),
                answerType,
                choices,
                fullPoll,
                tolerance);
    }

    public QuestionForm withGoal(String goal) {
        return new QuestionForm(question.withGoal(goal), AnswerType.GOAL, choices, fullPoll, tolerance)
                .rebuildQuestion(List.of());
    }

    /** Sets the choice at {@code index}. Index 0 is the correct answer. */
    public QuestionForm withChoice(int index, String input) {
        List<String> newChoices = new ArrayList<>(choices);
        newChoices.set(index, input);
        return new QuestionForm(
                        question,
                        answerType,
                        List.copyOf(newChoices),
                        fullPoll && !newChoices.getFirst().isBlank(),
                        tolerance)
                .rebuildQuestion(question.cells());
    }

    /** Sets the tolerance. A bare number of at least 1 is a percentage, because "5" is entered before "5%". */
    public QuestionForm withTolerance(String input) {
        double amount = Math.abs(
                AmountParser.parseExpectedAnswer(input).map(Amount::toBaseUnits).orElse(0.0));
        double fraction = Math.min(1, amount >= 1 && !input.contains("%") ? amount / 100 : amount);
        return new QuestionForm(question, answerType, choices, fullPoll, fraction).rebuildQuestion(question.cells());
    }

    /** Sets the answer type. {@code cells} is the answer if the type is {@code CELLS}. */
    public QuestionForm withAnswerType(AnswerType newAnswerType, List<Integer> cells) {
        return new QuestionForm(question, newAnswerType, choices, fullPoll, tolerance).rebuildQuestion(cells);
    }

    /** Returns all of the question's text as markup, in the order that a learner sees it. */
    public String formatPreview() {
        List<String> visibleChoices = question.choices().isEmpty() ? List.of(question.answer()) : question.choices();
        return Stream.of(
                        Stream.of(question.text()),
                        visibleChoices.stream()
                                .filter(choice -> !choice.isEmpty())
                                .map(choice -> (choice.equals(question.answer()) ? "✓ " : "○ ") + choice),
                        Stream.of(question.hints().general(), question.explanation()))
                .flatMap(lines -> lines)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    public String formatTolerance() {
        return tolerance == 0 ? "" : NumberFormats.formatPercent(tolerance);
    }

    private Question copyQuestionWithText(String text, String explanation) {
        return new Question(
                text,
                question.choices(),
                question.answer(),
                explanation,
                question.tolerance(),
                question.cells(),
                question.goal(),
                question.hints());
    }

    private QuestionForm rebuildQuestion(List<Integer> cells) {
        String text = question.text();
        String explanation = question.explanation();
        Question rebuilt = switch (answerType) {
            case CHOICE -> Question.of(text, fullPoll ? "" : choices.getFirst(), choices, explanation);
            case NUMBER ->
                new Question(text, List.of(), choices.getFirst(), explanation, OptionalDouble.of(tolerance), List.of());
            case CELLS -> new Question(text, List.of(), "", explanation, OptionalDouble.empty(), cells);
            case GOAL -> new Question(text, List.of(), "", explanation).withGoal(question.goal());
        };
        return new QuestionForm(rebuilt.withHints(question.hints()), answerType, choices, fullPoll, tolerance);
    }
}
