package org.bloomscope.desktop.explore.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.script.editor.CommandInput;
import org.bloomscope.script.editor.SceneOption;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Scene;

/** The top row of the step form, which edits the step's command and scene. */
final class StepHeader {
    @FXML
    private Label heading;

    @FXML
    private Button stepAction;

    @FXML
    private TextField stepKeyField;

    @FXML
    private TextField titleField;

    @FXML
    private Label statusLabel;

    @FXML
    private Button keepInputs;

    @FXML
    private Button sceneButton;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final DialogLayer overlay;
    private final StepFieldBinder fields;
    private final ChangeDetector commandChanges = new ChangeDetector();
    private boolean updating;

    /** Creates the header. {@code focusNote} runs when Enter is pressed in the title field. */
    StepHeader(
            ExploreModel model,
            ScreenServices services,
            StepFieldBinder fields,
            Supplier<Scene> currentInputs,
            Runnable focusNote) {
        this.model = model;
        this.fields = fields;
        overlay = services.dialogLayer();
        fields.bind(
                titleField,
                definition -> definition.display().title(),
                (definition, input) ->
                        definition.withDisplay(definition.display().withTitle(input)));
        titleField.setOnAction(_ -> focusNote.run());
        Menus.attach(
                sceneButton,
                Side.TOP,
                () -> SceneOption.ALL.stream()
                        .map(option -> Menus.createCheckItem(
                                option.getTitle(),
                                option.equals(getSceneOption()),
                                () -> fields.editDefinition(option::applyTo)))
                        .toList());
        NodeUtils.setOnAction(keepInputs, () -> {
            fields.editDefinition(definition -> SceneOption.applyInputs(definition, currentInputs.get()));
            overlay.showToast("Kept with this step");
        });
        Menus.attach(
                stepAction,
                Side.TOP,
                () -> Stream.of(CommandInput.Action.values())
                        .map(option -> Menus.createCheckItem(option.getTitle(), option == getAction(), () -> {
                            model.enqueue(model.getEditor()::endTyping);
                            replaceCommand(new CommandInput(option, stepKeyField.getText()));
                        }))
                        .toList());
        NodeUtils.delegateUndoToScript(stepKeyField);
        stepKeyField.textProperty().addListener((_, _, newValue) -> {
            if (!updating) {
                replaceCommand(new CommandInput(getAction(), newValue));
            }
        });
        // On focus loss, replace a rejected key with the stored key.
        stepKeyField.focusedProperty().addListener((_, _, focused) -> {
            if (!focused) {
                resetKeyField();
            }
        });
    }

    Region getRoot() {
        return root;
    }

    /** Focuses the title field if it is visible and empty, and returns whether it did. */
    boolean focusBlankTitle() {
        boolean blank = titleField.isVisible() && titleField.getText().isEmpty();
        if (blank) {
            titleField.requestFocus();
        }
        return blank;
    }

    void updateView() {
        int stepNumber = model.snapshot.get().stepNumber();
        Optional<CommandInput> commandInput = findCommandInput();
        boolean slide = getSceneOption().equals(SceneOption.SLIDE);
        heading.setText(stepNumber == 0 ? "Starting filter" : "Step " + stepNumber);
        List.of(stepAction, stepKeyField).forEach(node -> NodeUtils.setVisible(node, commandInput.isPresent()));
        stepAction.setText(getAction().getTitle());
        if (commandChanges.updateInputs(stepNumber, commandInput) && !matchesInput(commandInput)) {
            resetKeyField();
        }
        NodeUtils.setVisible(titleField, slide);
        statusLabel.setText(slide ? "" : formatStatus(stepNumber));
        NodeUtils.setVisible(keepInputs, getSceneOption().hasInputs());
        NodeUtils.setVisible(sceneButton, stepNumber > 0);
        sceneButton.setText(getSceneOption().getTitle());
    }

    private String formatStatus(int stepNumber) {
        if (stepNumber == 0) {
            return "Set it up on the right. Then add a key or a slide, at the top.";
        }
        if (fields.getStep().getCommand() instanceof Command.Configure) {
            return "The settings on the right change this rebuild.";
        }
        return model.view
                .get()
                .card()
                .verdict()
                .filter(_ ->
                        model.snapshot.get().isFinished() && !fields.getStep().isNoteOnly())
                .map(verdict -> verdict.label().isEmpty() ? verdict.headline() : verdict.label())
                .orElse(
                        getSceneOption().scene() instanceof Scene.Board
                                        && findCommandInput().isEmpty()
                                ? "Select cells to highlight them."
                                : "");
    }

    private void replaceCommand(CommandInput input) {
        int stepNumber = model.snapshot.get().stepNumber();
        overlay.clearHint();
        try {
            Command newCommand = input.toCommand();
            model.applyEdit(editor -> editor.getStepEdits()
                    .updateStep(stepNumber, stepKeyField.getId(), definition -> definition.withCommand(newCommand))
                    .withErrorHandler(error -> overlay.showHint(
                            stepKeyField,
                            error.getStepNumber() == stepNumber
                                    ? error.getMessageWithoutLocation()
                                    : error.getUserMessage())));
        } catch (InvalidInputException e) {
            overlay.showHint(stepKeyField, e.getUserMessage());
        }
    }

    /**
     * Returns whether the focused field parses to {@code currentInput}, or may do so once the background task finishes.
     */
    private boolean matchesInput(Optional<CommandInput> currentInput) {
        try {
            return stepKeyField.isFocused()
                    && (model.transport.get().busy()
                            || CommandInput.of(new CommandInput(getAction(), stepKeyField.getText()).toCommand())
                                    .equals(currentInput));
        } catch (InvalidInputException _) {
            return false;
        }
    }

    private void resetKeyField() {
        updating = true;
        stepKeyField.setText(findCommandInput().map(CommandInput::input).orElse(""));
        updating = false;
        if (stepKeyField.getAccessibleHelp() != null) {
            overlay.clearHint();
        }
    }

    private Optional<CommandInput> findCommandInput() {
        return CommandInput.of(fields.getStep().getCommand());
    }

    private CommandInput.Action getAction() {
        return findCommandInput().map(CommandInput::action).orElse(CommandInput.Action.ADD);
    }

    private SceneOption getSceneOption() {
        return SceneOption.of(fields.getStep().getDefinition().display());
    }
}
