package org.bloomscope.common.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Standard output and error: UTF-8, except that a Windows console gets its own UTF-16, whatever its code page. */
public final class StandardStreams {
    private StandardStreams() {}

    public static PrintWriter createOutputWriter() {
        return createWriter(FileDescriptor.out, Win32.STANDARD_OUTPUT);
    }

    public static PrintWriter createErrorWriter() {
        return createWriter(FileDescriptor.err, Win32.STANDARD_ERROR);
    }

    /**
     * Returns whether standard error is a terminal. The system console covers only input and output, so /dev/stderr is
     * also checked.
     */
    public static boolean isErrorTerminal() {
        return OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                ? findWindowsConsole(Win32.STANDARD_ERROR).isPresent()
                : hasConsole() && !Files.isRegularFile(Path.of("/dev/stderr"));
    }

    @SuppressWarnings("SystemConsoleNull")
    static boolean hasConsole() {
        return System.console() != null;
    }

    private static PrintWriter createWriter(FileDescriptor stream, int windowsStream) {
        return new PrintWriter(new BufferedWriter(findWindowsConsole(windowsStream)
                .orElseGet(() -> new OutputStreamWriter(new FileOutputStream(stream), UTF_8))));
    }

    private static Optional<Writer> findWindowsConsole(int stream) {
        return OperatingSystem.CURRENT == OperatingSystem.WINDOWS ? Win32.findConsoleWriter(stream) : Optional.empty();
    }
}
