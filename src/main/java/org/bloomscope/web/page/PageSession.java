package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.lesson.player.ChoicePrompt;
import org.bloomscope.lesson.player.FilterActions;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.player.UserNotifier;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.SerialActionQueue;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.web.dom.Element;

/** The lesson player of a page. It applies the user's edits in order, and holds the latest status message. */
final class PageSession implements UserNotifier {
    /** A page is single-threaded, and a longer list would block it for many seconds. */
    static final int MAX_KEYS = 20_000;

    final PageHost host;
    final Notation notation;
    final LessonEditor editor;
    final LessonPlayer player;
    final FilterActions actions;
    final DialogHost dialogs = new DialogHost();

    private final SerialActionQueue queue = new SerialActionQueue(this::handleError, () -> {});
    private String keyInput = "";
    private String messageText = "";
    private boolean isErrorMessage;
    private boolean settingsOpen;
    private GradingPolicy gradingPolicy = GradingPolicy.NONE;

    /** The restrictions that apply while a graded question is open. */
    interface GradingPolicy {
        GradingPolicy NONE = new GradingPolicy() {};

        /** Returns whether the filter is locked because using it would reveal the answer. */
        default boolean isFilterLocked() {
            return false;
        }

        /** Runs {@code action}, which forfeits a question, either immediately or after the user confirms. */
        default void confirmForfeit(Runnable action) {
            action.run();
        }
    }

    /** {@code initialScript} is the script embedded in the page. Its keys do not count toward the limit. */
    PageSession(PageHost host, DemoScript initialScript, Notation notation) {
        this.host = host;
        this.notation = notation;
        int maxKeyCount = countKeys(initialScript) + MAX_KEYS;
        editor = new LessonEditor(script -> {
            // Leaving a branch is also an edit, and is always allowed.
            if (script.size() > initialScript.size() && gradingPolicy.isFilterLocked()) {
                throw new InvalidInputException(
                        "A question for marks is waiting, so answer it before you use the filter.");
            }
            if (countKeys(script) > maxKeyCount) {
                throw new InvalidInputException("A web page takes up to " + NumberFormats.formatCount(MAX_KEYS)
                        + " keys from you. The Bloomscope app takes more.");
            }
        });
        player = new LessonPlayer(editor);
        player.setNotation(notation);
        actions = new FilterActions(player, this);
    }

    /** Queues {@code edit}. A validation error is displayed below the key field. */
    void submitEdit(Supplier<DeferredEdit> edit) {
        if (!isBusy()) {
            messageText = "";
        }
        enqueueEdits(List.of(edit));
    }

    /** Closes the settings and queues {@code edit}. On a phone the settings cover the card that displays the result. */
    void submitAndCloseSettings(Supplier<DeferredEdit> edit) {
        settingsOpen = false;
        submitEdit(edit);
    }

    void setGradingPolicy(GradingPolicy policy) {
        gradingPolicy = policy;
    }

    /** Forfeits the pending question. */
    void skipQuestion() {
        gradingPolicy.confirmForfeit(() -> submitAndCloseSettings(player::skipQuestion));
    }

    private void enqueueEdits(List<Supplier<DeferredEdit>> edits) {
        queue.submitAll(edits.stream()
                .<Runnable>map(edit -> () -> applyEdit(edit.get()))
                .toList());
    }

    private void applyEdit(DeferredEdit edit) {
        if (!edit.isSlow()) {
            edit.apply();
            return;
        }
        queue.suspend();
        host.runAfterPaint(() -> queue.resume(edit::apply));
    }

    private void handleError(RuntimeException error) {
        if (!(error instanceof InvalidInputException invalidInput)) {
            throw error;
        }
        showKeyError(invalidInput.getUserMessage());
    }

    boolean isAnimating() {
        return player.isAnimating();
    }

    boolean advance(long nanos) {
        LessonViewModel before = player.getViewModel();
        boolean wasDebouncing = player.isDebouncing();
        player.setAnimationEnabled(host.isMotionAllowed());
        player.advance(nanos);
        return !before.equals(player.getViewModel()) || wasDebouncing != player.isDebouncing() || !isAnimating();
    }

    String getKeyInput() {
        return keyInput;
    }

    void setKeyInput(String input) {
        keyInput = input;
        messageText = "";
    }

    boolean isBusy() {
        return queue.isSuspended();
    }

    boolean hasSettingsOpen() {
        return settingsOpen;
    }

    Element renderSettingsButton() {
        return Element.createButton("settings", "Settings", () -> settingsOpen = !settingsOpen)
                .setAttribute("aria-expanded", Boolean.toString(settingsOpen))
                .setBooleanAttribute("disabled", gradingPolicy.isFilterLocked());
    }

    Element renderPauseButton() {
        ControlsViewModel controls = player.getViewModel().controls();
        return Element.createButton(
                        "pause", controls.paused() ? "Play" : "Pause", () -> submitEdit(player::togglePause))
                .setBooleanAttribute("disabled", !controls.playing() && !controls.paused());
    }

    Element renderMessage() {
        return Element.of("p#message", messageText)
                .addClass("problem", isErrorMessage)
                .setAttribute("role", "alert");
    }

    @Override
    public void showPrompt(ChoicePrompt prompt) {
        List<Element> buttons = new ArrayList<>();
        for (ChoicePrompt.Option option : prompt.options()) {
            buttons.add(Element.createButton("option-" + (buttons.size() + 1), option.label(), () -> {
                        dialogs.close();
                        enqueueEdits(option.actions());
                    })
                    .addClass("primary", buttons.size() == prompt.options().size() - 1));
        }
        dialogs.show(prompt.title(), Element.of("p", prompt.text()), buttons);
    }

    @Override
    public void showNotice(String text) {
        messageText = text;
        isErrorMessage = false;
    }

    @Override
    public void showKeyError(String message) {
        messageText = message;
        isErrorMessage = true;
    }

    @Override
    public void suggestKey(String key) {
        keyInput = key;
    }

    private static int countKeys(DemoScript script) {
        return script.definitions().stream()
                .mapToInt(definition -> definition.command().keys().size())
                .sum();
    }
}
