package org.bloomscope.io.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.SlideImage;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.Palette;
import org.bloomscope.view.graphics.SvgWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageImporterTest {
    @TempDir
    Path directory;

    private static byte[] encodeImage(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    private static BufferedImage createBlankImage(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
    void importedImageIsSavedAndRenderedOnSlide(String format) throws IOException {
        SlideImage image = ImageImporter.open(
                        Files.write(directory.resolve("a"), encodeImage(createBlankImage(40, 30), format)))
                .withAltText("A <dark> room");
        assertThat(List.of(image.width(), image.height())).containsExactly(40, 30);
        StepDisplay slide = StepDisplay.DEFAULT
                .withScene(Scene.Slide.DEFAULT, StepDisplay.Panel.KEYS)
                .withImage(Optional.of(image));
        DemoScript script = DemoScript.EMPTY.withStepsInserted(
                0, List.of(new StepDefinition(new Command.ShowNote(), "", null, slide)));
        assertThat(BloomReader.read(new StringReader(new String(BloomWriter.toBytes(script), UTF_8))))
                .isEqualTo(script);
        assertThat(SvgWriter.renderDocument(
                        new SlideRenderer("", ExecutionHistory.of(script), SlideRenderer.Aspect.WIDE, Notation.DEFAULT)
                                .render(1)
                                .figure(),
                        Palette.LIGHT,
                        ""))
                .contains(image.toDataUrl(), "<title>A &lt;dark&gt; room</title>");
    }

    @Test
    void importDownscalesLargePhoto() {
        BufferedImage noise = createBlankImage(2200, 400);
        noise.setRGB(0, 0, 2200, 400, new Random(1).ints(2200 * 400).toArray(), 0, 2200);
        SlideImage image = ImageImporter.of(noise);
        assertThat(List.of(image.mediaType(), image.width(), image.height())).containsExactly("image/jpeg", 1600, 291);
    }

    @Test
    void openAppliesExifOrientation() throws IOException {
        BufferedImage rawImage = createBlankImage(32, 16);
        rawImage.createGraphics().fillRect(0, 0, 8, 8);
        byte[] untagged = encodeImage(rawImage, "jpeg");
        ByteArrayOutputStream tagged = new ByteArrayOutputStream();
        tagged.write(untagged, 0, 20);
        // Orientation 6: the stored top-left pixel is displayed at the top right.
        tagged.write(
                HexFormat.of().parseHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000"));
        tagged.write(untagged, 20, untagged.length - 20);
        SlideImage image = ImageImporter.open(Files.write(directory.resolve("a.jpg"), tagged.toByteArray()));
        BufferedImage upright =
                ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(image.data())));
        assertThat(upright.getHeight()).isEqualTo(32);
        assertThat(upright.getRGB(13, 2) & 0xFF).isGreaterThan(200);
    }

    @Test
    void importThrowsWhenImageIsInvalidOrOverLimit() throws IOException {
        byte[] svg = "<svg xmlns='http://www.w3.org/2000/svg'/>".getBytes(UTF_8);
        Path svgFile = Files.write(directory.resolve("a.png"), svg);
        byte[] png = encodeImage(createBlankImage(2049, 1), "png");
        assertThatThrownBy(() -> ImageImporter.open(svgFile)).hasMessageContaining("is not a PNG, JPEG, GIF or BMP");
        assertThatThrownBy(() -> SlideImage.of(svg, "")).hasMessageContaining("a whole PNG or JPEG");
        assertThatThrownBy(() -> SlideImage.of(Arrays.copyOf(png, 40), "")).hasMessageContaining("a whole PNG or JPEG");
        assertThatThrownBy(() -> SlideImage.of(png, ""))
                .hasMessageContaining("2,048 pixels each way, and this is 2,049 by 1");
        assertThatThrownBy(() -> SlideImage.of(Arrays.copyOf(png, 1_000_001), ""))
                .hasMessageContaining("up to 1,000,000 bytes");
        assertThatThrownBy(() -> SlideImage.fromBase64("a.png", "")).hasMessageContaining("base 64");
    }
}
