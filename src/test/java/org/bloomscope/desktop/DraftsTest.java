package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.bloomscope.Main;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.io.draft.DraftDirectory;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.junit.jupiter.api.Test;

class DraftsTest extends ScriptWindowTest {
    private static final String NOTE = "Typed just before the crash";

    /** Launches the application and types a note as soon as the file is open. */
    public static final class NoteTypingApp {
        private NoteTypingApp() {}

        public static void main(String[] args) {
            Main.main(args);
            Platform.runLater(() -> {
                Stage stage = (Stage) Window.getWindows().getFirst();
                NodeUtils.runAndObserve(
                        () -> {
                            if (stage.getTitle().startsWith("Lesson")) {
                                Platform.runLater(() -> {
                                    ((ButtonBase) stage.getScene().lookup("#editLesson")).fire();
                                    ((TextInputControl) stage.getScene().lookup("#noteField")).setText(NOTE);
                                });
                            }
                        },
                        stage.titleProperty());
            });
        }
    }

    @Test
    void startupOffersDraftAfterProcessIsKilled() throws Exception {
        closeWindow();
        Path file = tempDirectory.resolve("lesson.bloom");
        BloomWriter.save(LESSON, file);
        Files.createDirectories(getDraftDirectory());
        Process app = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dglass.platform=Headless",
                        "-Dprism.order=sw",
                        "-Duser.home=" + tempDirectory,
                        NoteTypingApp.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .redirectOutput(tempDirectory.resolve("app.log").toFile())
                .start();
        try (WatchService watcher = getDraftDirectory().getFileSystem().newWatchService()) {
            getDraftDirectory().register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            while (listDraftFiles().isEmpty()) {
                WatchKey key = watcher.poll(2, TimeUnit.MINUTES);
                assertThat(key)
                        .as(Files.readString(tempDirectory.resolve("app.log")))
                        .isNotNull();
                key.pollEvents();
                key.reset();
            }
            openWindow(1024, 768);
            assertThat(findNode("#dialog"))
                    .as("a living window’s draft is not offered")
                    .isEmpty();
            closeWindow();
        } finally {
            app.destroyForcibly().waitFor();
        }
        openWindow(1024, 768);
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
        assertThat(getText("#dialog")).contains("Lesson", "Draft of lesson.bloom", "5 steps");
        click("Open");
        assertThat(getText("#note")).isEqualTo(NOTE);
        pressShortcut(KeyCode.S);
        assertThat(readSteps(file)).hasSize(5).startsWith("one " + NOTE);
        assertThat(listDraftFiles()).isEmpty();
    }

    @Test
    void recoveredDraftKeepsBranchAndDetectsNewerFile() {
        Path file = openScript("lesson.bloom", LESSON);
        submitText("#word", "kiwi");
        simulateCrash();
        BloomWriter.save(FIVE_ADDS, file);
        click("Open");
        assertThat(getText("#explore")).contains("Your own steps, after step 1 of 5", "kiwi");
        pressShortcut(KeyCode.S);
        click("Keep and save");
        assertThat(getText("#dialog")).contains("The file has changed");
    }

    @Test
    void scratchDraftIsListedInRecentButNotOfferedAtStartup() {
        typeText("#word", "tiger");
        click("#add");
        openScript("five.bloom", FIVE_ADDS);
        simulateCrash();
        assertThat(findNode("#dialog")).isEmpty();
        selectMenuItem("#file", "Recent");
        assertThat(getText("#dialog")).containsSubsequence("five.bloom", "Untitled", "Draft", "4 steps");
        click("Open");
        assertThat(getText("#words")).contains("three");
    }

    @Test
    void postponedDraftIsOfferedAgainUntilDiscarded() throws IOException {
        writeNote("Mine");
        simulateCrash();
        click("Not now");
        pressShortcut(KeyCode.Q);
        openWindow(1024, 768);
        click("Discard");
        click("Discard it");
        assertThat(findNode("#dialog")).isEmpty();
        assertThat(listDraftFiles()).isEmpty();
    }

    @Test
    void startupToleratesCorruptDraftsAndEvictionKeepsUnsavedWork() throws IOException {
        writeNote("Mine");
        Files.write(getDraftDirectory().resolve("noise.1.draft"), new byte[] {0, -1, -2});
        Files.writeString(getDraftDirectory().resolve("empty.1.draft"), "");
        Files.writeString(
                getDraftDirectory().resolve("cut.1.draft"),
                "{\"steps\": 1, \"title\": \"Cut\", \"unsaved\": true}\n{\"vers");
        Files.setLastModifiedTime(
                getDraftDirectory().resolve("cut.1.draft"),
                FileTime.from(Instant.now().plusSeconds(60)));
        Files.write(getDraftDirectory().resolveSibling("recent.txt"), new byte[] {0, -1});
        simulateCrash();
        click("Open");
        assertThat(getText("#dialog")).contains("damaged");
        click("OK");
        for (int i = 0; i < DraftDirectory.MAX_DISPOSABLE_DRAFTS + 3; i++) {
            runOnFxThread(() -> {
                mainWindow.getExploreModel().open(() -> DemoScript.EMPTY);
                mainWindow.getExploreModel().submitCommand(new Command.Add("play"));
            });
            awaitBackgroundTasks();
        }
        assertThat(listDraftFiles()).hasSize(DraftDirectory.MAX_DISPOSABLE_DRAFTS + 2);
        simulateCrash();
        assertThat(getText("#dialog")).containsSubsequence("Cut", "Untitled", "3 steps");
    }

    @Test
    void autosaveReportsErrorAndKeepsEditsWhenDirectoryIsUnwritable() throws IOException {
        Files.writeString(tempDirectory.resolve(".bloomscope"), "in the way");
        writeNote("Mine");
        assertThat(getText("#toast")).contains("No draft is being kept");
        assertThat(getText("#steps")).contains("Mine");
    }

    private void simulateCrash() {
        closeWindow();
        openWindow(1024, 768);
    }

    private Path getDraftDirectory() {
        return tempDirectory.resolve(".bloomscope/drafts");
    }

    private List<Path> listDraftFiles() throws IOException {
        try (Stream<Path> files = Files.list(getDraftDirectory())) {
            return files.filter(file -> file.toString().endsWith(".draft")).toList();
        }
    }
}
