package org.bloomscope.desktop.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.NodeUtils;

/** A row of numbered single-digit fields. Typing a digit moves the focus to the next field. */
final class DigitsInput implements AnswerInput {
    private final List<TextField> fields = new ArrayList<>();
    private final HBox row = NodeUtils.withStyleClasses(new HBox(), "card", "digits");

    DigitsInput(int cellCount, Runnable onChange) {
        for (int cell = 0; cell < cellCount; cell++) {
            int index = cell;
            TextField field = new TextField();
            field.setId("digit-" + cell);
            field.setAccessibleText("Cell " + cell);
            field.setTextFormatter(new TextFormatter<>(change -> {
                if (!change.isAdded()) {
                    return change;
                }
                change.setRange(0, change.getControlText().length());
                change.selectRange(1, 1);
                return change.getText().matches("\\p{Nd}") ? change : null;
            }));
            field.textProperty().addListener((_, _, _) -> onChange.run());
            field.addEventHandler(KeyEvent.KEY_TYPED, event -> {
                if (event.getCharacter().matches("[\\p{Nd} ]")) {
                    // The field has not inserted the character yet.
                    field.replaceSelection(event.getCharacter().isBlank() ? "0" : event.getCharacter());
                    event.consume();
                    focusCell(index + 1);
                }
            });
            field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                boolean moveBack = event.getCode() == KeyCode.LEFT
                        || (event.getCode() == KeyCode.BACK_SPACE && field.getLength() == 0);
                if (moveBack || event.getCode() == KeyCode.RIGHT) {
                    focusCell(moveBack ? index - 1 : index + 1);
                    event.consume();
                }
            });
            fields.add(field);
            row.getChildren().add(new VBox(field, NodeUtils.createLabel(Integer.toString(cell), "muted")));
        }
    }

    private void focusCell(int cell) {
        fields.get(Math.clamp(cell, 0, fields.size() - 1)).requestFocus();
    }

    @Override
    public Region node() {
        return row;
    }

    @Override
    public Optional<String> getAnswer() {
        return fields.stream().allMatch(field -> field.getLength() == 0)
                ? Optional.empty()
                : Optional.of(fields.stream()
                        .map(field -> field.getLength() == 0 ? "0" : field.getText())
                        .collect(Collectors.joining(" ")));
    }

    @Override
    public void requestFocus() {
        focusCell(0);
    }
}
