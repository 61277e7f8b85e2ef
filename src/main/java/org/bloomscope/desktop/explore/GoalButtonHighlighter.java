package org.bloomscope.desktop.explore;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Button;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.screen.KeyInputField;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;

/** Highlights the button that completes the pending goal and makes it the target of the Enter key. */
final class GoalButtonHighlighter {
    private final ExploreModel model;
    private final KeyInputField field;
    private final Map<ControlsViewModel.Tool, Button> buttons;
    private final ChangeDetector goalChanges = new ChangeDetector();

    GoalButtonHighlighter(ExploreModel model, KeyInputField field, Map<ControlsViewModel.Tool, Button> buttons) {
        this.model = model;
        this.field = field;
        this.buttons = buttons;
        goalChanges.updateInputs(Optional.empty());
        model.view.addListener((_, _, _) -> updateHighlight());
    }

    /** Returns the button that Enter in the key field activates. */
    Button getEnterButton() {
        ControlsViewModel.Tool tool = model.view.get().controls().enterTool();
        return Objects.requireNonNull(
                buttons.get(tool == ControlsViewModel.Tool.PARAMETERS ? ControlsViewModel.Tool.CHECK : tool));
    }

    private Optional<Button> findGoalButton() {
        return model.view.get().controls().tool().map(buttons::get);
    }

    private void updateHighlight() {
        Optional<Button> goalButton = findGoalButton();
        if (goalChanges.updateInputs(goalButton)) {
            buttons.values()
                    .forEach(button ->
                            NodeUtils.setPseudoClass(button, "suggested", goalButton.equals(Optional.of(button))));
            // Clear the field so that Enter advances the lesson, but keep a key that the user is still typing.
            if (goalButton.isPresent() || field.isSubmitted()) {
                field.setKey("");
            }
            goalButton.ifPresent(_ -> field.requestFocus());
        }
    }
}
