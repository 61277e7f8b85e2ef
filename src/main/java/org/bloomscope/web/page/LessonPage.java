package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.view.messages.StepTitles;
import org.bloomscope.web.dom.Element;

/** The interactive page of a lesson. */
final class LessonPage implements LivePage {
    /** Limits the step list, since thousands of entries would be slow to render and hard to use. */
    private static final int STEP_LIST_RADIUS = 200;

    private final LessonHost lessonHost;
    private final PageData.Content lesson;
    private final PageSession session;
    private final LessonPlayer player;
    private final FilterWorkspace workspace;
    private int keyBarExpandedStep = -1;

    LessonPage(PageData.Content lesson, PageSession session, LessonHost lessonHost) {
        this.lessonHost = lessonHost;
        this.lesson = lesson;
        this.session = session;
        player = session.player;
        workspace = new FilterWorkspace(session, lesson::getScreen);
        session.editor.open(() -> ScriptDocument.of(lesson.script()), false).apply();
        player.goToStep(Math.min(lessonHost.getInitialStep(), lessonHost.getMaxReachableStep()))
                .apply();
    }

    @Override
    public Element render() {
        LessonViewModel view = player.getViewModel();
        lessonHost.savePosition(getCurrentStep());
        Element header = Element.of("header")
                .add(lessonHost.createIndexLink())
                .add(
                        Element.of("h1", lesson.getTitle()).setAttribute("dir", "auto"),
                        Element.createButton(
                                        "steps",
                                        view.controls().onBranch()
                                                ? "Your own steps"
                                                : "Step " + getCurrentStep() + " of "
                                                        + lesson.script().size(),
                                        this::showStepList)
                                .setAttribute("aria-haspopup", "dialog"));
        boolean isKeyBarCollapsed = shouldCollapseKeyBar(view);
        Element footer = Element.of("footer")
                .addClass("collapsed", isKeyBarCollapsed)
                .add(session.renderMessage(), workspace.renderKeyBar(this::goForward), renderTransportBar(view));
        return Element.of("div.app")
                .addClass("lesson")
                .add(header, workspace.renderMain(false, getCurrentStep() + " " + isKeyBarCollapsed), footer)
                .add(session.dialogs.render());
    }

    /**
     * Returns whether to collapse the key bar. On a phone, a scene other than the board uses its space until the user
     * expands it.
     */
    private boolean shouldCollapseKeyBar(LessonViewModel view) {
        return !(view.scene() instanceof SceneViewModel.BoardScene)
                && view.controls().tool().isEmpty()
                && !session.hasSettingsOpen()
                && keyBarExpandedStep != getCurrentStep();
    }

    private void expandKeyBar() {
        keyBarExpandedStep = getCurrentStep();
        session.host.focus("word");
    }

    private Element renderTransportBar(LessonViewModel view) {
        ControlsViewModel controls = view.controls();
        int stepCount = lesson.script().size();
        boolean ended = controls.primaryAction() == ControlsViewModel.PrimaryAction.END;
        Element nextButton = lessonHost
                .createNextLink()
                .filter(_ -> ended)
                .orElseGet(() -> Element.createButton(
                                "next", controls.primaryAction().getLabel(), this::goForward)
                        .setBooleanAttribute("disabled", ended));
        if (player.isDebouncing()) {
            // The handler also cancels the navigation of a link to the next lesson.
            nextButton.setAttribute("aria-disabled", "true").onClick(() -> {});
        }
        List<Integer> outstandingSteps = ended ? lessonHost.getOutstandingSteps() : List.of();
        return Element.of("nav.transport")
                .setAttribute("aria-label", "Steps")
                .add(
                        Element.of("progress")
                                .setAttribute("aria-label", "How far through the lesson")
                                .setAttribute("max", Integer.toString(Math.max(1, stepCount)))
                                .setAttribute("value", Integer.toString(getCurrentStep())),
                        Element.createButton("back", "Back", this::goBack)
                                .setBooleanAttribute("disabled", !controls.canGoBack() && !controls.onBranch()),
                        Element.createButton("try-a-word", "Try a word", this::expandKeyBar),
                        session.renderSettingsButton(),
                        !outstandingSteps.isEmpty()
                                ? Element.createButton(
                                                "retry",
                                                "Retry " + outstandingSteps.size(),
                                                () -> player.revisitQuestions(outstandingSteps))
                                        .setAttribute("aria-label", "Try the missed questions again")
                                : lessonHost
                                        .createExerciseLink()
                                        .filter(_ -> ended)
                                        .orElseGet(session::renderPauseButton))
                .add(controls.skipLabel().map(label -> Element.createButton("skip", label, session::skipQuestion)))
                .add(nextButton
                        .addClass("primary")
                        .addClass("pending", controls.primaryAction() == ControlsViewModel.PrimaryAction.GOAL_PENDING));
    }

    /** Returns the current lesson step. Steps that the user appends after the last one are not counted. */
    private int getCurrentStep() {
        return Math.min(player.getStepNumber(), lesson.script().size());
    }

    /** Returns whether Next advances one hash at a time, as it does in a script without notes to pause at. */
    private boolean shouldStepByHash() {
        ControlsViewModel controls = player.getViewModel().controls();
        return !controls.isInLesson() && controls.primaryAction() == ControlsViewModel.PrimaryAction.NEXT;
    }

    private void goForward() {
        if (!player.isDebouncing()) {
            advanceOrOpenNextLesson(() -> shouldStepByHash() ? player.stepForward() : player.goForward());
        }
    }

    /** Submits {@code edit}, or follows the link to the next lesson if this one has ended. */
    private void advanceOrOpenNextLesson(Supplier<DeferredEdit> edit) {
        if (player.getViewModel().controls().primaryAction() == ControlsViewModel.PrimaryAction.END
                && lessonHost.createNextLink().isPresent()) {
            session.host.followLink("next-lesson");
        } else {
            session.submitAndCloseSettings(edit);
        }
    }

    private void goBack() {
        ControlsViewModel controls = player.getViewModel().controls();
        if (controls.canGoBack() || controls.onBranch()) {
            session.submitAndCloseSettings(
                    controls.isInLesson() || controls.onBranch() ? player::goBack : player::stepBack);
        }
    }

    private void showStepList() {
        Element list = Element.of("ol.steps");
        int lastStep = Math.min(lesson.script().size(), getCurrentStep() + STEP_LIST_RADIUS);
        IntStream.rangeClosed(Math.max(1, getCurrentStep() - STEP_LIST_RADIUS), lastStep)
                .forEach(step -> list.add(Element.of("li")
                        .add(Element.of("button#step-" + step)
                                .setAttribute("aria-current", Boolean.toString(step == getCurrentStep()))
                                .setBooleanAttribute("disabled", step > lessonHost.getMaxReachableStep())
                                .add(
                                        Element.of("b", Integer.toString(step)),
                                        // The title of a later step may reveal an answer.
                                        step > lessonHost.getMaxReachableStep()
                                                ? Element.of("span", "After the question")
                                                : renderStepTitle(
                                                        lesson.script().getDefinition(step)))
                                .onClick(() -> goToStep(step)))));
        session.dialogs.show("Go to a step", list);
        session.host.focus("step-" + getCurrentStep());
    }

    private static Element renderStepTitle(StepDefinition definition) {
        if (!definition.display().title().isEmpty()) {
            return MarkupHtml.renderIsolatedInline(definition.display().title());
        }
        if (definition.question() != null && !definition.question().text().isEmpty()) {
            return MarkupHtml.renderIsolatedInline(definition.question().text());
        }
        return definition
                .note()
                .lines()
                .findFirst()
                .map(MarkupHtml::renderIsolatedInline)
                .orElseGet(() -> Element.of("span", StepTitles.formatTitle(definition.command())));
    }

    @Override
    public void goToStep(int step) {
        session.dialogs.close();
        session.submitAndCloseSettings(() -> player.goToStep(Math.min(
                step, Math.min(lessonHost.getMaxReachableStep(), lesson.script().size()))));
    }

    @Override
    public void retryQuestions() {
        player.revisitQuestions(lessonHost.getOutstandingSteps());
    }

    @Override
    public boolean handleKey(String key) {
        switch (key) {
            case "ArrowRight", " ", "Enter" -> goForward();
            case "ArrowLeft", "Shift+ " -> goBack();
            case "PageDown" -> advanceOrOpenNextLesson(player::stepForward);
            case "PageUp" ->
                session.submitAndCloseSettings(
                        () -> player.getViewModel().controls().canGoBack() ? player.stepBack() : DeferredEdit.NONE);
            case "Home" -> goToStep(1);
            case "End" -> goToStep(lesson.script().size());
            default -> {
                return workspace.handleKey(key);
            }
        }
        return true;
    }

    @Override
    public boolean isAnimating() {
        return session.isAnimating();
    }

    @Override
    public boolean advance(long nanos) {
        return session.advance(nanos);
    }

    @Override
    public Optional<String> renderForPrint() {
        return Optional.of(HandoutRenderer.render(lesson, Integer.MAX_VALUE, session.notation));
    }
}
