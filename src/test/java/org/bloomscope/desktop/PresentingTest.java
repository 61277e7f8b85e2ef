package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PresentingTest extends WindowTest {
    @BeforeEach
    void enterPresentationMode() {
        waitUntilIdle();
        press(KeyCode.F5);
        runOnFxThread(() -> stage.setFullScreen(false));
        resize(1024, 768);
    }

    @Test
    void arrowsAndSpaceStepAfterButtonClick() {
        movePointer();
        typeText("#word", "kiwi");
        click("#check");
        waitUntilIdle();
        int lastFrame = getCurrentFrame();
        for (KeyCode back : List.of(KeyCode.LEFT, KeyCode.UP, KeyCode.PAGE_UP)) {
            press(back);
        }
        assertThat(getCurrentFrame()).isEqualTo(lastFrame - 3);
        for (KeyCode forward : List.of(KeyCode.RIGHT, KeyCode.DOWN, KeyCode.SPACE)) {
            press(forward);
        }
        assertThat(getCurrentFrame()).isEqualTo(lastFrame);
    }

    @Test
    void arrowsAndSpaceDoNotStepWhileTypingOrAfterTab() {
        int lastFrame = getCurrentFrame();
        robot.type(KeyCode.I, KeyCode.C, KeyCode.SPACE, KeyCode.T, KeyCode.LEFT, KeyCode.LEFT, KeyCode.E);
        assertThat(getText("#word")).isEqualTo("ice t");
        robot.type(KeyCode.TAB, KeyCode.LEFT);
        assertThat(getCurrentFrame()).isEqualTo(lastFrame);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crab", "banana", "bob", "b"})
    void typingEntersKeyAndSingleBBlanksScreen(String key) {
        for (int round = 0; round < 2; round++) {
            for (int index = 0; index < key.length(); index++) {
                press(KeyCode.getKeyCode(String.valueOf(Character.toUpperCase(key.charAt(index)))));
                advanceClock(200);
                assertThat(findNode("#blank")).isEmpty();
            }
            press(KeyCode.ENTER);
            waitUntilIdle();
            assertThat(getText("#verdict")).contains("“" + key + "” is");
        }
        press(KeyCode.B);
        waitUntilIdle();
        assertThat(findNode("#blank")).isPresent();
        press(KeyCode.B);
        waitUntilIdle();
        assertThat(findNode("#blank")).isEmpty();
        movePointer();
        assertThat(getText("#word")).isEqualTo(key);
        press(KeyCode.LEFT);
        assertThat(getText("#verdict")).contains("Checking");
    }

    @Test
    void slowTypingKeepsAllCharacters() {
        press(KeyCode.B);
        advanceClock(900);
        robot.type(KeyCode.A, KeyCode.T);
        assertThat(findNode("#blank")).isEmpty();
        assertThat(getText("#word")).isEqualTo("bat");
    }

    @Test
    void parametersAndFillChartAreAvailableWhilePresenting() {
        openPresentSettings();
        click("#moreBits");
        click("#fewerHashes");
        selectMenuItem("#side-explain", "Fill");
        waitUntilIdle();
        awaitBackgroundTasks();
        assertThat(getText("#verdict")).contains("64 bits and 2 classic hashes");
        assertThat(getText("#fillChart")).contains("False positives");
    }

    @Test
    void toastOverlapsNoControlOrCell() {
        assertToastCoversNothing();
        press(KeyCode.ESCAPE);
        resize(1024, 768);
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);
        assertToastCoversNothing();
        selectMenuItem("#edit", "Empty");
        click("#find");
        assertToastCoversNothing();
        waitUntilIdle();
        assertThat(findNode("#toast")).isEmpty();
    }

    @Test
    void controlsAppearOnlyAfterPointerMovementOrTyping() {
        waitUntilIdle();
        assertThat(findNode("#presentControls")).isEmpty();
        Bounds figureBounds = getNode("#figure").getBoundsInParent();

        movePointer();
        assertThat(findNode("#word")).isPresent();
        assertThat(getNode("#figure").getBoundsInParent()).isEqualTo(figureBounds);
        waitUntilIdle();
        assertThat(findNode("#presentControls")).isEmpty();

        robot.type(KeyCode.F, KeyCode.I);
        waitUntilIdle();
        assertThat(getText("#word")).isEqualTo("fi");
        press(KeyCode.PAGE_UP);
        assertThat(findNode("#presentControls")).isEmpty();
    }

    @Test
    void clickOnChoiceAnswersQuestionAndPageKeysTurnCaptionPages() {
        String note =
                "This note is long enough to need a page of its own. ".repeat(4).strip();
        runOnFxThread(() -> mainWindow
                .getExploreModel()
                .open(() -> DemoScript.EMPTY.withStepsInserted(
                        0,
                        List.of(new StepDefinition(
                                new Command.ShowNote(),
                                note,
                                new Question("Sure?", List.of("No", "Yes"), "Yes", ""))))));
        waitUntilIdle();
        assertThat(getText("#caption")).isEqualTo(note);
        press(KeyCode.PAGE_DOWN);
        assertThat(getText("#caption")).isEqualTo("Sure? 1 No 2 Yes");
        press(KeyCode.PAGE_UP);
        assertThat(getText("#caption")).isEqualTo(note);
        press(KeyCode.PAGE_DOWN);

        movePointer();
        click("Yes");
        click("#next");
        waitUntilIdle();

        assertThat(getText("#mark")).isEqualTo("Correct!");
    }

    @Test
    void pageDownAtEndOfLessonOpensNextLesson() {
        LessonEntry lesson = LessonEntry.ALL.get(1);
        openLesson(lesson.title());
        int lastStep = lesson.load().size();
        runOnFxThread(() -> mainWindow.getExploreModel().runPlayerAction(player -> player.goToStep(lastStep)));
        waitUntilIdle();
        assertThat(getText("#slideProgress")).isEqualTo(lastStep + " / " + lastStep);

        press(KeyCode.PAGE_DOWN);
        waitUntilIdle();

        assertThat(getText("#slideHeading")).isEqualTo(LessonEntry.ALL.get(2).title());
        assertThat(getText("#slideProgress")).startsWith("1 / ");
    }

    @Test
    void leavingPresentRestoresFigureAndControlsOfLesson() {
        openLesson(LessonEntry.ALL.get(1).title());

        press(KeyCode.ESCAPE);
        waitUntilIdle();

        assertThat(getNode("#figure").lookup("#board")).isSameAs(getNode("#board"));
        assertThat(List.of("#word", "#next", "#note", "#leaveLesson"))
                .allMatch(id -> findNode(id).isPresent());
        assertThat(findNode("#slideHeading")).isEmpty();
    }

    private void assertToastCoversNothing() {
        Node toast = getNode("#toast");
        assertThat(callOnFxThread(() -> Stream.concat(
                                getCellNodes(),
                                getVisibleNodes(stage.getScene().getRoot()).filter(Node::isFocusTraversable))
                        .filter(node -> node.localToScene(node.getLayoutBounds())
                                .intersects(toast.localToScene(toast.getLayoutBounds())))
                        .toList()))
                .isEmpty();
    }

    private int getCurrentFrame() {
        return callOnFxThread(
                () -> mainWindow.getExploreModel().getEditor().getPlayer().getFrame());
    }
}
