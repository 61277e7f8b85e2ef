package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Verifies that scripts at the size limits open in a small heap. */
@Tag("slow")
class RunCommandLongScriptTest {
    private static final FilterConfig LARGEST_CONFIG =
            FilterConfig.DEFAULT.withBits(4096).withHashes(16).withKind(FilterKindRegistry.parseKind("counting"));

    @TempDir
    Path directory;

    @Test
    void openYieldsEmptyFilterAfterTenThousandAddsAndRemoves() throws Exception {
        assertThat(getOutcomeAfter(
                        LARGEST_CONFIG.withHashes(1),
                        step -> step < 10_000
                                ? new Command.Add("w" + step)
                                : new Command.Remove("w" + (step - 10_000))))
                .isEqualTo("true-negative");
    }

    @Test
    void openKeepsKeysAfterTwentyThousandRebuilds() throws Exception {
        assertThat(getOutcomeAfter(
                        LARGEST_CONFIG,
                        step -> step < 20
                                ? new Command.Add("w" + step)
                                : new Command.Configure(LARGEST_CONFIG.withSeed(step))))
                .isEqualTo("true-positive");
    }

    @Test
    void openRejectsScriptWhenRebuildWorkExceedsLimit() throws IOException {
        String configure = ",{\"op\":\"configure\",\"settings\":{\"bits\":7,\"hashes\":1,\"scheme\":\"classic\"}}";
        Path file = Files.writeString(
                directory.resolve("heavy.bloom"),
                "{\"version\":1,\"settings\":{\"bits\":7,\"hashes\":1,\"scheme\":\"classic\"},\"steps\":[{\"op\":\"add-all\",\"words\":["
                        + IntStream.range(0, 100_000)
                                .mapToObj(i -> "\"word" + i + "\"")
                                .collect(Collectors.joining(","))
                        + "]}" + configure.repeat(19_999) + "]}");
        assertThat(CliResult.run("run", "--open", file.toString()).err())
                .contains("2,000,000,000 characters added again");
    }

    private String getOutcomeAfter(FilterConfig config, IntFunction<Command> steps) throws Exception {
        BloomWriter.save(
                new DemoScript(
                        "",
                        config,
                        IntStream.range(0, 20_000)
                                .mapToObj(steps)
                                .map(StepDefinition::new)
                                .toList()),
                directory.resolve("long.bloom"));
        return CliResult.launch(directory, List.of("-Xmx256m"), "run", "--open", "long.bloom", "--json", "check", "w5")
                .parseJson()
                .at("/steps/0/outcome")
                .asString();
    }
}
