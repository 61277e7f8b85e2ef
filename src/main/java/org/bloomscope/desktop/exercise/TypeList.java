package org.bloomscope.desktop.exercise;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;

/** An accordion of exercise types, grouped by course part. Only one part is expanded at a time. */
final class TypeList {
    private final Map<ExerciseType, TypeButton> buttonsByType = new EnumMap<>(ExerciseType.class);
    private final List<Section> sections = new ArrayList<>();

    private record Section(ExerciseType.Topic part, Button heading, Label masteredLabel, VBox rows) {}

    TypeList(VBox container, Consumer<ExerciseType> onSelect) {
        for (ExerciseType.Topic part : ExerciseType.Topic.values()) {
            Label title = NodeUtils.createLabel(part.getTitle(), "strong");
            title.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(title, Priority.ALWAYS);
            Label masteredLabel = NodeUtils.createLabel("", "muted");
            Button heading = NodeUtils.createButton("", () -> expandPart(part), "exercise-topic");
            heading.setId("part-" + EnumNames.format(part));
            heading.setGraphic(NodeUtils.withStyleClasses(
                    new HBox(NodeUtils.withStyleClasses(new Region(), "disclosure-arrow"), title, masteredLabel),
                    "row"));
            heading.setMaxWidth(Double.MAX_VALUE);
            VBox rows = new VBox();
            for (ExerciseType type : part.getTypes()) {
                TypeButton button = new TypeButton(type, () -> onSelect.accept(type));
                buttonsByType.put(type, button);
                rows.getChildren().add(button.getNode());
            }
            sections.add(new Section(part, heading, masteredLabel, rows));
            container.getChildren().addAll(heading, rows);
        }
        expandPart(ExerciseType.Topic.BASICS);
    }

    void setCurrentType(ExerciseType current) {
        buttonsByType.values().forEach(button -> button.setCurrentType(current));
        expandPart(current.getTopic());
    }

    void showScores(Mastery mastery) {
        buttonsByType.values().forEach(type -> type.showScore(mastery));
        for (Section section : sections) {
            List<ExerciseType> partTypes = section.part().getTypes();
            String count = partTypes.stream()
                            .filter(type -> mastery.getScore(type).isMastered())
                            .count() + " of " + partTypes.size();
            section.masteredLabel().setText(count);
            section.heading().setAccessibleText(section.part().getTitle() + ". " + count + " mastered");
        }
    }

    private void expandPart(ExerciseType.Topic part) {
        for (Section section : sections) {
            boolean expanded = section.part() == part;
            NodeUtils.setVisible(section.rows(), expanded);
            NodeUtils.setPseudoClass(section.heading(), "open", expanded);
            section.heading().setAccessibleHelp(expanded ? "Its types follow." : "Lists its types.");
        }
    }
}
