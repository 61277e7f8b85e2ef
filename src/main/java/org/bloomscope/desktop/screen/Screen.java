package org.bloomscope.desktop.screen;

import java.util.Optional;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.scene.ResultView;

/** The content of one tab of the main window. */
public interface Screen {
    Region getRoot();

    /** Advances one step, as the forward button of a clicker does. */
    void stepForward();

    void stepBack();

    default void togglePause() {}

    /** Handles {@code keyCode} as the answer to a question, and returns whether it was handled. */
    default boolean handleAnswerKey(KeyCode keyCode) {
        return false;
    }

    /**
     * Configures this screen for use in a lesson, where it has fewer controls and shows only the view that a step
     * specifies.
     */
    default void enableLessonMode() {}

    /** Fills the form with the {@code inputs} of a lesson step and shows the result. */
    default void showInputs(Scene.Screen inputs) {}

    /** Returns the inputs with which {@link #showInputs} would reproduce the current state. */
    default Optional<Scene.Screen> getInputs() {
        return Optional.empty();
    }

    /** Returns the main result as one figure, which the audience view renders as a slide. */
    default Optional<ResultView> getResults() {
        return Optional.empty();
    }

    /** Returns the field that receives text typed in Present mode. */
    default Optional<TextInputControl> getKeyField() {
        return Optional.empty();
    }

    /** Returns the column in which a notification is inserted, below its growing child. */
    default VBox getNotificationColumn() {
        return (VBox) getRoot();
    }

    /** Handles Esc by closing the topmost closable element, and returns whether there was one. */
    default boolean dismiss() {
        return false;
    }

    /** Called with true when the screen becomes visible, and with false when it is hidden. */
    void setActive(boolean active);
}
