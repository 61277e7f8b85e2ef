package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Tests initial arrays, set operations and counter bounds, on the command line and through a saved file. */
class RunCommandArrayTest {
    @TempDir
    Path directory;

    private String writeWordList(String... words) throws IOException {
        return Files.write(directory.resolve("list.txt"), List.of(words)).toString();
    }

    @Test
    void cellsOptionSetsSizeAndIsSaved() throws IOException {
        String file = directory.resolve("given.bloom").toString();
        JsonNode result = CliResult.run(
                        "run",
                        "--cells",
                        "11001",
                        "--hash",
                        "x mod 5",
                        "--hash",
                        "(2x + 3) mod 5",
                        "--save",
                        file,
                        "--json",
                        "check",
                        "16",
                        "check",
                        "7")
                .parseJson();
        assertThat(result.get("bits").asInt()).isEqualTo(5);
        assertThat(result.findValuesAsString("outcome")).containsExactly("unknown", "true-negative");
        assertThat(CliResult.run("run", "--open", file, "--json", "check", "16")
                        .parseJson()
                        .findValuesAsString("outcome"))
                .containsExactly("unknown");
        assertThat(CliResult.run("run", "--open", file, "--bits", "6").out()).contains("The given array was left out");
    }

    @Test
    void saveKeepsCustomCuckooFormulas() throws IOException {
        String file = directory.resolve("cuckoo.bloom").toString();
        CliResult.run(
                        "run",
                        "--kind",
                        "cuckoo",
                        "--slots",
                        "1",
                        "--cells",
                        "90000000",
                        "--hash",
                        "(x mod 15) + 1",
                        "--hash",
                        "x mod 8",
                        "--hash",
                        "3 h1 mod 8",
                        "--save",
                        file,
                        "--json",
                        "add",
                        "21")
                .parseJson();
        JsonNode result = CliResult.run("run", "--open", file, "--json", "add", "29", "check", "8", "check", "21")
                .parseJson();
        assertThat(result.get("cells")).hasToString("[15,0,0,9,0,7,0,0]");
        assertThat(result.findValuesAsString("outcome")).containsExactly("unknown", "true-positive");
    }

    @Test
    void runFailsWhenArrayDoesNotMatchConfig() {
        assertThat(CliResult.run("run", "--cells", "0110", "--bits", "8").err()).contains("4 cells", "8 bits");
        assertThat(CliResult.run("run", "--cells", "0110", "--kind", "xor").err())
                .contains("cannot start from a given array");
        assertThat(CliResult.run("run", "--cells", "0120").status()).isEqualTo(2);
    }

    @Test
    void intersectPrintsAlignedRowsAndResumesAfterSave() throws IOException {
        String file = directory.resolve("both.bloom").toString();
        assertThat(CliResult.run(
                                "run",
                                "--save",
                                file,
                                "add",
                                "apple",
                                "add",
                                "banana",
                                "intersect-file",
                                writeWordList("peach", "horse"))
                        .out())
                .contains(
                        "      00000011 00000000 00001001 10000010",
                        "  AND 00000011 00010000 00000001 00000000",
                        "    = 00000011 00000000 00000001 00000000");
        JsonNode steps = CliResult.run(
                        "run",
                        "--open",
                        file,
                        "--json",
                        "check",
                        "horse",
                        "intersect-file",
                        writeWordList("horse", "apple"))
                .parseJson()
                .get("steps");
        assertThat(steps.at("/0/outcome").asString()).isEqualTo("false-positive");
        assertThat(steps.at("/1/op").asString()).isEqualTo("intersect");
        assertThat(steps.at("/1/stray")).hasToString("[6,7,23]");
    }

    @Test
    void unionCountsCommonKeyTwiceInCountingFilter() throws IOException {
        JsonNode steps = CliResult.run(
                        "run",
                        "--kind",
                        "counting",
                        "--json",
                        "add",
                        "apple",
                        "union-file",
                        writeWordList("apple", "cherry"),
                        "check",
                        "apple",
                        "check",
                        "kiwi",
                        "remove",
                        "mango",
                        "check",
                        "apple")
                .parseJson()
                .get("steps");
        assertThat(steps.at("/1/exact").asBoolean()).isTrue();
        assertThat(steps.at("/2/atMost")).hasToString("2");
        assertThat(steps.at("/3/atMost")).hasToString("0");
        assertThat(steps.get(5).has("atMost")).isFalse();
    }

    @Test
    void errorStepNumberExcludesInitialArray() {
        assertThat(CliResult.run("run", "--cells", "0120", "check", "1").err())
                .contains("--cells: Cell 2")
                .doesNotContain("Step");
        assertThat(CliResult.run("run", "--cells", "0110", "--hash", "x", "add", "3", "add", "cat")
                        .err())
                .contains("Step 2: “cat”");
    }
}
