package org.bloomscope.desktop.explore.card;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.learn.ActiveCourse;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.script.editor.LessonEditor;

/** The button row at the bottom of the lesson card. The Next button is always last and has a constant size. */
final class CardFooter {
    @FXML
    private HBox keyFieldContainer;

    @FXML
    private Label positionLabel;

    @FXML
    private Button keepBranch;

    @FXML
    private Button practiceButton;

    @FXML
    private Button pauseButton;

    @FXML
    private Icon pauseIcon;

    @FXML
    private Button back;

    @FXML
    private Button next;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final ActiveCourse course;
    private final ObservableValue<Boolean> presenting;

    CardFooter(ExploreModel model, ActiveCourse course, ObservableValue<Boolean> presenting) {
        this.presenting = presenting;
        this.model = model;
        this.course = course;

        NodeUtils.setOnAction(keepBranch, () -> model.applyEdit(LessonEditor::mergeBranch));
        NodeUtils.setOnAction(practiceButton, () -> findLesson().ifPresent(course::startExercise));
        NodeUtils.setOnAction(pauseButton, () -> model.runPlayerAction(LessonPlayer::togglePause));
        NodeUtils.installAccessibleTooltip(pauseButton);
        NodeUtils.setOnAction(back, this::goBack);
        NodeUtils.setOnAction(next, this::performPrimaryAction);
        NodeUtils.runAndObserve(this::updateView, model.view, model.slideView);
    }

    Region getRoot() {
        return root;
    }

    /** Returns the container that holds the key field in guided mode. */
    HBox getKeyFieldContainer() {
        return keyFieldContainer;
    }

    void performPrimaryAction() {
        ControlsViewModel.PrimaryAction action = getPrimaryAction();
        if (action != ControlsViewModel.PrimaryAction.END) {
            // In Present mode a verdict replaces the note, so playing to the next stop would leave no time to read it.
            model.turnPageOrRun(
                    presenting.getValue() && action == ControlsViewModel.PrimaryAction.NEXT
                            ? LessonPlayer::stepForward
                            : LessonPlayer::goForward);
        } else if (!model.isDebouncing()) {
            findLesson().ifPresent(course::openNextLesson);
        }
    }

    private void goBack() {
        if (presenting.getValue()) {
            model.stepBack();
        } else {
            model.runPlayerAction(LessonPlayer::goBack);
        }
    }

    private ControlsViewModel.PrimaryAction getPrimaryAction() {
        return model.findNextPage().isPresent()
                ? ControlsViewModel.PrimaryAction.NEXT
                : model.view.get().controls().primaryAction();
    }

    private void updateView() {
        ControlsViewModel controls = model.view.get().controls();
        Optional<LessonEntry> finishedLesson =
                findLesson().filter(_ -> getPrimaryAction() == ControlsViewModel.PrimaryAction.END);
        next.setText(finishedLesson
                .map(course::getNextButtonLabel)
                .orElse(getPrimaryAction().getLabel()));
        NodeUtils.setPseudoClass(
                next, "idle", getPrimaryAction() == ControlsViewModel.PrimaryAction.END && finishedLesson.isEmpty());
        NodeUtils.setPseudoClass(next, "secondary", getPrimaryAction() == ControlsViewModel.PrimaryAction.GOAL_PENDING);
        NodeUtils.setVisible(back, controls.isInLesson() && !controls.onBranch());
        NodeUtils.setPseudoClass(back, "idle", !controls.canGoBack());
        NodeUtils.setVisible(
                practiceButton,
                finishedLesson.filter(lesson -> !lesson.exercise().isEmpty()).isPresent());
        NodeUtils.setVisible(keepBranch, controls.onBranch());
        NodeUtils.setVisible(
                pauseButton,
                controls.mode() == ControlsViewModel.Mode.GUIDED && (controls.playing() || controls.paused()));

        pauseIcon.setName(controls.playing() ? "pause" : "play");
        pauseButton.setAccessibleText(controls.playing() ? "Pause" : "Play");
        positionLabel.setText(TextUtils.capitalize(model.view.get().card().positionLabel()));
    }

    private Optional<LessonEntry> findLesson() {
        return course.findLesson(model.getEditor().getDocument());
    }
}
