package org.bloomscope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class JarLauncherTest {
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path classDirectory;

    @BeforeEach
    void compileLauncher() {
        List<String> arguments = new ArrayList<>(List.of("--release", "8", "-Xlint:-options", "-proc:none"));
        arguments.addAll(List.of("-cp", CLASS_PATH, "-d", classDirectory.toString()));
        arguments.add("src/launcher/java/org/bloomscope/JarLauncher.java");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    @Test
    void mainPassesArgumentsWhenJvmCanLoadTheApp() throws Exception {
        Process process = startLauncher("run", "add", "apple", "check", "mango");
        assertThat(readText(process.getInputStream())).contains("apple", "mango");
        assertThat(process.waitFor()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void mainPrintsOneLineWhenJvmIsOlderThanTheApp(boolean hasArguments) throws Exception {
        ByteBuffer mainClass;
        try (InputStream in = Main.class.getResourceAsStream("Main.class")) {
            mainClass = ByteBuffer.wrap(in.readAllBytes());
        }
        int requiredRelease = mainClass.getShort(MAJOR_VERSION_OFFSET) - 44;
        mainClass.putShort(MAJOR_VERSION_OFFSET, Short.MAX_VALUE);
        Files.write(classDirectory.resolve("org/bloomscope/Main.class"), mainClass.array());

        Process process = hasArguments ? startLauncher("size") : startLauncher();
        assertThat(readText(process.getErrorStream()).lines())
                .singleElement()
                .asString()
                .contains("needs Java " + requiredRelease + " or later", System.getProperty("java.version"));
        assertThat(process.waitFor()).isOne();
    }

    private Process startLauncher(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                classDirectory + File.pathSeparator + CLASS_PATH,
                "org.bloomscope.JarLauncher"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder.start();
    }

    private static String readText(InputStream stream) throws IOException {
        return new String(stream.readAllBytes(), UTF_8);
    }
}
