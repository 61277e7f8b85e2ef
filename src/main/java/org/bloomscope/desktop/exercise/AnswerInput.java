package org.bloomscope.desktop.exercise;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** The control in which the learner enters the answer for one field. */
interface AnswerInput {
    Region node();

    /** Returns the entered answer in the format that its field parses, or empty if nothing has been entered. */
    Optional<String> getAnswer();

    void requestFocus();

    /** Blocks further input without disabling the control, so that it remains legible. */
    default void makeReadOnly() {
        node().setMouseTransparent(true);
        node().addEventFilter(KeyEvent.ANY, event -> {
            if (event.getCode() != KeyCode.TAB) {
                event.consume();
            }
        });
    }
}
