package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.math.TextbookSizing;
import org.bloomscope.view.chart.Axis;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;
import org.bloomscope.view.chart.RateCurves;
import org.bloomscope.view.messages.sizing.KindComparisonMessages;
import org.bloomscope.view.messages.sizing.SizingSummary;

/** Builds the charts of the Size screen. */
final class SizingCharts {
    private static final int RATE_SAMPLES = 60;
    private static final int CROSSOVER_SAMPLES = 40;
    private static final String RATE_TITLE = "Rate";

    private SizingCharts() {}

    /** Returns the summary's filter, or that of the default kind if its hash count is not configurable. */
    static FilterSpec getSpecWithHashCount(SizingSummary summary) {
        return FilterSpec.hasConfigurableHashCount(summary.getSpec().kind())
                ? summary.getSpec()
                : FilterSpec.of(
                        summary.getDefaultKindSizing().shape(),
                        summary.getDefaultKindSizing().keyCount());
    }

    /** Returns an axis whose value {@code x} represents a rate of 10^-x, so that lower rates are to the right. */
    static Axis createRateExponentAxis(double from, double to) {
        return new Axis(
                "Rate (log scale)",
                from,
                to,
                Axis.Scale.INTEGER,
                power -> NumberFormats.formatRate(Math.pow(10, -power), 1));
    }

    /** Returns the largest hash count on the hash count chart. */
    static int getMaxHashCount(FilterSpec spec) {
        long ideal = Math.round(TextbookSizing.computeIdealHashCount(
                spec.keyCount(), spec.parameters().get(ParameterSpec.BITS)));
        int currentHashes = spec.getHashCount().orElseThrow();
        return (int) Math.min(FilterShape.MAX_HASHES, Math.max(Math.max(8, currentHashes), ideal * 5 / 2));
    }

    /**
     * Returns {@code spec} with the hash count that minimizes the rate at no larger size, or unchanged if none is
     * better.
     */
    static FilterSpec withBestHashes(FilterSpec spec) {
        return IntStream.rangeClosed(1, getMaxHashCount(spec))
                .mapToObj(spec::withHashes)
                .filter(other -> other.getBitCount() <= spec.getBitCount())
                .reduce(spec, (best, other) -> other.getPredictedRate() < best.getPredictedRate() ? other : best);
    }

    static ChartModel createHashCountChart(FilterSpec spec, FilterSpec best) {
        int currentHashes = spec.getHashCount().orElseThrow();
        int optimalHashes = best.getHashCount().orElseThrow();
        List<Series> series = new ArrayList<>(List.of(
                RateCurves.createHashCountCurve("", spec, getMaxHashCount(spec)),
                createHighlightedSeries(
                        (currentHashes == optimalHashes ? "Best: " : "Yours: ") + currentHashes,
                        RateCurves.createPoint(currentHashes, "hash", spec.getPredictedRate()))));
        if (currentHashes != optimalHashes) {
            series.add(new Series(
                    "Best: " + optimalHashes,
                    SeriesStyle.SCATTER,
                    0,
                    List.of(RateCurves.createPoint(optimalHashes, "hash", best.getPredictedRate()))));
        }
        return new ChartModel(
                Axis.ofCounts("Hashes", getMaxHashCount(spec)),
                RateCurves.createRateAxis(RATE_TITLE, series, 0),
                series);
    }

    static ChartModel createKeyCountChart(FilterSpec spec) {
        long keyCount = spec.keyCount();
        long axisMax = spec.canOverfill() ? 3 * keyCount : keyCount;
        List<Series> series = List.of(
                RateCurves.createKeyCountCurve("", spec, spec.canOverfill() ? keyCount / 2 : keyCount / 10, axisMax),
                createHighlightedSeries(
                        "Design load", RateCurves.createPoint(keyCount, "key", spec.getPredictedRate())));
        return new ChartModel(
                Axis.ofCounts("Keys added", (double) axisMax),
                RateCurves.createRateAxis(RATE_TITLE, series, 0),
                series);
    }

    /** Charts memory against key count, with a vertical step at each new stage. */
    static ChartModel createGrowthChart(FilterSpec spec) {
        long axisMax = 3 * spec.keyCount();
        List<DataPoint> steps = new ArrayList<>();
        FilterSpec current = spec.withKeyCount(1);
        steps.add(createMemoryPoint(current));
        while (spec.kind().canGrow() && current.withNextStage().keyCount() <= axisMax) {
            current = current.withNextStage();
            steps.add(createMemoryPoint(current.withKeyCount(current.keyCount() - 1)));
            steps.add(createMemoryPoint(current));
        }
        DataPoint last = createMemoryPoint(spec.withKeyCount(axisMax));
        steps.add(last);
        return new ChartModel(
                Axis.ofCounts("Keys added", (double) axisMax),
                createMemoryAxis(last.yAxis()),
                List.of(
                        new Series("", SeriesStyle.LINE, 0, steps),
                        createHighlightedSeries("This filter", createMemoryPoint(spec))));
    }

    private static DataPoint createMemoryPoint(FilterSpec spec) {
        return new DataPoint(
                (double) spec.keyCount(),
                (double) spec.getByteCount(),
                NumberFormats.formatCount(spec.keyCount(), "key") + ": "
                        + NumberFormats.formatBytes((double) spec.getByteCount()));
    }

    private static Axis createMemoryAxis(double axisMax) {
        return new Axis(
                "Memory",
                0,
                axisMax * 1.05,
                Axis.Scale.INTEGER,
                bytes -> bytes == 0 ? "" : NumberFormats.formatBytes(bytes));
    }

    static ChartModel createMemoryByRateChart(FilterSpec spec, SizingQuery query) {
        double currentRate = query.rate().orElse(spec.getPredictedRate());
        OptionalInt hashes = query.hashCount();
        // With a fixed hash count, memory grows so fast that a wider range would flatten the curve.
        double minRate = Math.max(
                SizingSolver.MIN_RATE, hashes.isPresent() ? currentRate / 20 : Math.min(1e-4, currentRate / 100));
        Axis rateAxis = Axis.ofRates(RATE_TITLE, minRate, Math.max(0.5, currentRate));
        // Some kinds grow in steps, so the requested rate is sampled too, to make the curve pass through its marker.
        double[] sampled = DoubleStream.concat(
                        IntStream.rangeClosed(0, RATE_SAMPLES)
                                .mapToDouble(i -> NumberFormats.roundToDigits(
                                        minRate * Math.pow(0.5 / minRate, (double) i / RATE_SAMPLES), 2)),
                        query.rate().stream())
                .sorted()
                .distinct()
                .toArray();
        List<DataPoint> curve = new ArrayList<>();
        for (double rate : sampled) {
            FilterSpec sized = FilterSpec.forRate(spec.kind(), spec.keyCount(), rate, hashes);
            if (sized.getBitCount() <= SizingSolver.MAX_BITS) {
                curve.add(createMemoryPointAtRate(rate, sized));
            }
        }
        List<Series> series = new ArrayList<>(List.of(new Series(
                hashes.isPresent() ? NumberFormats.formatCount(hashes.getAsInt(), "hash") : "",
                SeriesStyle.LINE,
                0,
                curve)));
        double axisMax = curve.getFirst().yAxis();
        if (currentRate >= rateAxis.min()) {
            series.add(createHighlightedSeries("This filter", createMemoryPointAtRate(currentRate, spec)));
            axisMax = Math.max(axisMax, (double) spec.getByteCount());
        }
        return new ChartModel(rateAxis, createMemoryAxis(axisMax), series);
    }

    /**
     * Charts bits per key against rate. The x-axis runs toward lower rates in powers of ten, so the end labels are
     * where the lines have diverged.
     */
    static ChartModel createCrossoverChart(KindComparison comparison) {
        double requestedExponent = -Math.log10(comparison.rate());
        double from = Math.min(1, requestedExponent);
        double to = Math.max(5, Math.ceil(requestedExponent));
        List<KindComparison> samples = IntStream.rangeClosed(0, CROSSOVER_SAMPLES)
                .mapToObj(i -> KindComparison.of(
                        comparison.keyCount(), Math.pow(10, -from - (to - from) * i / CROSSOVER_SAMPLES)))
                .toList();
        // The largest kinds are clipped at the top, so that the differences among the others are visible.
        double axisMax =
                1.35 * samples.get(CROSSOVER_SAMPLES).specs().getFirst().getBitsPerKey();
        List<Series> series = new ArrayList<>();
        for (int kind = 0; kind < KindComparison.KINDS.size(); kind++) {
            int index = kind;
            ToDoubleFunction<KindComparison> cost =
                    sample -> sample.specs().get(index).getBitsPerKey();
            boolean hidden = kind > 0
                    && samples.stream()
                            .allMatch(sample -> Math.abs(cost.applyAsDouble(sample)
                                            - sample.specs().getFirst().getBitsPerKey())
                                    < axisMax / 50);
            if (!hidden) {
                String name = KindComparison.KINDS.get(kind).getName();
                series.add(new Series(
                        name, SeriesStyle.LABELED, series.size(), createCostCurve(name, samples, cost, axisMax)));
            }
        }
        series.add(new Series(
                "bound",
                SeriesStyle.LABELED_DASHED,
                0,
                createCostCurve(KindComparisonMessages.BOUND, samples, KindComparison::getMinBitsPerKey, axisMax)));
        String tooltip = "Your rate: " + NumberFormats.formatRate(comparison.rate());
        series.add(
                0,
                new Series(
                        "",
                        SeriesStyle.LABELED_DASHED,
                        0,
                        List.of(
                                new DataPoint(requestedExponent, 0, tooltip),
                                new DataPoint(requestedExponent, 0.93 * axisMax, tooltip))));
        return new ChartModel(
                createRateExponentAxis(from, to),
                new Axis("Bits per key", 0, axisMax, Axis.Scale.INTEGER, NumberFormats::formatCompact),
                series);
    }

    /** Returns the points of one cost curve, ending it where it reaches {@code axisMax}. */
    private static List<DataPoint> createCostCurve(
            String name, List<KindComparison> samples, ToDoubleFunction<KindComparison> cost, double axisMax) {
        List<DataPoint> points = new ArrayList<>();
        for (KindComparison sample : samples) {
            double x = -Math.log10(sample.rate());
            double bits = cost.applyAsDouble(sample);
            if (bits > axisMax) {
                if (!points.isEmpty()) {
                    DataPoint last = points.getLast();
                    double fraction = (axisMax - last.yAxis()) / (bits - last.yAxis());
                    points.add(new DataPoint(
                            last.xAxis() + fraction * (x - last.xAxis()), axisMax, name + ": off the chart from here"));
                }
                break;
            }
            points.add(new DataPoint(
                    x,
                    bits,
                    name + " at " + NumberFormats.formatRate(sample.rate(), 2) + ": "
                            + KindComparisonMessages.formatBitsPerKey(bits) + " bits"));
        }
        return points;
    }

    private static DataPoint createMemoryPointAtRate(double rate, FilterSpec spec) {
        return new DataPoint(
                rate,
                (double) spec.getByteCount(),
                NumberFormats.formatRate(rate) + ": " + NumberFormats.formatBytes((double) spec.getByteCount()));
    }

    private static Series createHighlightedSeries(String name, DataPoint point) {
        return new Series(name, SeriesStyle.HIGHLIGHTED, 1, List.of(point));
    }
}
