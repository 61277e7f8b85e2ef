package org.bloomscope.desktop.exercise;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.exercise.ExerciseType;

/** A check box for each exercise type, with one column for each part of the course. */
final class TypeCheckBoxes {
    private final Map<ExerciseType, CheckBox> checkBoxes = new EnumMap<>(ExerciseType.class);

    TypeCheckBoxes(GridPane grid, List<ExerciseType> defaultTypes, Runnable onChange) {
        for (ExerciseType.Topic part : ExerciseType.Topic.values()) {
            int column = grid.getColumnCount();
            grid.addColumn(column, NodeUtils.createLabel(part.getTitle(), "strong"));
            part.getTypes().forEach(type -> grid.addColumn(column, createCheckBox(type, onChange)));
        }
        checkBoxes.forEach((type, checkBox) -> checkBox.setSelected(defaultTypes.contains(type)));
    }

    List<ExerciseType> getSelectedTypes() {
        return ExerciseType.sortInWorksheetOrder(checkBoxes.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList());
    }

    private CheckBox createCheckBox(ExerciseType type, Runnable onChange) {
        CheckBox checkBox = new CheckBox(type.getTitle());
        checkBox.setId("include-" + type.getTypeName());
        checkBox.setMinWidth(Region.USE_PREF_SIZE);
        checkBox.setOnAction(_ -> onChange.run());
        checkBoxes.put(type, checkBox);
        return checkBox;
    }
}
