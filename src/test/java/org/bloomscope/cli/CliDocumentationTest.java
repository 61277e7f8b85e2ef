package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.script.playback.ExecutionHistory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the examples in the manual. In their expected output, "…" matches any text. */
@Tag("slow")
class CliDocumentationTest {
    private static final List<String> HEADLESS =
            List.of("-Dglass.platform=Headless", "-Dprism.order=sw", "-Duser.home=.");

    private static final Pattern ARGUMENT = Pattern.compile("\"[^\"]*\"|\\S+");

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"reference/command-line, 10", "guide/custom-hashes, 1"})
    void examplesPrintDocumentedOutput(String page, int minExampleCount) throws Exception {
        List<MatchResult> examples = Pattern.compile("(?ms)^\\$ bloomscope (.*?)\n(.*?)(?=^\\$ |^```)")
                .matcher(Files.readString(Path.of("docs", page + ".md")).replaceAll("\\\\\n *", ""))
                .results()
                .toList();
        assertThat(examples).hasSizeGreaterThanOrEqualTo(minExampleCount);
        for (MatchResult example : examples) {
            String[] arguments = ARGUMENT.matcher(example.group(1))
                    .results()
                    .map(match -> match.group().replace("\"", ""))
                    .toArray(String[]::new);
            CliResult result = CliResult.launch(directory, HEADLESS, arguments);
            assertThat(result.status()).as(result.err()).isZero();
            assertThat(result.out().replace("\r", ""))
                    .matches("(?s)" + Pattern.quote(example.group(2)).replace("…", "\\E.*\\Q"));
        }
    }

    @Test
    void readAcceptsDocumentedSampleFile() throws IOException {
        Matcher sample = Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/reference/file-format.md")));
        assertThat(sample.find()).isTrue();
        assertThat(ExecutionHistory.of(BloomReader.read(new StringReader(sample.group(1))))
                        .getFinalState()
                        .computeOutcome("mango"))
                .isEqualTo(CheckOutcome.FALSE_POSITIVE);
    }
}
