package org.bloomscope.view.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.bloomscope.analysis.measurement.FillCurve;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;

/** Builds the chart of a filter's fill ratio and false positive rate against the number of keys added. */
public final class FillChart {
    private FillChart() {}

    public static ChartModel of(FilterState state) {
        List<FillCurve.Sample> samples = FillCurve.computeSamples(state);
        int probeCount = samples.getFirst().probes();
        List<Series> series = new ArrayList<>();
        series.add(createSeries(
                "Set",
                SeriesStyle.LINE,
                0,
                samples,
                FillCurve.Sample::fill,
                fraction -> NumberFormats.formatPercent(fraction) + " of cells set"));
        if (probeCount > 0) {
            series.add(createSeries(
                    "False positives",
                    SeriesStyle.LINE,
                    1,
                    samples,
                    FillCurve.Sample::getMeasuredRate,
                    rate -> Math.round(rate * probeCount) + " of " + NumberFormats.formatCount(probeCount)
                            + " absent keys pass"));
        }
        if (state.getConfig().scheme().isIdeal() && !state.hasUnknownKeys()) {
            series.add(createSeries(
                    "Predicted",
                    SeriesStyle.DASHED,
                    2,
                    samples,
                    sample -> state.getConfig()
                            .kind()
                            .predictRate(state.getConfig().parameters(), sample.keyCount()),
                    rate -> (rate == 0 ? "0%" : NumberFormats.formatRate(rate)) + " predicted"));
        }
        return new ChartModel(
                Axis.ofCounts("Keys added", state.getGroundTruth().size()),
                new Axis("", 0, 1, Axis.Scale.LINEAR, NumberFormats::formatPercent),
                series);
    }

    private static Series createSeries(
            String name,
            SeriesStyle style,
            int colorIndex,
            List<FillCurve.Sample> samples,
            ToDoubleFunction<FillCurve.Sample> yValue,
            DoubleFunction<String> tooltip) {
        return new Series(
                name,
                style,
                colorIndex,
                samples.stream()
                        .map(sample -> new DataPoint(
                                sample.keyCount(),
                                yValue.applyAsDouble(sample),
                                NumberFormats.formatCount(sample.keyCount(), "key") + ": "
                                        + tooltip.apply(yValue.applyAsDouble(sample))))
                        .toList());
    }
}
