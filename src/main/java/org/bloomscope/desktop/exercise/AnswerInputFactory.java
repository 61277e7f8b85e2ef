package org.bloomscope.desktop.exercise;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.KeyField;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.view.messages.exercise.ProblemText;

/** Creates the {@link AnswerInput} for each type of answer field. */
record AnswerInputFactory(ProblemText.Prompt prompt, Runnable onChange) {
    private static final int MAX_SINGLE_ROW_OPTION_LENGTH = 14;

    AnswerInput createInput(AnswerField answerField) {
        return switch (answerField) {
            case CellsField cellsField -> createCellsInput(cellsField);
            case ChoiceField _ -> createChoiceInput();
            case KeyField _, QuantityField _ -> createTextInput();
        };
    }

    private AnswerInput createCellsInput(CellsField cellsField) {
        int size = cellsField.expected().size();
        return cellsField.maxValue() == 1
                ? new BitsInput(Collections.nCopies(size, 0)).enableClicks(onChange)
                : new DigitsInput(size, onChange);
    }

    private AnswerInput createChoiceInput() {
        ToggleGroup group = new ToggleGroup();
        GridPane grid = NodeUtils.withStyleClasses(new GridPane(), "choices");
        List<String> options = prompt.options();
        int columnCount = options.stream().allMatch(option -> option.length() <= MAX_SINGLE_ROW_OPTION_LENGTH)
                ? options.size()
                : 2;
        for (int index = 0; index < options.size(); index++) {
            ToggleButton button = new ToggleButton(options.get(index));
            button.setToggleGroup(group);
            button.setMaxWidth(Double.MAX_VALUE);
            GridPane.setHgrow(button, Priority.ALWAYS);
            grid.add(button, index % columnCount, index / columnCount);
        }
        group.selectedToggleProperty().addListener((_, _, _) -> onChange.run());
        return new ChoiceInput(grid, group);
    }

    private AnswerInput createTextInput() {
        TextField field = NodeUtils.withStyleClasses(new TextField(), "answer-field");
        field.setAccessibleText(prompt.question());
        field.textProperty().addListener((_, _, _) -> onChange.run());
        return new TextInput(field);
    }

    private record ChoiceInput(GridPane node, ToggleGroup group) implements AnswerInput {
        @Override
        public Optional<String> getAnswer() {
            return Optional.ofNullable(group.getSelectedToggle())
                    .map(selected -> Integer.toString(group.getToggles().indexOf(selected)));
        }

        @Override
        public void requestFocus() {
            node.getChildren().get(getAnswer().map(Integer::parseInt).orElse(0)).requestFocus();
        }
    }

    private record TextInput(TextField node) implements AnswerInput {
        @Override
        public Optional<String> getAnswer() {
            return Optional.of(node.getText()).filter(text -> !text.isBlank());
        }

        @Override
        public void requestFocus() {
            node.requestFocus();
        }
    }
}
