package org.bloomscope.dist;

import static org.bloomscope.dist.ToolRunner.WINDOWS;
import static org.bloomscope.dist.ToolRunner.runCommand;
import static org.bloomscope.dist.ToolRunner.runJdkTool;

import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Builds the Java runtime image that contains the app, optimized for startup time. */
final class RuntimeImage {
    static final String MAIN_CLASS = "org.bloomscope.Main";
    static final String MAIN = "org.bloomscope/" + MAIN_CLASS;
    private static final String CURRENT_JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // Classes that a real display and a runtime image load, but the training runs do not.
    private static final String UNTRAINED_CLASS_PATTERN =
            "(com/sun/glass/ui/(gtk|win|mac)|com/sun/prism/(es2|d3d|impl/ps)|sun/net/www/protocol/jrt|jdk/internal/jimage)/[^/]*\\.class";
    private static final long WINDOW_TRAINING_SECONDS = 8;

    private final Path workDirectory;
    private final Path runtime;
    private final String modulePath;

    RuntimeImage(Path workDirectory, String modulePath) {
        this.workDirectory = workDirectory;
        this.modulePath = modulePath;
        runtime = workDirectory.resolve("runtime");
    }

    static String readJavaOptions() throws IOException {
        List<String> options = new ArrayList<>(Files.readAllLines(Path.of("src", "dist", "java-options")));
        options.removeIf(line -> !line.startsWith("-"));
        // Not in java-options, which the benchmarks also use on the class path, where these modules do not exist.
        options.add("--enable-native-access=javafx.graphics,org.bloomscope");
        return String.join(" ", options);
    }

    Path build() throws IOException, InterruptedException {
        runJdkTool(
                "jlink",
                "--module-path",
                modulePath,
                "--add-modules",
                "org.bloomscope,jdk.accessibility",
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output",
                runtime.toString());
        unpackNativeLibraries();
        archiveClasses();
        return runtime;
    }

    /**
     * Copies JavaFX's native libraries to the directory that it searches first. Otherwise it copies them into the
     * user's home, and verifies them at every launch.
     */
    private void unpackNativeLibraries() throws IOException {
        Path directory = Files.createDirectories(runtime.resolve(WINDOWS ? "bin/javafx" : "lib"));
        try (FileSystem image = openImage();
                DirectoryStream<Path> libraries =
                        Files.newDirectoryStream(image.getPath("/modules/javafx.graphics"), "*.{so,dylib,dll}")) {
            for (Path library : libraries) {
                Files.copy(library, directory.resolve(library.getFileName().toString()));
            }
        }
    }

    /** Runs each training command, and saves the loaded classes as the runtime's default class-data sharing archive. */
    private void archiveClasses() throws IOException, InterruptedException {
        String java = runtime.resolve("bin").resolve("java").toString();
        List<List<String>> trainingRuns = List.of(
                List.of(),
                List.of("src/main/resources/org/bloomscope/io/course/add-and-check.bloom"),
                List.of("run", "add", "apple", "check", "mango", "check", "kiwi"),
                List.of("run", "--json", "--hashes", "4", "add", "apple", "check", "mango"),
                List.of("size", "--items", "1M", "--rate", "1%"),
                List.of("measure", "--items", "100k", "--rate", "1%", "--json"),
                List.of("simulate", "signup", "--requests", "10"));
        Set<String> classes = new LinkedHashSet<>();
        Path classListFile = workDirectory.resolve("classes.txt");
        for (List<String> arguments : trainingRuns) {
            boolean opensWindow = arguments.size() <= 1;
            List<String> command = new ArrayList<>(List.of(
                    opensWindow ? CURRENT_JAVA : java,
                    "-XX:DumpLoadedClassList=" + classListFile,
                    "-Duser.home=" + workDirectory));
            // The headless platform opens no window during a build.
            command.addAll(
                    opensWindow
                            ? List.of(
                                    "-cp",
                                    modulePath,
                                    "--enable-native-access=ALL-UNNAMED",
                                    "-Dglass.platform=Headless",
                                    "-Dprism.order=sw",
                                    MAIN_CLASS)
                            : List.of(MAIN_CLASS));
            command.addAll(arguments);
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            if (opensWindow && !process.waitFor(WINDOW_TRAINING_SECONDS, TimeUnit.SECONDS)) {
                process.destroy();
                process.waitFor();
            } else if (process.waitFor() != 0) {
                throw new IllegalStateException("Failed: " + command);
            }
            Files.readAllLines(classListFile).stream()
                    .filter(line -> !line.contains("/headless/"))
                    .map(line -> line.replaceFirst(" id: \\d+$", ""))
                    .forEach(classes::add);
        }
        try (FileSystem image = openImage();
                Stream<Path> files = Files.walk(image.getPath("/modules"))) {
            files.map(file -> file.toString().replaceFirst("/modules/[^/]*/", ""))
                    .filter(name -> name.matches(UNTRAINED_CLASS_PATTERN))
                    .forEach(name -> classes.add(name.replace(".class", "")));
        }
        Files.write(classListFile, classes);
        runCommand(List.of(java, "-Xshare:dump", "-Xlog:disable", "-XX:SharedClassListFile=" + classListFile));
    }

    private FileSystem openImage() throws IOException {
        return FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", runtime.toString()));
    }
}
