package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Tests custom hash functions with course examples whose expected results were computed independently. */
class RunCommandCustomHashTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --bits;5;--hash;x mod 5;--hash;(2x+3) mod 5;add;9;add;11 | 16 | 11001 | [1,0] | false-positive
        --bits;11;--positions;25=5,2;--positions;159=7,0;--positions;585=9,7;--positions;118=3,5;add;25;add;159;add;585 | 118 | 10100101010 | [3,5] | true-negative
        --bits;13;--hash;x mod m;--hash;(x div 13 + x²) mod m;add;30 | 17 | 0000110000000 | [4,4] | false-positive
        --bits;10;--hash;len(x);--hash;sum(x);add;cat | act | 0011000000 | [3,2] | false-positive
        --bits;5;--hash;x;add;007 | +7 | 00100 | [2] | true-positive
        --kind;partitioned;--bits;11;--hash;x mod m;--hash;2x mod m;add;9 | 6 | 0000100010 | [1,7] | true-negative
        --hash;(x² + x³) i mod m;--hashes;3;--first-i;1;add;2013 | 2013 | 00000000001000100000000000001000 | [14,28,10] | true-positive
            --bits;10;--hash;$h_{1}(x) = x \\bmod 10$;--hash;\\lfloor \\frac{x}{10} \\rfloor;add;97 | 79 | 0000000101 | [9,7] | false-positive
            --bits;5;--positions;a=12,4000000003;--mod;add;a | a | 00110 | [2,3] | true-positive
            --bits;7;--hash;x + i;--hashes;3;add-range;1..2 | 8 | 0111100 | [1,2,3] | false-positive
        """)
    void runReproducesExampleAfterSaveAndOpen(
            String setupArguments, String key, String expectedCells, String expectedPositions, String expectedOutcome)
            throws IOException {
        String file = directory.resolve("example.bloom").toString();
        assertThat(CliResult.run(("run;--save;" + file + ";" + setupArguments).split(";"))
                        .err())
                .isEmpty();
        JsonNode result =
                CliResult.run("run", "--open", file, "--json", "check", key).parseJson();
        assertThat(result.get("cells").toString().replaceAll("\\D", "")).isEqualTo(expectedCells);
        assertThat(result.at("/steps/0/positions").toString()).isEqualTo(expectedPositions);
        assertThat(result.at("/steps/0/outcome").asString()).isEqualTo(expectedOutcome);
        assertThat(result.get("scheme").asString())
                .isEqualTo(setupArguments.contains("--positions") ? "table" : "formula");
    }

    @Test
    void checkRangeListsFalsePositivesInOneStep() {
        assertThat(CliResult.run("run", "--bits", "10", "--hash", "x", "--", "add", "3", "check-range", "-10..30")
                        .out())
                .contains("Checked 41 keys: 4 possibly", "3 false positives. Not really in: -7, 13 and 23.");
    }

    @Test
    void rebuildMergesEqualNumbersWhenSchemeBecomesNumeric() throws IOException {
        String file = directory.resolve("zeros.bloom").toString();
        CliResult.run("run", "--save", file, "--kind", "counting", "add", "007", "add", "7");
        JsonNode result = CliResult.run("run", "--open", file, "--hash", "x", "--json", "remove", "07", "check", "7")
                .parseJson();
        assertThat(result.at("/cells/7").asInt()).isEqualTo(1);
        assertThat(result.at("/steps/1/outcome").asString()).isEqualTo("true-positive");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --hash;x mod 7 + 1;add;20 | This could mean (x mod 7) + 1 or x mod (7 + 1)
        --hash;x mod;add;1 | h1 = x mod, at character 6: Something is missing
        --hash;x;--hashes;2;add;1 | only 1 hash, not 2
        --hash;x;--seed;1;add;1 | only one of
        --positions;cat=1,40;add;cat | from 0 to 31
        --first-i;1;add;cat | --first-i needs formulas
            --positions;cat=0x1F,2;add;cat | “0x1F” is not an index
            --positions;cat=1;add;dog | “dog” is not in the table
        add-range;1..999999999 | up to 500,000 numbers
        add-range;9..1 | goes upward
        check-range;ten | is not a range
        """)
    void runReportsCauseWhenInputIsInvalid(String arguments, String expectedMessage) {
        CliResult result = CliResult.run(("run;" + arguments).split(";"));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(expectedMessage).hasLineCount(1);
    }

    @Test
    void predictedRateIsExactForPartitionedFilter() {
        assertThat(FilterKindRegistry.parseKind("partitioned")
                        .predictRate(FilterParameters.of(new FilterShape(30, 3)), 4))
                .isCloseTo(0.04067, within(0.000005));
    }
}
