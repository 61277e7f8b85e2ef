package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest extends ScriptWindowTest {
    @ParameterizedTest
    @CsvSource({"Keep and save, one kiwi two three four five", "Discard and save, one two three four five"})
    void savePromptsToKeepBranchAfterMidScriptCommand(String choice, String expectedSteps) {
        Path file = openScript("five.bloom", FIVE_ADDS);
        press(16, KeyCode.PAGE_UP);
        submitText("#word", "kiwi");
        assertThat(getText("#explore")).contains("Your own steps, after step 1 of 5");
        pressShortcut(KeyCode.S);
        assertThat(BloomReader.open(file)).isEqualTo(FIVE_ADDS);
        click(choice);
        assertThat(String.join(" ", readSteps(file))).isEqualTo(expectedSteps);
    }

    @Test
    void undoKeepsStartupFileUnchangedAfterStepping() {
        Path file = tempDirectory.resolve("lesson.bloom");
        BloomWriter.save(LESSON, file);
        closeWindow();
        openWindow(1024, 768, Optional.of(file));
        press(9, KeyCode.PAGE_DOWN);
        pressShortcut(KeyCode.Z);
        pressShortcut(KeyCode.S);
        assertThat(getText("#explore")).contains("of 5");
        assertThat(BloomReader.open(file)).isEqualTo(LESSON);
    }

    @Test
    void undoRevertsMoveInsertAndDeleteOneAtATime() {
        Path file = openScript("lesson.bloom", LESSON);
        press(KeyCode.SHORTCUT, KeyCode.N);
        assertThat(getText("#steps"))
                .isEqualTo(
                        "Starting filter 32 bits and 3 classic hashes 1 add one First note 2 add two Second note 3 add three 4 check four ? 5 check five ?");
        robot.clickOn("add three");
        assertThat(getText("#editor")).contains("Step 3");
        click("#stepUp");
        submitText("#word", "kiwi");
        press(1, KeyCode.PAGE_DOWN);
        click("#deleteStep");
        click("#noteField");
        robot.write("abc");
        pressShortcut(KeyCode.S);
        assertThat(readSteps(file)).containsExactly("one First note", "three", "kiwi", "four abc", "five");
        for (String expected : List.of(
                "one First note/three/kiwi/four/five",
                "one First note/three/kiwi/two Second note/four/five",
                "one First note/three/two Second note/four/five",
                "one First note/two Second note/three/four/five")) {
            pressShortcut(KeyCode.Z);
            pressShortcut(KeyCode.S);
            assertThat(String.join("/", readSteps(file))).isEqualTo(expected);
        }
    }

    @Test
    void editNoteKeepsQuestionUnchanged() {
        Question question = new Question("Which?", List.of("z; y", "a"), "a", "");
        Path file = openScript(
                "q.bloom", LESSON.withStepReplaced(1, new StepDefinition(new Command.ShowNote(), "Old", question)));
        writeNote("New");
        pressShortcut(KeyCode.S);
        assertThat(BloomReader.open(file).getDefinition(1).withoutIds())
                .isEqualTo(new StepDefinition(new Command.ShowNote(), "New", question));
    }

    @Test
    void editLessonKeepsBranchWhenMergeFails() {
        press(KeyCode.SHORTCUT, KeyCode.N);
        click("#closeNotes");
        openLesson("Why you cannot delete");
        runOnFxThread(() -> mainWindow
                .getExploreModel()
                .movePlayhead(player -> player.seek(player.getHistory().getLastFrameOf(1))));
        click("#allControls");
        click("#side-settings");
        selectMenuItem("#kind", "Standard");
        press(KeyCode.SHORTCUT, KeyCode.N);
        assertThat(getText("#dialog")).contains("cannot be inserted into the demo", "Cannot remove “peach”");
        click("OK");
        assertThat(findNode("#noteField")).isEmpty();
        assertThat(findNode("#closeNotes")).isEmpty();
        assertThat(getText("#explore")).contains("Your own steps, after step 1", "standard filter");
    }

    @Test
    void saveOfStaleDocumentPromptsBeforeOverwritingNewerFile() {
        Path file = openScript("lesson.bloom", LESSON);
        writeNote("Abandoned");
        openFile(file);
        writeNote("Newer");
        pressShortcut(KeyCode.S);
        pressShortcut(KeyCode.Q);
        click("Save");
        assertThat(getText("#dialog")).contains("The file has changed", "lesson.bloom");
        chosenFile = Optional.of(tempDirectory.resolve("copy.bloom"));
        click("Save a copy…");
        assertThat(stage.isShowing()).isFalse();
        assertThat(readSteps(file)).startsWith("one Newer");
        assertThat(readSteps(chosenFile.get())).startsWith("one Abandoned");
    }

    @Test
    void saveOverwritesExternallyModifiedFileOnlyWhenConfirmed() {
        Path file = openScript("lesson.bloom", LESSON);
        writeNote("Mine");
        BloomWriter.save(FIVE_ADDS, file);
        pressShortcut(KeyCode.S);
        click("Cancel");
        assertThat(BloomReader.open(file)).isEqualTo(FIVE_ADDS);
        pressShortcut(KeyCode.S);
        click("Replace it");
        writeNote("Mine again");
        pressShortcut(KeyCode.S);
        assertThat(readSteps(file)).startsWith("one Mine again");
    }

    @Test
    void quitPromptsForEachModifiedScriptButNotScratchWork() {
        click("#tryMango");
        Path five = openScript("five.bloom", FIVE_ADDS);
        click("#tryKiwi");
        openLesson("False positives");
        runOnFxThread(() -> mainWindow.getExploreModel().submitCommand(new Command.Check("kiwi")));
        openLesson("Applications");
        writeNote("Mine");
        pressShortcut(KeyCode.Q);
        assertThat(getText("#dialog")).contains("Save “Applications”?");
        click("Don’t save");
        assertThat(getText("#dialog")).contains("Save “five”?");
        click("Cancel");
        pressShortcut(KeyCode.Q);
        assertThat(getText("#dialog")).contains("Save “Applications”?");
        click("Don’t save");
        click("Save");
        assertThat(stage.isShowing()).isFalse();
        assertThat(readSteps(five)).hasSize(6);
        openWindow(1024, 768);
        assertThat(findNode("#dialog")).isEmpty();
    }

    @Test
    void saveAsUsesFileNameAsTitle() {
        openScript("lesson.bloom", LESSON);
        chosenFile = Optional.of(tempDirectory.resolve("Week 2.bloom"));
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        assertThat(stage.getTitle()).startsWith("Week 2");
        assertThat(BloomReader.open(chosenFile.get())).isEqualTo(LESSON.withTitle("Week 2"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void slowOpenShowsProgressAndAllowsCancelOrQuit(boolean quit) {
        waitUntilIdle();
        Path file = tempDirectory.resolve("five.bloom");
        BloomWriter.save(FIVE_ADDS, file);
        workerGate = new CompletableFuture<>();
        runOnFxThread(() -> mainWindow.openDroppedFile(file));
        advanceClock(500);
        assertThat(getText("#dialog")).contains("Opening five.bloom");
        if (quit) {
            robot.push(KeyCode.SHORTCUT, KeyCode.Q);
        } else {
            robot.clickOn(getNode("Cancel"));
        }
        assertThat(callOnFxThread(stage::isShowing)).isEqualTo(!quit);
        workerGate.complete(true);
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
        assertThat(findNode("#dialog")).isEmpty();
    }

    @Test
    void noteKeepsLineBreaks() {
        String note = "Steps:\n1. one\n2. two\n3. three\n4. four\n5. five\n6. six\n7. LAST";
        openScript("lines.bloom", LESSON.withStepReplaced(1, new StepDefinition(new Command.ShowNote(), note, null)));
        waitUntilIdle();
        assertThat(callOnFxThread(() -> getVisibleNodes(stage.getScene().lookup("#note"))
                        .filter(node ->
                                node instanceof Text line && !line.getText().isEmpty())
                        .map(line -> ((Text) line).getText())
                        .toList()))
                .isEqualTo(List.of(note.split("[ \n]")));
        assertThat(getNode("#notePane").getLayoutBounds().getHeight())
                .isGreaterThanOrEqualTo(getNode("#note").getLayoutBounds().getHeight());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void quitPromptsWhenDocumentHasBranch(boolean inBackground) {
        Path file = openScript("lesson.bloom", LESSON);
        submitText("#word", "kiwi");
        if (inBackground) {
            openScript("five.bloom", FIVE_ADDS);
        }
        pressShortcut(KeyCode.Q);
        assertThat(getText("#dialog")).contains("steps of your own that are not in lesson.bloom");
        click("Save");
        click("Keep and save");
        assertThat(stage.isShowing()).isFalse();
        assertThat(readSteps(file)).startsWith("one First note", "kiwi");
    }

    @Test
    void saveSucceedsAfterOversizedStepIsRejected() {
        StepDefinition largeStep = new StepDefinition(new Command.CheckAll(new NumberRange(1, 500_000)));
        StepDefinition list = new StepDefinition(new Command.AddAll(List.of("fig")));
        Path file =
                openScript("large.bloom", LESSON.withStepsInserted(5, List.of(list, largeStep, largeStep, largeStep)));
        writeNote("Mine");
        submitText("#word", "1..500000");
        assertThat(getText("#message")).contains("too large to save");
        pressShortcut(KeyCode.S);
        assertThat(BloomReader.open(file).definitions())
                .hasSize(9)
                .first()
                .extracting(StepDefinition::note)
                .isEqualTo("Mine");
    }
}
