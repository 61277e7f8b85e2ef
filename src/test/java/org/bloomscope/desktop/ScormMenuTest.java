package org.bloomscope.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.site.ScormExporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScormMenuTest extends WindowTest {
    @TempDir
    Path outputDirectory;

    @Test
    void exportWritesLessonAndExerciseSetPackages() throws IOException {
        chosenFile = Optional.of(outputDirectory.resolve("fruit.zip"));
        selectMenuItem("#file", "This lesson");
        try (ZipFile zip = new ZipFile(chosenFile.get().toFile())) {
            assertThat(new String(zip.getInputStream(zip.getEntry("index.html")).readAllBytes(), UTF_8))
                    .contains("\"apple\"");
        }

        chosenFile = Optional.of(outputDirectory.resolve("set.zip"));
        selectMenuItem("#file", "A set of exercises");
        typeText("#setCount", "0");
        click("Save package…");
        assertThat(getText("#setStatus")).contains("at least one problem");
        assertThat(chosenFile.get()).doesNotExist();

        typeText("#setCount", "12");
        typeText("#setSeed", "5");
        typeText("#setTitle", "Week 6");
        click("#include-eviction");
        click("Save package…");
        assertThat(chosenFile.get())
                .hasBinaryContent(ScormExporter.export(
                        "Week 6", new Worksheet(5, 12, 1, ExerciseType.DEFAULT_TYPES.subList(0, 8)), Notation.DEFAULT));
    }
}
