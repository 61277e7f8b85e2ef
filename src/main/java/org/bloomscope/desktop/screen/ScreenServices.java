package org.bloomscope.desktop.screen;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.host.HostEnvironment;
import org.bloomscope.desktop.theme.Appearance;

/**
 * The services that a window provides to its screens.
 *
 * @param notation the notation of the active course. Read it on the JavaFX thread, and pass the value to background
 *     tasks.
 */
public record ScreenServices(
        HostEnvironment host, Appearance appearance, DialogLayer dialogLayer, ObjectProperty<Notation> notation) {
    public static ScreenServices create(HostEnvironment host) {
        DialogLayer dialogLayer = new DialogLayer();
        return new ScreenServices(
                host,
                new Appearance(host.getPreferencesFile(), dialogLayer::showToast),
                dialogLayer,
                new SimpleObjectProperty<>(Notation.DEFAULT));
    }

    /**
     * Runs {@code task} on a worker thread and passes its result to {@code onSuccess} on the JavaFX thread. Invalid
     * input is reported in a dialog.
     */
    public <T> void runInBackground(Supplier<T> task, Consumer<T> onSuccess) {
        runInBackground(task, onSuccess, dialogLayer::reportError);
    }

    public <T> void runInBackground(Supplier<T> task, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        host.workers().execute(() -> {
            try {
                T result = task.get();
                Platform.runLater(() -> {
                    try {
                        onSuccess.accept(result);
                    } catch (InvalidInputException e) {
                        dialogLayer.reportError(e);
                    }
                });
            } catch (RuntimeException | Error e) {
                Platform.runLater(() -> onFailure.accept(e));
            }
        });
    }

    /**
     * Runs {@code action} on the JavaFX thread after the current event, as a dialog with a nested event loop requires.
     */
    public void runLater(Runnable action) {
        runInBackground(() -> action, Runnable::run);
    }

    /** Prompts for a file, runs {@code writer} on a worker thread, and shows a toast on success. */
    public void saveFile(FilePrompts.FileType fileType, String fileName, Consumer<Path> writer) {
        host.filePrompts()
                .chooseFileToSave(fileType, fileName)
                .ifPresent(file -> runInBackground(
                        () -> {
                            writer.accept(file);
                            return "Saved " + file.getFileName();
                        },
                        dialogLayer::showToast));
    }
}
