package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Tests the cuckoo, scalable and xor filter kinds through the command line. */
class RunCommandKindTest {
    @TempDir
    Path directory;

    static Stream<List<String>> readTestVectors() throws IOException {
        return Files.readAllLines(Path.of("docs/reference/kinds.md")).stream()
                .filter(line -> line.matches("\\| \\w+ \\| `--.*"))
                .map(line -> List.of(line.replace("`", "").substring(2).split(" \\| ?", -1)));
    }

    @ParameterizedTest
    @MethodSource("readTestVectors")
    void runMatchesDocumentedTestVectors(List<String> row) throws Exception {
        String addArguments = IntStream.rangeClosed(1, Integer.parseInt(row.get(2)))
                .mapToObj(key -> " add " + key)
                .collect(Collectors.joining());
        List<Integer> cells = new ArrayList<>();
        runForJson("--kind " + row.getFirst() + " " + row.get(1) + addArguments)
                .get("cells")
                .forEach(cell -> cells.add(cell.asInt()));
        String decimal = cells.stream().map(String::valueOf).collect(Collectors.joining(" "));
        assertThat(
                        cells.size() < 100
                                ? cells.stream().map(Integer::toHexString).collect(Collectors.joining())
                                : HexFormat.of()
                                        .formatHex(
                                                MessageDigest.getInstance("SHA-256")
                                                        .digest(decimal.getBytes(UTF_8)),
                                                0,
                                                8))
                .isEqualTo(row.get(3));
    }

    @ParameterizedTest
    @CsvSource({
        "cuckoo, 40, 14",
        "cuckoo --buckets 1024 --slots 4 --fingerprint 12, 5000, 3900",
        "scalable, 300, 210",
        "xor, 4000, 3303"
    })
    void keyIsMemberOnlyWhenAddSucceeded(String kind, int keyCount, int minAddedCount) throws Exception {
        JsonNode result = runForJson("--kind " + kind + " add-range 1.." + keyCount + " check-range 1.." + keyCount);
        JsonNode steps = result.get("steps");
        int addedCount = 0;
        for (int key = 0; key < keyCount; key++) {
            boolean wasAdded = steps.get(key).get("added").asBoolean();
            addedCount += wasAdded ? 1 : 0;
            assertThat(steps.get(keyCount + key).get("outcome").asString())
                    .isIn(wasAdded ? List.of("true-positive") : List.of("true-negative", "false-positive"));
        }
        assertThat(addedCount).isBetween(minAddedCount, keyCount - 1);
        assertThat(result.get("cells").size()).isLessThanOrEqualTo(4096);
    }

    @Test
    void cuckooAddsAndRemovesDuplicatesUpToTwoBuckets() throws Exception {
        JsonNode result = runForJson("--kind cuckoo" + " add a".repeat(5) + " remove a".repeat(5));
        assertThat(result.findValuesAsString("added")).containsExactly("true", "true", "true", "true", "false");
        assertThat(result.findValuesAsString("removed")).containsExactly("true", "true", "true", "true", "false");
        assertThat(result.get("cells")).allMatch(cell -> cell.asInt() == 0);
    }

    @Test
    void removeDeletesOtherFingerprintWhenKeyIsFalsePositive() {
        assertThat(runCommand("--kind cuckoo --buckets 1 --fingerprint 1 add a check b remove b check a")
                        .out())
                .contains(
                        "a has the same fingerprint, 1, in bucket 0",
                        "This broke a,",
                        "a removal took its fingerprint");
    }

    @Test
    void rebuildDropsKeysThatExceedCapacity() throws Exception {
        String file = directory.resolve("ten.bloom").toString();
        CliResult.run("run", "--save", file, "add-range", "1..10");
        JsonNode result = CliResult.run(
                        "run", "--json", "--open", file, "--kind", "cuckoo", "--buckets", "2", "check-range", "1..10")
                .parseJson();
        assertThat(result.findValuesAsString("outcome"))
                .doesNotContain("false-negative")
                .filteredOn("true-positive"::equals)
                .hasSize(4);
    }

    @Test
    void runRejectsConfigUnsupportedByKind() {
        assertThat(runCommand("--kind xor --scheme classic add a").err()).contains("needs the strong scheme");
        assertThat(runCommand("--kind xor --buckets 4 add a").err()).contains("has no --buckets");
        assertThat(runCommand("--kind cuckoo --buckets 1024 --slots 8 add a").err())
                .contains("up to 4,096 slots in all", "8,192");
    }

    @ParameterizedTest
    @CsvSource({"cuckoo, 20000", "xor, 3400", "scalable, 3000"})
    @Tag("slow")
    void openLoadsLongScriptInSmallHeap(String kind, int steps) throws Exception {
        BloomWriter.save(
                createAddScript(FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind(kind)), steps),
                directory.resolve("long.bloom"));
        assertThat(CliResult.launch(
                                directory, List.of("-Xmx256m"), "run", "--open", "long.bloom", "--json", "check", "w5")
                        .parseJson()
                        .at("/steps/0/outcome")
                        .asString())
                .isEqualTo("true-positive");
    }

    @Test
    void toBytesRejectsScriptThatExceedsCellLimit() {
        assertThatThrownBy(() -> BloomWriter.toBytes(
                        createAddScript(FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind("xor")), 20_000)))
                .hasMessageContaining("12,000,000 such cells");
    }

    private static DemoScript createAddScript(FilterConfig config, int count) {
        return new DemoScript(
                "",
                config,
                IntStream.range(0, count)
                        .mapToObj(step -> new StepDefinition(new Command.Add("w" + step)))
                        .toList());
    }

    private static JsonNode runForJson(String arguments) throws Exception {
        return runCommand("--json " + arguments).parseJson();
    }

    private static CliResult runCommand(String arguments) {
        return CliResult.run(("run " + arguments).split(" ", -1));
    }
}
