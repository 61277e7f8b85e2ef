package org.bloomscope.cli;

import java.util.List;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.site.ScormExporter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code export exercises}. */
final class ExerciseSetOptions {
    @Option(
            names = "--types",
            paramLabel = "T",
            split = ",",
            description = "For exercises: the types to take in turn, as in worksheet.")
    private @Nullable List<String> types;

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "For exercises: how many, up to " + Worksheet.MAX_COUNT + ". Default: "
                    + Worksheet.DEFAULT_COUNT + ".")
    private @Nullable String count;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "For exercises: another seed gives every student other problems. Default: 0.")
    private @Nullable String seed;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "For exercises: the set’s title. Default: " + ScormExporter.EXERCISES_TITLE + ".")
    private @Nullable String title;

    Worksheet toWorksheet() {
        return new Worksheet(
                seed == null ? 0 : NumberParser.parseSeed(seed),
                count == null ? Worksheet.DEFAULT_COUNT : Worksheet.parseProblemCount(count),
                1,
                types == null
                        ? ExerciseType.DEFAULT_TYPES
                        : types.stream().map(ExerciseType::parse).toList());
    }

    String getTitle() {
        return title == null ? "" : title;
    }

    boolean hasExplicitTypes() {
        return types != null;
    }

    void requireUnused() {
        if (types != null || count != null || seed != null || title != null) {
            throw new InvalidInputException("--types, --count, --seed and --title go only with “export exercises”.");
        }
    }
}
