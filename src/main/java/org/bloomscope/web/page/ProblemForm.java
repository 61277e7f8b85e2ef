package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.KeyField;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.lesson.exercise.ActiveProblem;
import org.bloomscope.lesson.player.FeedbackGuard;
import org.bloomscope.view.messages.exercise.ProblemFeedback;
import org.bloomscope.view.messages.exercise.ProblemText;
import org.bloomscope.web.dom.Element;

/** Renders one problem, and holds the input for each of its answer fields. */
final class ProblemForm<P extends ActiveProblem> {
    private final P attempt;
    private final PageHost host;
    private final Runnable onEnter;
    private final FeedbackGuard guard = new FeedbackGuard();

    /** For each answer field, one string per cell, or else a single string. */
    private final List<String[]> inputs = new ArrayList<>();

    ProblemForm(P attempt, PageHost host, Runnable onEnter) {
        this.attempt = attempt;
        this.host = host;
        this.onEnter = onEnter;
        for (AnswerField field : attempt.getProblem().fields()) {
            inputs.add(Collections.nCopies(
                            field instanceof CellsField cells ? cells.expected().size() : 1, "")
                    .toArray(new String[0]));
        }
    }

    P getAttempt() {
        return attempt;
    }

    void checkAnswers() {
        attempt.gradeResponses(inputs.stream().map(ProblemForm::joinAnswer).toList());
        if (attempt.isSolved()) {
            guard.start();
        }
    }

    /** Whether the problem was solved so recently that leaving it is ignored as the second half of a double tap. */
    boolean isDebouncing() {
        return guard.isActive();
    }

    /** Advances the debounce timeout by {@code nanos}, and returns whether that ended it. */
    boolean advance(long nanos) {
        boolean wasActive = guard.isActive();
        guard.advance(nanos);
        return wasActive && !guard.isActive();
    }

    private static Optional<String> joinAnswer(String[] texts) {
        return Stream.of(texts).allMatch(String::isBlank)
                ? Optional.empty()
                : Optional.of(Stream.of(texts)
                        .map(text -> text.isBlank() ? "0" : text)
                        .collect(Collectors.joining(" ")));
    }

    Element render() {
        ProblemText problemText = attempt.getProblem().text();
        Element problem = Element.of("div.work-area")
                .addClass("scrollable")
                .appendKey(problemText.statement())
                .add(
                        Element.of("div.heading")
                                .add(
                                        Element.of(
                                                "h2",
                                                attempt.getProblem().type().getTitle()),
                                        Element.of("span#streak", attempt.formatProgress())
                                                .addClass("hint")),
                        Element.of("p#statement", problemText.statement()),
                        Element.of("div.hashes")
                                .add(problemText.hashes().stream()
                                        .map(hash -> Element.of("span", hash))
                                        .toList()),
                        Element.of("div.cells")
                                .add(IntStream.range(0, problemText.array().size())
                                        .mapToObj(cell -> renderCell(
                                                Element.of("span"),
                                                cell,
                                                problemText.array().get(cell) != 0))
                                        .toList()),
                        Element.of("div.given-values")
                                .add(problemText.givenValues().stream()
                                        .map(given -> Element.of("p")
                                                .add(Element.of("b", given.value()))
                                                .addText(" " + given.meaning()))
                                        .toList()));
        for (int index = 0; index < inputs.size(); index++) {
            ProblemText.Prompt prompt = problemText.prompts().get(index);
            problem.add(Element.of("fieldset")
                    .addClass(attempt.isCorrect(index)
                            .map(correct -> correct ? "right" : "wrong")
                            .orElse("open"))
                    .setBooleanAttribute("disabled", attempt.isSolved())
                    .add(
                            Element.of("legend", prompt.question()),
                            new InputFactory(index, prompt)
                                    .createInput(attempt.getProblem().fields().get(index))));
        }
        return Element.of("section.exercise")
                .add(
                        problem,
                        CardComponent.renderFeedback(attempt.getFeedback())
                                .addClass(
                                        "advice",
                                        attempt.getFeedback()
                                                .equals(ProblemFeedback.createInstruction(
                                                        attempt.getProblem().fields())))
                                .setAttribute("id", "mark")
                                .setAttribute("aria-live", "polite"));
    }

    private static Element renderCell(Element box, int number, boolean set) {
        // Without the space, the text of cell 1 with the value 0 is "10".
        return box.addClass("cell")
                .addClass("set", set)
                .add(Element.of("small", number + " "), Element.of("b", set ? "1" : "0"));
    }

    /** Creates the input element for an answer field. */
    private final class InputFactory {
        private final String suffix;
        private final String[] texts;
        private final ProblemText.Prompt prompt;

        InputFactory(int field, ProblemText.Prompt prompt) {
            this.prompt = prompt;
            suffix = field == 0 ? "" : "-part-" + (field + 1);
            texts = inputs.get(field);
        }

        Element createInput(AnswerField field) {
            return switch (field) {
                case CellsField cells -> createCellsInput(cells);
                case ChoiceField _ -> createChoiceInput();
                case KeyField _, QuantityField _ -> createTextInput();
            };
        }

        private Element createCellsInput(CellsField cells) {
            return Element.of("div.cells")
                    .add(IntStream.range(0, texts.length)
                            .mapToObj(cell -> cells.maxValue() == 1 ? createBitInput(cell) : createDigitInput(cell))
                            .toList());
        }

        private Element createBitInput(int cell) {
            boolean set = !texts[cell].isEmpty();
            return renderCell(Element.of("button#bit-" + cell + suffix), cell, set)
                    .setAttribute("aria-label", "Bit " + cell + ": " + (set ? 1 : 0))
                    .setAttribute("aria-pressed", Boolean.toString(set))
                    .onClick(() -> setInput(cell, set ? "" : "1"));
        }

        /** Creates a one-digit input that moves the focus to the next cell once filled. */
        private Element createDigitInput(int cell) {
            return Element.of("label.cell")
                    .add(
                            Element.of("small", Integer.toString(cell)),
                            Element.createTextField("digit-" + cell + suffix, "Cell " + cell, texts[cell])
                                    .setAttribute("inputmode", "numeric")
                                    .setAttribute("maxlength", "1")
                                    .setAttribute("placeholder", "0")
                                    .onEnter(onEnter)
                                    .onInput(input -> {
                                        setInput(cell, input);
                                        if (!input.isEmpty() && cell + 1 < texts.length) {
                                            host.focus("digit-" + (cell + 1) + suffix);
                                        }
                                    }));
        }

        private Element createChoiceInput() {
            return Element.of("div.choices")
                    .add(IntStream.range(0, prompt.options().size())
                            .mapToObj(option -> Element.createButton(
                                            "choice-" + (option + 1) + suffix,
                                            prompt.options().get(option),
                                            () -> setInput(0, Integer.toString(option)))
                                    .setAttribute(
                                            "aria-pressed",
                                            Boolean.toString(texts[0].equals(Integer.toString(option)))))
                            .toList());
        }

        private Element createTextInput() {
            return Element.createTextField("answer" + suffix, prompt.question(), texts[0])
                    .setAttribute("maxlength", "400")
                    .setAttribute("placeholder", "Your answer")
                    .onInput(input -> setInput(0, input))
                    .onEnter(onEnter);
        }

        private void setInput(int index, String text) {
            texts[index] = text;
            attempt.clearFeedback();
        }
    }
}
