package org.bloomscope.desktop.explore.hashes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.hash.HashTableParser;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.filter.CellNames;
import org.jspecify.annotations.Nullable;

/**
 * Prompts for the indexes of a key that is missing from the hash table. The user types them or clicks cells on the
 * board.
 */
public final class IndexEntryPanel {
    @FXML
    private Label promptLabel;

    @FXML
    private Label instructionLabel;

    @FXML
    private TextField indexesField;

    @FXML
    private Button submitButton;

    @FXML
    private Button cancelButton;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final DialogLayer overlay;
    private @Nullable Node previousFocusOwner;

    public IndexEntryPanel(ExploreModel model, DialogLayer overlay) {
        this.model = model;
        this.overlay = overlay;
        overlay.setHintRegion(indexesField, (Region) instructionLabel.getParent());
        NodeUtils.setOnAction(submitButton, this::submitIndexes);
        NodeUtils.setOnAction(cancelButton, () -> model.enqueue(model.getActions()::cancelPendingCommand));
        indexesField.setOnAction(_ -> submitIndexes());
        indexesField.textProperty().addListener((_, _, _) -> overlay.clearHint());
        model.addCellSelectionListener(this::selectCell);
    }

    public Region getRoot() {
        return root;
    }

    public void setPendingCommand(Optional<Command.KeyCommand> pendingCommand) {
        NodeUtils.setVisible(root, pendingCommand.isPresent());
        model.window.selectedIndexes.set(List.of());
        indexesField.clear();
        pendingCommand.ifPresentOrElse(
                command -> {
                    FilterConfig config = model.getEditor().getState().getConfig();
                    promptLabel.setText("Where does " + TextUtils.quote(command.key()) + " go?");
                    instructionLabel.setText("It is not in the table. Select "
                            + NumberFormats.formatCount(
                                    config.getHashCount(), config.kind().getCellName()) + ", or type the numbers.");
                    previousFocusOwner = root.getScene().getFocusOwner();
                    root.applyCss();
                    indexesField.requestFocus();
                },
                () -> Optional.ofNullable(previousFocusOwner).ifPresent(Node::requestFocus));
    }

    private void selectCell(int cell) {
        if (model.pendingCommand.get().isEmpty()) {
            return;
        }
        FilterState state = model.getEditor().getState();
        CellNames names = CellNames.of(state);
        List<Integer> selectedCells = new ArrayList<>(model.window.selectedIndexes.get());
        CellTable expectedTable =
                names.tables().get(selectedCells.size() % names.tables().size());
        if (!expectedTable.containsCell(cell)) {
            overlay.showHint(indexesField, "Next comes a " + names.noun() + " of " + expectedTable.name() + ".");
            return;
        }
        selectedCells.add(cell);
        model.window.selectedIndexes.set(selectedCells);
        indexesField.setText(selectedCells.stream()
                .map(index -> Long.toString(names.getIndexInTable(index)))
                .collect(Collectors.joining(" ")));
        if (selectedCells.size() == state.getConfig().getHashCount()) {
            submitIndexes();
        }
    }

    private void submitIndexes() {
        try {
            List<Integer> indexes = HashTableParser.parseIndexes(indexesField.getText());
            model.runFilterAction(actions ->
                    actions.completePendingCommand(indexes, message -> overlay.showHint(indexesField, message)));
        } catch (InvalidInputException e) {
            overlay.showHint(indexesField, e.getUserMessage());
        }
    }
}
