package org.bloomscope.desktop;

import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.FrameClock;

/**
 * Handles keys in Present mode, where they may come from a presentation clicker. Arrows and Space step, and letters
 * start text input. The blank button of a clicker sends B or a period, which is distinguished from text input by a
 * timeout with no further character.
 */
final class PresentKeyHandler {
    private static final long BLANK_DELAY_NANOS = 500_000_000;
    // Longer than the blank delay, so that slow typing blanks the screen briefly but loses no character.
    private static final long INPUT_TIMEOUT_NANOS = 2_000_000_000;
    private static final Map<KeyCode, Shortcut> STEP_SHORTCUTS = Map.of(
            KeyCode.RIGHT, Shortcut.FORWARD,
            KeyCode.DOWN, Shortcut.FORWARD,
            KeyCode.SPACE, Shortcut.FORWARD,
            KeyCode.LEFT, Shortcut.BACK,
            KeyCode.UP, Shortcut.BACK);

    private final Scene scene;
    private final BooleanProperty blanked;
    private final ScreenManager screenManager;
    private final FrameClock.Loop timer;
    /** Characters that have been typed but not yet forwarded to a field. */
    private String pendingText = "";

    private boolean blankPending;
    private long idleNanos;
    private boolean inputSubmitted;

    PresentKeyHandler(Scene scene, FrameClock clock, BooleanProperty blanked, ScreenManager screenManager) {
        this.scene = scene;
        this.blanked = blanked;
        this.screenManager = screenManager;
        timer = clock.createLoop(this::advanceTimer);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> {
            inputSubmitted = false;
            clearPendingText();
        });
    }

    static boolean isBlankKey(KeyEvent event) {
        return (event.getCode() == KeyCode.B || event.getCode() == KeyCode.PERIOD) && hasNoModifiers(event);
    }

    /** Handles {@code event} and returns the step shortcut that it triggers, if any. */
    Optional<Shortcut> handleKeyPressed(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code == KeyCode.ENTER) {
            flushPendingText();
            inputSubmitted = true;
            if (scene.getFocusOwner() instanceof TextInputControl field && !field.equals(event.getTarget())) {
                field.fireEvent(event.copyFor(field, field));
            }
        } else if (code == KeyCode.TAB || code == KeyCode.BACK_SPACE || event.isShortcutDown()) {
            inputSubmitted = false;
        }
        if (!code.isModifierKey()) {
            blankPending = pendingText.isEmpty() && isBlankKey(event);
        }
        if (code.isNavigationKey() || code == KeyCode.ESCAPE) {
            clearPendingText();
        }
        boolean keyboardFocused = NodeUtils.hasKeyboardFocus(scene)
                && !(inputSubmitted && scene.getFocusOwner() instanceof TextInputControl);
        return Optional.ofNullable(STEP_SHORTCUTS.get(code))
                .filter(_ -> hasNoModifiers(event) && !isTyping() && !keyboardFocused);
    }

    /**
     * Returns whether {@code event} continues the text input whose initial B blanked the screen. If not, clears the
     * pending text.
     */
    boolean tryContinueInput(KeyEvent event) {
        boolean continues = !pendingText.isEmpty()
                && !isBlankKey(event)
                && (event.getCode().isLetterKey() || event.getCode().isDigitKey());
        blankPending = false;
        if (!continues) {
            clearPendingText();
        }
        return continues;
    }

    /**
     * Buffers the character of {@code event} unless a field is being edited, and returns whether the event was handled.
     */
    boolean handleKeyTyped(KeyEvent event) {
        String text = event.getCharacter();
        // Windows reports AltGr as Ctrl+Alt.
        boolean commandModifierDown = event.isMetaDown() || (event.isControlDown() && !event.isAltDown());
        if (isTyping() || commandModifierDown || text.isEmpty() || Character.isISOControl(text.charAt(0))) {
            return false;
        }
        if (text.isBlank() || text.equals(pendingText)) {
            clearPendingText();
            return true;
        }
        pendingText += text;
        idleNanos = 0;
        timer.setRunning(true);
        if (!blankPending) {
            flushPendingText();
        }
        return true;
    }

    private boolean isTyping() {
        return scene.getFocusOwner() instanceof TextInputControl field
                && !inputSubmitted
                && (field.getLength() > 0 || field.isFocusVisible());
    }

    private void flushPendingText() {
        Optional<TextInputControl> target = scene.getFocusOwner() instanceof TextInputControl field && !inputSubmitted
                ? Optional.of(field)
                : screenManager.getCurrentScreen().getKeyField();
        target.filter(_ -> !pendingText.isEmpty()).ifPresent(field -> {
            // A hidden field cannot take the focus, and setting its text reveals it.
            field.setText(pendingText);
            field.requestFocus();
            field.end();
            inputSubmitted = false;
            clearPendingText();
        });
    }

    private void advanceTimer(long elapsedNanos) {
        idleNanos += elapsedNanos;
        if (blankPending && idleNanos >= BLANK_DELAY_NANOS) {
            blankPending = false;
            blanked.set(true);
        }
        if (idleNanos >= INPUT_TIMEOUT_NANOS) {
            clearPendingText();
        }
    }

    private void clearPendingText() {
        pendingText = "";
        timer.setRunning(false);
    }

    static boolean hasNoModifiers(KeyEvent event) {
        return !event.isControlDown() && !event.isMetaDown() && !event.isAltDown() && !event.isShiftDown();
    }
}
