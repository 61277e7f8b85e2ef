package org.bloomscope.desktop.learn;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.exercise.ExercisesPane;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseDirectory;

/** The Learn screen, which lists the lessons of the active course and hosts the exercises. */
public final class LearnScreen implements Screen {
    private enum Tab implements NamedConstant {
        COURSE("course"),
        EXERCISES("exercises");

        private final String storedName;

        Tab(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    @FXML
    private HBox tabRow;

    @FXML
    private Button glossaryButton;

    @FXML
    private StackPane contentContainer;

    @FXML
    private Label courseTitle;

    @FXML
    private Button courseMenuButton;

    @FXML
    private Button doneEditing;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.COURSE);
    private final BooleanProperty editing = new SimpleBooleanProperty();
    private final ActiveCourse activeCourse;
    private final CoursePath coursePath;
    private final LazyView<CourseEditor> editor;
    private final ScreenServices services;
    private LazyView<ExercisesPane> exercises = new LazyView<>(this::createExercisesPane);

    public LearnScreen(ScreenServices services, ActiveCourse activeCourse) {
        this.services = services;
        this.activeCourse = activeCourse;
        coursePath = new CoursePath(services, activeCourse);
        editor = new LazyView<>(this::createEditor);
        contentContainer.getChildren().add(coursePath.getRoot());
        tab.addListener((_, _, newValue) -> exercises.get().setActive(newValue == Tab.EXERCISES));
        SegmentedControl.bind(tabRow, SegmentedControl::formatCapitalizedName, tab);
        Menus.attach(
                courseMenuButton,
                Side.BOTTOM,
                new CourseMenu(services, activeCourse, () -> editing.set(true))::createItems);
        NodeUtils.setOnAction(
                glossaryButton,
                () -> GlossaryDialog.open(
                        services.dialogLayer(), services.notation().get()));
        NodeUtils.setOnAction(doneEditing, () -> editing.set(false));
        NodeUtils.runAndObserve(this::updateView, tab, editing, activeCourse.state);
    }

    private ExercisesPane createExercisesPane() {
        ExercisesPane pane = new ExercisesPane(services, activeCourse::getCourse);
        contentContainer.getChildren().add(pane.getRoot());
        return pane;
    }

    private CourseEditor createEditor() {
        CourseEditor pane = new CourseEditor(services, activeCourse);
        contentContainer.getChildren().add(pane.getRoot());
        return pane;
    }

    public void showCourse() {
        editing.set(false);
        tab.set(Tab.COURSE);
    }

    /** Recreates the exercises pane, because its open problems use the previous symbols. */
    public void resetExercises() {
        exercises.getIfCreated().ifPresent(oldPane -> {
            oldPane.setActive(false);
            contentContainer.getChildren().remove(oldPane.getRoot());
        });
        exercises = new LazyView<>(this::createExercisesPane);
        if (isExercisesTabSelected()) {
            exercises.get().setActive(true);
        }
        updateView();
    }

    public void startExercise(String typeName) {
        exercises.get().startExercise(typeName);
        tab.set(Tab.EXERCISES);
    }

    @Override
    public Region getRoot() {
        return root;
    }

    @Override
    public void stepForward() {
        if (isExercisesTabSelected()) {
            exercises.get().stepForward();
        } else if (!editing.get()) {
            coursePath.getContinueButton().fire();
        }
    }

    @Override
    public void togglePause() {
        exercises.getIfCreated().ifPresent(ExercisesPane::togglePause);
    }

    @Override
    public void stepBack() {
        if (isExercisesTabSelected()) {
            exercises.get().stepBack();
        }
    }

    @Override
    public boolean dismiss() {
        return isExercisesTabSelected() && exercises.get().dismiss();
    }

    @Override
    public Optional<TextInputControl> getKeyField() {
        return isExercisesTabSelected() ? exercises.get().getKeyField() : Optional.empty();
    }

    @Override
    public void setActive(boolean active) {
        if (isExercisesTabSelected()) {
            exercises.get().setActive(active);
        } else if (active) {
            coursePath.reloadThumbnails();
            coursePath.getContinueButton().requestFocus();
        }
    }

    private boolean isExercisesTabSelected() {
        return tab.get() == Tab.EXERCISES;
    }

    private void updateView() {
        Course course = activeCourse.getCourse();
        boolean editorVisible =
                !isExercisesTabSelected() && editing.get() && course.source() instanceof CourseDirectory;
        boolean lessonsVisible = !isExercisesTabSelected() && !editorVisible;
        courseTitle.setText(course.title());
        coursePath.updateView();
        if (editorVisible) {
            editor.get().updateView();
        }
        List.of(coursePath.getRoot(), courseMenuButton).forEach(node -> NodeUtils.setVisible(node, lessonsVisible));
        editor.getIfCreated().ifPresent(pane -> NodeUtils.setVisible(pane.getRoot(), editorVisible));
        NodeUtils.setVisible(doneEditing, editorVisible);
        NodeUtils.setVisible(
                courseTitle,
                !isExercisesTabSelected() && course.source().getPath().isPresent());
        exercises.getIfCreated().ifPresent(pane -> NodeUtils.setVisible(pane.getRoot(), isExercisesTabSelected()));
    }
}
