package org.bloomscope.common.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeLibrariesTest {
    @ParameterizedTest
    @CsvSource({
        "WINDOWS, amd64, win",
        "WINDOWS, x86, win-x86",
        "MAC, aarch64, mac-aarch64",
        "MAC, x86_64, mac",
        "LINUX, amd64, linux",
        "LINUX, aarch64, linux-aarch64"
    })
    void getClassifierMatchesJavaFxNames(OperatingSystem os, String architecture, String classifier) {
        assertThat(NativeLibraries.getClassifier(os, architecture)).isEqualTo(classifier);
    }

    @Test
    void unpackWritesOnlyMissingOrCorruptFiles(@TempDir Path directory) throws IOException {
        List<String> names = List.of("damaged", "intact", "missing");
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(archive)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(name.getBytes(UTF_8));
            }
        }
        FileTime originalTime = FileTime.fromMillis(1_000_000_000_000L);
        Path intact = Files.setLastModifiedTime(Files.writeString(directory.resolve("intact"), "intact"), originalTime);
        Files.writeString(directory.resolve("damaged"), "dam");
        NativeLibraries.unpack(archive.toByteArray(), directory);
        assertThat(directory.toFile().list()).containsExactlyInAnyOrderElementsOf(names);
        names.forEach(name -> assertThat(directory.resolve(name)).hasContent(name));
        assertThat(Files.getLastModifiedTime(intact)).isEqualTo(originalTime);
    }
}
