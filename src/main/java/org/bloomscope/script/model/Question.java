package org.bloomscope.script.model;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Amount;
import org.bloomscope.common.text.AmountParser;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.TextUtils;

/**
 * A question for the audience, answered with a choice, a number, a set of cells or a completed goal, or else verbally.
 * Its texts are in {@link Markup}.
 *
 * @param tolerance the relative tolerance of a numeric answer
 * @param cells the cells that must be selected
 * @param goal the goal to complete, such as "fool" or "break banana", or an empty string
 */
public record Question(
        String text,
        List<String> choices,
        String answer,
        String explanation,
        OptionalDouble tolerance,
        List<Integer> cells,
        String goal,
        Hints hints) {
    public static final int MAX_LENGTH = StepDefinition.MAX_NOTE_LENGTH;
    public static final int MAX_CHOICES = 4;
    public static final int MAX_CHOICE_LENGTH = 60;

    public enum AnswerType implements NamedConstant {
        CHOICE("choice"),
        NUMBER("number"),
        CELLS("cells"),
        GOAL("goal");

        private final String storedName;

        AnswerType(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public Question(String text, List<String> choices, String answer, String explanation) {
        this(text, choices, answer, explanation, OptionalDouble.empty(), List.of());
    }

    public Question(
            String text,
            List<String> choices,
            String answer,
            String explanation,
            OptionalDouble tolerance,
            List<Integer> cells) {
        this(text, choices, answer, explanation, tolerance, cells, "", Hints.NONE);
    }

    public Question {
        goal = StepDefinition.trimAndValidate("A goal", goal, MAX_CHOICE_LENGTH);
        text = StepDefinition.trimAndValidate("A question", text, MAX_LENGTH);
        choices = choices.stream()
                .map(choice -> StepDefinition.trimAndValidate("A choice", choice, MAX_CHOICE_LENGTH))
                .toList();
        answer = StepDefinition.trimAndValidate("An answer", answer, MAX_CHOICE_LENGTH);
        explanation = StepDefinition.trimAndValidate("An explanation", explanation, MAX_LENGTH);
        cells = StepDisplay.normalizeCells(cells);
        if (choices.size() > MAX_CHOICES) {
            throw new InvalidInputException("A question can have at most 4 choices, but has " + choices.size() + ".");
        }
    }

    /**
     * Creates a question whose choices are sorted by numeric value and then alphabetically, so that their order does
     * not reveal {@code answer}.
     */
    public static Question of(String text, String answer, List<String> distractors, String explanation) {
        List<String> choices = Stream.concat(Stream.of(answer), distractors.stream())
                .map(TextUtils::trim)
                .filter(choice -> !choice.isEmpty())
                .distinct()
                .sorted(Comparator.comparingDouble(
                                (String choice) -> AmountParser.parseExpectedAnswer(Markup.toPlainText(choice))
                                        .map(Amount::toBaseUnits)
                                        .orElse(Double.POSITIVE_INFINITY))
                        .thenComparing(String.CASE_INSENSITIVE_ORDER))
                .toList();
        return new Question(
                text, choices.equals(List.of(TextUtils.trim(answer))) ? List.of() : choices, answer, explanation);
    }

    public List<String> getDistractors() {
        return choices.stream().filter(choice -> !choice.equals(answer)).toList();
    }

    public Question withGoal(String newGoal) {
        return new Question(text, choices, answer, explanation, tolerance, cells, newGoal, hints);
    }

    public Question withHints(Hints newHints) {
        return new Question(text, choices, answer, explanation, tolerance, cells, goal, newHints);
    }

    public AnswerType getAnswerType() {
        if (!goal.isEmpty()) {
            return AnswerType.GOAL;
        }
        return tolerance.isPresent() ? AnswerType.NUMBER : cells.isEmpty() ? AnswerType.CHOICE : AnswerType.CELLS;
    }
}
