package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.bloomscope.analysis.measurement.Experiment;
import org.bloomscope.analysis.measurement.MeasuredPoint;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementProgress;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.cli.options.OptionConverters;
import org.bloomscope.cli.options.OutputOptions;
import org.bloomscope.cli.options.SizingOptions;
import org.bloomscope.cli.options.WordListOptions;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.view.messages.sizing.MeasurementMessages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "measure", description = "Build real filters, and count their false positives.")
final class MeasureCommand implements Runnable {

    @Option(names = "--words", paramLabel = "FILE", description = "A word list or table to add, in place of --items.")
    private @Nullable Path wordListFile;

    @Mixin
    private SizingOptions sizingOptions;

    @Option(
            names = "--probes",
            paramLabel = "Q",
            converter = OptionConverters.ProbeCountConverter.class,
            description = "Absent keys to check in each filter. Default: enough for the rate.")
    private @Nullable Long probes;

    @Option(
            names = "--trials",
            paramLabel = "T",
            converter = OptionConverters.TrialCountConverter.class,
            description = "How many filters to build. Default: enough for the size.")
    private @Nullable Integer trials;

    @Option(
            names = "--scheme",
            paramLabel = "NAME",
            converter = OptionConverters.SchemeConverter.class,
            description = "strong or classic. Default: strong.")
    private BuiltInScheme scheme = BuiltInScheme.STRONG;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = OptionConverters.SeedConverter.class,
            description = "The same seed gives the same counts. Default: 0.")
    private long seed;

    @Mixin
    private WordListOptions wordListOptions;

    @Mixin
    private OutputOptions output;

    @Override
    public void run() {
        MeasurementPlan plan = createPlan();
        MeasureProgressLine progressLine = new MeasureProgressLine(output.getProgressWriter());
        MeasurementProgress result = progressLine.runPlans(List.of(plan), false).getFirstRun();
        double seconds = progressLine.getElapsedSeconds();
        MeasuredPoint point = result.findFinalPoint(plan.scheme()).orElseThrow();
        output.printResult(out -> printText(out, result, point, seconds), () -> createResult(result, point, seconds));
    }

    private MeasurementPlan createPlan() {
        List<String> customKeys = wordListFile == null
                ? List.of()
                : wordListOptions.readWords(wordListFile).stream().distinct().toList();
        return new Experiment(
                        wordListFile == null
                                ? sizingOptions.toQuery()
                                : sizingOptions.toQueryForWordList(customKeys.size()),
                        Optional.of(sizingOptions.getKind()),
                        MeasurementPlan.Study.DESIGN_LOAD,
                        scheme,
                        seed,
                        customKeys,
                        trials == null ? OptionalInt.empty() : OptionalInt.of(trials),
                        probes == null ? OptionalLong.empty() : OptionalLong.of(probes))
                .createPlans()
                .getFirst();
    }

    private static void printText(PrintWriter out, MeasurementProgress result, MeasuredPoint point, double seconds) {
        OutputOptions.printRow(
                out,
                "Filter",
                point.filter().describe() + " ("
                        + (point.filter().kind().equals(FilterKindRegistry.DEFAULT)
                                ? ""
                                : point.filter().kind().getName() + ", ")
                        + EnumNames.format(point.scheme()) + "), "
                        + NumberFormats.formatBytes((double) MeasurementMessages.getByteCount(result)));
        OutputOptions.printRow(
                out,
                "Built",
                NumberFormats.formatCount(point.filters(), "filter") + " of "
                        + NumberFormats.formatCount(point.getKeyCount(), "key"));
        OutputOptions.printRow(
                out,
                "False positives",
                NumberFormats.formatCount(point.falsePositives()) + " of "
                        + NumberFormats.formatCount(point.probes(), "probe"));
        OutputOptions.printRow(
                out,
                "False negatives",
                NumberFormats.formatCount(result.falseNegatives()) + " of "
                        + NumberFormats.formatCount(result.checkedCount(), "key"));
        OutputOptions.printRow(
                out, "Measured rate", point.describeRate() + " (95% interval: " + point.describeInterval() + ")");
        OutputOptions.printRow(
                out,
                "Predicted rate",
                point.getPredictedRate().isPresent()
                        ? point.formatComparableRate(point.getPredictedRate().getAsDouble())
                        : "none: no formula fits the classic hashes");
        if (point.isSingleFilterEstimate()) {
            OutputOptions.printRow(
                    out, "", "The interval is for this one filter. For the average of all, use --trials 30 or more.");
        }
        OutputOptions.printRow(out, "Time", NumberFormats.formatDuration(seconds));
    }

    record Result(
            @JsonProperty("items") long keyCount,
            @JsonProperty("bits") long bitCount,
            @JsonProperty("hashes") @Nullable Integer hashCount,
            @JsonProperty("bytes") long bytes,
            @JsonProperty("scheme") String scheme,
            @JsonProperty("trials") int trials,
            @JsonProperty("probes") long probes,
            @JsonProperty("falsePositives") long falsePositives,
            @JsonProperty("falseNegatives") long falseNegatives,
            @JsonProperty("measured") double measured,
            @JsonProperty("predicted") @Nullable Double predicted,
            @JsonProperty("interval") List<Double> interval,
            @JsonProperty("seconds") double seconds,
            @JsonProperty("kind") String kind,
            @JsonProperty("dimensions") Map<String, Long> parameters) {}

    private static Result createResult(MeasurementProgress result, MeasuredPoint point, double seconds) {
        FilterSpec filter = point.filter();
        return new Result(
                point.getKeyCount(),
                filter.getBitCount(),
                filter.getHashCount().isPresent() ? filter.getHashCount().getAsInt() : null,
                MeasurementMessages.getByteCount(result),
                EnumNames.format(point.scheme()),
                point.filters(),
                point.probes(),
                point.falsePositives(),
                result.falseNegatives(),
                point.getMeasuredRate(),
                point.getPredictedRate().isPresent() ? point.getPredictedRate().getAsDouble() : null,
                List.of(point.computeInterval().low(), point.computeInterval().high()),
                seconds,
                filter.kind().getName(),
                filter.getParameterValues());
    }
}
