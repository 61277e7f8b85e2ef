package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeakerNoteExportTest {
    private static final StepDefinition STEP = new StepDefinition(new Command.Add("apple"), "Public", null);
    private static final StepDefinition STEP_WITH_SPEAKER_NOTE = STEP.withSpeakerNote("Confidential");

    @TempDir
    Path directory;

    /** Compares whole pages, which proves that the speaker note is absent in every encoding. */
    @Test
    void exportOmitsSpeakerNotesFromPage() throws IOException {
        String page = exportPage(STEP_WITH_SPEAKER_NOTE);
        assertThat(List.of(page.contains("Public"), page.contains("Confidential"), page.equals(exportPage(STEP))))
                .containsExactly(true, false, true);
    }

    @Test
    void renderOmitsSpeakerNotesFromImages() {
        assertThat(renderSvgImages(STEP_WITH_SPEAKER_NOTE))
                .allMatch(svg -> svg.contains("Public"))
                .isEqualTo(renderSvgImages(STEP));
    }

    private String exportPage(StepDefinition step) throws IOException {
        Path scriptFile = directory.resolve("talk.bloom");
        Path out = directory.resolve("page.html");
        BloomWriter.save(DemoScript.EMPTY.withStepsInserted(0, List.of(step)), scriptFile);
        assertThat(CliResult.run("export", scriptFile.toString(), "--out", out.toString(), "--force")
                        .err())
                .isEmpty();
        return Files.readString(out);
    }

    private static List<String> renderSvgImages(StepDefinition step) {
        SlideRenderer slideRenderer = new SlideRenderer(
                "",
                ExecutionHistory.of(DemoScript.EMPTY.withStepsInserted(0, List.of(step))),
                SlideRenderer.Aspect.WIDE,
                Notation.DEFAULT);
        return slideRenderer.listFrames(SlideRenderer.Granularity.CLICK).stream()
                .map(frame -> new String(slideRenderer.render(frame).toSvg(Palette.LIGHT), UTF_8))
                .toList();
    }
}
