package org.bloomscope.desktop.explore.hashes;

import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.bloomscope.core.hash.formula.HashFormula;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.script.editor.FormulaEntry;

/** The input field for one hash formula, above a preview of the parsed formula or its highlighted syntax error. */
final class FormulaRow {
    @FXML
    private Label name;

    @FXML
    private TextField field;

    @FXML
    private Region parsePreview;

    @FXML
    private Text before;

    @FXML
    private Text errorSpan;

    @FXML
    private Text after;

    @FXML
    private Text errorMessage;

    private final Region root = FxmlViews.load(this, Region.class);

    FormulaRow(int hashIndex, Consumer<String> onInput) {
        name.setText("h" + (hashIndex + 1) + " =");
        name.getStyleClass().add("color-" + hashIndex % 6);
        NodeUtils.delegateUndoToScript(field);
        field.setId("formula-" + (hashIndex + 1));
        field.setAccessibleText("The formula of hash " + (hashIndex + 1));
        parsePreview.setId("parse-preview-" + (hashIndex + 1));
        field.setTextFormatter(new TextFormatter<>(
                change -> change.getControlNewText().length() <= 10 * HashFormula.MAX_LENGTH ? change : null));
        field.textProperty().addListener((_, _, newValue) -> onInput.accept(newValue));
    }

    Region getRoot() {
        return root;
    }

    void requestFocus() {
        field.requestFocus();
        field.selectAll();
    }

    void setFormula(String formula, FormulaEntry.ParseFeedback parseResult) {
        if (!field.getText().equals(formula)) {
            field.setText(formula);
        }
        before.setText(parseResult.before());
        errorSpan.setText(parseResult.highlighted());
        after.setText(parseResult.after());
        errorMessage.setText(parseResult.hasError() ? "\n" + parseResult.message() : "");
        NodeUtils.setPseudoClass(field, "invalid", parseResult.hasError());
        field.setAccessibleHelp(parseResult.hasError() ? parseResult.message() : parseResult.before());
    }
}
