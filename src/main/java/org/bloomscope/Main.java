package org.bloomscope;

import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bloomscope.cli.Cli;
import org.bloomscope.cli.GraphicsBackend;
import org.bloomscope.common.platform.FailureDialog;
import org.bloomscope.common.platform.ProcessArguments;
import org.bloomscope.common.platform.StandardStreams;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.Launcher;
import org.bloomscope.view.graphics.ExportImage;

/**
 * Entry point that opens the window or runs a subcommand. It is not an {@code Application}, so subcommands never load
 * JavaFX.
 */
public final class Main implements GraphicsBackend {
    private boolean windowOpen;

    private Main() {}

    public static void main(String[] args) {
        Main main = new Main();
        int status = args.length == 0
                ? main.openDefaultWindow()
                : Cli.execute(
                        ProcessArguments.recoverUnicode(args),
                        StandardStreams.createOutputWriter(),
                        StandardStreams.createErrorWriter(),
                        main);
        if (!main.windowOpen) {
            System.exit(status);
        }
    }

    @Override
    public void openWindow(Optional<Path> file) {
        try {
            Launcher.openWindow(file);
            windowOpen = true;
        } catch (RuntimeException | LinkageError e) {
            InvalidInputException failure =
                    e instanceof InvalidInputException invalidInput ? invalidInput : wrapUnexpectedError(e);
            FailureDialog.showIfNoConsole(failure.getUserMessage());
            throw failure;
        }
    }

    @Override
    public byte[] encodeImage(ExportImage image, ExportImage.Format format) {
        return Launcher.encodeImage(image, format);
    }

    private static InvalidInputException wrapUnexpectedError(Throwable error) {
        Logger.getLogger("bloomscope").log(Level.SEVERE, "Unexpected error", error);
        return new InvalidInputException("The window could not open. " + error);
    }

    /**
     * Opens the window without initializing the argument parser, which shortens startup when there are no arguments.
     */
    private int openDefaultWindow() {
        try {
            openWindow(Optional.empty());
            return 0;
        } catch (InvalidInputException e) {
            return Cli.reportError(StandardStreams.createErrorWriter(), e.getUserMessage());
        }
    }
}
