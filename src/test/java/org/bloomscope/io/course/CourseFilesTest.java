package org.bloomscope.io.course;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.bloomscope.common.platform.OperatingSystem;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CourseFilesTest {
    private static final String LESSON = """
            {"version": 2, "settings": {"bits": 32, "hashes": 3, "scheme": "classic"}, "steps": [
              {"op": "add", "word": "$m$", "note": "From $5 a m: $e^{-kn/m} \\\\pmod m$",
               "question": {"text": "Is it $m/n$?", "choices": ["$m$", "$n$"], "answer": "$m$"}}]}
            """;
    private static final Notation SWAPPED = new Notation("nmkε");

    @TempDir
    Path parent;

    @Test
    void copyKeepsLessonsAndHasDistinctProgressKey() {
        Course copy = CourseDirectory.copy(Course.getBuiltIn(), new UUID(0, 1), "Données 101", parent)
                .read();

        assertThat(copy.source().getPath()).contains(parent.resolve("donnees-101"));
        assertThat(copy.lessons().stream().map(LessonEntry::load))
                .isEqualTo(LessonEntry.ALL.stream().map(LessonEntry::load).toList());
        assertThat(copy.getProgressKey())
                .isNotIn(
                        Course.getBuiltIn().getProgressKey(),
                        CourseDirectory.copy(copy, new UUID(0, 2), "Données 101", parent)
                                .read()
                                .getProgressKey())
                .isEqualTo(copy.withTitleAndSymbols("Renamed", SWAPPED).getProgressKey());
    }

    @Test
    void editMatchesListModelForRandomEdits() throws IOException {
        CourseDirectory directory = new CourseDirectory(createCourseDirectory("{\"file\": \"a.bloom\"}"));
        List<String> model = new ArrayList<>(List.of("a"));
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            int from = random.nextInt(model.size());
            int to = random.nextInt(model.size());
            LessonEntry lesson = directory.read().lessons().get(from);
            if (round % 3 == 0) {
                directory.addBlankLesson("Lesson " + round);
                model.add("Lesson " + round);
            } else if (round % 7 == 0) {
                directory.edit(course -> course.withLessonRemoved(lesson));
                model.remove(from);
                assertThat(directory.resolveFile(lesson.file())).exists();
            } else {
                directory.edit(course -> course.withLessonMoved(lesson, to));
                model.add(to, model.remove(from));
            }
            assertThat(directory.read().lessons().stream().map(entry -> entry.number() + entry.title()))
                    .isEqualTo(IntStream.range(0, model.size())
                            .mapToObj(index -> (index + 1) + model.get(index))
                            .toList());
        }
    }

    @Test
    void addLessonCopiesExternalFileWithoutOverwriting() throws IOException {
        CourseDirectory directory = new CourseDirectory(createCourseDirectory("{\"file\": \"a.bloom\"}"));

        Course course = directory.addLesson(Files.writeString(parent.resolve("a.bloom"), LESSON));

        assertThat(course.lessons()).extracting(LessonEntry::file).containsExactly("a.bloom", "a-2.bloom");
        assertThatThrownBy(() -> directory.addLesson(directory.resolveFile("a.bloom")))
                .hasMessageContaining("in the course twice");
    }

    @Test
    void openNumbersLessonsSequentiallyAndResolvesOldNumbers() throws IOException {
        Course course = CourseFiles.open(createCourseDirectory(
                        "{\"number\": 4, \"file\": \"a.bloom\", \"old-numbers\": [9]}, {\"file\": \".\\\\week 1\\\\b.bloom\"},")
                .resolve("course.json"));

        assertThat(course.findLessonByNumber(9))
                .isEqualTo(course.findLessonByNumber(4))
                .isPresent();
        assertThat(course.findLessonByNumber(5).orElseThrow().name()).isEqualTo("week-1-b");
    }

    @Test
    void loadMapsOnlyFormulaSymbolsWhenNotationDiffers() throws IOException {
        CourseDirectory directory = new CourseDirectory(
                createCourseDirectory("{\"file\": \"a.bloom\", \"written-in\": {}}, {\"file\": \"week 1/b.bloom\"}"));
        Course course = directory.edit(previous -> previous.withTitleAndSymbols("T", SWAPPED));
        DemoScript renamed = course.lessons().getFirst().load();
        DemoScript asWritten = course.lessons().get(1).load();

        assertThat(renamed.getDefinition(1).note()).contains("5 a m: $e^{-km/n} \\pmod n$");
        assertThat(renamed.getDefinition(1).command()).isEqualTo(new Command.Add("$m$"));
        assertThat(asWritten.getDefinition(1).note()).contains("$e^{-kn/m} \\pmod m$");

        assertThat(directory.resolveFile("a.bloom")).hasContent(LESSON);
        assertThat(directory
                        .edit(previous -> previous.withTitleAndSymbols("T", Notation.DEFAULT))
                        .lessons()
                        .getFirst()
                        .load()
                        .definitions())
                .isEqualTo(asWritten.definitions());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"file": "../secret.bloom"}                 | outside the course
            {"file": "week 1/../../secret.bloom"}       | outside the course
            {"file": "..\\\\secret.bloom"}              | outside the course
            {"file": "/secret.bloom"}                   | outside the course
            {"file": "C:secret.bloom"}                  | outside the course
            {"file": "course.json"}                     | not the name of a .bloom file
            {"file": "gone.bloom"}                      | no such file
            {"file": "a.bloom"}, {"file": "A.bloom"}    | too much alike
            {"file": "a.bloom", "id": "../x"}           | letters, digits and hyphens
            {"file": "a.bloom", "id": "x"}, {"file": "week 1/b.bloom", "id": "X"} | both have the id
            {"file": "a.bloom", "minuets": 3}           | Entry 1: “minuets” is not a key
            {"file": "a.bloom", "exercise": "sums"}     | not a type of exercise
            {"file": "a.bloom", "old-numbers": [1]}     | Two lessons have the number 1
            {"file": "a.bloom", "written-in": {"bits": "n"}} | both the bits and the keys
            ''                                          | 1 to 100 lessons
            """)
    void openReportsCauseWhenIndexIsInvalid(String lessons, String expectedCause) throws IOException {
        Files.writeString(parent.resolve("secret.bloom"), LESSON);
        Path directory = createCourseDirectory(lessons);

        assertThatThrownBy(() -> CourseFiles.open(directory))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(expectedCause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"link.bloom", "up/secret.bloom"})
    void openThrowsWhenSymlinkLeavesDirectory(String file) throws IOException {
        Assumptions.assumeTrue(
                OperatingSystem.CURRENT != OperatingSystem.WINDOWS, "Making a link there takes a privilege.");
        Path directory = createCourseDirectory("{\"file\": \"" + file + "\"}");
        Files.createSymbolicLink(
                directory.resolve("link.bloom"), Files.writeString(parent.resolve("secret.bloom"), LESSON));
        Files.createSymbolicLink(directory.resolve("up"), parent);

        assertThatThrownBy(() -> CourseFiles.open(directory)).hasMessageContaining("outside the course");
    }

    /** Covers the entry names that Linux, Windows Explorer, PowerShell and macOS write. */
    @ParameterizedTest
    @CsvSource({
        "'', UTF-8, Übung.bloom",
        "kurs/, IBM437, übung.bloom",
        "kurs\\, UTF-8, Übung.bloom",
        "kurs/, ISO-8859-1, U\u00cc\u0088bung.bloom",
        "U\u00cc\u0088bung/, ISO-8859-1, U\u00cc\u0088bung.bloom"
    })
    void openReadsZipFromAnyArchiver(String root, String charset, String entry) throws IOException {
        byte[] index = "{\"title\": \"Kurs\",\r\n\"lessons\": [{\"file\": \"Übung.bloom\"}]}".getBytes(UTF_16);
        Path zip = createZip(
                charset,
                Map.of(
                        root + "course.json",
                        index,
                        root + entry,
                        LESSON.getBytes(UTF_8),
                        "__MACOSX/._course.json",
                        new byte[1],
                        "../stray.bloom",
                        new byte[1]));

        assertThat(CourseFiles.open(zip).lessons().getFirst().load().title()).isEqualTo("Übung");
        assertThat(parent.toFile().list()).containsExactly("course.zip");
    }

    @Test
    void openThrowsWhenZipIsInvalidOrTooLarge() throws IOException {
        assertThatThrownBy(() -> CourseFiles.open(createZip("UTF-8", Map.of("a.txt", new byte[1]))))
                .hasMessageContaining("has no course.json");
        assertThatThrownBy(() -> CourseFiles.open(createZip("UTF-8", Map.of("course.json", new byte[2_000_000]))))
                .hasMessageContaining("limit of 1 MB");
        assertThatThrownBy(() -> CourseFiles.open(Files.writeString(parent.resolve("text.zip"), "text")))
                .hasMessageContaining("not a zip");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quiz.bloom", "Quiz.bloom"})
    void openReadsExactEntryWhenZipHasNamesDifferingInCase(String file) throws IOException {
        Path zip = createZip(
                "UTF-8",
                Map.of(
                        "course.json", createIndex(file),
                        "quiz.bloom", LESSON.replace("From", "quiz.bloom").getBytes(UTF_8),
                        "Quiz.bloom", LESSON.replace("From", "Quiz.bloom").getBytes(UTF_8)));

        assertThat(CourseFiles.open(zip)
                        .lessons()
                        .getFirst()
                        .load()
                        .getDefinition(1)
                        .note())
                .startsWith(file);
    }

    @Test
    void openNamesBothEntriesWhenNeitherMatchesExactly() throws IOException {
        byte[] lesson = LESSON.getBytes(UTF_8);
        Path zip = createZip(
                "UTF-8", Map.of("course.json", createIndex("QUIZ.bloom"), "quiz.bloom", lesson, "Quiz.bloom", lesson));

        assertThatThrownBy(() -> CourseFiles.open(zip)).hasMessageContainingAll("“quiz.bloom”", "“Quiz.bloom”");
    }

    @ParameterizedTest
    @CsvSource({"IBM850, lição.bloom, legacy encoding", "UTF-8, ação.bloom, no such file"})
    void openBlamesEncodingOnlyWhenZipNamesAreNotUtf8(String charset, String entry, String expectedCause)
            throws IOException {
        Path zip = createZip(charset, Map.of("course.json", createIndex("lição.bloom"), entry, LESSON.getBytes(UTF_8)));

        assertThatThrownBy(() -> CourseFiles.open(zip)).hasMessageContaining(expectedCause);
    }

    @ParameterizedTest
    @CsvSource({"भाग.bloom, भोग.bloom", "ดี.bloom, ดู.bloom", "c+.bloom, c++.bloom", "a b.bloom, a-b.bloom"})
    void openGivesOrderIndependentNamesWhenPathsDifferOnlyInMarksOrPunctuation(String first, String second)
            throws IOException {
        byte[] lesson = LESSON.getBytes(UTF_8);
        List<List<String>> names = new ArrayList<>();
        for (byte[] index : List.of(createIndex(first, second), createIndex(second, first))) {
            Course course =
                    CourseFiles.open(createZip("UTF-8", Map.of("course.json", index, first, lesson, second, lesson)));
            names.add(course.lessons().stream().map(LessonEntry::name).toList());
        }

        assertThat(names.getFirst())
                .doesNotHaveDuplicates()
                .isEqualTo(names.getLast().reversed());
    }

    @Test
    void openKeepsReleasedNameWhenPathWithMarksIsUnique() throws IOException {
        Path zip = createZip(
                "UTF-8", Map.of("course.json", createIndex("भाग.bloom"), "भाग.bloom", LESSON.getBytes(UTF_8)));

        assertThat(CourseFiles.open(zip).lessons().getFirst().name()).isEqualTo("भ-ग");
    }

    @Test
    void addKeepsExistingNameWhenNewFileHasSameDefaultName() throws IOException {
        CourseDirectory directory = new CourseDirectory(createCourseDirectory("{\"file\": \"week 1/b.bloom\"}"));
        directory.addLesson(Files.writeString(directory.directory().resolve("week-1-b.bloom"), LESSON));
        List<LessonEntry> lessons = directory.read().lessons();
        directory.edit(course -> course.withLessonRemoved(lessons.getFirst()));

        assertThat(lessons.getFirst().name()).isEqualTo("week-1-b");
        assertThat(directory.read().lessons().getFirst().name())
                .isEqualTo(lessons.getLast().name())
                .isNotEqualTo("week-1-b");
    }

    private static byte[] createIndex(String... files) {
        return Stream.of(files)
                .map(file -> "{\"file\": \"" + file + "\"}")
                .collect(Collectors.joining(", ", "{\"title\": \"T\", \"lessons\": [", "]}"))
                .getBytes(UTF_8);
    }

    private Path createCourseDirectory(String lessons) throws IOException {
        Path directory = parent.resolve("course");
        Files.writeString(Files.createDirectories(directory.resolve("week 1")).resolve("b.bloom"), LESSON);
        Files.writeString(directory.resolve("a.bloom"), LESSON);
        Files.writeString(directory.resolve("course.json"), "{\"title\": \"T\", \"lessons\": [" + lessons + "]}");
        return directory;
    }

    private Path createZip(String charset, Map<String, byte[]> entries) throws IOException {
        Path zip = parent.resolve("course.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), Charset.forName(charset))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return zip;
    }

    @Test
    void getDefaultExercisesOmitsExerciseOfRemovedLesson() {
        Course fullCourse = Course.getBuiltIn();
        Course shorter = new Course(
                "",
                "Ours",
                fullCourse.symbols(),
                fullCourse.lessons().stream()
                        .filter(lesson -> !lesson.exercise().equals("eviction"))
                        .toList(),
                fullCourse.source());

        assertThat(fullCourse.getDefaultExercises()).isEqualTo(ExerciseType.DEFAULT_TYPES);
        assertThat(shorter.getDefaultExercises())
                .isEqualTo(ExerciseType.DEFAULT_TYPES.stream()
                        .filter(type -> !type.getTypeName().equals("eviction"))
                        .toList())
                .hasSizeLessThan(ExerciseType.DEFAULT_TYPES.size());
    }
}
