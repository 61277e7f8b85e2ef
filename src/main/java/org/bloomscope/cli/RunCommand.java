package org.bloomscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bloomscope.cli.options.FilterConfigOptions;
import org.bloomscope.cli.options.OutputOptions;
import org.bloomscope.cli.options.WordListOptions;
import org.bloomscope.common.text.CellArrayParser;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.state.CommandValidator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "run", description = "Add, check and remove keys, and print what the filter does.")
final class RunCommand implements Runnable {
    private enum StepType implements NamedConstant {
        ADD("add"),
        CHECK("check"),
        REMOVE("remove"),
        ADD_FILE("add-file"),
        CHECK_FILE("check-file"),
        ADD_RANGE("add-range"),
        CHECK_RANGE("check-range"),
        UNION_FILE("union-file"),
        INTERSECT_FILE("intersect-file");

        private final String storedName;

        StepType(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    @Mixin
    private FilterConfigOptions configOptions;

    @Option(
            names = "--cells",
            paramLabel = "DIGITS",
            description = "Start from this array, whose keys are unknown: a hex digit for each cell.")
    private @Nullable String cells;

    @Option(names = "--open", paramLabel = "FILE.bloom", description = "Start from the end of this demo.")
    private @Nullable Path inputFile;

    @Option(names = "--save", paramLabel = "FILE.bloom", description = "Save all the steps as a demo.")
    private @Nullable Path outputFile;

    @Mixin
    private OverwriteOption overwrite;

    @Mixin
    private LessonWarningPrinter warnings;

    @Mixin
    private WordListOptions wordListOptions;

    @Mixin
    private OutputOptions output;

    @Parameters(
            paramLabel = "STEP",
            description =
                    "add WORD, check WORD, remove WORD, add-file FILE, check-file FILE, add-range A..B, check-range A..B, union-file FILE or intersect-file FILE. Put -- before the steps if a word starts with a hyphen.")
    private List<String> stepArguments = new ArrayList<>();

    @Override
    public void run() {
        if (cells != null && inputFile != null) {
            throw new InvalidInputException("Give only one of --cells and --open: each says what to start from.");
        }
        if (stepArguments.isEmpty() && inputFile == null && cells == null) {
            throw new InvalidInputException("There are no steps to run. Try: run add apple check mango");
        }
        // Saving to the file that was opened only appends steps, so it needs no overwrite check.
        boolean inPlace = outputFile != null && inputFile != null && AtomicFiles.isSameFile(outputFile, inputFile);
        if (outputFile != null && !inPlace) {
            overwrite.requireReplaceable(outputFile, EmbeddedChecksum.SCRIPT);
        }
        DemoScript initialScript = inputFile == null ? createScript() : BloomReader.open(inputFile);
        ExecutionHistory initialHistory = replayWithArgumentNumbering(() -> ExecutionHistory.of(initialScript));
        List<StepDefinition> definitions =
                new ArrayList<>(inputFile == null ? List.of() : configOptions.createRebuildSteps(initialHistory));
        int firstReportedStep = initialHistory.size() + definitions.size() + 1;
        for (int i = 0; i < stepArguments.size(); i += 2) {
            definitions.add(new StepDefinition(parseCommand(i)));
        }
        ExecutionHistory history =
                replayWithArgumentNumbering(() -> initialHistory.replaceStepsAfter(initialHistory.size(), definitions));
        if (outputFile != null) {
            saveScript(
                    new DemoScript(
                            initialScript.title(), initialScript.config(), history.getDefinitions(0, history.size())),
                    outputFile,
                    inPlace);
        }
        warnings.printWarnings(initialHistory);
        RunReport report = new RunReport(
                IntStream.rangeClosed(firstReportedStep, history.size())
                        .mapToObj(history::getStep)
                        .toList(),
                history.getFinalState());
        output.printResult(report::printText, report::toResult);
    }

    /**
     * Runs {@code replay}, and renumbers the step in any error to match the command line. The array from {@code
     * --cells} is the script's first step, but is not a step argument.
     */
    private ExecutionHistory replayWithArgumentNumbering(Supplier<ExecutionHistory> replay) {
        try {
            return replay.get();
        } catch (InvalidInputException e) {
            if (cells == null || e.getStepNumber() == 0) {
                throw e;
            }
            InvalidInputException error = new InvalidInputException(e.getMessageWithoutLocation());
            throw e.getStepNumber() == 1 ? error.withLocation("--cells") : error.withStepNumber(e.getStepNumber() - 1);
        }
    }

    private DemoScript createScript() {
        if (cells == null) {
            return new DemoScript("", configOptions.applyTo(FilterConfig.DEFAULT), List.of());
        }
        FilterKind kind = configOptions.resolveKind(FilterConfig.DEFAULT);
        CommandValidator.requireInitialArraySupport(kind);
        List<Integer> array = CellArrayParser.parse(cells, kind.getMaxCellValue(FilterParameters.DEFAULT));
        return new DemoScript(
                "",
                configOptions.applyTo(FilterConfig.DEFAULT, OptionalInt.of(array.size())),
                List.of(new StepDefinition(new Command.Load(array))));
    }

    /**
     * Writes {@code script} to {@code file}. The checksum is omitted if the script has notes, or if it extends in place
     * a file without a valid checksum, so that no later run overwrites the user's work.
     */
    private static void saveScript(DemoScript script, Path file, boolean inPlace) {
        byte[] content = BloomWriter.toBytes(script);
        boolean isGenerated =
                script.findLastAnnotatedStep() == 0 && (!inPlace || EmbeddedChecksum.SCRIPT.isValidFor(file));
        AtomicFiles.write(file, isGenerated ? EmbeddedChecksum.SCRIPT.embedIn(content) : content);
    }

    private Command parseCommand(int index) {
        StepType stepType = EnumNames.parse(StepType.class, "step", stepArguments.get(index));
        if (index + 1 == stepArguments.size()) {
            throw new InvalidInputException(TextUtils.quote(stepArguments.get(index)) + " needs a "
                    + (EnumNames.format(stepType).contains("-")
                            ? EnumNames.format(stepType).replaceFirst(".*-", "")
                            : "word")
                    + " after it.");
        }
        String argument = stepArguments.get(index + 1);
        return switch (stepType) {
            case ADD -> new Command.Add(TextUtils.normalizeKey(argument));
            case CHECK -> new Command.Check(TextUtils.normalizeKey(argument));
            case REMOVE -> new Command.Remove(TextUtils.normalizeKey(argument));
            case ADD_RANGE -> new Command.AddAll(parseRange(argument));
            case CHECK_RANGE -> new Command.CheckAll(parseRange(argument));
            case UNION_FILE -> new Command.Combine(SetOperation.UNION, wordListOptions.readWords(Path.of(argument)));
            case INTERSECT_FILE ->
                new Command.Combine(SetOperation.INTERSECTION, wordListOptions.readWords(Path.of(argument)));
            case ADD_FILE -> new Command.AddAll(wordListOptions.readWords(Path.of(argument)));
            case CHECK_FILE -> new Command.CheckAll(wordListOptions.readWords(Path.of(argument)));
        };
    }

    private static NumberRange parseRange(String text) {
        return NumberRange.parse(text)
                .orElseThrow(() -> new InvalidInputException(
                        TextUtils.quote(text) + " is not a range. Use two whole numbers, such as 1..100."));
    }
}
