package org.bloomscope.desktop.practice;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.FormValidator;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.view.messages.simulation.UseCaseMessages;
import org.bloomscope.view.scene.PracticeInputs;

/** The form for the parameters of the simulated system. */
final class InputsForm {
    /** The parsed form. {@code lookupSeconds} is the duration of one slow operation, if the user entered one. */
    record ParsedInputs(Scenario scenario, Optional<Double> lookupSeconds) {}

    @FXML
    private Label keysLabel;

    @FXML
    private TextField storedKeys;

    @FXML
    private Label absentLabel;

    @FXML
    private TextField absentFractionField;

    @FXML
    private TextField targetRate;

    @FXML
    private Label lookupLabel;

    @FXML
    private TextField lookupTime;

    private final HBox root = FxmlViews.load(this, HBox.class);
    private final FormValidator validator;
    private boolean updating;

    InputsForm(ScreenServices services, Runnable onChange) {
        validator = new FormValidator(services.dialogLayer());
        for (TextField field : List.of(storedKeys, absentFractionField, targetRate, lookupTime)) {
            field.textProperty().addListener((_, _, _) -> {
                if (!updating) {
                    onChange.run();
                }
            });
        }
    }

    HBox getRoot() {
        return root;
    }

    void setInputs(PracticeInputs inputs) {
        UseCase useCase = inputs.useCase();
        UseCaseMessages.ControlLabels labels = UseCaseMessages.of(useCase).controls();
        keysLabel.setText(labels.keys());
        absentLabel.setText(labels.absent());
        // The label uses the last word of the operation: "database query" becomes "Query latency".
        String operation = useCase.getOperation();
        lookupLabel.setText(TextUtils.capitalize(operation.substring(operation.lastIndexOf(' ') + 1)) + " latency");
        updating = true;
        storedKeys.setText(inputs.keys());
        absentFractionField.setText(inputs.absent());
        targetRate.setText(inputs.rate());
        lookupTime.setText(inputs.lookup());
        updating = false;
    }

    PracticeInputs getInputs(UseCase useCase) {
        return new PracticeInputs(
                useCase,
                storedKeys.getText(),
                absentFractionField.getText(),
                targetRate.getText(),
                lookupTime.getText());
    }

    /**
     * Returns the parsed inputs. If a field is invalid, shows an error beside the first such field and returns empty.
     */
    Optional<ParsedInputs> parseInputs(UseCase useCase) {
        return validator.parseForm(() -> new ParsedInputs(
                new Scenario(
                        useCase,
                        validator.parseField(storedKeys, text -> Scenario.parseKeyCount(useCase, text)),
                        validator.parseField(absentFractionField, NumberParser::parseFraction),
                        validator.parseField(targetRate, NumberParser::parseRate),
                        0),
                validator.parseField(lookupTime, _ -> getInputs(useCase).parseLookupSeconds())));
    }
}
