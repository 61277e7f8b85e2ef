package org.bloomscope.lesson.question;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.AmountParser;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.grading.AnswerGrader;

/** A multiple-choice answer. If {@code correctChoice} is empty, the question is a poll. */
public record ChoiceAnswer(List<String> choices, String correctChoice) implements AnswerFormat {
    /**
     * Returns whether the keys 1 to 4 select choices by position. They do not if any choice is numeric, because 1 could
     * be the start of 15.
     */
    public boolean isNumbered() {
        return choices.stream()
                .map(Markup::toPlainText)
                .map(AmountParser::stripPrefix)
                .noneMatch(choice -> choice.matches("(?s)[-−.]?\\p{Nd}.*"));
    }

    /** Returns the only choice that {@code response} matches by text or by numeric value. */
    public Optional<String> findChoice(String response) {
        String inputText = TextUtils.trim(response);
        if (choices.contains(inputText)) {
            return Optional.of(inputText);
        }
        List<String> matches = choices.stream()
                .filter(choice -> Markup.toPlainText(choice).equalsIgnoreCase(inputText)
                        || isNumericallyEqual(Markup.toPlainText(choice), inputText))
                .toList();
        return matches.stream().findFirst().filter(_ -> matches.size() == 1);
    }

    @Override
    public String answer() {
        return correctChoice.isEmpty() ? "" : "“" + correctChoice + "”";
    }

    @Override
    public Optional<Boolean> gradeResponse(String response) {
        String selected = findChoice(response)
                .orElseThrow(() -> new InvalidInputException(
                        TextUtils.quote(response) + " is not one of the choices. Pick the nearest."));
        return Optional.of(selected.equals(correctChoice)).filter(_ -> !correctChoice.isEmpty());
    }

    @Override
    public String formatResponse(String response) {
        return "“" + findChoice(response).orElseThrow() + "”";
    }

    @Override
    public Optional<String> getInputHint() {
        return isNumbered() ? Optional.empty() : Optional.of("");
    }

    private static boolean isNumericallyEqual(String choice, String inputText) {
        try {
            return AnswerGrader.of("", choice, 0)
                    .filter(grader -> grader.isCorrect(inputText))
                    .isPresent();
        } catch (InvalidInputException _) {
            return false;
        }
    }

    @Override
    public boolean isEquivalent(String response, String hintedAnswer) {
        return findChoice(response).equals(Optional.of(hintedAnswer));
    }
}
