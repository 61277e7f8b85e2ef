package org.bloomscope.desktop.learn;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseDirectory;
import org.bloomscope.io.course.CourseEdit;
import org.bloomscope.io.course.LessonEntry;

/**
 * The Learn screen's editor for the active course, which must be stored in a directory. Each edit is saved immediately.
 */
final class CourseEditor {
    @FXML
    private Label directoryLabel;

    @FXML
    private Button courseDetails;

    @FXML
    private Button undoCourse;

    @FXML
    private Button addLesson;

    @FXML
    private Button newLesson;

    @FXML
    private ScrollPane lessonList;

    @FXML
    private VBox lessonRows;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ScreenServices services;
    private final ActiveCourse activeCourse;
    private final Deque<CourseEdit> undoStack = new ArrayDeque<>();
    private List<LessonEntry> displayedLessons = List.of();

    CourseEditor(ScreenServices services, ActiveCourse activeCourse) {
        this.services = services;
        this.activeCourse = activeCourse;
        NodeUtils.setOnAction(
                courseDetails,
                () -> CourseDialogs.openCourseDetails(
                        services.dialogLayer(), activeCourse.getCourse(), this::saveEdit));
        NodeUtils.setOnAction(undoCourse, this::undo);
        NodeUtils.setOnAction(
                addLesson,
                () -> services.host()
                        .filePrompts()
                        .chooseFileToOpen(FilePrompts.FileType.SCRIPT)
                        .ifPresent(file -> applyEdit(directory -> directory.addLesson(file), this::scrollToEnd)));
        NodeUtils.setOnAction(
                newLesson,
                () -> CourseDialogs.openNewLesson(
                        services.dialogLayer(),
                        title -> applyEdit(
                                directory -> directory.addBlankLesson(title), () -> editSteps(getLastLesson()))));
    }

    Region getRoot() {
        return root;
    }

    void updateView() {
        Course course = activeCourse.getCourse();
        undoStack.removeIf(edit -> !edit.after().source().equals(course.source()));
        undoCourse.setDisable(undoStack.isEmpty());
        directoryLabel.setText("Saved as you go, in "
                + TextUtils.sanitize(getCourseDirectory().directory().toString()));
        if (!course.lessons().equals(displayedLessons)) {
            displayedLessons = course.lessons();
            Optional<String> focusedId = Optional.ofNullable(root.getScene())
                    .map(Scene::getFocusOwner)
                    .map(Node::getId);
            lessonRows
                    .getChildren()
                    .setAll(displayedLessons.stream().map(this::createLessonRow).toList());
            // Restore the focus, so that a lesson can be moved repeatedly with the keyboard.
            lessonRows.getChildren().stream()
                    .flatMap(row -> ((HBox) row).getChildren().stream())
                    .filter(node -> focusedId.isPresent() && focusedId.get().equals(node.getId()))
                    .forEach(Node::requestFocus);
        }
    }

    private HBox createLessonRow(LessonEntry lesson) {
        int index = displayedLessons.indexOf(lesson);
        Label number = NodeUtils.createLabel(Integer.toString(lesson.number()), "lesson-number");
        number.setMinWidth(Region.USE_PREF_SIZE);
        Label title = NodeUtils.createLabel(lesson.title(), "strong");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        Button upButton = createMoveButton("up", lesson, -1);
        Button downButton = createMoveButton("down", lesson, 1);
        Button removeButton = createLessonButton(
                "Drop",
                "drop",
                lesson,
                () -> applyEdit(
                        directory -> directory.edit(course -> course.withLessonRemoved(lesson)),
                        () -> services.dialogLayer().showToast("Dropped. Its file stays in the folder.")));
        upButton.setDisable(index == 0);
        downButton.setDisable(index == displayedLessons.size() - 1);
        removeButton.setDisable(displayedLessons.size() == 1);
        return NodeUtils.withStyleClasses(
                new HBox(
                        number,
                        title,
                        NodeUtils.createLabel(lesson.part(), "muted", "small-text", "lesson-part"),
                        upButton,
                        downButton,
                        createLessonButton(
                                "Details…",
                                "details",
                                lesson,
                                () -> CourseDialogs.openLessonDetails(
                                        services.dialogLayer(), activeCourse.getCourse(), lesson, this::saveEdit)),
                        createLessonButton("Edit steps", "steps", lesson, () -> editSteps(lesson)),
                        removeButton),
                "row");
    }

    private Button createMoveButton(String direction, LessonEntry lesson, int offset) {
        Button button = createLessonButton(
                "Move " + direction,
                direction,
                lesson,
                () -> editCourse(course -> course.withLessonMoved(lesson, course.indexOf(lesson) + offset)));
        Icon icon = new Icon();
        icon.setName(direction);
        button.setText("");
        button.setGraphic(icon);
        NodeUtils.installAccessibleTooltip(button);
        return button;
    }

    private static Button createLessonButton(String text, String id, LessonEntry lesson, Runnable action) {
        Button button = NodeUtils.createButton(text, action, "small");
        button.setId(id + "-" + lesson.name());
        button.setAccessibleText(text + ": " + lesson.title());
        return button;
    }

    private void editSteps(LessonEntry lesson) {
        CourseDirectory directory = getCourseDirectory();
        activeCourse.switchCourse(
                directory::read, () -> activeCourse.getNavigator().editLesson(directory.resolveFile(lesson.file())));
    }

    private void editCourse(UnaryOperator<Course> edit) {
        applyEdit(directory -> directory.edit(edit), () -> {});
    }

    /** Merges a dialog's edit into the saved index. */
    private void saveEdit(CourseEdit edit, Runnable onSaved, Consumer<InvalidInputException> onRejected) {
        applyEdit(
                directory -> directory.edit(edit::applyTo),
                applied -> {
                    pushUndo(applied);
                    onSaved.run();
                },
                onRejected);
    }

    private void applyEdit(Function<CourseDirectory, Course> operation, Runnable onSuccess) {
        applyEdit(
                operation,
                applied -> {
                    pushUndo(applied);
                    onSuccess.run();
                },
                services.dialogLayer()::reportError);
    }

    /** Runs {@code operation} in the background. Either callback runs after the list has been refreshed from disk. */
    private void applyEdit(
            Function<CourseDirectory, Course> operation,
            Consumer<CourseEdit> onApplied,
            Consumer<InvalidInputException> onRejected) {
        CourseDirectory directory = getCourseDirectory();
        AtomicReference<Runnable> callback = new AtomicReference<>(() -> {});
        activeCourse.switchCourse(
                () -> {
                    Course before = directory.read();
                    try {
                        Course after = operation.apply(directory);
                        callback.set(() -> onApplied.accept(new CourseEdit(before, after)));
                        return after;
                    } catch (InvalidInputException e) {
                        callback.set(() -> onRejected.accept(e));
                        return before;
                    }
                },
                () -> Objects.requireNonNull(callback.get()).run());
    }

    private void pushUndo(CourseEdit edit) {
        if (!edit.before().equals(edit.after())) {
            undoStack.push(edit);
            updateView();
        }
    }

    private void undo() {
        CourseEdit inverse = undoStack.pop().invert();
        updateView();
        applyEdit(directory -> directory.edit(inverse::applyTo), _ -> {}, services.dialogLayer()::reportError);
    }

    private void scrollToEnd() {
        lessonList.applyCss();
        lessonList.layout();
        lessonList.setVvalue(lessonList.getVmax());
    }

    private LessonEntry getLastLesson() {
        return displayedLessons.getLast();
    }

    private CourseDirectory getCourseDirectory() {
        return (CourseDirectory) activeCourse.getCourse().source();
    }
}
