package org.bloomscope.desktop.exercise;

import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;
import org.bloomscope.view.messages.exercise.ProblemFeedback;

/**
 * The button for one exercise type. Shows a dot for each correct answer in the current streak, or a check mark once the
 * type is mastered.
 */
final class TypeButton {
    private final ExerciseType type;
    private final Button button;
    private final HBox dots = NodeUtils.withStyleClasses(new HBox(), "streak");
    private final Icon checkIcon = new Icon();

    TypeButton(ExerciseType type, Runnable onSelect) {
        this.type = type;
        button = NodeUtils.createButton(type.getTitle(), onSelect, "exercise-type");
        button.setId("type-" + type.getTypeName());
        button.setMaxWidth(Double.MAX_VALUE);
        IntStream.range(0, Mastery.REQUIRED_STREAK)
                .forEach(_ -> dots.getChildren().add(NodeUtils.withStyleClasses(new Region(), "streak-dot")));
        checkIcon.setName("tick");
        button.setGraphic(new StackPane(dots, checkIcon));
    }

    Button getNode() {
        return button;
    }

    void showScore(Mastery mastery) {
        Mastery.Score score = mastery.getScore(type);
        for (int dot = 0; dot < Mastery.REQUIRED_STREAK; dot++) {
            NodeUtils.setPseudoClass(dots.getChildren().get(dot), "complete", dot < score.streak());
        }
        dots.setVisible(!score.isMastered());
        checkIcon.setVisible(score.isMastered());
        button.setAccessibleText(type.getTitle() + ". " + ProblemFeedback.formatProgress(score));
    }

    void setCurrentType(ExerciseType current) {
        NodeUtils.setPseudoClass(button, "current", type == current);
    }
}
