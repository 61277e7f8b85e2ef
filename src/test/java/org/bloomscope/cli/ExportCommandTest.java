package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseFiles;
import org.bloomscope.io.course.LessonEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
    private static final String LESSON = """
            {"version": 3, "settings": {"bits": 8, "hashes": 1, "scheme": "strong"},
             "steps": [{"op": "say", "note": "$m / (b f)$", "speaker": "PRIVATE"}]}""";

    @TempDir
    Path directory;

    @BeforeEach
    void createCourse() throws IOException {
        Files.createDirectory(directory.resolve("source"));
        for (String name : List.of("intro", "exam", "edited")) {
            Files.writeString(directory.resolve("source/" + name + ".bloom"), LESSON);
        }
        writeIndex("M", "intro", "exam", "edited");
    }

    @Test
    void asCourseOmitsSpeakerNotesAndUnlistedFilesAndKeepsProgressKeys() throws IOException {
        writeIndex("M", "intro");
        for (int run = 0; run < 2; run++) {
            assertThat(runCommand("export @source --as course --out @students.zip")
                            .err())
                    .isEmpty();
        }

        try (ZipFile zip = new ZipFile(directory.resolve("students.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).containsExactly("course.json", "intro.bloom");
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("intro.bloom")).readAllBytes(), UTF_8))
                    .contains("$m / (b f)$")
                    .doesNotContain("PRIVATE");
        }
        Course exported = CourseFiles.open(directory.resolve("students.zip"));
        assertThat(exported.getProgressKey())
                .isEqualTo(CourseFiles.open(directory.resolve("source")).getProgressKey());
        assertThat(exported.getLessonByName("intro").load().getDefinition(1).note())
                .isEqualTo("$M / (b f)$");
    }

    @Test
    void asCourseExportsBuiltInCourseWhole() {
        assertThat(runCommand("export course --as course --out @students.zip").err())
                .isEmpty();

        assertThat(CourseFiles.open(directory.resolve("students.zip")).lessons().stream()
                        .map(LessonEntry::load))
                .isEqualTo(LessonEntry.ALL.stream()
                        .map(lesson -> lesson.load().withoutSpeakerNotes())
                        .toList());
    }

    @Test
    void exportRejectsOutputThatIsTheCourseItself() {
        runCommand("export @source --as course --out @students.zip");

        assertThat(runCommand("export @students.zip --force --out @students.zip")
                        .err())
                .contains("the course itself");
        assertThat(runCommand("export @source --out @source").err()).contains("the course itself");
        assertThat(EmbeddedChecksum.COURSE.isValidFor(directory.resolve("students.zip")))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--out @site", "--out @scorm.zip", "--as course --out @students.zip"})
    void exportNamesLessonAndSymbolWhenSymbolsClash(String options) throws IOException {
        writeIndex("b", "exam");

        CliResult result = runCommand("export @source " + options);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("exam.bloom", "“b”", "bits");
        assertThat(directory.toFile().list()).containsExactly("source");
    }

    @Test
    void exportDeletesOnlyUnmodifiedStalePages() throws IOException {
        Path site = directory.resolve("site");
        runCommand("export @source --out @site");
        runCommand("export @source/exam.bloom --out @site/09-lesson.html");
        Files.copy(site.resolve("02-exam.html"), site.resolve("02-exam-backup.html"));
        Files.writeString(site.resolve("04-syllabus.html"), "<p>A teacher's page");
        Path edited = site.resolve("03-edited.html");
        Files.writeString(edited, Files.readString(edited).replace("<title>", "<title>Week 2: "));
        // The first export after this one renumbers a lesson, and the second drops one.
        writeIndex("M", "exam", "intro");
        runCommand("export @source --out @site");
        writeIndex("M", "intro");

        CliResult result = runCommand("export @source --force --out @site");

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("01-exam.html", "02-intro.html").hasLineCount(2);
        assertThat(result.err())
                .contains("03-edited.html", "02-exam-backup.html")
                .hasLineCount(2);
        assertThat(site.toFile().list())
                .containsExactlyInAnyOrder(
                        "01-intro.html",
                        "index.html",
                        "explore.html",
                        "exercises.html",
                        "engine.js",
                        "02-exam-backup.html",
                        "03-edited.html",
                        "04-syllabus.html",
                        "09-lesson.html");
    }

    @Test
    void exportDeletesStalePageInLayoutOfRelease3() throws IOException {
        Path page = Files.createDirectory(directory.resolve("site")).resolve("07-quiz.html");
        Files.write(page, EmbeddedChecksum.PAGE.embedIn("""
                <script id="page-data" type="application/json">[["lesson", "key", "A \\"B\\"", "mnkp", "quiz", "", ""]]</script>

                <script defer src="engine.js"></script>
                """.getBytes(UTF_8)));

        assertThat(runCommand("export @source --out @site").err()).isEmpty();
        assertThat(page).doesNotExist();
    }

    @Test
    void exportDeletesNothingWhenItFails() throws IOException {
        runCommand("export @source --out @site");
        Files.writeString(directory.resolve("site/index.html"), "<p>A teacher's index");
        writeIndex("M", "intro");

        assertThat(runCommand("export @source --out @site").status()).isEqualTo(2);
        assertThat(directory.resolve("site/02-exam.html")).exists();
    }

    @ParameterizedTest
    @CsvSource({
        "export 1 --out @a.pdf, .html",
        "export 1 --force --out @a.DOCX, .html",
        "export 1 --force --out @a.bloom, .html",
        "export @source --out @a.pdf, needs a folder",
        "export @source --out @a.html, needs a folder",
        "export @source --as course --out @a.tar, .zip",
        "export @source --as pdf --out @a.zip, --as takes only course",
        "export 1 --as course --out @a.zip, --as course needs course",
        "export exercises --as course --out @a.zip, --as course needs course",
        "render @source/intro.bloom --out @a.jpg, .png or .svg",
        "render @source/intro.bloom --force --out @a.pdf, .png or .svg",
        "run --save @a.html add x, .bloom",
        "worksheet --out @a.pdf, .html"
    })
    void commandWritesNothingWhenOutputNameOrFormatIsWrong(String commandLine, String expectedHint) {
        CliResult result = runCommand(commandLine);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(expectedHint).hasLineCount(1);
        assertThat(directory.toFile().list()).containsExactly("source");
    }

    @ParameterizedTest
    @CsvSource({
        "export @source --out @example.org",
        "export @source/intro.bloom --out @a.htm",
        "run --save @week.6 add x"
    })
    void commandAcceptsOutputNameThatNamesNoOtherFormat(String commandLine) {
        assertThat(runCommand(commandLine).status()).isZero();
        assertThat(directory.toFile().list()).hasSize(2);
    }

    private void writeIndex(String bitsSymbol, String... lessonNames) throws IOException {
        Files.writeString(directory.resolve("source/course.json"), """
                {"title": "Week 6", "symbols": {"bits": "%s"}, "lessons": [%s]}""".formatted(
                        bitsSymbol,
                        Stream.of(lessonNames)
                                .map(name -> "{\"file\": \"" + name + ".bloom\", \"written-in\": {}}")
                                .collect(Collectors.joining(", "))));
    }

    /**
     * Runs {@code commandLine}, resolving each argument that starts with {@code @} as a path in the temporary
     * directory.
     */
    private CliResult runCommand(String commandLine) {
        return CliResult.run(Stream.of(commandLine.split(" "))
                .map(argument -> argument.startsWith("@")
                        ? directory.resolve(argument.substring(1)).toString()
                        : argument)
                .toArray(String[]::new));
    }
}
