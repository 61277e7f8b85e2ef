package org.bloomscope.dist;

import static org.bloomscope.dist.ToolRunner.MAC;
import static org.bloomscope.dist.ToolRunner.WINDOWS;
import static org.bloomscope.dist.ToolRunner.runCommand;
import static org.bloomscope.dist.ToolRunner.runJdkTool;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Builds {@code target/dist}: an archive with its own runtime, and an installer where the platform's tools are present. */
public final class PackageBuilder {
    // On macOS and Windows this name is user-visible, and the file system is case-insensitive.
    private static final String NAME = WINDOWS || MAC ? "Bloomscope" : "bloomscope";
    private static final Path WORK_DIRECTORY = Path.of("target", "dist-work");
    private static final Path OUTPUT_DIRECTORY = Path.of("target", "dist");
    private static final Path SOURCE_DIRECTORY = Path.of("src", "dist");
    private static final Path LEGAL_DIRECTORY = WORK_DIRECTORY.resolve("legal");
    private static final List<Path> LEGAL_FILES =
            List.of(Path.of("LICENSE"), Path.of("target", "classes", "THIRD-PARTY"));

    private final String version;

    private PackageBuilder(String version) {
        this.version = version;
    }

    /** Takes two arguments: the version and the app's module path. */
    public static void main(String[] args) throws IOException, InterruptedException {
        new PackageBuilder(args[0]).build(new RuntimeImage(WORK_DIRECTORY, args[1]));
    }

    private void build(RuntimeImage runtimeImage) throws IOException, InterruptedException {
        for (Path directory : List.of(WORK_DIRECTORY, OUTPUT_DIRECTORY)) {
            if (Files.exists(directory)) {
                PathUtils.deleteDirectory(directory, StandardDeleteOption.OVERRIDE_READ_ONLY);
            }
            Files.createDirectories(directory);
        }
        Path runtime = runtimeImage.build();
        Files.createDirectories(LEGAL_DIRECTORY);
        for (Path file : LEGAL_FILES) {
            Files.copy(file, LEGAL_DIRECTORY.resolve(file.getFileName()));
        }
        Path image = OUTPUT_DIRECTORY.resolve(MAC ? NAME + ".app" : NAME);
        runJdkTool(
                "jpackage", createPackageOptions(runtime, "--type", "app-image").toArray(String[]::new));
        if (!WINDOWS && !MAC) {
            useScriptLauncher(image, runtime);
        }
        // A macOS app bundle is signed, and already has the legal files in Contents/app.
        if (!MAC) {
            PathUtils.copyDirectory(LEGAL_DIRECTORY, image);
        }
        buildArchive(image);
        buildInstaller(runtime);
    }

    private void buildArchive(Path image) throws IOException, InterruptedException {
        String archive = OUTPUT_DIRECTORY
                .resolve("bloomscope-" + version + "-" + (WINDOWS ? "windows" : MAC ? "macos" : "linux") + "-"
                        + System.getProperty("os.arch") + (WINDOWS ? ".zip" : ".tar.gz"))
                .toString();
        List<String> arguments = new ArrayList<>(
                WINDOWS ? List.of("--create", "--no-manifest", "--file", archive) : List.of("tar", "-czf", archive));
        arguments.addAll(List.of(
                "-C",
                OUTPUT_DIRECTORY.toAbsolutePath().toString(),
                image.getFileName().toString()));
        if (WINDOWS) {
            runJdkTool("jar", arguments.toArray(String[]::new));
        } else {
            runCommand(arguments);
        }
    }

    /**
     * Replaces jpackage's Linux launcher with a script. That launcher first queries dpkg or rpm for its package, which
     * takes longer than a subcommand. The script also names no module, so the JVM can load the module graph from its
     * archive.
     */
    private static void useScriptLauncher(Path image, Path runtime) throws IOException {
        Path bin = Files.createDirectories(image.resolve("lib/runtime/bin"));
        Files.copy(
                runtime.resolve("bin/java"),
                bin.resolve("java"),
                StandardCopyOption.REPLACE_EXISTING,
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(image.resolve("bin/bloomscope"), """
                #!/bin/sh
                self=$(readlink -f "$0")
                exec "${self%%/*/*}/lib/runtime/bin/java" %s $BLOOMSCOPE_OPTS %s "$@"
                """.formatted(
                        RuntimeImage.readJavaOptions(), RuntimeImage.MAIN_CLASS));
    }

    private static String getIconPath() {
        return SOURCE_DIRECTORY
                .resolve(WINDOWS ? "icon.ico" : MAC ? "icon.icns" : "icon.png")
                .toString();
    }

    /** Returns the jpackage options common to the archive and the installer, preceded by {@code extraOptions}. */
    private List<String> createPackageOptions(Path runtime, String... extraOptions) throws IOException {
        List<String> options = new ArrayList<>(List.of(extraOptions));
        options.addAll(List.of("--name", NAME, "--app-version", version, "--icon", getIconPath()));
        options.addAll(List.of("--module", RuntimeImage.MAIN, "--runtime-image", runtime.toString()));
        options.addAll(List.of("--java-options", RuntimeImage.readJavaOptions()));
        options.addAll(List.of("--input", LEGAL_DIRECTORY.toString(), "--dest", OUTPUT_DIRECTORY.toString()));
        if (WINDOWS) {
            options.addAll(
                    List.of("--add-launcher", "bloomscope-cli=" + SOURCE_DIRECTORY.resolve("console.properties")));
        }
        return options;
    }

    private void buildInstaller(Path runtime) throws IOException {
        List<String> options = createPackageOptions(
                runtime,
                "--vendor",
                "Bloomscope",
                "--description",
                "A Bloom filter visualizer",
                "--license-file",
                "LICENSE",
                "--file-associations",
                SOURCE_DIRECTORY.resolve("bloom-files.properties").toString());
        options.addAll(
                WINDOWS
                        ? List.of("--win-menu")
                        : MAC
                                ? List.of()
                                : List.of(
                                        "--linux-shortcut",
                                        "--resource-dir",
                                        SOURCE_DIRECTORY.resolve("linux").toString()));
        try {
            runJdkTool("jpackage", options.toArray(String[]::new));
        } catch (IllegalStateException _) {
            System.out.println("No installer was built: jpackage says above what it lacks. The archive is complete.");
        }
    }
}
