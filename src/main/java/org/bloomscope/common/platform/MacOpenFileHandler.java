package org.bloomscope.common.platform;

import java.awt.Desktop;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Handles the macOS open-file event, which replaces a command-line argument for a double-clicked file. Only AWT has a
 * public API for it, and AWT must start before JavaFX. AWT then also receives quit requests.
 */
public final class MacOpenFileHandler {
    private final CompletableFuture<Handlers> handlers = new CompletableFuture<>();

    private record Handlers(Consumer<Path> openHandler, Runnable quitHandler) {}

    /**
     * Installs the AWT handlers, and must be called before JavaFX starts. Does nothing outside the packaged macOS app,
     * which alone receives these events.
     */
    public void install() {
        if (OperatingSystem.CURRENT == OperatingSystem.MAC && OperatingSystem.isPackaged()) {
            Desktop desktop = Desktop.getDesktop();
            desktop.setOpenFileHandler(
                    event -> handleOpenFile(event.getFiles().getFirst().toPath()));
            desktop.setQuitHandler((_, response) -> {
                // The window prompts about unsaved changes, and the application exits when it closes.
                response.cancelQuit();
                handleQuitRequest();
            });
        }
    }

    /** Sets the handlers and delivers any pending events. Both handlers may be called on any thread. */
    public void setHandlers(Consumer<Path> openHandler, Runnable quitHandler) {
        handlers.complete(new Handlers(openHandler, quitHandler));
    }

    void handleOpenFile(Path file) {
        var _ = handlers.thenAccept(target -> target.openHandler().accept(file));
    }

    void handleQuitRequest() {
        var _ = handlers.thenAccept(target -> target.quitHandler().run());
    }
}
