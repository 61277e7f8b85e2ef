package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.bloomscope.desktop.figure.ImageChooser;
import org.bloomscope.desktop.figure.MarkupPreview;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.io.image.ImageImporter;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.SlideImage;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextWindowTest extends WindowTest {
    @TempDir
    Path lessonDirectory;

    private Bounds getTextBounds(String content) {
        return callOnFxThread(() -> getVisibleNodes(stage.getScene().lookup("#slide"))
                .filter(node -> node instanceof Text text && text.getText().equals(content))
                .map(node -> node.localToScene(node.getLayoutBounds()))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void slideRevealsOneLinePerClickWithoutMoving() throws IOException {
        SlideImage image = ImageImporter.of(new BufferedImage(30, 90, BufferedImage.TYPE_INT_RGB))
                .withAltText("A tall door");
        StepDisplay slide = StepDisplay.DEFAULT
                .withScene(Scene.Slide.DEFAULT, StepDisplay.Panel.KEYS)
                .withTitle("On $k$")
                .withReveal(true)
                .withImage(Optional.of(image));
        Path file = lessonDirectory.resolve("slide.bloom");
        BloomWriter.save(
                DemoScript.EMPTY.withStepsInserted(
                        0,
                        List.of(new StepDefinition(
                                new Command.ShowNote(),
                                "First:\n- second" + "\nmore".repeat(24) + "\nlast",
                                null,
                                slide))),
                file);
        closeWindow();
        openWindow(1024, 768, Optional.of(file));
        waitUntilIdle();
        Bounds first = getTextBounds("First:");
        assertThat(callOnFxThread(() -> getVisibleNodes(stage.getScene().lookup("#slide"))
                        .filter(Text.class::isInstance)
                        .map(node -> ((Text) node).getText())
                        .toList()))
                .contains("On", "k")
                .doesNotContain("second");
        assertThat(callOnFxThread(() -> getVisibleNodes(stage.getScene().lookup("#slide"))
                        .filter(ImageView.class::isInstance)
                        .map(Node::getAccessibleText)
                        .toList()))
                .containsExactly("A tall door");
        press(KeyCode.PAGE_DOWN);
        waitUntilIdle();
        assertThat(getTextBounds("second").getMinY()).isGreaterThan(first.getMinY());
        assertThat(getTextBounds("First:")).isEqualTo(first);
        runOnFxThread(() -> mainWindow.getExploreModel().movePlayhead(player -> player.seek(Integer.MAX_VALUE)));
        waitUntilIdle();
        assertThat(getTextBounds("First:")).isEqualTo(first);
        Node card = getNode("#slide");
        assertThat(card.localToScene(card.getLayoutBounds()).contains(getTextBounds("last")))
                .isTrue();
    }

    @Test
    void imageChooserAcceptsPasteAndPreviewReportsUnknownCommand() {
        List<Optional<SlideImage>> edits = new ArrayList<>();
        runOnFxThread(() -> {
            MarkupPreview preview = new MarkupPreview();
            preview.setId("previewed");
            preview.setMarkup("$\\eps > 0$");
            stage.getScene().setRoot(new VBox(new ImageChooser(FilePrompts.NONE, edits::add), preview));
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "words"));
        });
        waitUntilIdle();
        assertThat(getText("#previewed")).contains("\\eps is not a known command");
        click("#pastePicture");
        assertThat(getText("#imageError")).contains("There is no picture to paste");
        runOnFxThread(
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, new WritableImage(20, 10))));
        click("#pastePicture");
        typeText("#pictureAlt", "A gap");
        assertThat(edits.getLast().map(image -> image.width() + " " + image.alt()))
                .contains("20 A gap");
        click("#removePicture");
        assertThat(edits.getLast()).isEmpty();
    }
}
