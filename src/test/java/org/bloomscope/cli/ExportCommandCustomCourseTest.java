package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bloomscope.io.course.LessonEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandCustomCourseTest {
    @TempDir
    Path directory;

    @Test
    void exportWritesSiteWithCustomSymbols() throws IOException {
        CliResult result = exportCourseWithStep("""
                {"op": "say", "note": "About $\\\\alpha_m \\\\oops$", "speaker": "Hush"}""");

        assertThat(result.status()).isZero();
        assertThat(result.err()).startsWith("bloomscope: one.bloom: Step 1").contains("oops");
        assertThat(directory.resolve("site").toFile().list())
                .containsExactlyInAnyOrder("07-one.html", "index.html", "explore.html", "exercises.html", "engine.js");
        assertThat(directory.resolve("site/index.html"))
                .content(UTF_8)
                .contains("Week &lt;6")
                .doesNotContain(LessonEntry.ALL.getFirst().title());
        assertThat(directory.resolve("site/07-one.html"))
                .content(UTF_8)
                .contains("alpha_μ")
                .doesNotContain("Hush");
    }

    @Test
    void exportReportsLessonAndWritesNothingWhenLessonIsInvalid() throws IOException {
        CliResult result = exportCourseWithStep("""
                {"op": "say", "show": {"scene": "practice", "inputs": {"rate": "lots"}}}""");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("one.bloom: Step 1");
        assertThat(directory.resolve("site")).doesNotExist();
    }

    private CliResult exportCourseWithStep(String step) throws IOException {
        Files.writeString(directory.resolve("course.json"), """
                {"title": "Week <6>", "symbols": {"bits": "μ"}, "lessons": [{"number": 7, "file": "one.bloom", "written-in": {}}]}""");
        Files.writeString(directory.resolve("one.bloom"), """
                {"version": 3, "settings": {"bits": 8, "hashes": 1, "scheme": "strong"}, "steps": [%s]}""".formatted(step));
        return CliResult.run(
                "export",
                directory.toString(),
                "--out",
                directory.resolve("site").toString());
    }
}
