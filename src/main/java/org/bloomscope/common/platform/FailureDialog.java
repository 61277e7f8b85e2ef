package org.bloomscope.common.platform;

import java.awt.AWTError;
import java.awt.HeadlessException;
import javax.swing.JOptionPane;

/** Reports a startup failure when there is no console. It uses Swing, because JavaFX has failed to start. */
public final class FailureDialog {
    private FailureDialog() {}

    public static void showIfNoConsole(String message) {
        if (StandardStreams.hasConsole()) {
            return;
        }
        try {
            JOptionPane.showMessageDialog(
                    null, message.replace(". ", ".\n"), "Bloomscope cannot start", JOptionPane.ERROR_MESSAGE);
        } catch (HeadlessException | AWTError | LinkageError _) {
            // No display is available either. The message is still written to standard error.
        }
    }
}
