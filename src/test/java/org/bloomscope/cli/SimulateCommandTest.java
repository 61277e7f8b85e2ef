package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SimulateCommandTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
        signup, 100000, 11008, 907, 11992
        links, 100000, 1974, 952, 11992
        storage, 425102, 73535, 3624, 14394
        cache, 65002, 17139, 456, 78434
        feed, 100000, 0, 763, 2399
        """)
    void simulateReturnsKnownCountsWithDefaults(
            String use, long costWithoutFilter, long costWithFilter, long falsePositives, long bytes)
            throws IOException {
        JsonNode result = CliResult.run("simulate", use, "--json").parseJson();
        assertThat(Stream.of("costWithout", "costWith", "falsePositives", "filterBytes")
                        .map(key -> result.get(key).asLong()))
                .containsExactly(costWithoutFilter, costWithFilter, falsePositives, bytes);
        assertThat(result.has("secondsSaved")).isFalse();
    }

    @Test
    void simulateReportsInputsAndTimeSavedWhenLookupIsSet() throws IOException {
        JsonNode result = CliResult.run(
                        "simulate feed --keys 100 --absent 50% --seed 3 --requests 1k --lookup 80us --json".split(" "))
                .parseJson();
        assertThat(result.get("inputs")).hasToString("{\"keys\":100,\"rate\":0.01,\"absent\":0.5,\"seed\":3}");
        assertThat(result.get("filterBytes").asLong()).isEqualTo(121);
        assertThat(result.get("secondsSaved").asDouble()).isCloseTo(0.08, within(1e-12));
    }

    @Test
    void simulatePrintsFalsePositiveCostWithSavings() {
        assertThat(CliResult.run("simulate", "feed", "--rate", "50%", "--lookup", "4ms")
                        .out())
                .contains("target rate 50%, 4 ms a history lookup", "6.67 min", "39,925 unread articles hidden");
        assertThat(CliResult.run("simulate", "cache", "--keys", "0").out()).contains("16,683 extra fetches");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --keys | 10000001 | from 1 to 10,000,000
        --keys | 0 | is not a number of keys
        --lookup | 4 | Give its unit too
        --lookup | 2h | is too long for one lookup
        """)
    void simulateReportsCauseWhenInputIsInvalid(String option, String input, String message) {
        CliResult result = CliResult.run("simulate", "signup", option, input);
        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains(message);
    }

    /** Uses a tenth of the key and request limits, in a tenth of a 512 MB heap. */
    @Test
    @Tag("slow")
    void simulateHandlesMillionKeysInSmallHeap(@TempDir Path directory) throws Exception {
        JsonNode result = CliResult.launch(
                        directory,
                        List.of("-Xmx51m"),
                        "simulate cache --keys 1M --requests 1M --absent 100% --json".split(" "))
                .parseJson();
        assertThat(result.get("costWithout").asLong()).isEqualTo(1_000_000);
    }
}
