package org.bloomscope.browser.build;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Bundles the tables and code listings that {@code TextResources} reads. */
public final class BundledResourcesPolicy implements ResourcesPolicy {
    private static final Path RESOURCES = Path.of("src", "main", "resources");

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        try (Stream<Path> files = Files.walk(RESOURCES)) {
            return files.map(file -> RESOURCES.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> name.matches("org/bloomscope/(?!desktop/|cli/).*[.](txt|listing)"))
                    .toArray(String[]::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
