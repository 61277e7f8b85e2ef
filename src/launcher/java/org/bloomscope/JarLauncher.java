package org.bloomscope;

import java.awt.AWTError;
import java.awt.HeadlessException;
import javax.swing.JOptionPane;

/**
 * The jar's {@code Main-Class}. It is compiled for Java 8, so that a JVM that cannot load {@link Main} reports the
 * required version instead of a stack trace. It must use no other class of the app.
 */
public final class JarLauncher {
    private JarLauncher() {}

    public static void main(String[] args) {
        try {
            Main.main(args);
        } catch (UnsupportedClassVersionError _) {
            String message = "Bloomscope needs Java 25 or later, but was started with Java "
                    + System.getProperty("java.version") + ". Install a newer Java from https://adoptium.net";
            System.err.println(message);
            // A double click passes no arguments. A modal dialog would block a script that runs a subcommand.
            if (args.length == 0 && !hasConsole()) {
                showErrorDialog(message);
            }
            System.exit(1);
        }
    }

    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        // The default console provider of Java 22 to 24 returns a console even without a terminal.
        System.setProperty("jdk.console", "java.base");
        return System.console() != null;
    }

    private static void showErrorDialog(String message) {
        try {
            JOptionPane.showMessageDialog(
                    null, message.replace(". ", ".\n"), "Bloomscope cannot start", JOptionPane.ERROR_MESSAGE);
        } catch (HeadlessException | AWTError | LinkageError _) {
            // No display is available. Standard error already has the message.
        }
    }
}
