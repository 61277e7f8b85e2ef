package org.bloomscope.web.page;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.lesson.exercise.ActiveProblem;
import org.bloomscope.lesson.exercise.PreparedProblem;
import org.bloomscope.lesson.player.AttemptResult;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.scorm.Gradebook;
import org.bloomscope.web.scorm.QuestionStatus;

/** A graded exercise set generated for one student. Problems can be answered in any order. */
final class GradedExercises implements LivePage {
    private final String title;
    private final Gradebook gradebook;
    private final PageHost host;
    private final List<Worksheet.Item> items;
    private final Map<Integer, ProblemForm<GradedProblem>> forms = new HashMap<>();
    private final Notation notation;
    private final SolutionComponent solution;
    private final DialogHost dialogs = new DialogHost();

    GradedExercises(String title, Worksheet worksheet, Gradebook gradebook, PageHost host, Notation notation) {
        this.title = title;
        this.gradebook = gradebook;
        this.host = host;
        this.notation = notation;
        items = new Worksheet(gradebook.deriveSeed(worksheet.seed()), worksheet.count(), 1, worksheet.types())
                .generateVariants()
                .getFirst();
        solution = new SolutionComponent(host);
    }

    @Override
    public Element render() {
        return Element.of("div.app")
                .addClass("exercises")
                .add(
                        Element.of("header").add(Element.of("h1", title).setAttribute("dir", "auto")),
                        solution.renderMain()
                                .orElseGet(() -> Element.of("main.exercise-layout")
                                        .add(
                                                renderProblemList(),
                                                getCurrentForm().render())),
                        solution.renderButtons().orElseGet(this::renderButtons))
                .add(dialogs.render());
    }

    private Element renderProblemList() {
        return Element.of("nav.types")
                .setAttribute("aria-label", "Problems")
                .add(
                        Element.createSelect(
                                        "problem",
                                        items,
                                        item -> getStatusSymbol(item) + " " + formatLabel(item),
                                        getCurrentItem(),
                                        this::selectItem)
                                .setAttribute("aria-label", "Problem"),
                        Element.of("div.type-list")
                                .add(items.stream()
                                        .map(item -> Element.of("button#problem-" + item.number())
                                                .setAttribute(
                                                        "aria-current",
                                                        Boolean.toString(item.number()
                                                                == getCurrentItem()
                                                                        .number()))
                                                .setAttribute(
                                                        "aria-label",
                                                        formatLabel(item) + ". "
                                                                + GradeBar.describePoints(getStatus(item)))
                                                .add(Element.of("span.streak", getStatusSymbol(item)))
                                                .addText(formatLabel(item))
                                                .onClick(() -> selectItem(item)))
                                        .toList()));
    }

    private static String formatLabel(Worksheet.Item item) {
        return item.number() + ". " + item.type().getTitle();
    }

    private String getStatusSymbol(Worksheet.Item item) {
        return switch (getStatus(item)) {
            case NOT_ATTEMPTED, SEEN, EXCUSED -> "○";
            case INCORRECT_ONCE -> "◐";
            case CORRECT_FIRST_ATTEMPT -> "✓";
            case CORRECT_SECOND_ATTEMPT -> "½";
            case NO_CREDIT -> "✗";
        };
    }

    private Element renderButtons() {
        boolean solved = getCurrentForm().getAttempt().isSolved();
        String nextLabel = findNextOpenItem().isPresent() ? "Next problem" : "Finish";
        boolean finalized = getStatus(getCurrentItem()).isFinalized();
        return Element.of("nav.transport")
                .setAttribute("aria-label", "This problem")
                .add(
                        Element.createButton("show-solution", "Show me", this::showSolution),
                        Element.createButton("another", finalized ? nextLabel : "Do it later", this::goToNextProblem)
                                .setBooleanAttribute(
                                        "disabled",
                                        solved
                                                || (!finalized
                                                        && findNextOpenItem().isEmpty())),
                        Element.createButton("next", solved ? nextLabel : "Check", this::submitOrAdvance)
                                .setAttribute(
                                        "aria-disabled",
                                        Boolean.toString(getCurrentForm().isDebouncing()))
                                .addClass("primary"));
    }

    private void showSolution() {
        Runnable show = () -> solution.open(getCurrentForm().getAttempt());
        if (getStatus(getCurrentItem()).isFinalized()) {
            show.run();
        } else {
            GradeBar.confirmReveal(dialogs, show);
        }
    }

    private void submitOrAdvance() {
        if (getCurrentForm().isDebouncing()) {
            return;
        }
        if (getCurrentForm().getAttempt().isSolved()) {
            goToNextProblem();
        } else {
            getCurrentForm().checkAnswers();
        }
    }

    private void goToNextProblem() {
        findNextOpenItem()
                .ifPresentOrElse(
                        this::selectItem,
                        () -> dialogs.show(
                                "You have finished",
                                Element.of(
                                        "p",
                                        "Your score is " + gradebook.getScore() + "%. "
                                                + (gradebook.getConnectionState() == Gradebook.ConnectionState.RECORDING
                                                        ? "The course site has recorded it, so you can leave."
                                                        : "The course site has not confirmed it."))));
    }

    /** Returns the next problem that is not finalized, wrapping around to skipped ones. */
    private Optional<Worksheet.Item> findNextOpenItem() {
        return IntStream.range(0, items.size() - 1)
                .mapToObj(offset -> items.get((getCurrentItem().number() + offset) % items.size()))
                .filter(item -> !getStatus(item).isFinalized())
                .findFirst();
    }

    private void selectItem(Worksheet.Item item) {
        gradebook.update(record -> record.withUpdatedSection(0, section -> section.withPosition(item.number(), false)));
    }

    private Worksheet.Item getCurrentItem() {
        return items.get(Math.min(
                        items.size(),
                        gradebook.getRecord().sections().getFirst().step())
                - 1);
    }

    private QuestionStatus getStatus(Worksheet.Item item) {
        return gradebook.getRecord().sections().getFirst().getStatus(item.number() - 1);
    }

    private ProblemForm<GradedProblem> getCurrentForm() {
        Worksheet.Item item = getCurrentItem();
        return forms.computeIfAbsent(
                item.number(), _ -> new ProblemForm<>(new GradedProblem(item), host, this::submitOrAdvance));
    }

    @Override
    public boolean isAnimating() {
        return solution.isAnimating() || getCurrentForm().isDebouncing();
    }

    @Override
    public boolean advance(long nanos) {
        boolean debounceEnded = getCurrentForm().advance(nanos);
        return (solution.isAnimating() && solution.advance(nanos)) || debounceEnded;
    }

    /** A problem whose results are recorded in the gradebook. */
    private final class GradedProblem extends ActiveProblem {
        private final Worksheet.Item item;

        GradedProblem(Worksheet.Item item) {
            super(PreparedProblem.of(item.type(), item.problem(), notation));
            this.item = item;
        }

        @Override
        protected GradeFeedback recordCorrectAnswer() {
            boolean wasFinalized = getStatus(item).isFinalized();
            recordResult(AttemptResult.CORRECT, "");
            return GradeFeedback.ofCorrect(
                    wasFinalized ? "This was practice, so your mark stays as it was." : formatProgress() + ".");
        }

        @Override
        protected void recordIncorrectAnswer(List<Optional<String>> answers) {
            recordResult(
                    AttemptResult.INCORRECT,
                    IntStream.range(0, answers.size())
                            .mapToObj(index -> AnswerNormalizer.normalize(
                                    getProblem().fields().get(index),
                                    answers.get(index).orElseThrow()))
                            .collect(Collectors.joining("\n")));
        }

        @Override
        protected void recordReveal() {
            recordResult(AttemptResult.SKIPPED, "");
        }

        @Override
        public String formatProgress() {
            return GradeBar.describePoints(getStatus(item));
        }

        private void recordResult(AttemptResult result, String answer) {
            gradebook.update(record ->
                    record.withUpdatedSection(0, section -> section.withResult(item.number() - 1, result, answer)));
        }
    }
}
