package org.bloomscope.desktop.explore.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.screen.ImageEncoder;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.PendingDirectory;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.graphics.Palette;

/** Writes the slides of a script sequentially to a new directory. Leaves no output if it fails or is canceled. */
final class ImageExportTask {
    private final ScreenServices services;
    private final SlideRenderer slideRenderer;
    private final List<Integer> frames;
    private final ExportImage.Format format;
    private final Palette palette;
    private final Label status = DialogLayer.createParagraph("");

    ImageExportTask(
            ScreenServices services,
            SlideRenderer slideRenderer,
            SlideRenderer.Granularity granularity,
            ExportImage.Format format) {
        this.services = services;
        this.slideRenderer = slideRenderer;
        this.format = format;
        frames = slideRenderer.listFrames(granularity);
        palette = ImageEncoder.getPalette(services.appearance());
    }

    /** Starts the export. A number is appended to the name of {@code requestedDirectory} if it already exists. */
    void start(Path requestedDirectory) {
        services.dialogLayer()
                .openDialog("Exporting pictures", status, services.dialogLayer().createDialogButton("Stop", () -> {}));
        services.runInBackground(
                () -> new PendingDirectory(requestedDirectory),
                directory -> exportSlide(directory, 1),
                this::reportFailure);
    }

    private void exportSlide(PendingDirectory directory, int slideNumber) {
        boolean stopped = status.getScene() == null;
        if (stopped) {
            discardDirectory(directory, () -> services.dialogLayer().showToast("Stopped. No pictures were saved."));
        } else if (slideNumber > frames.size()) {
            runInBackground(directory, directory::commit, saved -> {
                services.dialogLayer().close();
                services.dialogLayer()
                        .showToast("Saved " + NumberFormats.formatCount(frames.size(), "picture") + " in "
                                + saved.getFileName());
            });
        } else {
            status.setText("Picture " + slideNumber + " of " + frames.size());
            runInBackground(
                    directory,
                    () -> slideRenderer.render(frames.get(slideNumber - 1)),
                    image -> saveImage(image, directory, slideNumber));
        }
    }

    private void saveImage(ExportImage image, PendingDirectory directory, int slideNumber) {
        Supplier<byte[]> bytes = ImageEncoder.createEncoder(image, format, palette);
        runInBackground(
                directory,
                () -> {
                    directory.add(String.format(Locale.ROOT, "%03d", slideNumber) + format.getExtension(), bytes.get());
                    return slideNumber + 1;
                },
                next -> exportSlide(directory, next));
    }

    private <T> void runInBackground(PendingDirectory directory, Supplier<T> task, Consumer<T> onComplete) {
        services.runInBackground(
                task, onComplete, failure -> discardDirectory(directory, () -> reportFailure(failure)));
    }

    private void discardDirectory(PendingDirectory directory, Runnable onComplete) {
        services.runInBackground(
                () -> {
                    directory.discard();
                    return onComplete;
                },
                Runnable::run);
    }

    private void reportFailure(Throwable failure) {
        services.dialogLayer().close();
        services.dialogLayer().reportError(failure);
    }
}
