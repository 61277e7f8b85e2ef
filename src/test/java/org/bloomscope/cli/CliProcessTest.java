package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests argument passing and the standard streams of a child process. */
@Tag("slow")
class CliProcessTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"run add a", "run --json add a", "--help"})
    void executeReturnsOneWhenDiskIsFull(String commandLine) throws Exception {
        CliResult result = CliResult.launch(
                directory, List.of(), ProcessBuilder.Redirect.to(new File("/dev/full")), commandLine.split(" "));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err().lines()).singleElement().asString().contains("could not be written");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void launchPreservesArgumentsOutsideCodePage() throws Exception {
        String[] args = {"run", "add", "日本", "add", "łódź", "check", "中国", "check", "lódz", "check", "*"};
        CliResult result = CliResult.launch(directory, List.of(), args);
        assertThat(result).isEqualTo(CliResult.run(args));
        assertThat(result.out()).contains("中国").doesNotContain("True positive");
    }
}
