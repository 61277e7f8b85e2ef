package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.view.scene.SizeScene;
import org.junit.jupiter.api.Test;

/** Tests the Size and Measure screens when embedded in a lesson step. */
class EmbeddedScreensTest extends WindowTest {
    @Test
    void eachViewRendersAloneAndFitsAt1024x768() throws IOException {
        List<String> steps = new ArrayList<>();
        for (SizeScene.View view : SizeScene.View.values()) {
            steps.add(formatStepJson("size", "\"items\": \"100\", \"view\": \"" + EnumNames.format(view) + "\""));
        }
        steps.add(formatStepJson("measure", "\"items\": \"100k\""));
        steps.add(formatStepJson("measure", "\"items\": \"500\", \"kind\": \"all\""));
        openSteps(steps);
        List<String> screenTexts = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            waitUntilIdle();
            awaitBackgroundTasks();
            String screen = steps.get(i).contains("measure") ? "#measure" : "#size";
            Node embeddedScreen = getNode(screen);
            assertThat(callOnFxThread(() -> findClippedText(embeddedScreen)))
                    .as(steps.get(i))
                    .isEmpty();
            assertThat(findNode("#sizeTab")).isEmpty();
            assertThat(findNode("#reads")).isEmpty();
            assertThat(callOnFxThread(() -> getVisibleNodes(embeddedScreen).toList()))
                    .noneMatch(Control.class::isInstance);
            screenTexts.add(getText(screen));
            press(KeyCode.PAGE_DOWN);
        }
        assertThat(screenTexts).doesNotHaveDuplicates();
        assertThat(screenTexts.getFirst()).contains("100 keys", "121 bytes", "962", "hashes");
        assertThat(screenTexts.get(steps.size() - 2)).contains("0.958%", "100,000 keys");
        assertThat(screenTexts.get(steps.size() - 1)).contains("cuckoo", "0 false negatives");
    }

    @Test
    void leavingStepCancelsMeasurementWhenEditing() throws IOException {
        openSteps(List.of(
                formatStepJson("size", ""),
                formatStepJson("measure", "\"items\": \"1000\", \"rate\": \"1e-9\", \"study\": \"overfill\""),
                formatStepJson("size", "")));
        click("All controls");
        selectMenuItem("#edit", "Edit lesson");
        waitUntilIdle();
        // Advance both steps in one event, so that the measurement cannot finish between them.
        runOnFxThread(() -> IntStream.of(2, 3)
                .forEach(step -> mainWindow.getExploreModel().runPlayerAction(player -> player.goToStep(step))));
        awaitBackgroundTasks();
        assertThat(callOnFxThread(
                        () -> ((Labeled) stage.getScene().lookup("#measure").lookup("#status")).getText()))
                .startsWith("Cancelled");
    }

    @Test
    void stepShowsErrorInsteadOfFigureWhenInputIsInvalid() throws IOException {
        openSteps(List.of(formatStepJson("size", "\"items\": \"many\"")));
        waitUntilIdle();
        awaitBackgroundTasks();
        assertThat(getText("#size")).contains("cannot be shown", "many");
    }

    private void openSteps(List<String> steps) throws IOException {
        Path file = Files.writeString(
                tempDirectory.resolve("staged.bloom"),
                "{\"version\": 2, \"title\": \"Staged\", \"settings\": {\"bits\": 32, \"hashes\": 3, \"scheme\": \"classic\"}, \"steps\": ["
                        + String.join(",", steps) + "]}");
        closeWindow();
        openWindow(1024, 768, Optional.of(file));
        awaitBackgroundTasks();
    }

    private static String formatStepJson(String scene, String inputs) {
        return "{\"op\": \"say\", \"note\": \"Look.\", \"show\": {\"scene\": \"" + scene + "\", \"inputs\": {" + inputs
                + "}}}";
    }

    private static List<String> findClippedText(Node embeddedScreen) {
        Bounds containerBounds = embeddedScreen.localToScene(embeddedScreen.getLayoutBounds());
        return getVisibleNodes(embeddedScreen)
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .filter(text -> !text.getText().isBlank())
                .filter(text -> (text.getParent() instanceof Labeled label
                                && !text.getText().equals(label.getText()))
                        || !containerBounds.contains(text.localToScene(text.getLayoutBounds())))
                .map(Text::getText)
                .toList();
    }
}
