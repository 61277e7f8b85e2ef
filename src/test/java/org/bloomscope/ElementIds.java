package org.bloomscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Fails a test that looks up an id which the product does not have. Without it, an assertion that an element is absent would
 * still pass after the element was renamed. Hold an instance in a non-static {@code @RegisterExtension} field.
 *
 * <p>An id is known if the source assigns it as a literal, or if the test sees an element with it at any time. Ids that differ
 * only in a numeric suffix count as one.
 */
public final class ElementIds implements AfterEachCallback {
    private static final Pattern NUMERIC_SUFFIX = Pattern.compile("(?<=-)\\d+$");

    /** Group 1 is an id, or a prefix if it ends in a hyphen. */
    private static final Pattern DECLARATION = Pattern.compile(
            "(?:(?:setId|\\.withId|new Identified|Element\\.create(?:Button|TextField|Select))\\(\\s*\"|\\bid=\"|\"id\", \"|\"\\w+#)([\\w-]+)\"");

    private static final Map<Path, String> SOURCES = readSources();
    private static final Set<String> WINDOW_IDS = findDeclaredIds("desktop", "view", "lesson");
    private static final Set<String> PAGE_IDS = findDeclaredIds("web");

    private final Set<String> declaredIds;
    private final Set<String> seenIds = new HashSet<>();
    private final Set<String> missingIds = new LinkedHashSet<>();

    private ElementIds(Set<String> declaredIds) {
        this.declaredIds = declaredIds;
    }

    /** Creates an instance for the ids of JavaFX nodes and of the graphic nodes in figures. */
    public static ElementIds forWindow() {
        return new ElementIds(WINDOW_IDS);
    }

    public static ElementIds forPages() {
        return new ElementIds(PAGE_IDS);
    }

    /** Records that an element with {@code id} exists, whether or not it is visible. */
    public void recordSeen(String id) {
        seenIds.add(stripNumericSuffix(id));
    }

    /** Returns {@code result}, the outcome of looking up {@code id}. If it is empty, {@code id} is checked after the test. */
    public <T> Optional<T> recordLookup(String id, Optional<T> result) {
        if (result.isPresent()) {
            recordSeen(id);
        } else {
            missingIds.add(id);
        }
        return result;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertMissingIdsKnown();
    }

    void assertMissingIdsKnown() {
        missingIds.forEach(this::assertKnown);
    }

    public void assertKnown(String id) {
        assertThat(seenIds.contains(stripNumericSuffix(id))
                        || declaredIds.contains(id)
                        || declaredIds.stream().anyMatch(prefix -> prefix.endsWith("-") && id.startsWith(prefix)))
                .withFailMessage("Unknown id \"%s\": the source does not assign it, and this test has not seen it.", id)
                .isTrue();
    }

    /** Fails unless {@code label}, by which a test looks for a button, is a string literal in the source. */
    public static void assertKnownLabel(String label) {
        String literal = '"' + label + '"';
        assertThat(SOURCES.values().stream().anyMatch(source -> source.contains(literal)))
                .withFailMessage("Unknown label %s: the source has no such literal.", literal)
                .isTrue();
    }

    private static String stripNumericSuffix(String id) {
        return NUMERIC_SUFFIX.matcher(id).replaceFirst("");
    }

    private static Set<String> findDeclaredIds(String... packagePaths) {
        return SOURCES.entrySet().stream()
                .filter(source -> Stream.of(packagePaths)
                        .anyMatch(packagePath -> source.getKey().startsWith(packagePath)))
                .flatMap(source -> DECLARATION.matcher(source.getValue()).results())
                .map(match -> match.group(1))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the text of each Java and FXML file, by its path relative to the root package. */
    private static Map<Path, String> readSources() {
        Map<Path, String> sources = new HashMap<>();
        for (Path root :
                List.of(Path.of("src/main/java/org/bloomscope"), Path.of("src/main/resources/org/bloomscope"))) {
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml)"))
                        .toList()) {
                    sources.put(root.relativize(file), Files.readString(file));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return sources;
    }
}
