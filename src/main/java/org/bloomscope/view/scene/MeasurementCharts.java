package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bloomscope.analysis.measurement.MeasuredPoint;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.view.chart.Axis;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;
import org.bloomscope.view.chart.RateCurves;

/** Builds the chart of a plan's measured points and its predicted curve. */
final class MeasurementCharts {
    private final MeasurementPlan plan;
    private final boolean sweep;
    private final double maxX;
    private final Series predicted;

    MeasurementCharts(MeasurementPlan plan) {
        this.plan = plan;
        sweep = plan.study() == Study.SWEEP_HASHES;
        int maxHashes = sweep ? Collections.max(plan.getSweptHashCounts()) : 0;
        maxX = sweep ? maxHashes + 0.5 : plan.getFullLoad() * 1.04;
        String name = plan.study() == Study.COMPARE_SCHEMES ? "Predicted for strong" : "Predicted";
        predicted = sweep
                ? RateCurves.createHashCountCurve(name, plan.filter(), maxHashes)
                : RateCurves.createKeyCountCurve(name, plan.filter(), plan.getKeyCount() / 10, plan.getFullLoad());
    }

    ChartModel createChart(List<MeasuredPoint> points) {
        List<Series> series = new ArrayList<>(List.of(predicted));
        for (BuiltInScheme scheme :
                plan.study() == Study.COMPARE_SCHEMES ? List.of(BuiltInScheme.values()) : List.of(plan.scheme())) {
            series.add(new Series(
                    plan.study() == Study.COMPARE_SCHEMES
                            ? TextUtils.capitalize(EnumNames.format(scheme)) + ", measured"
                            : "Measured, with 95% interval",
                    SeriesStyle.SCATTER,
                    scheme == BuiltInScheme.STRONG ? 1 : 2,
                    points.stream()
                            .filter(point -> point.scheme() == scheme)
                            .map(this::toDataPoint)
                            .toList()));
        }
        // Rates far below one false positive in all probes are unmeasurable, so the axis ends there.
        Axis rateAxis = RateCurves.createRateAxis("False positives", series, 0.5 / plan.probes() / plan.trials());
        series.replaceAll(curve -> curve.style() != SeriesStyle.LINE
                ? curve
                : new Series(
                        curve.name(),
                        curve.style(),
                        curve.colorIndex(),
                        curve.points().stream()
                                .filter(dataPoint -> dataPoint.yAxis() >= rateAxis.min())
                                .toList()));
        return new ChartModel(Axis.ofCounts(sweep ? "Hashes" : "Keys added", maxX), rateAxis, series);
    }

    DataPoint toDataPoint(MeasuredPoint point) {
        long x = sweep ? point.filter().getHashCount().orElseThrow() : point.getKeyCount();
        return new DataPoint(
                (double) x,
                point.getMeasuredRate(),
                point.computeInterval().low(),
                point.computeInterval().high(),
                NumberFormats.formatCount(x, sweep ? "hash" : "key") + ": " + point.describeRate() + ", "
                        + NumberFormats.formatCount(point.falsePositives()) + " of "
                        + NumberFormats.formatCount(point.probes(), "probe"));
    }
}
