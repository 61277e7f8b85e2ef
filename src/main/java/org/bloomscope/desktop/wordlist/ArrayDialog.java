package org.bloomscope.desktop.wordlist;

import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.board.BoardView;
import org.bloomscope.lesson.player.ArrayForm;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.view.messages.BoardMessages;
import org.jspecify.annotations.Nullable;

/** The dialog for entering an array whose keys are unknown, by typing or by clicking cells. */
public final class ArrayDialog {
    // Far above the maximum array length, and far below the length at which a text field becomes slow.
    private static final int MAX_TEXT_LENGTH = 20_000;

    private final DialogLayer dialogLayer;
    private final ArrayForm form;
    private final TextField field = new TextField();
    private final Label statusLabel = NodeUtils.createLabel("", "status");
    private final ObjectProperty<PlaybackSnapshot> snapshot;
    private final Button startButton;

    public ArrayDialog(DialogLayer dialogLayer, ArrayForm form, Runnable onStart) {
        this.dialogLayer = dialogLayer;
        this.form = form;
        snapshot = new SimpleObjectProperty<>(form.getSnapshot());
        startButton = dialogLayer.createDialogButton("Start from it", onStart, "primary");
        startButton.setId("startFromArray");
        field.setId("arrayText");
        field.setAccessibleText("The cells, a digit each");
        field.setTextFormatter(new TextFormatter<>(ArrayDialog::normalizeWhitespace));
        field.setOnAction(_ -> startButton.fire());
        statusLabel.setId("arrayStatus");
        statusLabel.setWrapText(true);
        statusLabel.setMinHeight(Region.USE_PREF_SIZE);
        updateView();
        field.textProperty().addListener((_, _, newValue) -> {
            form.setText(newValue);
            updateView();
        });
    }

    public void open(Notation notation) {
        BoardView boardView = new BoardView(snapshot);
        boardView.setId("arrayBoard");
        boardView.options.set(new BoardOptions(true, PlaybackSnapshot.NO_HASH, Set.of(), Set.of(), true, notation));
        boardView.setOnCellSelected(cell -> {
            form.incrementCell(cell);
            updateView();
        });
        VBox.setVgrow(boardView, Priority.ALWAYS);
        Label help = NodeUtils.createLabel("Type or paste a digit for each cell, or select the cells.", "muted");
        dialogLayer.openDialog(
                "Start from a given array",
                NodeUtils.withStyleClasses(new VBox(help, field, boardView, statusLabel), "list-dialog"),
                dialogLayer.createDialogButton("Cancel", () -> {}),
                startButton);
        field.requestFocus();
        field.selectAll();
    }

    /**
     * Replaces tabs and line breaks in {@code change} with spaces, and rejects excessive length. By default a text
     * field strips these separators from a pasted table.
     */
    private static TextFormatter.@Nullable Change normalizeWhitespace(TextFormatter.Change change) {
        change.setText(change.getText().replaceAll("[\\t\\r\\n]", " "));
        return change.getControlNewText().length() <= MAX_TEXT_LENGTH ? change : null;
    }

    private void updateView() {
        if (!field.getText().equals(form.getText())) {
            field.setText(form.getText());
        }
        snapshot.set(form.getSnapshot());
        boolean invalid = form.getErrorMessage().isPresent();
        statusLabel.setText(form.getErrorMessage().orElseGet(() -> BoardMessages.describeFill(snapshot.get())));
        NodeUtils.setPseudoClass(statusLabel, "invalid", invalid);
        startButton.setDisable(invalid);
    }
}
