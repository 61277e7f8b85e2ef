package org.bloomscope.cli;

import java.nio.file.Path;
import java.util.Locale;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.ExportImage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "render", description = "Save a picture of a demo, as PNG or SVG. A PNG needs a display.")
final class RenderCommand implements Runnable {
    private final GraphicsBackend graphics;

    @Parameters(paramLabel = "FILE.bloom", description = "The demo to draw.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PICTURE",
            description = "Where to save it: FILE.png or FILE.svg.")
    private Path outputFile = Path.of("");

    @Option(
            names = "--step",
            paramLabel = "N",
            description = "Draw the end of this step, not of the last. 0 is the empty filter.")
    private @Nullable Integer stepNumber;

    @Option(names = "--wide", description = "Draw it at 16:9, not 4:3.")
    private boolean wide;

    @Mixin
    private OverwriteOption overwrite;

    @Mixin
    private LessonWarningPrinter warnings;

    RenderCommand(GraphicsBackend graphics) {
        this.graphics = graphics;
    }

    @Override
    public void run() {
        ExportImage.Format format =
                outputFile.toString().toLowerCase(Locale.ROOT).endsWith(ExportImage.Format.SVG.getExtension())
                        ? ExportImage.Format.SVG
                        : ExportImage.Format.PNG;
        EmbeddedChecksum checksum = format == ExportImage.Format.SVG ? EmbeddedChecksum.SVG : EmbeddedChecksum.PNG;
        overwrite.requireReplaceable(outputFile, checksum);
        DemoScript script = BloomReader.open(file);
        int renderedStep = stepNumber == null ? script.size() : stepNumber;
        if (renderedStep < 0 || renderedStep > script.size()) {
            throw new InvalidInputException("This demo has " + NumberFormats.formatCount(script.size(), "step")
                    + ", so --step takes 0 to " + script.size() + ", not " + renderedStep + ".");
        }
        ExecutionHistory history = ExecutionHistory.of(script);
        SlideRenderer slideRenderer = new SlideRenderer(
                script.title(),
                history,
                wide ? SlideRenderer.Aspect.WIDE : SlideRenderer.Aspect.NARROW,
                Notation.DEFAULT);
        AtomicFiles.write(
                outputFile,
                checksum.embedIn(
                        graphics.encodeImage(slideRenderer.render(history.getLastFrameOf(renderedStep)), format)));
        warnings.printWarnings(history);
    }
}
