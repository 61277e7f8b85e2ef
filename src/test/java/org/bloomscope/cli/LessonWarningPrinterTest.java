package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonWarningPrinterTest {
    private static final String UNANSWERABLE = """
            {"version": 2, "settings": {"bits": 11, "hashes": 2, "scheme": "strong"}, "steps": [
              {"op": "say", "question": {"text": "There is no cell 11.", "cells": [4, 11]}},
              {"op": "say", "question": {"text": "This answer is no number.", "answer": "half", "within": 0.1}},
              {"op": "configure", "settings": {"kind": "partitioned", "bits": 24, "hashes": 3, "scheme": "formula",
                "formulas": ["x mod 8", "(3x+1) mod 8", "(5x+2) mod 8"]}},
              {"op": "add", "word": "3", "question": {"text": "The board labels these 3, 2 and 1.", "cells": [3, 10, 17]}}]}
            """;

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(strings = {"export IN --out OUT.html", "render IN --out OUT.svg", "run --open IN --save OUT.bloom"})
    void commandWarnsWithStepNumberWhenQuestionIsUnanswerable(String command) throws Exception {
        assertThat(collectWarnings(command, UNANSWERABLE))
                .containsExactly(
                        "bloomscope: Step 1: The answer has cell 11, but the cells go from 0 to 10. The question is asked aloud.",
                        "bloomscope: Step 2: The answer “half” is not a number. The question is asked aloud.");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void exportWarnsWithStepNumberWhenTexIsInvalid(int version) throws Exception {
        String lesson = """
        {"version": %d, "settings": {"bits": 8, "hashes": 1, "scheme": "classic"}, "steps": [
          {"op": "say", "note": "$\\\\eps$ and $\\frac{1}{2}$"},
          {"op": "say", "note": "$a \\times b \\neq c$", "show": {"scene": "slide", "title": "The $\\beta$"}},
          {"op": "say", "question": {"text": "Which?", "choices": ["$\\\\left(x\\right)$", "$y$"]}}]}
        """.formatted(version);
        String backslashWarning =
                "bloomscope: Step %d: \\%2$s has lost its backslash. In JSON, type it with two: \\\\%2$s.";
        assertThat(collectWarnings("export IN --out OUT.html", lesson))
                .containsExactly(
                        backslashWarning.formatted(1, "frac"),
                        "bloomscope: Step 1: \\eps is not a known command, so it is shown as it was typed.",
                        backslashWarning.formatted(2, "beta"),
                        backslashWarning.formatted(2, "times"),
                        backslashWarning.formatted(2, "neq"),
                        backslashWarning.formatted(3, "right"));
    }

    /**
     * Runs {@code command} on {@code lesson}, asserts that it succeeds and writes its file, and returns the lines of
     * standard error.
     */
    private List<String> collectWarnings(String command, String lesson) throws Exception {
        Path inputFile = Files.writeString(directory.resolve("in.bloom"), lesson);
        String[] args = Stream.of(command.split(" "))
                .map(argument -> argument.equals("IN")
                        ? inputFile.toString()
                        : argument.startsWith("OUT")
                                ? directory.resolve(argument).toString()
                                : argument)
                .toArray(String[]::new);
        CliResult result = command.startsWith("render")
                ? CliResult.launch(directory, List.of("-Duser.home=" + directory), args)
                : CliResult.run(args);
        assertThat(result.status()).isZero();
        assertThat(Path.of(args[args.length - 1])).isNotEmptyFile();
        return result.err().lines().toList();
    }
}
