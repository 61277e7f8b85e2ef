package org.bloomscope.desktop.explore.panels;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.script.editor.ConfigEditor;

/**
 * A text field for one numeric config value. It commits on Enter or focus loss; Up and Down increment and decrement the
 * value.
 */
final class NumberField {
    private final TextField field;
    private final ExploreModel model;
    private final DialogLayer overlay;
    private final ToLongFunction<FilterConfig> valueGetter;
    private final BiFunction<ConfigEditor, String, ConfigEditor.PendingConfig> inputHandler;
    private String formattedValue = "";
    /** Whether the text has changed since the last commit. */
    private boolean edited;

    NumberField(
            TextField field,
            ExploreModel model,
            DialogLayer overlay,
            ToLongFunction<FilterConfig> valueGetter,
            BiFunction<ConfigEditor, String, ConfigEditor.PendingConfig> inputHandler,
            BiFunction<ConfigEditor, Boolean, ConfigEditor.PendingConfig> arrowKeyHandler) {
        this.field = field;
        this.model = model;
        this.overlay = overlay;
        this.valueGetter = valueGetter;
        this.inputHandler = inputHandler;
        field.setOnAction(_ -> commitInput());
        field.textProperty().addListener((_, _, _) -> {
            edited = true;
            overlay.clearHint();
        });
        field.focusedProperty().addListener((_, _, focused) -> {
            if (!focused) {
                if (edited) {
                    commitInput();
                }
                field.setText(formattedValue);
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                applyConfigEdit(configEditor -> arrowKeyHandler.apply(configEditor, event.getCode() == KeyCode.UP));
                event.consume();
            }
        });
        NodeUtils.runAndObserve(this::updateView, model.snapshot);
    }

    /** Applies {@code configEdit}, or shows its validation error beside the field. */
    void applyConfigEdit(Function<ConfigEditor, ConfigEditor.PendingConfig> configEdit) {
        overlay.clearHint();
        model.runFilterAction(
                actions -> actions.changeConfig(configEdit, error -> overlay.showHint(field, error.getUserMessage())));
    }

    private void commitInput() {
        String input = field.getText();
        edited = false;
        if (!input.equals(formattedValue)) {
            applyConfigEdit(configEditor -> inputHandler.apply(configEditor, input));
        }
    }

    private void updateView() {
        String newValue = Long.toString(
                valueGetter.applyAsLong(model.snapshot.get().getState().getConfig()));
        if (!newValue.equals(formattedValue)) {
            formattedValue = newValue;
            field.setText(newValue);
            field.end();
        }
    }
}
