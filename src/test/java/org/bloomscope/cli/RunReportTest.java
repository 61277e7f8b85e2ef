package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.bloomscope.core.hash.formula.HashFormula;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class RunReportTest {
    @TempDir
    Path directory;

    @Test
    void runListsDroppedKeysAndRestoresThemOnRebuild() throws Exception {
        String file = directory.resolve("twenty.bloom").toString();
        CliResult.run("run", "--save", file, "add-range", "1..20");

        assertThat(CliResult.run("run", "--open", file, "--kind", "cuckoo", "--save", file, "check", "20")
                        .out())
                .contains("a rebuild dropped it", "A rebuild dropped 4 keys that did not fit: 16, 17, 18 and 20.");
        assertThat(CliResult.run("run", "--json", "--open", file).parseJson().get("dropped"))
                .extracting(JsonNode::asString)
                .containsExactly("16", "17", "18", "20");
        JsonNode restored = CliResult.run("run", "--json", "--open", file, "--kind", "standard", "check", "20")
                .parseJson();
        assertThat(restored.at("/steps/0/outcome").asString()).isEqualTo("true-positive");
        assertThat(restored.has("dropped")).isFalse();
    }

    @Test
    void runPrintsNormalizedFormulas() throws Exception {
        assertThat(CliResult.run("run", "--bits", "11", "--hash", "(2x+3) % 11", "add", "4")
                        .out())
                .startsWith("h1(x) = " + HashFormula.parse("(2x+3) % 11", 0).toCanonicalText());
    }

    @Test
    void runDistinguishesUrlsThatDifferOnlyInMiddle() {
        String urlTemplate = "https://www.example.com/%s/pages/index.html";

        assertThat(CliResult.run(
                                "run",
                                "--bits",
                                "1",
                                "add",
                                urlTemplate.formatted("en"),
                                "check",
                                urlTemplate.formatted("fr"))
                        .out())
                .containsPattern("“[^”]*fr/[^”]*” is possibly")
                .containsPattern("never added: \\S*en/\\S* set bit 0");
    }
}
