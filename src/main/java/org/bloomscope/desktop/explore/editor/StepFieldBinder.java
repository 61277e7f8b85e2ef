package org.bloomscope.desktop.explore.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ScriptPlayer;

/**
 * Binds text fields to the step definition at the playhead. Each keystroke is stored immediately or rejected with an
 * error message.
 */
final class StepFieldBinder {
    private final ExploreModel model;
    private final DialogLayer overlay;
    private final List<Consumer<StepDefinition>> loadListeners = new ArrayList<>();
    private int loadedStepNumber;
    private StepDefinition currentDefinition = new StepDefinition(new Command.ShowNote());
    private boolean loading;

    StepFieldBinder(ExploreModel model, DialogLayer overlay) {
        this.model = model;
        this.overlay = overlay;
    }

    /**
     * Binds {@code field} to one property of the definition. Only that property is parsed again, so the others stay
     * exactly as authored.
     */
    void bind(
            TextInputControl field,
            Function<StepDefinition, String> getter,
            BiFunction<StepDefinition, String, StepDefinition> updater) {
        NodeUtils.delegateUndoToScript(field);
        field.setTextFormatter(new TextFormatter<>(change -> {
            try {
                if (!loading && change.isContentChange()) {
                    StepDefinition updated = updater.apply(currentDefinition, change.getControlNewText());
                    overlay.clearHint();
                    storeDefinition(field.getId(), updated);
                }
                return change;
            } catch (InvalidInputException e) {
                overlay.showHint(field, e.getUserMessage());
                return null;
            }
        }));
        addLoadListener(definition -> {
            field.setText(getter.apply(definition));
        });
    }

    void addLoadListener(Consumer<StepDefinition> listener) {
        loadListeners.add(listener);
    }

    /** Registers {@code listener} to run whenever the step is executed again, such as after each edit. */
    void addSnapshotListener(Runnable listener) {
        model.snapshot.addListener((_, _, _) -> listener.run());
    }

    /** Returns the definition with all input applied, which may be newer than the editor's copy. */
    StepDefinition getDefinition() {
        return currentDefinition;
    }

    ExecutedStep getStep() {
        return model.snapshot.get().step();
    }

    /** Applies {@code change} as a separate undo step that is not merged with adjacent typing. */
    void editDefinition(UnaryOperator<StepDefinition> change) {
        model.enqueue(model.getEditor()::endTyping);
        storeDefinition("", change.apply(currentDefinition));
    }

    /** Starts loading the current step into the fields. Call this after all fields are bound. */
    void startObserving() {
        loadedStepNumber = -1;
        NodeUtils.runAndObserve(this::loadDefinition, model.snapshot, model.transport);
    }

    private void storeDefinition(String fieldId, StepDefinition definition) {
        int stepNumber = loadedStepNumber;
        currentDefinition = definition;
        model.applyEdit(editor -> editor.getStepEdits()
                .updateStep(stepNumber, fieldId, previous -> definition.withCommand(previous.command())));
    }

    private void loadDefinition() {
        ScriptPlayer scriptPlayer = model.getEditor().getPlayer();
        int stepNumber = scriptPlayer.getSnapshot().stepNumber();
        StepDefinition stored = scriptPlayer.getHistory().getDefinition(stepNumber);
        // While a background task runs, the input has not reached the editor yet and must not be overwritten.
        if (loadedStepNumber != stepNumber
                || !(stored.withoutIds().equals(currentDefinition.withoutIds())
                        || model.transport.get().busy())) {
            loadedStepNumber = stepNumber;
            currentDefinition = stored;
            loading = true;
            loadListeners.forEach(listener -> listener.accept(currentDefinition));
            loading = false;
        }
    }
}
