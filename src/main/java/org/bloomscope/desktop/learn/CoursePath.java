package org.bloomscope.desktop.learn;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.course.LessonProgress;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.messages.course.CourseMessages;

/** The lessons of the active course as a vertical path, beside the next lesson and its Continue button. */
final class CoursePath {
    @FXML
    private StackPane nextThumbnailContainer;

    @FXML
    private Label nextTitle;

    @FXML
    private Label nextDescription;

    @FXML
    private Button continueCourse;

    @FXML
    private Label courseProgress;

    @FXML
    private Button reviewButton;

    @FXML
    private Button openLecture;

    @FXML
    private ScrollPane lessonScrollPane;

    @FXML
    private VBox lessonList;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ThumbnailView nextThumbnail = new ThumbnailView();
    private final Map<LessonEntry, LessonRow> rows = new LinkedHashMap<>();
    private final Map<LessonEntry, Figure> thumbnails = new HashMap<>();
    private final ActiveCourse activeCourse;
    private final ThumbnailLoader thumbnailLoader;
    private Optional<LessonEntry> scrollTarget = Optional.empty();

    CoursePath(ScreenServices services, ActiveCourse activeCourse) {
        this.activeCourse = activeCourse;
        thumbnailLoader = new ThumbnailLoader(services, this::showThumbnail);
        nextThumbnailContainer.getChildren().add(nextThumbnail);
        NodeUtils.setOnAction(continueCourse, activeCourse::continueCourse);
        continueCourse.textProperty().bind(activeCourse.observeContinueLabel());
        NodeUtils.setOnAction(openLecture, activeCourse::openLecture);
        NodeUtils.setOnAction(reviewButton, activeCourse::startReview);
        lessonList.needsLayoutProperty().subscribe(this::scrollToNextLesson);
    }

    Region getRoot() {
        return root;
    }

    Button getContinueButton() {
        return continueCourse;
    }

    /** Reloads the thumbnails, starting at the next lesson. A lesson's file may have changed since they were drawn. */
    void reloadThumbnails() {
        thumbnailLoader.loadThumbnails(Stream.concat(Stream.of(activeCourse.getResumeLesson()), rows.keySet().stream())
                .distinct()
                .toList());
    }

    void updateView() {
        List<LessonEntry> lessons = activeCourse.getCourse().lessons();
        if (!lessons.equals(List.copyOf(rows.keySet()))) {
            rebuildRows(lessons);
            reloadThumbnails();
        }
        LessonEntry next = activeCourse.getResumeLesson();
        List<LessonEntry> unfinished = activeCourse.getUnfinishedLessons();
        rows.forEach((lesson, row) ->
                row.showProgress(activeCourse.getLessonProgress(lesson), !unfinished.isEmpty() && lesson.equals(next)));
        nextTitle.setText(next.title());
        nextDescription.setText(next.description());
        NodeUtils.setVisible(nextDescription, !next.description().isEmpty());
        nextThumbnail.setFigure(thumbnails.getOrDefault(next, ThumbnailView.BLANK));
        List<LessonProgress> progress =
                lessons.stream().map(activeCourse::getLessonProgress).toList();
        int retryCount = progress.stream()
                .mapToInt(lesson -> lesson.outstanding().size())
                .sum();
        courseProgress.setText(CourseMessages.formatProgress(
                (int) progress.stream().filter(LessonProgress::isFinished).count(),
                lessons.size(),
                unfinished.stream().mapToInt(LessonEntry::minutes).sum()));
        reviewButton.setText(retryCount == 0 ? "" : CourseMessages.formatRetryCount(retryCount));
        NodeUtils.setVisible(reviewButton, retryCount > 0);
        lessonList.requestLayout();
    }

    /** Centers the next lesson once it is laid out. It scrolls again only when another lesson becomes the next. */
    private void scrollToNextLesson() {
        LessonEntry next = activeCourse.getResumeLesson();
        LessonRow row = rows.get(next);
        double viewportHeight = lessonScrollPane.getViewportBounds().getHeight();
        if (row == null
                || lessonList.isNeedsLayout()
                || viewportHeight <= 0
                || scrollTarget.equals(Optional.of(next))) {
            return;
        }
        scrollTarget = Optional.of(next);
        double offset = row.getRoot().getLayoutY() + (row.getRoot().getHeight() - viewportHeight) / 2;
        lessonScrollPane.setVvalue(Math.clamp(offset / Math.max(1, lessonList.getHeight() - viewportHeight), 0, 1));
    }

    private void showThumbnail(LessonEntry lesson, Figure thumbnail) {
        thumbnails.put(lesson, thumbnail);
        Optional.ofNullable(rows.get(lesson)).ifPresent(row -> row.setThumbnail(thumbnail));
        if (lesson.equals(activeCourse.getResumeLesson())) {
            nextThumbnail.setFigure(thumbnail);
        }
    }

    private void rebuildRows(List<LessonEntry> lessons) {
        rows.clear();
        thumbnails.clear();
        lessonList.getChildren().clear();
        String part = "";
        for (LessonEntry lesson : lessons) {
            if (!lesson.part().equals(part)) {
                part = lesson.part();
                lessonList.getChildren().add(createPartHeading(part, !rows.isEmpty()));
            }
            LessonRow row = new LessonRow(lesson, rows.isEmpty(), lesson.equals(lessons.getLast()), activeCourse);
            rows.put(lesson, row);
            lessonList.getChildren().add(row.getRoot());
        }
    }

    private static Region createPartHeading(String part, boolean continuesPath) {
        VBox track = NodeUtils.withStyleClasses(new VBox(LessonRow.createLine(continuesPath)), "path-track");
        return NodeUtils.withStyleClasses(
                new HBox(track, NodeUtils.createLabel(part, "strong", "part-title")), "lesson-content");
    }
}
