package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.script.playback.ExecutionHistory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests configuration changes to one file across several runs. */
class RunCommandRebuildTest {
    @TempDir
    Path directory;

    @Test
    void runRestoresFalsePositiveWhenHashCountIsRestored() {
        runAndSave("add apple");
        reopen("--hashes 4");

        assertThat(reopen("--hashes 3 check mango")).contains("False positive");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "partitioned", "blocked", "scalable"})
    void runRestoresConfigWhenKindAndHashCountAreRestored(String kind) {
        Random random = new Random(1);
        List<String> kinds = List.of("standard", "counting", "partitioned", "blocked", "scalable");
        for (int round = 0; round < 5; round++) {
            runAndSave("--force --kind " + kind + " --bits " + (100 + random.nextInt(200)) + " add apple");
            FilterConfig original = readFinalConfig();
            for (int change = 0; change < 4; change++) {
                reopen(
                        random.nextBoolean()
                                ? "--hashes " + (1 + random.nextInt(7))
                                : "--kind " + kinds.get(random.nextInt(kinds.size())));
            }

            reopen("--kind " + kind + " --hashes 3");

            assertThat(readFinalConfig()).isEqualTo(original);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--scheme strong --hashes 4", "--hashes 4;--scheme strong", "--seed 0;--hashes 4"})
    void runKeepsStrongSchemeWhenItWasExplicit(String runs) {
        runAndSave("add apple");
        List.of(runs.split(";", -1)).forEach(this::reopen);

        reopen("--hashes 3");

        assertThat(readFinalConfig().scheme().getName()).isEqualTo("strong");
    }

    @Test
    void runRestoresFormulasWhenTheyAcceptEveryKey() {
        runAndSave("--hash 3x add 5");
        FilterConfig original = readFinalConfig();
        reopen("--kind xor");
        reopen("--kind standard");
        assertThat(readFinalConfig()).isEqualTo(original);

        reopen("--kind xor add apple");
        reopen("--kind standard");
        assertThat(readFinalConfig().scheme().getName()).isEqualTo("strong");
    }

    @Test
    void runAddsNoStepWhenNoOptionIsGiven() {
        runAndSave("--kind partitioned add apple");
        reopen("--hashes 4");

        reopen("check apple");

        assertThat(BloomReader.open(getFile()).size()).isEqualTo(3);
    }

    private String reopen(String arguments) {
        return runAndSave(arguments, "--open", getFile().toString());
    }

    private String runAndSave(String arguments, String... options) {
        List<String> command =
                new ArrayList<>(List.of("run", "--save", getFile().toString()));
        command.addAll(List.of(options));
        command.addAll(List.of(arguments.split(" ", -1)));
        CliResult result = CliResult.run(command.toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private FilterConfig readFinalConfig() {
        return ExecutionHistory.of(BloomReader.open(getFile())).getFinalState().getConfig();
    }

    private Path getFile() {
        return directory.resolve("demo.bloom");
    }
}
