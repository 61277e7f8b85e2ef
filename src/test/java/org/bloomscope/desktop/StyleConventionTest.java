package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Verifies that style sheets do not control visibility and that no code branches on style classes or pseudo-classes.
 */
class StyleConventionTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        .css; visibility\\s*:|-fx-managed
        .java; getStyleClass\\(\\)(?!\\s*\\.(add|set|remove))|getPseudoClassStates
        """)
    void desktopSourcesContainNoForbiddenPattern(String extension, String forbidden) throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of("src/main"))) {
            List<Path> files = tree.filter(
                            file -> file.toString().replace('\\', '/').contains("/bloomscope/desktop/"))
                    .filter(file -> file.toString().endsWith(extension))
                    .toList();
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readString(file))
                            .as(file.toString())
                            .doesNotContainPattern(forbidden));
        }
    }
}
