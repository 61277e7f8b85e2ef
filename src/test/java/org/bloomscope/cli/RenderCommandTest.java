package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.view.graphics.SvgText;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    @TempDir
    Path directory;

    @Test
    @Tag("slow")
    void renderWritesSvgHeadlessAndReplacesOnlyGeneratedFile() throws Exception {
        saveScript("add", "</text>&\"<b>", "add", "kiwi");
        Path imageFile = directory.resolve("d.SVG");
        assertThat(launchRender("--out", "d.SVG").err()).isEmpty();
        assertThat(SvgText.readText(imageFile)).contains("kiwi", "2 keys added");
        assertThat(launchRender("--out", "d.SVG", "--step", "1", "--wide").err())
                .isEmpty();
        assertThat(SvgText.readText(imageFile))
                .contains("Added: </text>&\"<b>", "1 / 2")
                .doesNotContain("kiwi");
        assertThat(Files.readString(imageFile)).contains("viewBox=\"0 0 1280 720\"");

        String userSvg = "<svg xmlns=\"http://www.w3.org/2000/svg\"/>";
        Files.writeString(imageFile, userSvg);
        assertThat(CliResult.run("render", getScriptPath(), "--out", imageFile.toString())
                        .err())
                .contains("d.SVG is not an SVG", "--force");
        assertThat(imageFile).hasContent(userSvg);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "2"})
    void renderFailsWhenStepIsOutOfRange(String step) {
        saveScript("add", "kiwi");
        CliResult result = CliResult.run(
                "render", getScriptPath(), "--out", directory.resolve("d.svg").toString(), "--step=" + step);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("0 to 1, not " + step);
    }

    private String getScriptPath() {
        return directory.resolve("d.bloom").toString();
    }

    private void saveScript(String... steps) {
        assertThat(CliResult.run(Stream.concat(Stream.of("run", "--save", getScriptPath()), Stream.of(steps))
                                .toArray(String[]::new))
                        .status())
                .isZero();
    }

    private CliResult launchRender(String... options) throws IOException, InterruptedException {
        return CliResult.launch(
                directory,
                List.of("-Duser.home=" + directory),
                Stream.concat(Stream.of("render", "d.bloom"), Stream.of(options))
                        .toArray(String[]::new));
    }
}
