package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.xpath.XPathFactory;
import org.bloomscope.export.site.ScormZipWriter;
import org.bloomscope.web.NpmPackages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

public class ExportCommandScormTest {
    public static final String QUIZ = """
            {"version": 3, "title": "Q & <A>", "settings": {"bits": 32, "hashes": 3, "scheme": "strong"}, "steps": [
              {"op": "say", "speaker": "PRIVATE", "question": {"text": "Pick A.", "choices": ["A", "B", "C"], "answer": "A"}},
              {"op": "say", "question": {"text": "Pick B.", "choices": ["A", "B", "C"], "answer": "B"}}]}""";

    @TempDir
    Path directory;

    /** Creates a custom course with two quizzes in {@code parent}, and returns its directory. */
    public static Path createCourse(Path parent) throws IOException {
        Path course = Files.createDirectory(parent.resolve("mine"));
        Files.writeString(course.resolve("one.bloom"), QUIZ);
        Files.writeString(course.resolve("two.bloom"), QUIZ);
        Files.writeString(course.resolve("course.json"), """
                {"title": "My course", "lessons": [{"file": "one.bloom"}, {"file": "two.bloom"}]}""");
        return course;
    }

    public static CliResult runExport(Object source, Path out, String... extraArguments) {
        return CliResult.run(Stream.concat(
                        Stream.of("export", source.toString(), "--out", out.toString()), Stream.of(extraArguments))
                .toArray(String[]::new));
    }

    private static String readEntry(Path zip, String name) throws IOException {
        try (ZipFile file = new ZipFile(zip.toFile())) {
            assertThat(file.stream().map(ZipEntry::getName)).containsExactly("imsmanifest.xml", "index.html");
            return new String(file.getInputStream(file.getEntry(name)).readAllBytes(), UTF_8);
        }
    }

    @Test
    void manifestIsValidForAnyTitle() throws Exception {
        for (String title : List.of("Q & <A> \"1\"", "a\u0001b\uFFFEc\uD800", "😀".repeat(300))) {
            Path zip = Files.write(directory.resolve("a.zip"), ScormZipWriter.toBytes(title, new byte[0]));
            byte[] manifest = readEntry(zip, "imsmanifest.xml").getBytes(UTF_8);
            // SCORM 1.2's schema for xml:base is not well-formed, so the W3C schema is loaded first to replace it.
            SchemaFactory.newDefaultInstance()
                    .newSchema(Stream.of(
                                    "scorm20043rdedition/xml.xsd",
                                    "scorm12edition/imscp_rootv1p1p2.xsd",
                                    "scorm12edition/adlcp_rootv1p2.xsd")
                            .map(name -> new StreamSource(
                                    NpmPackages.getSchemaFile(name).toFile()))
                            .toArray(Source[]::new))
                    .newValidator()
                    .validate(new StreamSource(new ByteArrayInputStream(manifest)));

            // Check the constraints that the schemas cannot express.
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(manifest));
            for (String rule : List.of(
                    "//metadata/schema = 'ADL SCORM' and //metadata/schemaversion = '1.2'",
                    "//organizations/@default = //organization/@identifier",
                    "count(//item) = 1 and //item/@identifierref = //resource/@identifier",
                    "//resource/@type = 'webcontent' and //resource/@*[contains(name(), 'scormtype')] = 'sco'",
                    "//resource/@href = 'index.html' and //file/@href = 'index.html'")) {
                assertThat(XPathFactory.newDefaultInstance().newXPath().evaluate(rule, document))
                        .as(rule)
                        .isEqualTo("true");
            }
        }
    }

    @Test
    void exportIsDeterministicAndOmitsSpeakerNotes() throws IOException {
        Path quiz = Files.writeString(directory.resolve("quiz.bloom"), QUIZ);
        assertThat(runExport(quiz, directory.resolve("a.zip")).err()).isEmpty();
        runExport(quiz, directory.resolve("b.ZIP"));

        assertThat(directory.resolve("a.zip")).hasSameBinaryContentAs(directory.resolve("b.ZIP"));
        assertThat(readEntry(directory.resolve("a.zip"), "imsmanifest.xml"))
                .contains("<title>Q &amp; &lt;A&gt;</title>");
        assertThat(readEntry(directory.resolve("a.zip"), "index.html"))
                .contains("Pick A.")
                .doesNotContain("PRIVATE");
    }

    @Test
    void exportReplacesOnlyGeneratedPackageWithoutForce() throws IOException {
        Path zip = Files.writeString(directory.resolve("set.zip"), "mine");
        assertThat(runExport("exercises", zip).err()).contains("set.zip is not a SCORM package", "--force");
        assertThat(zip).hasContent("mine");

        assertThat(runExport("exercises", zip, "--force").status()).isZero();
        assertThat(runExport(createCourse(directory), zip).err()).isEmpty();
        assertThat(readEntry(zip, "imsmanifest.xml")).contains("<title>My course</title>");
    }

    @Test
    void exportReportsCauseWhenInputIsInvalid() {
        Path zip = directory.resolve("set.zip");
        assertThat(runExport("exercises", zip, "--count", "41").err()).contains("40");
        assertThat(runExport("exercises", zip, "--count", "0").err()).contains("at least one problem");
        assertThat(runExport("exercises", zip, "--types", "bitz").err()).contains("bitz");
        assertThat(runExport("exercises", directory.resolve("set.html")).err()).contains(".zip");
        assertThat(runExport("1", zip, "--count", "3").err()).contains("export exercises");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void exportWarnsWhenExerciseTypeIsOmitted() {
        assertThat(runExport("exercises", directory.resolve("set.zip"), "--types", "bits,rate", "--count", "1")
                        .err())
                .contains("no turn for “Calculate the rate”");
    }
}
