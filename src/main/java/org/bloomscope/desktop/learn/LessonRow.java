package org.bloomscope.desktop.learn;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.course.LessonProgress;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.messages.course.CourseMessages;

/**
 * One lesson on the course's path. It is built without FXML, because loading FXML for each lesson blocks the JavaFX
 * thread.
 */
final class LessonRow {
    private final Button openButton = new Button();
    private final Button retryButton = NodeUtils.withStyleClasses(new Button(), "retry-link");
    private final Label statusLabel = NodeUtils.createLabel("", "lesson-status");
    private final ThumbnailView thumbnail = new ThumbnailView();
    private final Region root;
    private final LessonEntry lesson;

    /** {@code isFirst} and {@code isLast} omit the line above and below the lesson's number. */
    LessonRow(LessonEntry lesson, boolean isFirst, boolean isLast, ActiveCourse activeCourse) {
        this.lesson = lesson;
        Label number = NodeUtils.createLabel(Integer.toString(lesson.number()), "lesson-number");
        VBox track =
                NodeUtils.withStyleClasses(new VBox(createLine(!isFirst), number, createLine(!isLast)), "path-track");
        Label title = createWrappingLabel(lesson.title(), "strong", "path-title");
        Label description = createWrappingLabel(lesson.description(), "muted");
        VBox lines = NodeUtils.withStyleClasses(new VBox(title, description, statusLabel, retryButton), "lesson-lines");
        HBox content = NodeUtils.withStyleClasses(new HBox(track, thumbnail, lines), "lesson-content");
        HBox.setHgrow(lines, Priority.ALWAYS);
        root = NodeUtils.withStyleClasses(new StackPane(openButton, content), "lesson-row");
        // Pointer events pass through to openButton, except over retryButton.
        for (Region node : new Region[] {track, title, description, statusLabel}) {
            node.setMouseTransparent(true);
        }
        lines.setPickOnBounds(false);
        content.setPickOnBounds(false);
        openButton.setId("lesson-" + lesson.name());
        openButton.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        retryButton.setId("retry-" + lesson.name());
        NodeUtils.setOnAction(openButton, () -> activeCourse.openLesson(lesson));
        NodeUtils.setOnAction(retryButton, () -> activeCourse.reviewLesson(lesson));
        NodeUtils.setVisible(description, !lesson.description().isEmpty());
    }

    /** Returns a vertical segment of the path, which fills the height that is available to it. */
    static Region createLine(boolean visible) {
        Region line = NodeUtils.withStyleClasses(new Region(), "path-line");
        line.setVisible(visible);
        VBox.setVgrow(line, Priority.ALWAYS);
        return line;
    }

    private static Label createWrappingLabel(String text, String... styleClasses) {
        Label label = NodeUtils.createLabel(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** {@code isNext} is whether Continue opens this lesson. */
    void showProgress(LessonProgress progress, boolean isNext) {
        int retryCount = progress.outstanding().size();
        NodeUtils.setPseudoClass(root, "finished", progress.isFinished());
        NodeUtils.setPseudoClass(root, "next", isNext);
        statusLabel.setText(progress.isFinished() ? "✓ Finished" : CourseMessages.formatMinutes(lesson.minutes()));
        retryButton.setText(retryCount == 0 ? "" : CourseMessages.formatRetryCount(retryCount));
        NodeUtils.setVisible(retryButton, retryCount > 0);
        NodeUtils.setVisible(
                statusLabel, retryCount == 0 && !statusLabel.getText().isEmpty());
        openButton.setAccessibleText("Lesson " + lesson.number() + ", " + lesson.title() + ". " + lesson.description()
                + " " + statusLabel.getText());
    }

    void setThumbnail(Figure figure) {
        thumbnail.setFigure(figure);
    }

    Region getRoot() {
        return root;
    }
}
