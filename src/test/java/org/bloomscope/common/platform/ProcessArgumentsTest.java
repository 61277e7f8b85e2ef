package org.bloomscope.common.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessArgumentsTest {
    // The launcher replaced 日本 with ??, expanded that to two file names, and transliterated łódź.
    private static final String[] CORRUPTED_ARGS = {"run", "add", "ab", "cd", "check", "lódz"};

    @ParameterizedTest
    @CsvSource({
        "java|-jar|my apps\\b.jar, my apps\\b.jar",
        "java|-jar|-Xmx1g|b.jar, b.jar",
        "java|-cp|b.jar|-jar|b.jar, b.jar",
        "java|@options|-cp|b.jar|org.bloomscope.Main, org.bloomscope.Main",
        "java|-m|org.bloomscope/org.bloomscope.Main, org.bloomscope/org.bloomscope.Main"
    })
    void extractAfterMainReturnsOriginalArguments(String launch, String main) {
        List<String> line = List.of((launch + "|run|add|日本|check|łódź").split("\\|"));
        assertThat(ProcessArguments.extractAfterMain(
                        line, main + " " + String.join(" ", CORRUPTED_ARGS), CORRUPTED_ARGS))
                .containsExactly("run", "add", "日本", "check", "łódź");
    }

    @Test
    void extractAfterMainMarksQuestionMarksWhenMainIsNotFound() {
        assertThat(ProcessArguments.extractAfterMain(
                        List.of("java", "@all"), "b.jar add ??", new String[] {"add", "??"}))
                .containsExactly("add", "\uFFFD\uFFFD");
    }
}
