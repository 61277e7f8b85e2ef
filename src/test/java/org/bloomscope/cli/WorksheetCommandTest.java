package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.view.messages.exercise.ProblemText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class WorksheetCommandTest {
    @TempDir
    Path directory;

    private static CliResult runWorksheet(Object... options) {
        return CliResult.run(
                Stream.concat(Stream.of("worksheet"), Stream.of(options).map(String::valueOf))
                        .toArray(String[]::new));
    }

    private static JsonNode generateProblems(Object... options) throws IOException {
        return runWorksheet(
                        Stream.concat(Stream.of("--json"), Stream.of(options)).toArray())
                .parseJson()
                .get("problems");
    }

    private static void assertRejected(String expectedMessage, Object... options) {
        CliResult result = runWorksheet(options);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(expectedMessage).hasLineCount(1);
    }

    @Test
    void jsonContainsInputsThatDetermineEachAnswer() throws IOException {
        JsonNode problems = generateProblems("--types", "bits, Rate,size", "--count", 30, "--seed", 5);
        assertThat(problems).hasSize(30);
        for (int index = 0; index < 30; index += 3) {
            JsonNode bits = problems.get(index).get("given");
            Set<Integer> expectedBits = new TreeSet<>();
            bits.get("add")
                    .forEach(key -> bits.get("coefficients")
                            .forEach(pair -> expectedBits.add((pair.get(0).asInt() * key.asInt()
                                            + pair.get(1).asInt())
                                    % bits.get("bits").asInt())));
            assertThat(problems.get(index).get("answer")).map(JsonNode::asInt).containsExactlyElementsOf(expectedBits);

            JsonNode rate = problems.get(index + 1).get("given");
            double k = rate.get("hashes").asDouble();
            assertThat(problems.get(index + 1).get("answer").asDouble())
                    .isCloseTo(
                            Math.pow(
                                    1
                                            - Math.exp(-k
                                                    * rate.get("items").asInt()
                                                    / rate.get("bits").asInt()),
                                    k),
                            within(1e-12));

            JsonNode size = problems.get(index + 2);
            double n = size.at("/given/items").asDouble();
            double m = Math.ceil(-n * Math.log(size.at("/given/rate").asDouble()) / Math.pow(Math.log(2), 2));
            assertThat(size.get("type").asString()).isEqualTo("size");
            assertThat(size.get("answer").toString())
                    .isEqualTo("{\"bits\":" + (int) m + ",\"hashes\":" + Math.round(m / n * Math.log(2)) + "}");
        }
    }

    @Test
    void seedIsDeterministicAndAdjacentVariantsDiffer() throws IOException {
        JsonNode allProblems = generateProblems("--seed", 9, "--variants", 60);
        assertThat(allProblems)
                .startsWith(Stream.iterate(0, index -> index + 1)
                        .limit(16)
                        .map(generateProblems("--seed", 9, "--variants", 2)::get)
                        .toArray(JsonNode[]::new));
        assertThat(generateProblems("--seed", 10).get(0)).isNotEqualTo(allProblems.get(0));
        for (int index = 0; index < allProblems.size(); index++) {
            for (int otherIndex = index + 8;
                    otherIndex < Math.min(allProblems.size(), index + 8 * 21);
                    otherIndex += 8) {
                assertThat(allProblems.get(index).get("text"))
                        .isNotEqualTo(allProblems.get(otherIndex).get("text"));
            }
        }
    }

    @Test
    void worksheetHasNoDuplicatesAtMaxCount() throws IOException {
        for (ExerciseType type : ExerciseType.ALL) {
            List<String> texts = generateProblems("--types", type.getTypeName(), "--count", 40)
                    .findValuesAsString("text");
            assertThat(texts).hasSize(40).doesNotHaveDuplicates();
        }
    }

    /** After headings and markup are removed, each section contains only the numbers in its problem text. */
    @Test
    void worksheetHtmlContainsNoAnswers() throws IOException {
        Path worksheetFile = directory.resolve("sheet.html");
        Path key = directory.resolve("key.html");
        JsonNode problems = generateProblems(
                "--seed",
                987654,
                "--count",
                ExerciseType.ALL.size(),
                "--types",
                ExerciseType.ALL.stream().map(ExerciseType::getTypeName).collect(Collectors.joining(",")),
                "--out",
                worksheetFile,
                "--key",
                key);
        String source = Files.readString(worksheetFile);
        assertThat(source).doesNotContain("987654", "<!--", "<script", "<strong", "<ol");
        String[] sections = source.split("<section>", -1);
        for (int index = 0; index < problems.size(); index++) {
            String sectionText = sections[index + 1]
                    .replaceAll("<h2>.*</h2>|<th[^>]*>[^<]*</th>|</?\\w+( class=\"[a-z]+\")?>", " ")
                    .replace("&#x3D;", "=");
            assertThat(extractNumbers(sectionText))
                    .isSubsetOf(extractNumbers(problems.get(index).get("text").asString()));
        }
        assertThat(Files.readString(key))
                .contains(
                        "Seed 987654",
                        NumberFormats.formatRate(problems.get(ExerciseType.ALL.indexOf(ExerciseType.RATE))
                                .get("answer")
                                .asDouble()));
    }

    private static List<String> extractNumbers(String text) {
        return Pattern.compile("\\d+")
                .matcher(text)
                .results()
                .map(match -> match.group())
                .toList();
    }

    @Test
    void giftAcceptsCorrectNumbersAndEscapesSyntax() throws IOException {
        Path file = directory.resolve("quiz.gift");
        JsonNode problems = generateProblems("--types", "rate,bits", "--count", 2, "--variants", 20, "--out", file);
        List<String> blocks = List.of(Files.readString(file).split("\n\n", -1));
        assertThat(blocks).filteredOn(block -> block.startsWith("$CATEGORY: ")).hasSize(2);
        List<String> questions =
                blocks.stream().filter(block -> block.startsWith("::")).toList();
        assertThat(questions)
                .hasSize(40)
                .allSatisfy(
                        question -> assertThat(question.replaceAll("\\\\.", ""))
                                .matches(
                                        "::[^:]+::\\[html][^~=#{}:]+\\{#?\n(=[^~=#{}:\n]+(:0)?(#[^~=#{}:\n]+)?\n)+####[^~=#{}:]+\n}"));
        for (int variant = 0; variant < 20; variant++) {
            Matcher range = Pattern.compile("\\{#\n=[\\d.]+:0\n=([\\d.]+)\\.\\.([\\d.]+)\n")
                    .matcher(questions.get(variant));
            assertThat(range.find()).isTrue();
            assertThat(100 * problems.get(2 * variant).get("answer").asDouble())
                    .isBetween(Double.valueOf(range.group(1)), Double.valueOf(range.group(2)));
            JsonNode bits = problems.get(2 * variant + 1);
            char[] cells = "0".repeat(bits.at("/given/bits").asInt()).toCharArray();
            bits.get("answer").forEach(bit -> cells[bit.asInt()] = '1');
            assertThat(questions.get(20 + variant)).contains("{\n=" + new String(cells) + "\n");
        }
    }

    @Test
    void worksheetReplacesOnlyFileOfSameFormat() throws IOException {
        Path worksheetFile = directory.resolve("sheet.html");
        Path key = directory.resolve("key.html");
        Path userFile = Files.writeString(directory.resolve("index.html"), "<p>My course</p>");
        assertRejected("index.html is not an answer key", "--out", worksheetFile, "--key", userFile);
        assertThat(worksheetFile).doesNotExist();
        assertThat(userFile).hasContent("<p>My course</p>");
        for (int iteration = 0; iteration < 2; iteration++) {
            assertThat(runWorksheet("--out", worksheetFile, "--key", key).status())
                    .isZero();
            assertThat(runWorksheet("--out", directory.resolve("quiz.GIFT")).status())
                    .isZero();
        }
        assertRejected("sheet.html is not an answer key", "--key", worksheetFile);
        assertRejected("the same file", "--force", "--out", worksheetFile, "--key", directory.resolve("./sheet.html"));
        assertThat(runWorksheet("--out", userFile, "--force").status()).isZero();
        assertThat(userFile).hasSameTextualContentAs(worksheetFile);
    }

    @Test
    void worksheetRejectsInvalidOptions() {
        assertRejected("from 1 to 500", "--variants", 501);
        assertRejected("from 1 to 40", "--count", 0);
        assertRejected("Use one of: letters, read, bits, answer", "--types", "bytes");
        assertRejected("ends in .html, or in .gift", "--out", directory.resolve("lesson.bloom"));
        assertRejected("Cannot save", "--out", directory.resolve("missing/sheet.html"));
    }

    @Test
    void solutionHasNoteOnEveryStep() {
        for (ExerciseType type : ExerciseType.ALL) {
            for (int seed = 0; seed < 30; seed++) {
                Problem problem = type.generateProblem(seed);
                DemoScript annotatedScript = ProblemText.createAnnotatedSolution(problem, Notation.DEFAULT);
                assertThat(annotatedScript.definitions()).allMatch(StepDefinition::isAnnotated);
                assertThat(annotatedScript.definitions().stream().map(StepDefinition::command))
                        .startsWith(problem.createSolution().definitions().stream()
                                .map(StepDefinition::command)
                                .toArray(Command[]::new));
                assertThat(ProblemText.of(problem, Notation.DEFAULT).prompts()).hasSameSizeAs(problem.createFields());
            }
        }
    }
}
