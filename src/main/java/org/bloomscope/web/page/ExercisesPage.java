package org.bloomscope.web.page;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;
import org.bloomscope.lesson.exercise.ExerciseSession;
import org.bloomscope.lesson.exercise.ProblemAttempt;
import org.bloomscope.view.messages.exercise.ProblemFeedback;
import org.bloomscope.web.dom.Element;

/** The Exercises page: the list of exercise types, beside a generated problem or its solution. */
final class ExercisesPage implements LivePage {
    private static final String STORAGE_KEY = "exercises";

    private final PageHost host;
    private final Notation notation;
    private final ExerciseSession session;
    private final Map<ExerciseType, ProblemForm<ProblemAttempt>> forms = new EnumMap<>(ExerciseType.class);
    private final SolutionComponent solution;
    private ProblemForm<ProblemAttempt> form;

    ExercisesPage(PageHost host, Notation notation) {
        this.host = host;
        this.notation = notation;
        session = new ExerciseSession(
                () -> Mastery.parse(host.load(STORAGE_KEY).orElse("")),
                mastery -> host.store(STORAGE_KEY, mastery.serialize()));
        solution = new SolutionComponent(host);
        form = createForm(session.reloadMastery().findWeakestType());
    }

    @Override
    public Element render() {
        return Element.of("div.app")
                .addClass("exercises")
                .add(
                        Element.of("header")
                                .add(
                                        IndexPage.renderTabs(PageData.Type.EXERCISES),
                                        Element.of("h1.visually-hidden", "Exercises")),
                        solution.renderMain()
                                .orElseGet(
                                        () -> Element.of("main.exercise-layout").add(renderTypeList(), form.render())),
                        solution.renderButtons().orElseGet(this::renderProblemButtons));
    }

    private Element renderTypeList() {
        Mastery mastery = session.getMastery();
        ExerciseType current = form.getAttempt().getProblem().type();
        Element list = Element.of("div.type-list");
        for (ExerciseType.Topic part : ExerciseType.Topic.values()) {
            list.add(Element.of("small", part.getTitle()));
            part.getTypes()
                    .forEach(type -> list.add(Element.of("button#type-" + type.getTypeName())
                            .setAttribute("aria-current", Boolean.toString(type == current))
                            .setAttribute(
                                    "aria-label",
                                    type.getTitle() + ". " + ProblemFeedback.formatProgress(mastery.getScore(type)))
                            .add(Element.of("span.streak", formatStreak(mastery.getScore(type))))
                            .addText(type.getTitle())
                            .onClick(() -> selectType(type))));
        }
        return Element.of("nav.types")
                .setAttribute("aria-label", "Types of exercise")
                .add(
                        Element.createSelect(
                                        "type",
                                        ExerciseType.ALL,
                                        type -> (mastery.getScore(type).isMastered() ? "✓ " : "") + type.getTitle(),
                                        current,
                                        this::selectType)
                                .setAttribute("aria-label", "Type of exercise"),
                        Element.of("b#mastered", ProblemFeedback.formatMasteredCount(mastery)),
                        list);
    }

    private static String formatStreak(Mastery.Score score) {
        return score.isMastered()
                ? "✓"
                : "●".repeat(score.streak()) + "○".repeat(Mastery.REQUIRED_STREAK - score.streak());
    }

    private Element renderProblemButtons() {
        ProblemAttempt attempt = form.getAttempt();
        return Element.of("nav.transport")
                .setAttribute("aria-label", "This problem")
                .add(
                        Element.createButton("show-solution", "Show me", () -> solution.open(attempt)),
                        Element.createButton(
                                        "another",
                                        "Another",
                                        () -> form =
                                                createForm(attempt.getProblem().type()))
                                .setBooleanAttribute("disabled", !attempt.shouldOfferAnotherProblem()),
                        Element.createButton("next", attempt.getNextButtonLabel(), this::submitOrAdvance)
                                .setAttribute("aria-disabled", Boolean.toString(form.isDebouncing()))
                                .addClass("primary"));
    }

    private void submitOrAdvance() {
        if (form.isDebouncing()) {
            return;
        }
        if (form.getAttempt().isSolved()) {
            form = createForm(form.getAttempt().getNextType());
        } else {
            form.checkAnswers();
        }
    }

    private void selectType(ExerciseType type) {
        form = session.resumeAttempt(type).isPresent() ? Objects.requireNonNull(forms.get(type)) : createForm(type);
    }

    @Override
    public void goToExercise(String name) {
        ExerciseType.ALL.stream()
                .filter(type -> type.getTypeName().equals(name))
                .forEach(this::selectType);
    }

    private ProblemForm<ProblemAttempt> createForm(ExerciseType type) {
        ProblemForm<ProblemAttempt> createdForm = new ProblemForm<>(
                session.startAttempt(session.reserveNextProblem(type, notation).get()), host, this::submitOrAdvance);
        forms.put(type, createdForm);
        return createdForm;
    }

    @Override
    public boolean isAnimating() {
        return solution.isAnimating() || form.isDebouncing();
    }

    @Override
    public boolean advance(long nanos) {
        boolean debounceEnded = form.advance(nanos);
        return (solution.isAnimating() && solution.advance(nanos)) || debounceEnded;
    }
}
