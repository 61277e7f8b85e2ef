package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bloomscope.core.FilterKind;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CompareCommandTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"1%, 6.64, 9.59, 10.53, 10.53, 8.61", "0.1%, 9.97, 14.38, 16.89, 13.68, 12.30"})
    void compareMatchesPublishedBitsPerKey(
            String rate, double bound, double bloom, double blocked, double cuckoo, double xor) throws IOException {
        JsonNode result = CliResult.run("compare", "--items", "1M", "--rate", rate, "--json")
                .parseJson();
        Map<String, Double> costs = new HashMap<>();
        result.get("kinds")
                .forEach(kind ->
                        costs.put(kind.get("kind").asString(), kind.get("bits").asLong() / 1e6));
        assertThat(result.get("lowerBound").asDouble()).isCloseTo(bound, within(0.005));
        Map.of("standard", bloom, "blocked", blocked, "cuckoo", cuckoo, "xor", xor)
                .forEach((kind, bits) -> assertThat(costs.get(kind)).as(kind).isCloseTo(bits, within(0.0051)));
        assertThat(costs.get("counting")).isCloseTo(4 * bloom, within(0.02));
        assertThat(costs).doesNotContainKey("erasing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "3000"})
    @Tag("slow")
    void measuredRateIsNearPredictionForEveryKind(String keyCount) throws IOException {
        JsonNode kinds = CliResult.run("compare", "--items", keyCount, "--rate", "2%", "--measure", "--json")
                .parseJson()
                .get("kinds");
        assertThat(kinds).hasSize(7).allSatisfy(kind -> {
            double width =
                    kind.at("/interval/1").asDouble() - kind.at("/interval/0").asDouble();
            assertThat(kind.get("measured").asDouble())
                    .as(kind.toString())
                    .isCloseTo(kind.get("predicted").asDouble(), within(width));
            assertThat(kind.get("falseNegatives").asLong()).isZero();
            assertThat(kind.get("addNanos").asDouble()).isPositive();
            assertThat(kind.get("checkNanos").asDouble()).isPositive();
        });
    }

    @Test
    void comparePrintsIntervalForEachMeasuredRate() {
        String table = CliResult.run("compare", "--items", "3000", "--rate", "2%", "--measure")
                .out();
        assertThat(table).containsPattern("Measured +95% interval");
        assertThat(table.lines().filter(line -> line.matches(".*% +[\\d.]+% to [\\d.]+% .* ns")))
                .hasSize(7);
    }

    @ParameterizedTest
    @FieldSource("org.bloomscope.core.registry.FilterKindRegistry#ALL")
    @Tag("slow")
    void sizeQueriesAgreeAndMeasureBuildsSameSize(FilterKind kind) throws IOException {
        JsonNode sizeResult = runForJson("size", kind, "--items", "5000", "--rate", "1%");
        String bits = sizeResult.get("bits").asString();
        assertThat(sizeResult.get("rate").asDouble()).isLessThanOrEqualTo(0.01);
        assertThat(runForJson("size", kind, "--items", "5000", "--bits", bits)
                        .get("rate")
                        .asDouble())
                .isLessThanOrEqualTo(0.01);
        JsonNode capacityResult = runForJson("size", kind, "--bits", bits, "--rate", "1%");
        assertThat(capacityResult.get("items").asLong()).isBetween(5000L, 5100L);
        assertThat(capacityResult.get("bits").asLong())
                .isLessThanOrEqualTo(sizeResult.get("bits").asLong());
        assertThat(runForJson("measure", kind, "--items", "5000", "--rate", "1%", "--trials", "1")
                        .get("bytes"))
                .isEqualTo(sizeResult.get("bytes"));
    }

    @ParameterizedTest
    @CsvSource({
        "size --kind cuckoo --items 100 --rate 1% --hashes 3, has no number of hashes to set",
        "size --kind xor --items 100 --bits 50, cannot hold 100 keys",
        "size --kind blocked --bits 100 --rate 1%, Not even one key",
        "measure --kind xor --items 100 --rate 1% --scheme classic, needs the strong scheme",
        "measure --kind counting --items 1B --rate 1%, the largest that Bloomscope builds",
        "compare --items 100, --rate"
    })
    void commandReportsCauseWhenInputIsInvalid(String command, String expectedMessage) {
        CliResult result = CliResult.run(command.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(expectedMessage);
    }

    /**
     * All the finished filters would fit in the heap, but the xor filter needs much more memory during construction.
     */
    @Test
    @Tag("slow")
    void compareFailsEarlyWhenConstructionExceedsHeap() throws Exception {
        CliResult result = CliResult.launch(
                directory, List.of("-Xmx200m"), "compare", "--items", "20M", "--rate", "1%", "--measure");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("xor filter", "of memory to run").doesNotContain("Measuring");
    }

    @Test
    @Tag("slow")
    void comparePrintsNoProgressWhenStderrIsNotTerminal() throws Exception {
        CliResult result =
                CliResult.launch(directory, List.of(), "compare", "--items", "300k", "--rate", "1%", "--measure");
        assertThat(result.out()).contains("Quickest to check: ", "fits in the processor’s cache");
        assertThat(result.err()).isEmpty();
    }

    private static JsonNode runForJson(String command, FilterKind kind, String... options) throws IOException {
        return CliResult.run(Stream.concat(Stream.of(command, "--json", "--kind", kind.getName()), Stream.of(options))
                        .toArray(String[]::new))
                .parseJson();
    }
}
