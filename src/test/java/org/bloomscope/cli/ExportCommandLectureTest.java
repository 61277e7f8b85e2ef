package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.course.Lecture;
import org.bloomscope.io.script.BloomReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandLectureTest {
    @TempDir
    Path directory;

    @Test
    void exportKeepsSpeakerNotesWhenOutputIsBloomFile() {
        Path file = directory.resolve("lecture.bloom");

        assertThat(exportLecture(file).err()).isEmpty();
        assertThat(exportLecture(file).err()).isEmpty();

        assertThat(BloomReader.open(file)).isEqualTo(Lecture.load(Notation.DEFAULT));
        assertThat(file).content(UTF_8).contains("Usual wrong answer");
    }

    @Test
    void exportOmitsSpeakerNotesWhenOutputIsPage() {
        Path file = directory.resolve("lecture.html");

        assertThat(exportLecture(file).err()).isEmpty();

        assertThat(file).content(UTF_8).contains("Is this username taken?").doesNotContain("Usual wrong answer");
    }

    @Test
    void exportFailsWhenBloomFileWasEdited() throws IOException {
        Path file = directory.resolve("lecture.bloom");
        exportLecture(file);
        String editedText = Files.readString(file).replace("username", "nickname");
        Files.writeString(file, editedText);

        assertThat(exportLecture(file).err()).contains("lecture.bloom", "--force");

        assertThat(file).content(UTF_8).isEqualTo(editedText);
    }

    private static CliResult exportLecture(Path outputFile) {
        return CliResult.run("export", "lecture", "--out", outputFile.toString());
    }
}
