package org.bloomscope.desktop.host;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The external dependencies of the window. Tests substitute fakes. */
public record HostEnvironment(
        FrameClock clock,
        Executor workers,
        FilePrompts filePrompts,
        Path homeDirectory,
        Displays displays,
        Supplier<ZonedDateTime> wallClock) {
    /** Creates an environment with the system's displays and wall clock. */
    public HostEnvironment(FrameClock clock, Executor workers, FilePrompts filePrompts, Path homeDirectory) {
        this(
                clock,
                workers,
                filePrompts,
                homeDirectory,
                Displays.SYSTEM,
                () -> ZonedDateTime.now(ZoneId.systemDefault()));
    }

    public Path getPreferencesFile() {
        return homeDirectory.resolve(".bloomscope.properties");
    }

    /** Returns the directory that stores drafts and the list of recent files. */
    public Path getDataDirectory() {
        return homeDirectory.resolve(".bloomscope");
    }
}
