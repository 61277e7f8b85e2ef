package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;

class TeachingTest extends WindowTest {
    @Test
    void stepBackRevertsBitAndVerdictWhileFieldHasFocus() {
        typeText("#word", "peach");
        press(KeyCode.SHIFT, KeyCode.ENTER);
        waitUntilIdle();
        press(KeyCode.PAGE_UP);
        assertThat(getText("#verdict")).doesNotContain("Added");
        assertThat(getText("#words")).doesNotContain("peach");
        press(KeyCode.PAGE_UP);
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
        assertThat(getText("#fillText")).isEqualTo("9 of 32 bits set");
        press(KeyCode.PAGE_DOWN);
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).contains(11);
        press(KeyCode.SHORTCUT, KeyCode.Z);
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(getDisplayedSetBits()).hasSize(6);
        selectMenuItem("#edit", "Redo");
        assertThat(getDisplayedSetBits()).hasSize(9);
        runOnFxThread(() -> ((Slider) stage.getScene().lookup("#scrubber")).setValue(2));
        assertThat(getDisplayedSetBits()).containsExactly(23, 30);
    }

    @Test
    void pauseStopsPlaybackAndInstantSpeedSkipsAnimation() {
        click("#pause");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).containsExactly(30);
        click("#pause");
        selectMenuItem("#view", "Instant");
        click("#tryMango");
        assertThat(getText("#verdict")).contains("False positive");
    }

    @Test
    void predictFirstDefersVerdictUntilNextClick() {
        selectMenuItem("#view", "Predict first");
        click("#tryKiwi");
        waitUntilIdle();
        assertThat(getText("#question")).contains("kiwi", "Definitely not", "Possibly");
        assertThat(getText("#hash-3")).isEqualTo("hash3 26");
        assertThat(findNode("#verdict")).isEmpty();
        press(KeyCode.PAGE_DOWN);
        assertThat(getText("#verdict")).contains("definitely not");
        click("#tryMango");
        waitUntilIdle();
        click("Possibly");
        click("#reveal");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("False positive");
        assertThat(getText("#mark")).isEqualTo("Correct!");
    }

    @Test
    void lessonResumesAfterBranchOrLeave() {
        openLesson("Add and check");
        IntStream.range(0, 5).forEach(_ -> press(KeyCode.PAGE_DOWN));
        waitUntilIdle();
        String note = getText("#note");
        typeText("#word", "tiger");
        click("#add");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("Added “tiger”");
        press(KeyCode.PAGE_DOWN);
        assertThat(getText("#note")).isEqualTo(note);
        assertThat(getDisplayedSetBits()).containsExactly(20, 23, 30);
        click("#leaveLesson");
        assertThat(findNode("#note")).isEmpty();
        selectMenuItem("#edit", "Undo");
        assertThat(getText("#note")).isEqualTo(note);
    }

    @Test
    void blankShortcutsApplyOnlyOutsideTextField() {
        click("#word");
        press(KeyCode.B);
        assertThat(findNode("#blank")).isEmpty();
        assertThat(getText("#word")).isEqualTo("b");
        press(KeyCode.F5);
        assertThat(findNode("#edit")).isEmpty();
        movePointer();
        click("#word");
        press(KeyCode.PAGE_DOWN);
        press(KeyCode.PERIOD);
        advanceClock(500);
        assertThat(findNode("#blank")).isPresent();
        press(KeyCode.B);
        assertThat(findNode("#blank")).isEmpty();
        runOnFxThread(() -> stage.setFullScreen(false));
        assertThat(findNode("#edit")).isEmpty();
        press(KeyCode.ESCAPE);
        assertThat(findNode("#edit")).isPresent();
        press(KeyCode.F1);
        assertThat(getText("#dialog")).contains("Page Down", "Blank the screen");
    }

    @Test
    void restartKeepsThemeZoomAndMotion() {
        selectMenuItem("#view", "Dark");
        selectMenuItem("#view", "Larger text");
        selectMenuItem("#view", "Reduce motion");
        closeWindow();
        openWindow(1024, 768);
        advanceClock(0);
        assertThat(hasPseudoClass(stage.getScene().getRoot(), "dark")).isTrue();
        assertThat(getNode("#word").getLocalToSceneTransform().getMxx()).isEqualTo(1.1);
        assertThat(getDisplayedSetBits()).containsExactly(30);
    }

    @Test
    void quitPromptsToSaveNewLesson() {
        click("#tryMango");
        waitUntilIdle();
        selectMenuItem("#edit", "Edit lesson");
        typeText("#noteField", "Watch apple’s bits");
        click("#editorTab-question");
        typeText("#questionField", "Will it pass?");
        typeText("#answerField", "Yes");
        typeText("#distractor1", "No");
        typeText("#distractor2", "Maybe");
        press(KeyCode.SHORTCUT, KeyCode.Q);
        click("Save");
        assertThat(stage.isShowing())
                .as("a cancelled dialog saves nothing, so the window stays")
                .isTrue();
        chosenFile = Optional.of(tempDirectory.resolve("mine.bloom"));
        press(KeyCode.SHORTCUT, KeyCode.Q);
        click("Save");
        assertThat(stage.isShowing()).isFalse();
        assertThat(BloomReader.open(chosenFile.get()).definitions())
                .map(StepDefinition::withoutIds)
                .last()
                .isEqualTo(new StepDefinition(
                        new Command.Check("mango"),
                        "Watch apple’s bits",
                        new Question("Will it pass?", List.of("Maybe", "No", "Yes"), "Yes", "")));
    }

    @Test
    void openKeepsStateOnInvalidFileAndIsOneUndoStep() throws IOException {
        waitUntilIdle();
        chosenFile = Optional.of(Files.writeString(tempDirectory.resolve("new.bloom"), "{\"version\": 9}"));
        press(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(getText("#dialog")).contains("new.bloom", "newer Bloomscope");
        click("OK");
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
        BloomWriter.save(
                new DemoScript(
                        "",
                        FilterConfig.DEFAULT,
                        List.of(
                                new StepDefinition(new Command.Add("kiwi")),
                                new StepDefinition(new Command.Add("lemon")))),
                chosenFile.get());
        runOnFxThread(() -> mainWindow.openDroppedFile(chosenFile.get()));
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).containsExactly(0, 12, 25, 26, 29);
        selectMenuItem("#edit", "Undo");
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
    }

    @Test
    void cellsControlsAndVerdictHaveAccessibleText() {
        submitText("#word", "mango");
        assertThat(callOnFxThread(
                        () -> stage.getScene().lookup("#bit-30").queryAccessibleAttribute(AccessibleAttribute.TEXT)))
                .isEqualTo("Bit 30 is 1, set by apple");
        assertThat(getNode("#verdict").getAccessibleText()).contains("possibly in the set", "False positive");
        assertThat(callOnFxThread(() -> getVisibleNodes(stage.getScene().getRoot())
                        .filter(Node::isFocusTraversable)
                        .filter(node -> Objects.toString(node.queryAccessibleAttribute(AccessibleAttribute.TEXT), "")
                                .isBlank())
                        .toList()))
                .isEmpty();
    }

    @Test
    void unexpectedErrorShowsDialogAndKeepsState() {
        waitUntilIdle();
        runOnFxThread(() -> mainWindow.reportUnexpectedError(new IllegalStateException()));
        waitUntilIdle();
        assertThat(getText("#dialog")).contains("Something went wrong");
        click("Continue");
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
    }

    @Test
    void leaveLessonRestoresPreviousScript() {
        typeText("#word", "tiger");
        click("#add");
        waitUntilIdle();
        List<Integer> originalBits = getDisplayedSetBits();
        openLesson(LessonEntry.ALL.getFirst().title());
        openLesson(LessonEntry.ALL.get(1).title());
        click("#leaveLesson");
        waitUntilIdle();
        assertThat(getText("#words")).contains("tiger");
        assertThat(getDisplayedSetBits()).isEqualTo(originalBits);
    }

    @Test
    void clickOnNotePreviewKeepsText() {
        selectMenuItem("#edit", "Edit lesson");
        typeText("#noteField", "A hash gives $x^2$");
        click("#preview");
        assertThat(getText("#preview")).startsWith("A hash gives");
    }
}
