package org.bloomscope.desktop;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.screen.ScreenServices;

/** Filters key events before the focused control receives them, and consumes only those that cannot be text input. */
final class KeyDispatcher {
    private static final Set<Shortcut> CLICKER_SHORTCUTS = EnumSet.of(
            Shortcut.FORWARD,
            Shortcut.BACK,
            Shortcut.EXPLORE,
            Shortcut.SIZE,
            Shortcut.MEASURE,
            Shortcut.PRACTICE,
            Shortcut.LEARN);

    private final Scene scene;
    private final ScreenServices services;
    private final BooleanProperty blanked;
    private final ScreenManager screenManager;
    private final Consumer<Shortcut> shortcutHandler;
    private final PresentKeyHandler presentKeyHandler;
    private boolean pressConsumed;

    KeyDispatcher(
            Scene scene,
            ScreenServices services,
            BooleanProperty blanked,
            ScreenManager screenManager,
            Consumer<Shortcut> shortcutHandler) {
        this.scene = scene;
        this.services = services;
        this.blanked = blanked;
        this.screenManager = screenManager;
        this.shortcutHandler = shortcutHandler;
        presentKeyHandler = new PresentKeyHandler(scene, services.host().clock(), blanked, screenManager);
    }

    void attach() {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            pressConsumed = handleKeyPressed(event);
            if (pressConsumed) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (pressConsumed || (isPresenting() && !isModal() && presentKeyHandler.handleKeyTyped(event))) {
                event.consume();
            }
            pressConsumed = false;
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, _ -> pressConsumed = false);
    }

    private boolean handleKeyPressed(KeyEvent event) {
        if (blanked.get()) {
            blanked.set(event.getCode().isModifierKey());
            return blanked.get() || !presentKeyHandler.tryContinueInput(event);
        }
        if (isModal()) {
            Optional<Shortcut> quit = Shortcut.of(event).filter(Shortcut.QUIT::equals);
            quit.ifPresent(shortcutHandler);
            return quit.isPresent() || handleEscape(event);
        }
        TextInputControl focusedField = scene.getFocusOwner() instanceof TextInputControl field ? field : null;
        if (focusedField == null
                && PresentKeyHandler.hasNoModifiers(event)
                && screenManager.getCurrentScreen().handleAnswerKey(event.getCode())) {
            return true;
        }
        if (!isPresenting() && focusedField == null && PresentKeyHandler.isBlankKey(event)) {
            blanked.set(true);
            return true;
        }
        Optional<Shortcut> shortcut = (isPresenting()
                        ? presentKeyHandler.handleKeyPressed(event)
                        : Optional.<Shortcut>empty())
                .or(() -> Shortcut.of(event))
                .filter(candidate -> focusedField == null || !isHandledByField(focusedField, candidate));
        shortcut.ifPresent(shortcutHandler);
        // A clicker shortcut means that the presenter has stopped using the focused control.
        if (isPresenting() && shortcut.filter(CLICKER_SHORTCUTS::contains).isPresent()) {
            screenManager.focusScreen();
        }
        return shortcut.isPresent() || handleEscape(event);
    }

    private boolean handleEscape(KeyEvent event) {
        if (event.getCode() != KeyCode.ESCAPE) {
            return false;
        }
        services.dialogLayer().clearHint();
        if (isModal()) {
            services.dialogLayer().close();
        } else if (!screenManager.getCurrentScreen().dismiss()) {
            services.appearance().presenting.set(false);
        }
        return true;
    }

    private boolean isPresenting() {
        return services.appearance().presenting.get();
    }

    private boolean isModal() {
        return services.dialogLayer().modalProperty().get();
    }

    private static boolean isHandledByField(TextInputControl field, Shortcut shortcut) {
        return !NodeUtils.isUndoDelegatedToScript(field)
                && ((shortcut == Shortcut.UNDO && field.isUndoable())
                        || (shortcut == Shortcut.REDO && field.isRedoable()));
    }
}
