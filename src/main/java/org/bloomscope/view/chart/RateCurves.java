package org.bloomscope.view.chart;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;

/** Builds curves of the exact false positive rate, for the Size and Measure screens. */
public final class RateCurves {
    private static final int SAMPLE_COUNT = 60;

    private RateCurves() {}

    public static Series createKeyCountCurve(String name, FilterSpec spec, long from, long to) {
        return new Series(
                name,
                SeriesStyle.LINE,
                0,
                LongStream.rangeClosed(0, SAMPLE_COUNT)
                        .map(i -> Math.max(1, from + (to - from) * i / SAMPLE_COUNT))
                        .distinct()
                        .mapToObj(keyCount -> createPoint(
                                keyCount, "key", spec.withKeyCount(keyCount).getPredictedRate()))
                        .toList());
    }

    public static Series createHashCountCurve(String name, FilterSpec spec, int maxHashCount) {
        return new Series(
                name,
                SeriesStyle.LINE,
                0,
                IntStream.rangeClosed(1, maxHashCount)
                        .mapToObj(hashCount -> createPoint(
                                hashCount, "hash", spec.withHashes(hashCount).getPredictedRate()))
                        .toList());
    }

    public static DataPoint createPoint(long count, String noun, double rate) {
        return new DataPoint(
                (double) count, rate, NumberFormats.formatCount(count, noun) + ": " + NumberFormats.formatRate(rate));
    }

    /**
     * Returns a logarithmic axis that covers the points of {@code series}. Its lower bound is limited to {@code
     * minRate}, or to 1% of the highest rate if that is lower.
     */
    public static Axis createRateAxis(String title, List<Series> series, double minRate) {
        DoubleSummaryStatistics rates = series.stream()
                .flatMap(curve -> curve.points().stream())
                .flatMapToDouble(point -> DoubleStream.of(point.low(), point.high()))
                .filter(rate -> rate > 0)
                .summaryStatistics();
        return rates.getCount() == 0
                ? Axis.ofRates(title, 0.001, 1)
                : Axis.ofRates(
                        title, Math.max(rates.getMin(), Math.min(minRate, rates.getMax() / 100)), rates.getMax());
    }
}
