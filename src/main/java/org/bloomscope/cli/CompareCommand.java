package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.analysis.measurement.Experiment;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.FilterInspection;
import org.bloomscope.analysis.measurement.MeasuredPoint;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementProgress;
import org.bloomscope.analysis.measurement.OperationTimes;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.cli.options.OptionConverters;
import org.bloomscope.cli.options.OutputOptions;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.view.messages.sizing.KindComparisonMessages;
import org.bloomscope.view.messages.sizing.MeasurementMessages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "compare", description = "Size every kind of filter for the same keys and rate.")
final class CompareCommand implements Runnable {
    @Option(
            names = "--items",
            paramLabel = "N",
            required = true,
            converter = OptionConverters.KeyCountConverter.class,
            description = "How many keys: 1,000,000, 1e6 or 1M.")
    private long keyCount;

    @Option(
            names = "--rate",
            paramLabel = "P",
            required = true,
            converter = OptionConverters.RateConverter.class,
            description = "The target false-positive rate: 1%%, 0.01 or \"1 in 100\".")
    private double rate;

    @Option(names = "--measure", description = "Build each on the same keys, count its false positives, and time it.")
    private boolean measure;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = OptionConverters.SeedConverter.class,
            description = "For --measure. The same seed gives the same counts. Default: 0.")
    private long seed;

    @Mixin
    private OutputOptions output;

    record Result(
            @JsonProperty("items") long keyCount,
            @JsonProperty("rate") double rate,
            @JsonProperty("lowerBound") double lowerBound,
            @JsonProperty("kinds") List<KindResult> kinds) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record KindResult(
            @JsonProperty("kind") String kind,
            @JsonProperty("bits") long bits,
            @JsonProperty("bytes") long bytes,
            @JsonProperty("dimensions") Map<String, Long> parameters,
            @JsonProperty("predicted") double predicted,
            @JsonProperty("canAdd") boolean canAdd,
            @JsonProperty("canRemove") boolean canRemove,
            @JsonProperty("canGrow") boolean canGrow,
            @JsonProperty("nextStep") @Nullable GrowthReport nextStep,
            @JsonProperty("measured") @Nullable Double measured,
            @JsonProperty("interval") @Nullable List<Double> interval,
            @JsonProperty("falseNegatives") @Nullable Long falseNegatives,
            @JsonProperty("addNanos") @Nullable Double addNanos,
            @JsonProperty("checkNanos") @Nullable Double checkNanos,
            @JsonProperty("addSpread") @Nullable List<Double> addSpread,
            @JsonProperty("checkSpread") @Nullable List<Double> checkSpread,
            @JsonProperty("timedItems") @Nullable Long timedKeyCount,
            @JsonProperty("strangerTrips") @Nullable Double nonMemberMemoryAccesses,
            @JsonProperty("memberTrips") @Nullable Double memberMemoryAccesses) {}

    @Override
    public void run() {
        KindComparison comparison = KindComparison.of(keyCount, rate);
        Optional<ExperimentResults> results = measure
                ? Optional.of(new MeasureProgressLine(output.getProgressWriter()).runPlans(createPlans(), true))
                : Optional.empty();
        output.printResult(
                out -> printText(out, comparison, results),
                () -> new Result(
                        keyCount,
                        rate,
                        comparison.getMinBitsPerKey(),
                        IntStream.range(0, comparison.specs().size())
                                .mapToObj(i -> createKindResult(
                                        comparison.specs().get(i),
                                        results.map(value -> value.runs().get(i))))
                                .toList()));
    }

    private List<MeasurementPlan> createPlans() {
        SizingQuery query = new SizingQuery(
                OptionalLong.of(keyCount), OptionalLong.empty(), OptionalDouble.of(rate), OptionalInt.empty());
        return new Experiment(
                        query,
                        Optional.empty(),
                        MeasurementPlan.Study.DESIGN_LOAD,
                        BuiltInScheme.STRONG,
                        seed,
                        List.of(),
                        OptionalInt.empty(),
                        OptionalLong.empty())
                .createPlans();
    }

    private static void printText(PrintWriter out, KindComparison comparison, Optional<ExperimentResults> results) {
        List<List<String>> rows = new ArrayList<>(List.of(KindComparisonMessages.HEADINGS));
        comparison.specs().forEach(spec -> rows.add(KindComparisonMessages.formatRow(spec, comparison)));
        rows.add(KindComparisonMessages.formatLowerBoundRow(comparison));
        out.println(KindComparisonMessages.formatTitle(comparison));
        printTable(out, rows);
        out.println(KindComparisonMessages.formatConclusion(comparison, Notation.DEFAULT));
        KindComparisonMessages.formatWarnings(comparison).forEach(out::println);
        results.ifPresent(value -> {
            MeasurementMessages messages = new MeasurementMessages(value);
            out.println();
            out.println(messages.formatTitle());
            printTable(
                    out,
                    Stream.concat(
                                    Stream.of(MeasurementMessages.getHeadings(true)),
                                    value.runs().stream().map(run -> MeasurementMessages.formatRow(run, true)))
                            .toList());
            MeasurementMessages.Metric fastest = messages.createFastestMetric();
            out.println(fastest.name() + ": " + fastest.value() + " (" + fastest.detail() + ").");
            messages.formatSummary().forEach(out::println);
        });
    }

    /** Prints {@code rows} as a table, with the first column left-aligned and the others right-aligned. */
    private static void printTable(PrintWriter out, List<List<String>> rows) {
        String format = IntStream.range(0, rows.getFirst().size())
                .mapToObj(column -> (column == 0 ? "%-" : "%")
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow() + "s")
                .collect(Collectors.joining("  "));
        rows.forEach(row ->
                out.println(String.format(Locale.ROOT, format, row.toArray()).stripTrailing()));
    }

    private static KindResult createKindResult(FilterSpec filter, Optional<MeasurementProgress> run) {
        FilterKind kind = filter.kind();
        Optional<MeasuredPoint> point = run.flatMap(value -> value.findFinalPoint(BuiltInScheme.STRONG));
        Optional<OperationTimes> times = run.flatMap(MeasurementProgress::times);
        Optional<FilterInspection> inspection = run.flatMap(MeasurementProgress::inspection);
        return new KindResult(
                kind.getName(),
                filter.getBitCount(),
                filter.getByteCount(),
                filter.getParameterValues(),
                filter.getPredictedRate(),
                kind.canAdd(),
                kind.getRemoval() != FilterKind.Removal.NONE,
                kind.canGrow(),
                GrowthReport.of(filter),
                point.map(MeasuredPoint::getMeasuredRate).orElse(null),
                point.map(value -> List.of(
                                value.computeInterval().low(),
                                value.computeInterval().high()))
                        .orElse(null),
                run.map(MeasurementProgress::falseNegatives).orElse(null),
                times.map(value -> roundNanos(value.add().median())).orElse(null),
                times.map(value -> roundNanos(value.check().median())).orElse(null),
                times.map(value -> toRoundedRange(value.add())).orElse(null),
                times.map(value -> toRoundedRange(value.check())).orElse(null),
                times.map(OperationTimes::keyCount).orElse(null),
                inspection.map(FilterInspection::nonMemberAccesses).orElse(null),
                inspection.map(FilterInspection::memberAccesses).orElse(null));
    }

    private static List<Double> toRoundedRange(OperationTimes.Nanos time) {
        return List.of(roundNanos(time.low()), roundNanos(time.high()));
    }

    private static double roundNanos(double nanos) {
        return NumberFormats.roundToDigits(nanos, 3);
    }
}
