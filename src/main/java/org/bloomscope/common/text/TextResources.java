package org.bloomscope.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Reads text resources from the classpath. */
public final class TextResources {
    private TextResources() {}

    public static Optional<String> findText(Class<?> contextClass, String name) {
        try (InputStream in = contextClass.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String readText(Class<?> contextClass, String name) {
        return findText(contextClass, name).orElseThrow();
    }

    /** Returns each non-comment line of the resource {@code name}, split at " | ". */
    public static List<List<String>> readRows(Class<?> contextClass, String name) {
        return readText(contextClass, name)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> List.of(line.split(" \\| ", -1)))
                .toList();
    }
}
