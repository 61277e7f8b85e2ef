package org.bloomscope.lesson.player;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.GradeFeedback;

/** Drives a player as a front end does, and records its prompts and messages. */
final class LessonPlayerDriver implements UserNotifier {
    final LessonEditor editor = new LessonEditor(_ -> {});
    final LessonPlayer player = new LessonPlayer(editor);
    final FilterActions actions = new FilterActions(player, this);
    final List<ChoicePrompt> prompts = new ArrayList<>();
    final List<String> messages = new ArrayList<>();

    LessonPlayerDriver(DemoScript script) {
        applyEdit(editor.open(() -> ScriptDocument.of(script), false));
    }

    LessonPlayerDriver(StepDefinition... definitions) {
        this(DemoScript.EMPTY.withStepsInserted(0, List.of(definitions)));
    }

    /** Applies {@code edit}, runs any animation to its end, and returns the view model. */
    LessonViewModel applyEdit(DeferredEdit edit) {
        edit.apply();
        player.advance(Long.MAX_VALUE / 2);
        return player.getViewModel();
    }

    LessonViewModel pressNext() {
        return applyEdit(player.goForward());
    }

    LessonViewModel pressSkip() {
        return applyEdit(player.skipQuestion());
    }

    /** Presses Skip at a graded question, and Next anywhere else. */
    LessonViewModel pressSkipOrNext() {
        return player.getViewModel().controls().skipLabel().isPresent() ? pressSkip() : pressNext();
    }

    /** Submits {@code response}, and returns the feedback text. */
    String submitAnswer(String response) {
        player.setResponse(response);
        pressNext();
        return getFeedbackText();
    }

    /**
     * Submits {@code response} with {@link LessonPlayer#stepForward}, which allows no retry, and returns the feedback
     * text.
     */
    String revealAnswer(String response) {
        player.setResponse(response);
        applyEdit(player.stepForward());
        if (getCard().question().filter(QuestionViewModel::isPending).isEmpty()
                && getCard().feedback().isEmpty()) {
            pressNext();
        }
        return getFeedbackText();
    }

    String getFeedbackText() {
        return getCard().feedback().map(GradeFeedback::toPlainText).orElse("");
    }

    InteractiveFigure getFigure() {
        return ((SceneViewModel.Interactive) player.getViewModel().scene()).figure();
    }

    void selectOption(String label) {
        prompts.removeFirst().options().stream()
                .filter(option -> option.label().equals(label))
                .findFirst()
                .orElseThrow()
                .actions()
                .forEach(action -> applyEdit(action.get()));
    }

    CardViewModel getCard() {
        return player.getViewModel().card();
    }

    SceneViewModel.BoardScene getBoardScene() {
        return (SceneViewModel.BoardScene) player.getViewModel().scene();
    }

    @Override
    public void showPrompt(ChoicePrompt prompt) {
        prompts.add(prompt);
    }

    @Override
    public void showNotice(String text) {
        messages.add(text);
    }

    @Override
    public void showKeyError(String message) {
        messages.add(message);
    }

    @Override
    public void suggestKey(String key) {
        messages.add(key);
    }
}
