package org.bloomscope.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.bloomscope.export.site.HtmlDocument;
import org.bloomscope.io.course.LessonEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebPagesTest extends WindowTest {
    @TempDir
    Path outputDirectory;

    @Test
    void exportWritesOpenScriptAsPage() {
        submitText("#word", "mango");
        chosenFile = Optional.of(outputDirectory.resolve("fruit.html"));
        selectMenuItem("#file", "Export as a web page");
        assertThat(chosenFile.get())
                .content(UTF_8)
                .startsWith(HtmlDocument.PROLOGUE)
                .contains("“mango” is possibly in the set");
    }

    @Test
    void exportCourseCreatesNewDirectoryWhenNameExists() throws IOException {
        Path existingDirectory = Files.createDirectory(outputDirectory.resolve("bloom-filter-course"));
        chosenFile = Optional.of(outputDirectory);
        selectMenuItem("#file", "Export the course");
        assertThat(existingDirectory).isEmptyDirectory();
        assertThat(outputDirectory.resolve("bloom-filter-course-2").toFile().list())
                .hasSize(LessonEntry.ALL.size() + 4)
                .contains("index.html");
    }
}
