package org.bloomscope.view.scene;

import java.util.List;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.view.chart.Axis;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.PointLabel;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;
import org.bloomscope.view.chart.RateCurves;
import org.bloomscope.view.messages.sizing.KindComparisonMessages;

/** Builds the labeled charts of the false positive rate that {@link SizeFigures} and {@link MeasureFigures} share. */
final class RateCharts {
    private static final String TITLE = "False-positive rate";
    /** The largest ratio between the highest and lowest rates at which a linear axis still shows a minimum. */
    private static final double MAX_LINEAR_RATIO = 40;

    private RateCharts() {}

    /** Returns a chart on a linear axis from zero, which shows how steeply the rate rises. */
    static ResultView createByKeyCount(
            List<String> lines, long maxKeyCount, List<Series> series, List<PointLabel> labels) {
        return new ResultView(
                TITLE,
                lines,
                new ChartModel(
                        Axis.ofCounts("Keys added", (double) maxKeyCount), createLinearAxis(series), series, labels));
    }

    /** Returns a chart whose axis is logarithmic only if a linear one would hide the minimum. */
    static ResultView createByHashCount(
            List<String> lines, int maxHashCount, List<Series> series, List<PointLabel> labels) {
        Axis linear = createLinearAxis(series);
        Axis log = RateCurves.createRateAxis("", series, 0);
        boolean isLinear = linear.max() <= MAX_LINEAR_RATIO * log.min();
        Axis rateAxis = isLinear ? linear : new Axis("", log.min(), log.max(), log.scale(), log.format());
        return new ResultView(
                isLinear ? TITLE : TITLE + " (log scale)",
                lines,
                new ChartModel(
                        new Axis("Hashes", 0.5, maxHashCount + 0.5, Axis.Scale.INTEGER, NumberFormats::formatCompact),
                        rateAxis,
                        series,
                        labels));
    }

    static Series toNeutralCurve(Series curve) {
        return new Series(curve.name(), SeriesStyle.LINE, ChartModel.NEUTRAL_COLOR_INDEX, curve.points());
    }

    /** Describes the size of {@code spec} without its hash count, for a chart in which that varies. */
    static String describeSize(FilterSpec spec) {
        return NumberFormats.formatCount(spec.keyCount(), "key") + " in "
                + NumberFormats.formatCount(spec.getBitCount(), "bit")
                + (spec.kind().equals(FilterKindRegistry.DEFAULT)
                        ? ""
                        : ", " + spec.kind().getName());
    }

    /** Describes {@code spec} for a chart in which the key count varies. */
    static String describeDesign(FilterSpec spec) {
        return "Sized for " + KindComparisonMessages.describeSpec(spec).replaceFirst(" in ", ": ");
    }

    private static Axis createLinearAxis(List<Series> series) {
        double maxRate = series.stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(DataPoint::high)
                .max()
                .orElse(1);
        double max = Math.clamp(maxRate * 1.1, 1e-290, 1);
        return new Axis(
                "",
                0,
                max,
                Axis.Scale.LINEAR,
                rate -> rate == 0 ? "0%" : NumberFormats.formatComparableRate(rate, max, 2));
    }
}
