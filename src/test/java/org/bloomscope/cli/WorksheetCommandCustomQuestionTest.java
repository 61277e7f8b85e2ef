package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.worksheet.Assignment;
import org.bloomscope.export.worksheet.LessonQuestions;
import org.bloomscope.export.worksheet.WorksheetFormat;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.playback.ExecutionHistory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Tests worksheets with custom questions, title and points, and the CSV answer key. */
class WorksheetCommandCustomQuestionTest {
    private static final String LESSON = """
            {"version": 3, "title": "Week 3", "settings": {"bits": 5, "hashes": 2, "scheme": "formula", "formulas": ["x mod 5", "(2x + 3) mod 5"]},
             "steps": [
              {"op": "add", "word": "9"},
              {"op": "add", "word": "11", "speaker": "PRIVATE", "question": {"text": "Which bits will 11 set?", "cells": [0, 1]}},
              {"op": "check", "word": "16", "ask": true, "note": "SPOILER", "note-after": true},
              {"op": "say", "note": "Let $\\\\frac{k}{m}$ be **small**.", "question": {"text": "Why is <b>{this}</b> = #1?"}},
              {"op": "say", "question": {"text": "Which formula?", "choices": ["=1+1", "%50% of a -> b", "00110"], "answer": "=1+1", "because": "REASON"}},
              {"op": "say", "question": {"text": "How much memory?", "answer": "1.2 MB", "within": 0.05}},
              {"op": "say", "question": {"text": "The chance?", "answer": "1 in 3", "within": 0}},
              {"op": "say", "question": {"text": "Fool it.", "goal": "fool"}},
              {"op": "configure", "settings": {"bits": 32, "hashes": 3, "scheme": "classic"}},
              {"op": "clear"},
              {"op": "add", "word": "apple"},
              {"op": "check", "word": "mango", "ask": true}]}""";

    @TempDir
    Path directory;

    private Path lesson = Path.of("");

    @BeforeEach
    void writeLesson() throws IOException {
        lesson = Files.writeString(directory.resolve("week.bloom"), LESSON);
    }

    private static CliResult runWorksheet(Object... options) {
        return CliResult.run(
                Stream.concat(Stream.of("worksheet"), Stream.of(options).map(String::valueOf))
                        .toArray(String[]::new));
    }

    private String writeAndReadFile(String option, String name, Object... extraArguments) throws IOException {
        CliResult result =
                runWorksheet(Stream.concat(Stream.of(option, directory.resolve(name)), Stream.of(extraArguments))
                        .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return Files.readString(directory.resolve(name));
    }

    @Test
    void worksheetRunsRightToLeftWhenQuestionIsHebrew() throws IOException {
        Files.writeString(lesson, """
                {"version": 3, "title": "שיעור 3", "settings": {"bits": 32, "hashes": 3, "scheme": "classic"}, "steps": [
                 {"op": "say", "question": {"text": "$k$ הוא מה?", "choices": ["ביטים.", "-1"], "answer": "ביטים."}},
                 {"op": "say", "question": {"text": "English?", "answer": "3"}}]}""");

        assertThat(writeAndReadFile("--out", "sheet.html", "--from", lesson))
                .contains("<h2 dir=\"rtl\">", "<ul class=\"options\" dir=\"rtl\">", "<bdi><span class=\"inline\">-1")
                .containsOnlyOnce("<p class=\"field\" dir=\"rtl\">")
                .containsOnlyOnce("<p class=\"field\">");
        assertThat(writeAndReadFile("--key", "key.html", "--from", lesson))
                .containsOnlyOnce("<p class=\"field\" dir=\"rtl\">");
        assertThat(writeAndReadFile("--out", "quiz.gift", "--from", lesson))
                .contains("<p dir\\=\"rtl\">", "dir\\=\"rtl\">ביטים.");
    }

    private static List<List<String>> parseCsv(String csv) {
        return CsvReader.builder().ofCsvRecord(csv.substring(1)).stream()
                .map(CsvRecord::getFields)
                .toList();
    }

    @Test
    void fromIncludesFilterStateAndAnswerForEachQuestion() throws IOException {
        JsonNode problems = runWorksheet("--from", lesson, "--json").parseJson().get("problems");
        assertThat(problems).hasSize(8);
        assertThat(problems.get(0).get("text").asString()).contains("5 bits", "x mod 5", "from cell 0: 0 1 0 0 1");
        assertThat(problems.get(0).get("answer").asString()).isEqualTo("0 and 1");
        assertThat(problems.get(1).get("text").asString()).contains("from cell 0: 1 1 0 0 1", "about “16”");
        assertThat(problems.get(1).get("answer").asString()).isEqualTo("Possibly");
        assertThat(problems.get(7).get("text").asString())
                .contains("32 bits", "“mango” give bit 30, bit 23 and bit 20");
    }

    @Test
    void fromAppendsQuestionsWithoutChangingGeneratedProblems() throws IOException {
        JsonNode generatedOnly =
                runWorksheet("--variants", 2, "--json").parseJson().get("problems");
        JsonNode combined = runWorksheet("--variants", 2, "--from", lesson, "--json")
                .parseJson()
                .get("problems");
        assertThat(combined).hasSize(32).containsAll(generatedOnly);
        assertThat(combined.get(8).get("type").asString()).isEqualTo("own");
    }

    @Test
    void worksheetShowsTitleAndPointsAndOmitsAnswersAndNotes() throws IOException {
        Object[] options = {"--from", lesson, "--title", "CS <4> & more", "--points", "1,1,2.5,1,1,1,1,1"};
        String html = writeAndReadFile("--out", "sheet.html", options);
        assertThat(html)
                .contains(
                        "<h1>CS &lt;4&gt; &amp; more</h1>",
                        "2.5 points",
                        "9.5 points",
                        "&lt;b&gt;",
                        "<mfrac>",
                        "<strong>small</strong>")
                .doesNotContain("PRIVATE", "SPOILER", "REASON", "1.2 MB", "One way");
        assertThat(html.split("class=\"writing-space\"", -1)).hasSize(3);
        assertThat(writeAndReadFile("--key", "key.html", options))
                .contains("SPOILER", "REASON", "1.2 MB", "One way is to check")
                .doesNotContain("PRIVATE");
    }

    @Test
    void giftWritesEachQuestionOnceWithMatchingType() throws IOException {
        List<String> blocks = List.of(writeAndReadFile(
                        "--out",
                        "quiz.gift",
                        "--from",
                        lesson,
                        "--count",
                        0,
                        "--variants",
                        3,
                        "--title",
                        "I/O",
                        "--points",
                        2)
                .split("\n\n", -1));
        assertThat(blocks).contains("$CATEGORY: I//O 0/01 Week 3 (2 points)");
        List<String> questions =
                blocks.stream().filter(block -> block.startsWith("::")).toList();
        assertThat(questions).hasSize(8);
        assertThat(questions.getFirst()).contains("0 1 0 0 1", "\n=0, 1\n", "\n=0 and 1\n");
        assertThat(questions.get(2)).contains("\\{this\\}", "\\= \\#1").endsWith("{\n}");
        assertThat(questions.get(3))
                .containsPattern("\n=<span[^\n]*>\\\\=1\\+1<")
                .doesNotContain("~%", "->");
        assertThat(questions.get(4)).contains("in MB", "{#\n=1.2:0.06\n");
        assertThat(questions.get(5)).contains("three digits", "=33.3333333333:0.16666");
        assertThat(questions.get(6)).contains("at step 8 of “Week 3”", "{\n####");
    }

    @Test
    void csvKeyHasRowPerVariantAndSpreadsheetSafeFields() throws IOException {
        String allTypes =
                ExerciseType.ALL.stream().map(ExerciseType::getTypeName).collect(Collectors.joining(","));
        Object[] options = {"--from", lesson, "--variants", 12, "--types", allTypes, "--count", ExerciseType.ALL.size()
        };
        String csv = writeAndReadFile("--key", "key.csv", options);
        List<List<String>> rows = parseCsv(csv);
        assertThat(csv).startsWith("\uFEFF\"Variant\",\"Problem 1a: Count the letters\"");
        assertThat(rows)
                .hasSize(13)
                .allMatch(row -> row.size() == rows.getFirst().size());
        assertThat(rows.get(12)).startsWith("12").contains("\"=1+1\"", "No set answer");
        assertThat(rows.stream().flatMap(List::stream))
                .allMatch(field -> field.matches("[1-9]\\d?|\".*|[^=+@-]*[a-z]{2}.*"));
        JsonNode firstAnswerBits = runWorksheet(
                        Stream.concat(Stream.of("--json"), Stream.of(options)).toArray())
                .parseJson()
                .at("/problems/0/answer/bits");
        char[] cells = "0000000000".toCharArray();
        firstAnswerBits.forEach(bit -> cells[bit.asInt()] = '1');
        assertThat(rows.get(1).get(1)).isEqualTo("\"" + new String(cells) + "\"");
    }

    @Test
    void csvKeyIsReplacedOnlyWhenUnmodified() throws IOException {
        Path key = directory.resolve("key.csv");
        writeAndReadFile("--key", "key.csv");
        Files.writeString(key, writeAndReadFile("--key", "key.csv", "--seed", 1) + "my marks\r\n");
        assertThat(runWorksheet("--out", directory.resolve("sheet.html"), "--key", key)
                        .err())
                .contains("has been edited since");
        assertThat(directory.resolve("sheet.html")).doesNotExist();
    }

    @Test
    void worksheetReportsCauseWhenInputIsInvalid() throws IOException {
        assertThat(runWorksheet("--points", "1,2").err()).contains("2 values of points for 8 problems");
        assertThat(runWorksheet("--points", "-1").err()).contains("not a number of points");
        assertThat(runWorksheet("--title", "x".repeat(121)).err()).contains("up to 120");
        Files.writeString(
                lesson,
                "{\"version\": 3, \"settings\": {\"bits\": 8, \"hashes\": 1, \"scheme\": \"classic\"}, \"steps\": []}");
        assertThat(runWorksheet("--from", lesson).err()).contains("no questions");
    }

    @Test
    void helpListsDefaultExerciseTypes() throws IOException {
        List<String> defaultTypes = runWorksheet("--json").parseJson().findValuesAsString("type");
        assertThat(runWorksheet("--help").out().replaceAll("-\\s+", "-").replaceAll("\\s+", " "))
                .contains("Default: " + TextUtils.formatList(defaultTypes) + ", and then eviction");
        assertThat(runWorksheet("--types", String.join(",", defaultTypes) + ",xor")
                        .err())
                .contains("no turn for “Xor the slots”");
    }

    @Test
    void worksheetRendersEveryBuiltInLesson() {
        for (LessonEntry entry : Course.getBuiltIn().lessons()) {
            Assignment assignment = new Assignment(
                    "",
                    List.of(),
                    new Worksheet(0, 0, 1, List.of()),
                    LessonQuestions.of(entry.title(), ExecutionHistory.of(entry.load()), Notation.DEFAULT),
                    Notation.DEFAULT);
            for (WorksheetFormat file : WorksheetFormat.values()) {
                assertThat(new String(file.render(assignment, assignment.generateVariants()), StandardCharsets.UTF_8))
                        .as("%s of %s", file, entry.title())
                        .doesNotContain("{{", "Optional[");
            }
        }
    }

    @Test
    void laterProblemOmitsHashesOfEarlierKey() throws IOException {
        for (String config :
                List.of("\"scheme\": \"classic\"", "\"scheme\": \"formula\", \"formulas\": [\"x mod 13\"]")) {
            Files.writeString(lesson, """
                    {"version": 3, "settings": {"bits": 13, "hashes": 1, %s}, "steps": [
                     {"op": "add", "word": "42", "question": {"text": "Which bit?", "cells": [3]}},
                     {"op": "say", "question": {"text": "How many are set?", "answer": "1", "within": 0}}]}""".formatted(config));

            assertThat(writeAndReadFile("--out", "sheet.html", "--from", lesson, "--force"))
                    .contains("The last step was to add")
                    .doesNotContain("The hashes of");
        }
    }
}
