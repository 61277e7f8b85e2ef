package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bloomscope.Main;
import org.bloomscope.view.graphics.ExportImage;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The exit status, standard output and standard error of one command-line invocation. */
public record CliResult(int status, String out, String err) {
    /** Runs the command line in this JVM. Any call to the graphics backend fails the test. */
    public static CliResult run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.execute(args, new PrintWriter(out), new PrintWriter(err), new GraphicsBackend() {
            @Override
            public void openWindow(Optional<Path> file) {
                throw new AssertionError("opened the window");
            }

            @Override
            public byte[] encodeImage(ExportImage image, ExportImage.Format format) {
                throw new AssertionError("drew a picture");
            }
        });
        return new CliResult(status, out.toString(), err.toString());
    }

    /** Runs {@code Main} in a child JVM with no display. */
    static CliResult launch(Path directory, List<String> jvmOptions, String... args)
            throws IOException, InterruptedException {
        return launch(directory, jvmOptions, ProcessBuilder.Redirect.PIPE, args);
    }

    static CliResult launch(Path directory, List<String> jvmOptions, ProcessBuilder.Redirect output, String... args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(jvmOptions);
        command.add(Main.class.getName());
        command.addAll(List.of(args));
        Path err = Files.createTempFile(directory, "err", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(output)
                .redirectError(err.toFile());
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new CliResult(process.waitFor(), out, Files.readString(err));
    }

    JsonNode parseJson() throws IOException {
        assertThat(status).as(err).isZero();
        return new ObjectMapper().readTree(out);
    }
}
