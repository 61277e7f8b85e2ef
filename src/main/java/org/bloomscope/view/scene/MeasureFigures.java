package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.MeasuredPoint;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.analysis.measurement.MeasurementProgress;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.view.chart.BarChart;
import org.bloomscope.view.chart.BarChart.Bar;
import org.bloomscope.view.chart.ChartModel.PointLabel;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;
import org.bloomscope.view.chart.RateCurves;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.messages.sizing.KindComparisonMessages;
import org.bloomscope.view.messages.sizing.MeasurementMessages;

/** Builds the result of an experiment as one self-contained figure, for a lesson step or the audience. */
public final class MeasureFigures {
    private final ExperimentResults results;
    private final MeasurementProgress run;
    private final MeasurementPlan plan;

    /** Creates the builder. {@code results} may be partial, and then so is the figure. */
    public MeasureFigures(ExperimentResults results) {
        this.results = results;
        run = results.getFirstRun();
        plan = run.plan();
    }

    public ResultView createFigure() {
        if (results.isKindComparison()) {
            return createKindsFigure();
        }
        return switch (plan.study()) {
            case DESIGN_LOAD ->
                createBarsFigure(List.of(createMeasuredBar("Measured", plan.scheme(), ColorRole.ACCENT)));
            case COMPARE_SCHEMES ->
                createBarsFigure(List.of(
                        createMeasuredBar("Strong hashes", BuiltInScheme.STRONG, ColorRole.ACCENT),
                        createMeasuredBar("Classic hashes", BuiltInScheme.CLASSIC, ColorRole.COLOR_1)));
            case FILL, OVERFILL -> createFillFigure();
            case SWEEP_HASHES -> createSweepFigure();
        };
    }

    private ResultView createBarsFigure(List<Bar> measuredBars) {
        double rate = plan.filter().withKeyCount(plan.getFullLoad()).getPredictedRate();
        List<Bar> bars = new ArrayList<>(
                List.of(new Bar("Predicted", rate, NumberFormats.formatRate(rate), "", ColorRole.EDGE)));
        bars.addAll(measuredBars);
        return new ResultView(
                "False-positive rate",
                List.of(KindComparisonMessages.describeSpec(plan.filter())
                        + (plan.trials() > 1
                                ? ", built " + NumberFormats.formatCount(plan.trials(), "time")
                                : describeFalseNegatives())),
                new BarChart(bars));
    }

    private Bar createMeasuredBar(String name, BuiltInScheme scheme, ColorRole color) {
        return run.findFinalPoint(scheme)
                .map(point -> new Bar(
                        name,
                        point.getMeasuredRate(),
                        point.describeRate(),
                        NumberFormats.formatCount(point.falsePositives()) + " of "
                                + NumberFormats.formatCount(point.probes(), "non-member"),
                        color))
                .orElse(new Bar(name, 0, MeasurementMessages.UNKNOWN, "", color));
    }

    private ResultView createFillFigure() {
        List<PointLabel> labels = run.points().reversed().stream()
                .filter(point -> point.getKeyCount() == plan.getFullLoad()
                        || point.getKeyCount() == Math.ceilDiv(plan.getFullLoad(), 2))
                .map(point -> createLabel(
                        point,
                        NumberFormats.formatCount(point.getKeyCount(), "key"),
                        point.getKeyCount() == plan.getFullLoad()))
                .toList();
        return RateCharts.createByKeyCount(
                List.of(RateCharts.describeDesign(plan.filter())),
                plan.getFullLoad(),
                createSeries(RateCurves.createKeyCountCurve("predicted", plan.filter(), 1, plan.getFullLoad())),
                labels);
    }

    private ResultView createSweepFigure() {
        List<Integer> hashCounts = plan.getSweptHashCounts();
        int maxHashCount = Collections.max(hashCounts);
        // The predicted rate selects the best count, since sampling noise exceeds the differences near the minimum.
        int bestHashCount = Collections.min(
                hashCounts,
                Comparator.comparingDouble(
                        count -> plan.filter().withHashes(count).getPredictedRate()));
        List<PointLabel> labels = Stream.of(
                        bestHashCount,
                        plan.filter().getHashCount().orElseThrow(),
                        Collections.min(hashCounts),
                        maxHashCount)
                .distinct()
                .flatMap(count -> run.points().stream()
                        .filter(point -> point.filter().getHashCount().orElseThrow() == count)
                        .map(point ->
                                createLabel(point, NumberFormats.formatCount(count, "hash"), count == bestHashCount)))
                .toList();
        return RateCharts.createByHashCount(
                List.of(RateCharts.describeSize(plan.filter())),
                maxHashCount,
                createSeries(RateCurves.createHashCountCurve("predicted", plan.filter(), maxHashCount)),
                labels);
    }

    private List<Series> createSeries(Series predicted) {
        MeasurementCharts charts = new MeasurementCharts(plan);
        return List.of(
                RateCharts.toNeutralCurve(predicted),
                new Series(
                        "measured",
                        SeriesStyle.SCATTER,
                        0,
                        run.points().stream().map(charts::toDataPoint).toList()));
    }

    private PointLabel createLabel(MeasuredPoint point, String caption, boolean isPrimary) {
        return new PointLabel(
                plan.study() == Study.SWEEP_HASHES
                        ? point.filter().getHashCount().orElseThrow()
                        : (double) point.getKeyCount(),
                point.getMeasuredRate(),
                point.describeRate(),
                caption,
                isPrimary ? ColorRole.ACCENT : ColorRole.FOREGROUND);
    }

    private String describeFalseNegatives() {
        long count = results.runs().stream()
                .mapToLong(MeasurementProgress::falseNegatives)
                .sum();
        return results.getFractionDone() < 1 ? "" : "; " + NumberFormats.formatCount(count, "false negative");
    }

    private ResultView createKindsFigure() {
        return new ResultView(
                "Memory, and the measured rate",
                List.of(new MeasurementMessages(results).formatTitle() + describeFalseNegatives()),
                new BarChart(results.runs().stream()
                        .sorted(Comparator.comparingLong(MeasurementMessages::getByteCount))
                        .map(kindRun -> new Bar(
                                kindRun.plan().filter().kind().getName(),
                                (double) MeasurementMessages.getByteCount(kindRun),
                                NumberFormats.formatBytes((double) MeasurementMessages.getByteCount(kindRun)),
                                kindRun.findFinalPoint(BuiltInScheme.STRONG)
                                        .map(MeasuredPoint::describeRate)
                                        .orElse(""),
                                ColorRole.SET))
                        .toList()));
    }
}
