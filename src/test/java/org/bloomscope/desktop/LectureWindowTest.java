package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.course.Lecture;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.junit.jupiter.api.Test;

class LectureWindowTest extends WindowTest {
    private static final int MAX_PRESS_COUNT = 120;

    private final LayoutChecks checks = new LayoutChecks(this);

    @Test
    void pageDownAlonePlaysLectureToItsEnd() {
        selectMenuItem("#view", "Reduce motion");
        // The checks read nodes, not pixels. A transparent window is laid out normally but never painted.
        runOnFxThread(() -> stage.getScene().getRoot().setOpacity(0));
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        click("#openLecture");
        waitUntilIdle();
        checks.enterPresentationMode();
        resize(1024, 768);

        Set<Integer> stepNumbers = new HashSet<>();
        boolean ended = false;
        for (int pressCount = 0; !ended; pressCount++) {
            assertThat(pressCount).as("presses of Page Down").isLessThanOrEqualTo(MAX_PRESS_COUNT);
            checks.checkLayout();
            LessonViewModel view = callOnFxThread(mainWindow.getExploreModel().slideView::get);
            assertThat(view.scene()).isNotInstanceOf(SceneViewModel.Invalid.class);
            stepNumbers.add(view.snapshot().stepNumber());
            ended = view.controls().primaryAction() == ControlsViewModel.PrimaryAction.END;
            runOnFxThread(() -> Event.fireEvent(
                    stage.getScene(),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false)));
        }
        assertThat(stepNumbers).hasSize(Lecture.load(Notation.DEFAULT).size());
        assertThat(checks.getViolations()).isEmpty();
    }
}
