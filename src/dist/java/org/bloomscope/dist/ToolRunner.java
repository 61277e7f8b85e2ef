package org.bloomscope.dist;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.condition.OS;

/** Runs the external programs and JDK tools that packaging needs. */
final class ToolRunner {
    private static final String OS = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    static final boolean WINDOWS = OS.startsWith("windows");
    static final boolean MAC = OS.startsWith("mac");

    private ToolRunner() {}

    static void runCommand(List<String> command) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("Failed: " + command);
        }
    }

    static void runJdkTool(String name, String... args) {
        if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }
}
