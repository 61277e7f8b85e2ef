package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.bloomscope.analysis.measurement.Experiment;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.FilterInspection;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementProgress;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.messages.sizing.MeasurementMessages;

/** Builds the Measure screen's view of one experiment, for the desktop window and for headless lesson export. */
public final class MeasureScene {
    /**
     * The work limit in add operations. It covers a million keys of one kind, so that run gives the same counts as the
     * window.
     */
    private static final double MAX_WORK = 4e6;

    private static final int MAX_READ_ROWS = 6;

    private final List<MeasurementPlan> plans;
    private final MeasurementCharts charts;

    public MeasureScene(List<MeasurementPlan> plans) {
        this.plans = plans;
        charts = new MeasurementCharts(plans.getFirst());
    }

    /**
     * Runs the measurement for a lesson step. A long run is scaled down and labeled as such. Timings are omitted
     * because they are machine-specific.
     *
     * @throws InvalidInputException if the inputs are invalid
     */
    static ResultView runExperiment(Experiment requested) {
        FilterSpec fullSpec =
                FilterSpec.fromQuery(requested.kind().orElse(FilterKindRegistry.DEFAULT), requested.query());
        long keyCount = Math.min(fullSpec.keyCount(), (long) (MAX_WORK / 2));
        List<MeasurementPlan> plans =
                withKeyCount(requested, fullSpec, keyCount).createPlans();
        while (plans.stream()
                                .mapToDouble(plan -> plan.estimateWork() / plan.trials())
                                .sum()
                        > MAX_WORK
                && keyCount > 50_000) {
            keyCount = (long) NumberFormats.roundToDigits(keyCount * 0.5, 1);
            plans = withKeyCount(requested, fullSpec, keyCount).createPlans();
        }
        // Any remaining excess work comes from probes or from many small filters.
        double excess = Math.max(1, getTotalWork(plans) / MAX_WORK);
        plans = plans.stream().map(plan -> reduceSampleSize(plan, excess)).toList();
        ExperimentResults results = ExperimentResults.runExperiment(
                plans, Runtime.getRuntime().availableProcessors(), Optional.empty(), () -> false, _ -> {});
        ResultView view = new MeasureFigures(results).createFigure();
        List<String> lines = new ArrayList<>(view.lines());
        if (keyCount < fullSpec.keyCount() || excess > 1) {
            lines.add("A shorter run than Measure makes for " + NumberFormats.formatCount(fullSpec.keyCount(), "key"));
        }
        return new ResultView(view.title(), lines, view.renderer());
    }

    private static double getTotalWork(List<MeasurementPlan> plans) {
        return plans.stream().mapToDouble(MeasurementPlan::estimateWork).sum();
    }

    private static Experiment withKeyCount(Experiment requested, FilterSpec fullSpec, long keyCount) {
        if (keyCount == fullSpec.keyCount()) {
            return requested;
        }
        SizingQuery originalQuery = requested.query();
        OptionalLong bits = originalQuery.rate().isPresent()
                ? OptionalLong.empty()
                : OptionalLong.of((long) Math.ceil(fullSpec.getBitsPerKey() * keyCount));
        return new Experiment(
                new SizingQuery(OptionalLong.of(keyCount), bits, originalQuery.rate(), originalQuery.hashCount()),
                requested.kind(),
                requested.study(),
                requested.scheme(),
                requested.seed(),
                requested.keys(),
                requested.trials(),
                requested.probes());
    }

    private static MeasurementPlan reduceSampleSize(MeasurementPlan plan, double excess) {
        int trials = (int) Math.max(1, plan.trials() / excess);
        // The probes of dropped trials are redistributed to the remaining trials, up to the work limit.
        long probes = excess == 1
                ? plan.probes()
                : (long) Math.ceil(Math.min((double) plan.probes() * plan.trials(), MAX_WORK / 16) / trials);
        return new MeasurementPlan(
                plan.filter(), plan.scheme(), plan.seed(), plan.keys(), probes, trials, plan.study());
    }

    public boolean isFor(ExperimentResults results) {
        return plans.equals(
                results.runs().stream().map(MeasurementProgress::plan).toList());
    }

    public ResultView createView(ExperimentResults results) {
        MeasurementMessages messages = new MeasurementMessages(results);
        if (!results.isKindComparison()) {
            return new ResultView(
                    messages.formatTitle(), messages.formatSummary(), charts.createChart(results.getPoints()));
        }
        List<BarTable.Row> rows = results.runs().stream()
                .map(run -> new BarTable.Row(
                        MeasurementMessages.formatRow(run, true),
                        (double) MeasurementMessages.getByteCount(run),
                        BarTable.Emphasis.NORMAL))
                .toList();
        return new ResultView(
                messages.formatTitle(),
                messages.formatSummary(),
                new BarTable(
                        MeasurementMessages.getHeadings(true),
                        rows,
                        Set.of(MeasurementMessages.INTERVAL, MeasurementMessages.ACCESSES_HEADING),
                        0));
    }

    /**
     * Returns a table of reads per non-member check for one kind, or of memory accesses per kind if kinds are compared.
     */
    public static FigureRenderer createReadsTable(ExperimentResults results) {
        List<BarTable.Row> rows = new ArrayList<>();
        if (results.isKindComparison()) {
            for (MeasurementProgress run : results.runs()) {
                Optional<FilterInspection> result = run.inspection();
                rows.add(new BarTable.Row(
                        List.of(
                                run.plan().filter().kind().getName(),
                                result.map(FilterInspection::nonMemberAccesses)
                                        .map(MeasurementMessages::formatAccessCount)
                                        .orElse(MeasurementMessages.UNKNOWN),
                                result.map(FilterInspection::memberAccesses)
                                        .map(MeasurementMessages::formatAccessCount)
                                        .orElse(MeasurementMessages.UNKNOWN)),
                        0,
                        BarTable.Emphasis.NORMAL));
            }
            return new BarTable(List.of("", "non-member", "member"), rows, Set.of(), 0);
        }
        Optional<List<Integer>> counts = results.getFirstRun().inspection().map(FilterInspection::negativesByReadCount);
        int last = counts.map(result -> result.size() - 1).orElse(MAX_READ_ROWS);
        int first = counts.map(result -> IntStream.range(0, last)
                        .filter(reads -> result.get(reads) > 0)
                        .findFirst()
                        .orElse(last))
                .orElse(1);
        int stride = Math.max(1, (last - first + 1) / MAX_READ_ROWS / 2);
        DoubleFunction<String> countFormat = count -> NumberFormats.formatCount((long) count);
        for (int from = first, to; from <= last; from = to + 1) {
            to = rows.size() == MAX_READ_ROWS - 1 ? last : Math.min(last, from + stride - 1);
            int start = from;
            int end = to + 1;
            rows.add(createRow(
                    to > from ? from + "–" + to + " reads" : NumberFormats.formatCount(from, "read"),
                    counts.map(result -> result.subList(start, end).stream()
                            .mapToDouble(count -> count)
                            .sum()),
                    countFormat,
                    BarTable.Emphasis.NORMAL));
        }
        rows.add(createRow(
                "passed",
                results.getFirstRun().inspection().map(result -> (double) result.falsePositiveCount()),
                countFormat,
                BarTable.Emphasis.SELECTED));
        return new BarTable(List.of(), rows, Set.of(), 0);
    }

    private static BarTable.Row createRow(
            String name, Optional<Double> amount, DoubleFunction<String> format, BarTable.Emphasis emphasis) {
        return new BarTable.Row(
                List.of(name, amount.map(format::apply).orElse(MeasurementMessages.UNKNOWN)),
                amount.orElse(0.0),
                emphasis);
    }
}
