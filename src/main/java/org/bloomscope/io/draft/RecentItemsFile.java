package org.bloomscope.io.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.AtomicFiles;

/** A short list that persists between launches, newest first, as a text file with one entry per line. */
public record RecentItemsFile(Path file, int maxEntryCount) {
    private static final int MAX_BYTE_COUNT = 1_000_000;

    /** Returns no entries if the file is missing or cannot be opened. */
    public List<String> read() {
        try {
            return readEntries();
        } catch (IOException _) {
            return List.of();
        }
    }

    /** Ignores a failure: drafts share the directory, and already notify the user if it is not writable. */
    public void add(String entry) {
        updateEntries(
                entries -> Stream.concat(Stream.of(entry), entries.stream().filter(other -> !other.equals(entry))));
    }

    /**
     * Replaces the entries with the result of {@code update}. Returns false, with the file unchanged, if it cannot be
     * read or written.
     */
    public boolean updateEntries(Function<List<String>, Stream<String>> update) {
        try {
            String lines = update.apply(readEntries())
                    .limit(maxEntryCount)
                    .map(line -> line + "\n")
                    .collect(Collectors.joining());
            Files.createDirectories(requireNonNull(file.getParent()));
            AtomicFiles.write(file, lines.getBytes(UTF_8));
            return true;
        } catch (IOException | InvalidInputException _) {
            return false;
        }
    }

    /** A malformed byte or a NUL becomes U+FFFD, so it damages only its own entry. */
    private List<String> readEntries() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MAX_BYTE_COUNT), UTF_8)
                    .replace('\0', '\uFFFD')
                    .lines()
                    .limit(maxEntryCount)
                    .toList();
        } catch (NoSuchFileException _) {
            return List.of();
        }
    }
}
