package org.bloomscope.dist;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Merges the javafx-graphics jars of several platforms into one: the classes once, and the native libraries in an
 * archive for each platform, which the app's {@code NativeLibraries} unpacks. It runs as a source file, on the JDK alone.
 */
public final class JavaFxJarMerger {
    private static final Pattern PLATFORM_JAR = Pattern.compile("javafx-graphics-[\\d.]+-(.+)\\.jar");

    private JavaFxJarMerger() {}

    /**
     * Takes three arguments: the app's class path, which has this platform's jar; the directory of the other platforms'
     * jars; and the output jar.
     */
    public static void main(String[] args) throws IOException {
        Map<String, byte[]> merged = new TreeMap<>();
        try (Stream<Path> otherPlatformJars = Files.list(Path.of(args[1]))) {
            Stream<Path> classPathJars =
                    Pattern.compile(File.pathSeparator).splitAsStream(args[0]).map(Path::of);
            for (Path jar : Stream.concat(otherPlatformJars, classPathJars).toList()) {
                Matcher name = PLATFORM_JAR.matcher(jar.getFileName().toString());
                if (name.matches()) {
                    mergeJar(jar, name.group(1), merged);
                }
            }
        }
        writeZip(merged, Files.newOutputStream(Path.of(args[2])));
    }

    private static void mergeJar(Path jar, String platform, Map<String, byte[]> merged) throws IOException {
        Map<String, byte[]> libraries = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (!entry.isDirectory() && !name.matches("META-INF/.*|module-info.class|javafx-swt.jar")) {
                    (name.matches(".*\\.(dll|dylib|so)") ? libraries : merged)
                            .put(name, zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        writeZip(libraries, archive);
        merged.put("javafx-natives/" + platform + ".zip", archive.toByteArray());
    }

    private static void writeZip(Map<String, byte[]> files, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                // A fixed timestamp makes the archive reproducible, so every build shares one unpacked copy.
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }
}
