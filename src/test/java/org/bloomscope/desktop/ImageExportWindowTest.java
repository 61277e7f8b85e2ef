package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javax.imageio.ImageIO;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.view.graphics.SvgText;
import org.junit.jupiter.api.Test;

class ImageExportWindowTest extends WindowTest {
    @Test
    void exportWritesDoubleSizeImagesAndOnePerClick() throws IOException {
        waitUntilIdle();
        chosenFile = Optional.of(tempDirectory.resolve("now.png"));
        exportWithOption("#exportEach-screen");
        assertThat(ImageIO.read(chosenFile.get().toFile()).getWidth()).isEqualTo(2048);
        assertThat(findNode("#add")).isPresent();
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);
        assertThat(callOnFxThread(() -> Clipboard.getSystemClipboard().hasImage()))
                .isTrue();
        selectMenuItem("#edit", "Undo");
        selectMenuItem("#edit", "Undo");
        chosenFile = Optional.of(tempDirectory);
        selectMenuItem("#file", "Export pictures");
        click("#exportEach-click");
        click("#exportPictures");
        assertThat(tempDirectory.resolve("demo").toFile().list())
                .containsExactlyInAnyOrder("001.png", "002.png", "003.png", "004.png");
        assertThat(Files.mismatch(tempDirectory.resolve("demo/001.png"), tempDirectory.resolve("demo/002.png")))
                .isNotNegative();
    }

    @Test
    void exportWritesIdenticalImageWhileEditing() throws IOException {
        submitText("#word", "mango");
        for (String note : List.of("", "Watch apple’s bits")) {
            press(KeyCode.SHORTCUT, KeyCode.N);
            typeText("#noteField", note);
            Path editingImage = saveScreenImage("writing.png");
            press(KeyCode.SHORTCUT, KeyCode.N);
            assertThat(Files.mismatch(editingImage, saveScreenImage("reading.png")))
                    .as(note)
                    .isEqualTo(-1);
        }
    }

    private void exportWithOption(String option) {
        press(KeyCode.SHORTCUT, KeyCode.E);
        List.of(option, "#exportPictures").forEach(this::click);
    }

    private Path saveScreenImage(String name) {
        chosenFile = Optional.of(tempDirectory.resolve(name));
        exportWithOption("#exportEach-screen");
        waitUntilIdle();
        return chosenFile.get();
    }

    @Test
    void exportWritesCurrentSnapshotAsSvgAndPng() throws IOException {
        submitText("#word", "mango");
        chosenFile = Optional.of(tempDirectory.resolve("moment.svg"));
        exportWithOption("#exportFormat-svg");
        assertThat(SvgText.readText(chosenFile.get()))
                .contains(
                        "“mango” is possibly in the set",
                        "False positive",
                        "hash1 30",
                        "9 of 32 bits set",
                        "32 bits and 3 classic hashes");
        selectMenuItem("#view", "only the bits");
        exportWithOption("#exportFormat-svg");
        assertThat(SvgText.readText(chosenFile.get())).contains("possibly").doesNotContain("apple", "False positive");
        chosenFile = Optional.of(tempDirectory.resolve("moment.png"));
        exportWithOption("#exportFormat-png");
        assertThat(ImageIO.read(chosenFile.get().toFile()).getHeight()).isEqualTo(1536);
    }

    @Test
    void exportWritesOneImagePerStepInSelectedAspectAndFormat() throws IOException {
        waitUntilIdle();
        chosenFile = Optional.of(tempDirectory);
        selectMenuItem("#file", "Export pictures");
        click("#exportEach-step");
        assertThat(getText("#exportCount")).startsWith("3 pictures");
        List.of("#exportShape-wide", "#exportPictures").forEach(this::click);
        BufferedImage last = ImageIO.read(tempDirectory.resolve("demo/003.png").toFile());
        assertThat(List.of(last.getWidth(), last.getHeight())).containsExactly(2560, 1440);
        chosenFile = Optional.of(Files.createDirectory(tempDirectory.resolve("drawn")));
        selectMenuItem("#file", "Export pictures");
        click("#exportEach-step");
        List.of("#exportFormat-svg", "#exportPictures").forEach(this::click);
        assertThat(tempDirectory.resolve("drawn/demo").toFile().list())
                .containsExactlyInAnyOrder("001.svg", "002.svg", "003.svg");
        assertThat(SvgText.readText(tempDirectory.resolve("drawn/demo/002.svg")))
                .contains("banana", "6 of 32")
                .doesNotContain("cherry");
    }

    @Test
    void exportLeavesNoFilesWhenCanceled() throws IOException {
        waitUntilIdle();
        chosenFile = Optional.of(Files.createDirectory(tempDirectory.resolve("slides")));
        selectMenuItem("#file", "Export pictures");
        click("#exportEach-step");
        workerGate = new CompletableFuture<>();
        robot.clickOn(getNode("#exportPictures"));
        robot.clickOn(getNode("Stop"));
        workerGate.complete(true);
        awaitBackgroundTasks();
        assertThat(getText("#toast")).contains("No pictures were saved");
        assertThat(chosenFile.get()).isEmptyDirectory();
    }

    @Test
    void reentrantModeChangeNotifiesListenersInOrder() {
        List<Set<WindowMode>> notifications = new ArrayList<>();
        runOnFxThread(() -> {
            Pane root = new Pane();
            new Scene(root).setFill(null);
            ObservableValue<Set<WindowMode>> first = Visibility.observeModes(root);
            ObservableValue<Set<WindowMode>> second = Visibility.observeModes(root);
            first.addListener((_, _, _) -> Visibility.setMode(root, WindowMode.LESSON, true));
            second.addListener((_, _, newValue) -> notifications.add(newValue));

            Visibility.setMode(root, WindowMode.IMAGE_CAPTURE, true);
        });

        assertThat(notifications)
                .containsExactly(Set.of(WindowMode.IMAGE_CAPTURE), Set.of(WindowMode.IMAGE_CAPTURE, WindowMode.LESSON));
    }
}
