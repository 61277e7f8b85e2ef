package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.io.course.LessonEntry;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ExportCommandPageTest {
    @TempDir
    Path directory;

    private CliResult runExport(String source, String out, String... extraArguments) {
        return CliResult.run(Stream.concat(
                        Stream.of(
                                "export",
                                source,
                                "--out",
                                directory.resolve(out).toString()),
                        Stream.of(extraArguments))
                .toArray(String[]::new));
    }

    private String writeScript(int bits, int addCount) throws IOException {
        String steps = IntStream.range(0, addCount)
                .mapToObj(index -> "{\"op\": \"add\", \"word\": \"w" + index + "\"}")
                .collect(Collectors.joining(","));
        return writeScript("\"bits\": " + bits + ", \"hashes\": 3, \"scheme\": \"strong\"", steps);
    }

    private String writeScript(String config, String steps) throws IOException {
        return Files.writeString(
                        directory.resolve("demo.bloom"),
                        "{\"version\": 2, \"settings\": {" + config + "}, \"steps\": [" + steps + "]}")
                .toString();
    }

    private long measurePageSize(int bits, int addCount) throws IOException {
        assertThat(runExport(writeScript(bits, addCount), "page.html").err()).isEmpty();
        return Files.size(directory.resolve("page.html"));
    }

    @Test
    void exportCourseWritesIndexAndSmallPagePerLesson() throws IOException {
        assertThat(runExport("course", "site").err()).isEmpty();
        List<String> lessonLinks = Pattern.compile("href=\"([^\"]+)\"")
                .matcher(Files.readString(directory.resolve("site/index.html")))
                .results()
                .map(link -> link.group(1))
                .filter(file -> file.matches("[0-9].*"))
                .toList();
        List<String> linkedFiles = lessonLinks.subList(1, lessonLinks.size());
        assertThat(linkedFiles).hasSameSizeAs(LessonEntry.ALL);
        assertThat(lessonLinks.getFirst()).as("the Continue link").isEqualTo(linkedFiles.getFirst());
        assertThat(directory.resolve("site").toFile().list())
                .hasSize(linkedFiles.size() + 4)
                .contains("index.html", "explore.html", "exercises.html", "engine.js");
        assertThat(runExport("course", "site").err())
                .as("a second export over the first")
                .isEmpty();
        for (LessonEntry lesson : LessonEntry.ALL) {
            Path page = directory.resolve("site").resolve(linkedFiles.get(lesson.number() - 1));
            assertThat(Files.size(page)).as(lesson.name()).isLessThan(700_000);
            assertThat(Files.readString(page))
                    .contains("<title>" + lesson.title(), "href=\"index.html\"")
                    .doesNotContain("open this file in a web browser");
        }
    }

    @Test
    void exportLessonIsDeterministicAndNeedsNoDisplay() throws IOException, InterruptedException {
        assertThat(CliResult.launch(directory, List.of(), "export", "1", "--out", "one.html")
                        .status())
                .isZero();
        runExport("1", "two.html");
        assertThat(directory.resolve("one.html")).hasSameBinaryContentAs(directory.resolve("two.html"));
    }

    @Test
    void pageStaysUnderSizeLimitWhenScriptIsLarge() throws IOException {
        assertThat(measurePageSize(4096, 40)).isLessThan(1_500_000);
        assertThat(measurePageSize(32, 1300)).isBetween(1_480_000L, 1_499_999L);
        assertThat(directory.resolve("page.html"))
                .content(UTF_8)
                .contains("step 1 of 1300", "open this file in a web browser");
    }

    @Test
    void handoutHasEveryStepWithinSizeLimitWhenLessonIsBuiltIn() throws IOException {
        Path page = directory.resolve("page.html");
        List<String> sources = Stream.concat(
                        Stream.of("lecture"), LessonEntry.ALL.stream().map(lesson -> String.valueOf(lesson.number())))
                .toList();
        for (String source : sources) {
            assertThat(runExport(source, "page.html").err()).isEmpty();
            assertThat(Files.size(page)).as(source).isLessThan(1_500_000);
            assertThat(Pattern.compile("step (\\d+) of \\1</header>")
                            .matcher(Files.readString(page))
                            .find())
                    .as("the handout of %s has its last step", source)
                    .isTrue();
        }
    }

    @Test
    void exportReplacesOnlyGeneratedPagesWithoutForce() throws IOException {
        Path userFile = Files.writeString(directory.resolve("index.html"), "<!doctype html>\n<p>My own");
        String script = writeScript(32, 1);
        assertThat(runExport("1", "index.html").err()).contains("index.html is not a lesson page", "--force");
        assertThat(runExport("course", ".").status()).isEqualTo(2);
        assertThat(runExport("course", "index.html", "--force").err()).contains("needs a folder");
        assertThat(runExport(script, "demo.bloom").err()).contains("names a demo");
        assertThat(userFile).hasContent("<!doctype html>\n<p>My own");
        assertThat(directory.toFile().list()).containsExactlyInAnyOrder("index.html", "demo.bloom");
        assertThat(runExport(script, "index.html", "--force").status()).isZero();
        assertThat(runExport("1", "index.html").status()).isZero();
        assertThat(userFile).content(UTF_8).contains(LessonEntry.ALL.getFirst().title());
    }

    @Test
    void exportReportsCauseWhenInputIsInvalid() throws IOException {
        assertThat(runExport("0", "page.html").err()).contains("from 1 to " + LessonEntry.ALL.size());
        assertThat(runExport("99999999999999999999", "page.html").err()).contains("there is no lesson");
        assertThat(runExport("missing.bloom", "page.html").err()).contains("no such file");

        String invalidScript = writeScript(
                "\"bits\": 32, \"hashes\": 3, \"scheme\": \"strong\"",
                "{\"op\": \"say\", \"show\": {\"scene\": \"practice\", \"inputs\": {\"rate\": \"lots\"}}}");
        assertThat(runExport(invalidScript, "page.html").err()).contains("Step 1", "“lots” is not a rate");
        assertThat(directory.resolve("page.html")).doesNotExist();
    }

    @Test
    void exportReportsStepWhenSceneIsUnsupportedByFilter() throws IOException {
        Path script = Files.writeString(directory.resolve("demo.bloom"), """
                {"version": 3, "settings": {"bits": 32, "hashes": 3, "scheme": "classic"},
                 "steps": [{"op": "add", "word": "fig"}, {"op": "say", "show": {"scene": "close-up"}}]}""");

        assertThat(runExport(script.toString(), "page.html").err()).contains("Step 2", "no interactive figure");
        assertThat(directory.resolve("page.html")).doesNotExist();
    }
}
