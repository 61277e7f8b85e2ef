package org.bloomscope.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.bloomscope.common.platform.OperatingSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    private static final byte[] NEW_CONTENT = "new".getBytes(UTF_8);

    @TempDir
    Path directory;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writeCreatesTargetWhenSymlinkIsDangling() throws IOException {
        Path shared = Files.createDirectory(directory.resolve("shared"));
        Path second = Files.createSymbolicLink(shared.resolve("second"), Path.of("real.bloom"));
        Path first = Files.createSymbolicLink(directory.resolve("first.bloom"), Path.of("shared", "second"));
        assertThat(AtomicFiles.findUnusedPath(directory.resolve("first"), ".bloom"))
                .hasFileName("first-2.bloom");
        AtomicFiles.write(first, NEW_CONTENT);
        assertThat(first).isSymbolicLink();
        assertThat(second).isSymbolicLink();
        assertThat(shared.resolve("real.bloom")).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writeThrowsAndKeepsSymlinkWhenTargetIsUnwritable() throws IOException {
        Path cyclicLink = Files.createSymbolicLink(directory.resolve("circle"), Path.of("circle"));
        Path brokenLink = Files.createSymbolicLink(directory.resolve("unplugged"), Path.of("stick", "a.bloom"));
        assertThatThrownBy(() -> AtomicFiles.write(cyclicLink, NEW_CONTENT)).hasMessageContaining("form a cycle.");
        assertThatThrownBy(() -> AtomicFiles.write(brokenLink, NEW_CONTENT))
                .hasMessageContaining("no such file or folder");
        assertThat(cyclicLink).isSymbolicLink();
        assertThat(brokenLink).isSymbolicLink();
    }

    @Test
    void retryWithBackoffRetriesOnlyOnWindows() throws IOException {
        AtomicInteger attemptCount = new AtomicInteger();
        LockedFileRetry.FileOperation succeedsOnFourthAttempt = () -> {
            if (attemptCount.incrementAndGet() < 4) {
                throw new AccessDeniedException("a.bloom");
            }
        };
        assertThatThrownBy(() -> LockedFileRetry.retryWithBackoff(OperatingSystem.LINUX, succeedsOnFourthAttempt))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(attemptCount).hasValue(1);
        LockedFileRetry.retryWithBackoff(OperatingSystem.WINDOWS, succeedsOnFourthAttempt);
        assertThat(attemptCount).hasValue(4);
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void writeThrowsAndKeepsContentWhenFileStaysLocked() throws IOException {
        Path file = Files.writeString(directory.resolve("a.bloom"), "old");
        try (InputStream lockingStream = new FileInputStream(file.toFile())) {
            assertThatThrownBy(() -> AtomicFiles.write(file, NEW_CONTENT)).hasMessageContaining("sync or antivirus");
            assertThat(lockingStream).hasContent("old");
        }
        assertThat(directory.toFile().list()).containsExactly("a.bloom");
        AtomicFiles.write(file, NEW_CONTENT);
        assertThat(file).hasContent("new");
    }

    @Test
    void writeAllRollsBackWhenLastRenameFails() throws IOException {
        Path existingFile = Files.writeString(directory.resolve("old"), "old");
        Path lastFile = directory.resolve("last");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        List.of(existingFile, directory.resolve("new"), lastFile).forEach(file -> files.put(file, NEW_CONTENT));
        assertThatThrownBy(() -> AtomicFiles.writeAll(
                        files,
                        () -> assertThat(lastFile.resolve("in the way").toFile().mkdirs())
                                .isTrue()))
                .hasMessage("Cannot save last: it is a folder.");
        assertThat(existingFile).hasContent("old");
        assertThat(directory.toFile().list()).containsExactlyInAnyOrder("old", "last");
    }

    @Test
    void writeAllInDirectoryDeletesNewDirectoryWhenWriteFails() {
        Path siteDirectory = directory.resolve("site");
        assertThatThrownBy(() -> AtomicFiles.writeAllInDirectory(
                        siteDirectory,
                        Map.of(siteDirectory.resolve("a"), NEW_CONTENT, siteDirectory.resolve("no/b"), NEW_CONTENT)))
                .hasMessageContaining("Cannot save b");
        assertThat(directory).isEmptyDirectory();
    }
}
