package org.bloomscope.desktop.explore.hashes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.HashTableParser;
import org.bloomscope.core.hash.formula.HashFormula;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.script.editor.CustomHashForm;
import org.bloomscope.script.editor.CustomHashForm.Source;
import org.bloomscope.script.editor.FormulaEntry;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.view.registry.KindViews;

/** Displays the {@link CustomHashForm} of the open script. */
public final class CustomHashPanel {
    @FXML
    private HBox sourceSelector;

    @FXML
    private Button presetButton;

    @FXML
    private Button closeHashes;

    @FXML
    private Region formulaPane;

    @FXML
    private VBox formulaRows;

    @FXML
    private Button addHash;

    @FXML
    private Label roles;

    @FXML
    private Label formulaHelp;

    @FXML
    private Region indexPane;

    @FXML
    private HBox firstIndex;

    @FXML
    private Region tablePane;

    @FXML
    private TextArea tableText;

    @FXML
    private Region errorPane;

    @FXML
    private Label errorLabel;

    @FXML
    private Button startEmpty;

    @FXML
    private Button wrapIndexes;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final SegmentedControl<Source> sources;
    private final SegmentedControl<Integer> firstIndexes;
    private final List<FormulaRow> rows = new ArrayList<>();
    private final Map<ScriptDocument, CustomHashForm> forms = new WeakHashMap<>();
    private boolean updating;

    public CustomHashPanel(ExploreModel model) {
        this.model = model;
        sources = SegmentedControl.of(
                sourceSelector, Source.values(), SegmentedControl::formatCapitalizedName, this::selectSource);
        firstIndexes = new SegmentedControl<>(
                firstIndex,
                List.of(0, 1),
                String::valueOf,
                String::valueOf,
                first -> editForm(form -> form.setFirstIndex(first)));
        Menus.attach(
                presetButton,
                Side.BOTTOM,
                () -> getForm().getExamples().stream()
                        .map(preset -> Menus.createItem(preset.title(), () -> {
                            getForm().loadFormulas(preset.toScheme());
                            selectSource(Source.FORMULAS);
                        }))
                        .toList());
        NodeUtils.setOnAction(closeHashes, this::close);
        NodeUtils.setOnAction(addHash, () -> {
            editForm(CustomHashForm::addFormula);
            rows.getLast().requestFocus();
        });
        NodeUtils.setOnAction(startEmpty, () -> editForm(CustomHashForm::clearAndApply));
        NodeUtils.setOnAction(wrapIndexes, () -> editForm(CustomHashForm::wrapIndexes));
        NodeUtils.delegateUndoToScript(tableText);
        tableText.setTextFormatter(new TextFormatter<>(
                change -> change.getControlNewText().length() <= 2 * HashTableParser.MAX_LENGTH ? change : null));
        tableText.textProperty().addListener((_, _, newValue) -> editForm(form -> form.setTableText(newValue)));
        tableText
                .caretPositionProperty()
                .map(caret -> getForm().getLineNumber(caret.intValue()))
                .addListener((_, _, _) -> editForm(CustomHashForm::beginRow));
        tableText.focusedProperty().addListener((_, _, _) -> editForm(CustomHashForm::beginRow));
        NodeUtils.moveFocusOnTab(tableText, () -> closeHashes);
        syncWithModel();
        model.addActionListener(this::syncWithModel);
    }

    public Region getRoot() {
        return root;
    }

    /** Initializes the form from the active hash scheme, or otherwise from its previous contents. */
    public void open() {
        selectSource(getForm().getSource());
    }

    private CustomHashForm getForm() {
        return forms.computeIfAbsent(
                model.getEditor().getDocument(),
                _ -> new CustomHashForm(
                        model.getEditor(),
                        model.getActions().getConfigEditor(),
                        change -> model.applyEdit(_ -> change.get())));
    }

    private boolean isOpen() {
        return model.window.customHashesOpen.get();
    }

    private void close() {
        if (isOpen()) {
            model.window.customHashesOpen.set(false);
        }
    }

    private void selectSource(Source source) {
        Optional<HashScheme> parsedScheme = getForm().selectSource(source);
        updateView();
        root.applyCss();
        if (source == Source.TABLE) {
            tableText.requestFocus();
        } else {
            rows.getFirst().requestFocus();
        }
        parsedScheme.ifPresent(scheme -> model.editConfig(configEditor -> configEditor.setScheme(scheme)));
    }

    private void editForm(Consumer<CustomHashForm> edit) {
        if (!updating) {
            edit.accept(getForm());
            updateView();
        }
    }

    private void syncWithModel() {
        if (!model.transport.get().busy()) {
            if (!getForm().syncWithEditor(isOpen())) {
                close();
            }
            updateView();
        }
    }

    private void updateView() {
        updating = true;
        CustomHashForm form = getForm();
        sources.setSelectedValue(form.getSource());
        boolean mapsToIndexes = !form.hasRoles();
        List.of(sources.getButton(Source.TABLE), addHash)
                .forEach(control -> NodeUtils.setVisible(control, mapsToIndexes));
        roles.setText(model.notation
                .get()
                .applyToText(KindViews.getMessages(model.getEditor().getState().getConfig())
                        .getFormulaHelp()));
        NodeUtils.setVisible(roles, !mapsToIndexes);
        formulaHelp.setText(HashFormula.getHelpText(model.notation.get()));
        NodeUtils.setVisible(formulaHelp, mapsToIndexes);
        NodeUtils.setVisible(formulaPane, form.getSource() == Source.FORMULAS);
        NodeUtils.setVisible(tablePane, form.getSource() == Source.TABLE);
        updateFormulaRows(form.getFormulas(), form.getFeedback(model.notation.get()));
        NodeUtils.setVisible(indexPane, form.getFirstIndex().isPresent());
        form.getFirstIndex().ifPresent(firstIndexes::setSelectedValue);
        OptionalLong wrapModulus = form.findWrapModulus();
        NodeUtils.setVisible(wrapIndexes, wrapModulus.isPresent());
        wrapModulus.ifPresent(size -> wrapIndexes.setText("Take mod " + size));
        if (!tableText.getText().equals(form.getTableText())) {
            tableText.setText(form.getTableText());
        }
        NodeUtils.setVisible(errorPane, form.getError().isPresent());
        form.getError().ifPresent(error -> {
            errorLabel.setText(error.message());
            NodeUtils.setVisible(startEmpty, error.fixableByClearing() && wrapModulus.isEmpty());
        });
        updating = false;
    }

    private void updateFormulaRows(List<String> formulas, List<FormulaEntry.ParseFeedback> parseResults) {
        while (rows.size() > formulas.size()) {
            formulaRows.getChildren().remove(rows.removeLast().getRoot());
        }
        while (rows.size() < formulas.size()) {
            int hashIndex = rows.size();
            FormulaRow row = new FormulaRow(hashIndex, text -> editForm(form -> form.setFormulaText(hashIndex, text)));
            rows.add(row);
            formulaRows.getChildren().add(row.getRoot());
        }
        for (int hashIndex = 0; hashIndex < rows.size(); hashIndex++) {
            rows.get(hashIndex).setFormula(formulas.get(hashIndex), parseResults.get(hashIndex));
        }
    }
}
