package org.bloomscope.desktop.explore.panels;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;

/**
 * The input field of one filter parameter, between decrement and increment buttons. Visible only for kinds that have
 * the parameter.
 */
final class ParameterRow {
    @FXML
    private Label title;

    @FXML
    private Button decrementButton;

    @FXML
    private TextField field;

    @FXML
    private Button incrementButton;

    private final Region root = FxmlViews.load(this, Region.class);

    ParameterRow(ParameterSpec parameter, ExploreModel model, DialogLayer overlay, VBox hintContainer) {
        String name = TextUtils.capitalize(parameter.name());
        overlay.setHintColumn(field, () -> hintContainer);
        field.setId(parameter.name());
        decrementButton.setId("fewer" + name);
        incrementButton.setId("more" + name);
        field.setAccessibleText(
                name + ", from " + parameter.min() + " to " + NumberFormats.formatCount(parameter.max()));
        decrementButton.setAccessibleText(name + ": fewer");
        incrementButton.setAccessibleText(name + ": more");
        NumberField numberField = new NumberField(
                field,
                model,
                overlay,
                config -> config.get(parameter),
                (configEditor, input) -> configEditor.setParameter(parameter, parameter.parseValue(input)),
                (configEditor, up) -> configEditor.incrementParameter(parameter, up));
        NodeUtils.setOnAction(
                decrementButton,
                () -> numberField.applyConfigEdit(configEditor -> configEditor.stepParameter(parameter, false)));
        NodeUtils.setOnAction(
                incrementButton,
                () -> numberField.applyConfigEdit(configEditor -> configEditor.stepParameter(parameter, true)));
        NodeUtils.runAndObserve(
                () -> {
                    FilterKind kind =
                            model.snapshot.get().getState().getConfig().kind();
                    // In guided mode, parameters are visible only while a goal requires changing them.
                    NodeUtils.setVisible(
                            root,
                            kind.getParameterSpecs().contains(parameter)
                                    && (!model.guided.get()
                                            || model.view
                                                    .get()
                                                    .controls()
                                                    .tool()
                                                    .equals(Optional.of(ControlsViewModel.Tool.PARAMETERS))));
                    title.setText(
                            parameter.equals(ParameterSpec.BITS)
                                    ? TextUtils.capitalize(NumberFormats.pluralize(kind.getCellName()))
                                    : name);
                },
                model.view);
    }

    Region getRoot() {
        return root;
    }
}
