package org.bloomscope.desktop.explore.card;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.learn.ActiveCourse;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.script.editor.LessonEditor;

/**
 * The header above the scene, with the lesson title and the buttons that leave guided mode. Hidden in presentation
 * mode.
 */
public final class LessonHeader {
    @FXML
    private Label lessonTitle;

    @FXML
    private Button restartButton;

    @FXML
    private Button editLessonButton;

    @FXML
    private Button allControls;

    @FXML
    private Button leaveLesson;

    private final Region root = FxmlViews.load(this, Region.class);

    public LessonHeader(ExploreModel model, ActiveCourse course) {
        NodeUtils.setOnAction(restartButton, () -> model.runPlayerAction(LessonPlayer::restartLesson));
        NodeUtils.setOnAction(editLessonButton, () -> model.setEditing(true));
        NodeUtils.setOnAction(allControls, () -> model.updateDisplay(player -> player.setAllControlsVisible(true)));
        NodeUtils.setOnAction(leaveLesson, () -> model.applyEdit(LessonEditor::leaveLesson));
        NodeUtils.runAndObserve(
                () -> {
                    NodeUtils.setVisible(root, model.guided.get());
                    lessonTitle.setText(course.findLesson(model.getEditor().getDocument())
                                    .map(lesson -> "Lesson " + lesson.number() + ": ")
                                    .orElse("")
                            + (model.title.get().isEmpty() ? "Your demo" : model.title.get()));
                },
                model.guided,
                model.title);
    }

    public Region getRoot() {
        return root;
    }
}
