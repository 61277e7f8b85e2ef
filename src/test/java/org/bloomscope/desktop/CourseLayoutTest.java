package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Verifies that every lesson of the course fits a 1024x768 projector. */
class CourseLayoutTest extends WindowTest {
    private final LayoutChecks checks = new LayoutChecks(this);

    @ParameterizedTest
    @FieldSource("org.bloomscope.io.course.LessonEntry#ALL")
    void pageDownCompletesLessonWithoutLayoutErrorsAt1024x768(LessonEntry lesson) {
        // Only the state after each click is checked, so skip the animation frames.
        selectMenuItem("#view", "Reduce motion");
        // The checks read nodes, not pixels. A transparent window is laid out normally but never painted.
        runOnFxThread(() -> stage.getScene().getRoot().setOpacity(0));
        openLesson(lesson.title());
        checks.enterPresentationMode();
        resize(1024, 768);

        Set<String> visibleTexts = new HashSet<>();
        Map<List<Object>, Set<Point2D>> cells = new HashMap<>();
        Set<Integer> steps = new HashSet<>();
        DemoScript script = lesson.load();
        boolean ended = false;
        for (int pressCount = 0; !ended; pressCount++) {
            assertThat(pressCount)
                    .as("presses of Page Down without reaching the end")
                    .isLessThan(1_000);
            checks.checkLayout();
            LessonViewModel view = callOnFxThread(mainWindow.getExploreModel().slideView::get);
            PlaybackSnapshot snapshot = view.snapshot();
            boolean onBranch = callOnFxThread(
                    () -> mainWindow.getExploreModel().getEditor().getBranch().isPresent());
            ended = view.controls().primaryAction() == ControlsViewModel.PrimaryAction.END
                    && callOnFxThread(mainWindow.getExploreModel()::findNextPage)
                            .isEmpty();
            assertThat(findOverflowingPanes()).as(view.card().positionLabel()).isEmpty();
            if (view.scene() instanceof SceneViewModel.BoardScene board
                    && snapshot.displayedStep().getResult().combination().isEmpty()) {
                // A batch check has its own figure, whose layout must also be stable.
                cells.computeIfAbsent(
                                List.of(
                                        snapshot.getState().getConfig(),
                                        snapshot.getFilter().getTables(),
                                        board.checkedList().isPresent(),
                                        board.panel().isExplanatory()),
                                _ -> new HashSet<>())
                        .add(getCenter("#bit-0"));
            }
            Bounds sceneBounds = getSceneBounds("#figure");
            assertThat(sceneBounds.getWidth() * sceneBounds.getHeight()).isGreaterThanOrEqualTo(0.7 * 1024 * 768);
            if (!onBranch) {
                steps.add(snapshot.stepNumber());
                visibleTexts.add(
                        view.scene() instanceof SceneViewModel.Slide slide
                                ? slide.note()
                                : view.card().note());
                assertThat(findNode("#note").isPresent())
                        .isEqualTo(!view.card().note().isEmpty());
            }
            if (!ended) {
                runOnFxThread(() -> Event.fireEvent(
                        stage.getScene(),
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false)));
            }
        }

        assertThat(steps).hasSize(script.size());
        assertThat(script.definitions())
                .map(StepDefinition::note)
                .allMatch(note -> note.isEmpty() || visibleTexts.contains(note));
        movePointer();
        assertThat(findNode("#practiceLesson")).isPresent();
        assertThat(checks.getViolations()).isEmpty();
        assertThat(cells.values()).allSatisfy(centers -> assertThat(centers).hasSize(1));
    }

    @ParameterizedTest
    @CsvSource({"1024, 768, false", "1280, 720, false", "1024, 768, true", "1280, 720, true"})
    void learnListsAllLessonsAndScrollsOnlyThePath(int width, int height, boolean presenting) {
        if (presenting) {
            checks.enterPresentationMode();
        }
        resize(width, height);
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        checks.checkLayout();
        assertThat(getText("#learn"))
                .contains(LessonEntry.ALL.stream().map(LessonEntry::title).toList());
        assertThat(findOverflowingPanes()).containsExactly("lessonScrollPane");
        assertThat(checks.getViolations()).isEmpty();
    }

    /**
     * Returns the center of the node matching {@code query}, in tenths of a pixel. An active cell has a thicker
     * outline, so only its center is stable.
     */
    private Point2D getCenter(String query) {
        Bounds bounds = getSceneBounds(query);
        return new Point2D(Math.rint(bounds.getCenterX() * 10), Math.rint(bounds.getCenterY() * 10));
    }

    private Bounds getSceneBounds(String query) {
        Node node = getNode(query);
        return callOnFxThread(() -> node.localToScene(node.getLayoutBounds()));
    }

    /** Returns the ids of the scroll panes whose content overflows, which a presentation remote cannot scroll. */
    private List<String> findOverflowingPanes() {
        return callOnFxThread(() -> getVisibleNodes(stage.getScene().getRoot())
                .filter(node -> node instanceof ScrollPane pane
                        && pane.getContent().getLayoutBounds().getHeight()
                                > pane.getViewportBounds().getHeight() + 1)
                .map(Node::getId)
                .toList());
    }
}
