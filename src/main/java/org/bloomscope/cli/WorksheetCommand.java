package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bloomscope.cli.options.OutputOptions;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.worksheet.Assignment;
import org.bloomscope.export.worksheet.LessonQuestions;
import org.bloomscope.export.worksheet.WorksheetFormat;
import org.bloomscope.export.worksheet.WorksheetItem;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "worksheet", description = "Make exercises to print, with a key, or for Moodle.")
final class WorksheetCommand implements Runnable {
    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same sheets. Default: 0.")
    private String seed = "0";

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "Problems to draw for each sheet, up to " + Worksheet.MAX_COUNT + ". Default: "
                    + Worksheet.DEFAULT_COUNT + ", or none if --from is given without --types or --variants.")
    private @Nullable String count;

    @Option(
            names = "--variants",
            paramLabel = "N",
            description = "Numbered sheets that differ, up to " + Worksheet.MAX_VARIANTS + ". Default: 1.")
    private @Nullable String variants;

    @Option(
            names = "--types",
            paramLabel = "T",
            split = ",",
            completionCandidates = TypeCandidates.class,
            description =
                    "The types to take in turn, from: ${COMPLETION-CANDIDATES}. "
                            + "Default: bits, answer, false-positive, counting, rate, size, items and wrong-share, and then eviction if --count is over 8.")
    private @Nullable List<String> types;

    @Option(
            names = "--from",
            paramLabel = "FILE.bloom",
            description = "Put this lesson’s questions on every sheet, after any drawn problems.")
    private @Nullable Path lessonFile;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The course’s title, to head each sheet. Default: Bloom filters.")
    private String title = "";

    @Option(names = "--points", paramLabel = "N[,N...]", description = "What every problem is worth, or what each is.")
    private String points = "";

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the sheets as FILE.html, or the questions for Moodle as FILE.gift.")
    private @Nullable Path outputFile;

    @Option(
            names = "--key",
            paramLabel = "FILE",
            description = "Write the worked solutions as FILE.html, or a row of answers for each variant as FILE.csv.")
    private @Nullable Path answerKeyFile;

    @Mixin
    private OverwriteOption overwrite;

    @Mixin
    private OutputOptions output;

    @Mixin
    private LessonWarningPrinter warnings;

    static final class TypeCandidates implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ExerciseType.ALL.stream().map(ExerciseType::getTypeName).iterator();
        }
    }

    record Result(
            @JsonProperty("seed") long seed,
            @JsonProperty("problems") List<Entry> problems) {}

    record Entry(
            @JsonProperty("variant") int variant,
            @JsonProperty("number") int number,
            @JsonProperty("type") String type,
            @JsonProperty("text") String text,
            @JsonProperty("given") Object problemData,
            @JsonProperty("answer") Object answer) {}

    @Override
    public void run() {
        Worksheet worksheet = createWorksheet();
        Map<WorksheetFormat, Path> files = resolveOutputFiles();
        Optional<DemoScript> lesson = Optional.ofNullable(lessonFile).map(BloomReader::open);
        Optional<ExecutionHistory> history = lesson.map(ExecutionHistory::of);
        Assignment assignment = new Assignment(
                title,
                Assignment.parsePoints(points),
                worksheet,
                history.map(executed -> LessonQuestions.of(lesson.orElseThrow().title(), executed, Notation.DEFAULT))
                        .orElse(LessonQuestions.NONE),
                Notation.DEFAULT);
        List<List<WorksheetItem>> variantItems = assignment.generateVariants();
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        files.forEach((format, path) ->
                contents.put(path, getChecksum(format).embedIn(format.render(assignment, variantItems))));
        AtomicFiles.writeAll(contents);
        history.ifPresent(warnings::printWarnings);
        if (types != null && count == null && !worksheet.describeOmittedTypes().isEmpty()) {
            warnings.printWarnings(worksheet.describeOmittedTypes());
        }
        output.printResult(
                writer -> {
                    files.values().forEach(path -> writer.println("Saved " + TextUtils.sanitize(path.toString())));
                    if (files.isEmpty()) {
                        printText(writer, assignment, variantItems);
                    }
                },
                () -> new Result(worksheet.seed(), createEntries(variantItems)));
    }

    private Worksheet createWorksheet() {
        boolean isLessonOnly = lessonFile != null && types == null && variants == null;
        return new Worksheet(
                NumberParser.parseSeed(seed),
                count != null ? Worksheet.parseProblemCount(count) : isLessonOnly ? 0 : Worksheet.DEFAULT_COUNT,
                variants == null ? 1 : Worksheet.parseVariantCount(variants),
                types == null
                        ? ExerciseType.DEFAULT_TYPES
                        : types.stream().map(ExerciseType::parse).toList());
    }

    /** Returns the output path for each requested format. Validates all paths before any file is written. */
    private Map<WorksheetFormat, Path> resolveOutputFiles() {
        Map<WorksheetFormat, Path> files = new EnumMap<>(WorksheetFormat.class);
        if (outputFile != null) {
            requireExtension(outputFile, "html?|gift", ".html, or in .gift for Moodle");
            files.put(hasExtension(outputFile, "gift") ? WorksheetFormat.GIFT : WorksheetFormat.WORKSHEET, outputFile);
        }
        if (answerKeyFile != null) {
            requireExtension(answerKeyFile, "html?|csv", ".html, or in .csv for a spreadsheet");
            if (outputFile != null && AtomicFiles.mayBeSameFile(outputFile, answerKeyFile)) {
                throw new InvalidInputException("--out and --key name the same file. The key needs one of its own.");
            }
            files.put(
                    hasExtension(answerKeyFile, "csv") ? WorksheetFormat.ANSWER_KEY_CSV : WorksheetFormat.ANSWER_KEY,
                    answerKeyFile);
        }
        files.forEach((format, path) -> overwrite.requireReplaceable(path, getChecksum(format)));
        return files;
    }

    private static EmbeddedChecksum getChecksum(WorksheetFormat format) {
        return switch (format) {
            case WORKSHEET -> EmbeddedChecksum.WORKSHEET;
            case ANSWER_KEY -> EmbeddedChecksum.ANSWER_KEY;
            case ANSWER_KEY_CSV -> EmbeddedChecksum.ANSWER_KEY_CSV;
            case GIFT -> EmbeddedChecksum.GIFT;
        };
    }

    private static boolean hasExtension(Path file, String extensionPattern) {
        return file.toString().matches("(?is).*\\.(" + extensionPattern + ")");
    }

    private static void requireExtension(Path file, String extensionPattern, String allowedExtensions) {
        if (!hasExtension(file, extensionPattern)) {
            throw new InvalidInputException(
                    TextUtils.quote(file.toString()) + " needs a name that ends in " + allowedExtensions + ".");
        }
    }

    private static void printText(PrintWriter writer, Assignment assignment, List<List<WorksheetItem>> variantItems) {
        if (!assignment.title().isEmpty()) {
            writer.println(TextUtils.sanitize(assignment.title()));
            writer.println();
        }
        for (Entry entry : createEntries(variantItems)) {
            writer.println((variantItems.size() > 1 ? "Variant " + entry.variant() + ", problem " : "") + entry.number()
                    + ". "
                    + TextUtils.sanitize(assignment.formatLabel(
                            entry.number(), variantItems.getFirst().get(entry.number() - 1))));
            entry.text().lines().forEach(line -> writer.println("   " + TextUtils.sanitize(line)));
            writer.println();
        }
    }

    private static List<Entry> createEntries(List<List<WorksheetItem>> variantItems) {
        List<Entry> entries = new ArrayList<>();
        for (int variant = 1; variant <= variantItems.size(); variant++) {
            int number = 0;
            for (WorksheetItem item : variantItems.get(variant - 1)) {
                entries.add(new Entry(
                        variant, ++number, item.type(), item.toPlainText(), item.problemData(), item.getAnswer()));
            }
        }
        return entries;
    }
}
