package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.view.chart.Axis;
import org.bloomscope.view.chart.BarChart;
import org.bloomscope.view.chart.BarChart.Bar;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.PointLabel;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;
import org.bloomscope.view.chart.RateCurves;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.messages.PanelMessages;
import org.bloomscope.view.messages.filter.RateCalculation;
import org.bloomscope.view.messages.sizing.KindComparisonMessages;
import org.bloomscope.view.messages.sizing.SizingMessages;
import org.bloomscope.view.messages.sizing.SizingSummary;
import org.bloomscope.view.messages.sizing.UsageSnippet;
import org.bloomscope.view.messages.sizing.UsageSnippets;
import org.bloomscope.view.scene.MetricsRenderer.Metric;
import org.bloomscope.view.scene.ParagraphRenderer.Paragraph;

/** Builds each view of the Size screen as one self-contained figure, for a lesson step or the audience. */
public final class SizeFigures {
    private final SizeScene scene;
    private final SizingSummary summary;
    private final FilterSpec spec;

    public SizeFigures(SizeScene scene) {
        this.scene = scene;
        summary = scene.summary();
        spec = summary.getSpec();
    }

    /** Computes the figure of {@code view}, which may take longer than one frame. */
    public ResultView createFigure(SizeScene.View view) {
        return switch (view) {
            case ANSWER -> createAnswerFigure();
            case HASHES -> createHashesFigure();
            case OVERFILLING -> createOverfillingFigure();
            case GROWTH -> createGrowthFigure();
            case MEMORY_BY_RATE -> createMemoryByRateFigure();
            case MEMORY -> createMemoryFigure();
            case DERIVATION -> createDerivationFigure();
            case TEXTBOOK -> createTextbookFigure();
            case KINDS -> createKindsFigure();
            case CROSSOVER -> createCrossoverFigure();
            case USAGE -> createUsageFigure();
        };
    }

    private ResultView createAnswerFigure() {
        SizingQuery.Unknown unknown = summary.getQuery().getUnknown();
        List<Metric> metrics = new ArrayList<>();
        metrics.add(
                unknown == SizingQuery.Unknown.BITS
                        ? new Metric(NumberFormats.formatCount(spec.getBitCount()), "bits")
                        : new Metric(summary.formatMemory(), "of memory"));
        spec.getHashCount()
                .ifPresent(count -> metrics.add(new Metric(Integer.toString(count), count == 1 ? "hash" : "hashes")));
        metrics.add(new Metric(NumberFormats.formatAmount(spec.getBitsPerKey()), "bits per key"));
        return new ResultView(
                summary.getHeading(),
                listNonEmpty(describeQuery(), summary.formatWarnings()),
                new MetricsRenderer(summary.formatResult(), metrics));
    }

    private ResultView createHashesFigure() {
        FilterSpec given = SizingCharts.getSpecWithHashCount(summary);
        FilterSpec best = SizingCharts.withBestHashes(given);
        int maxHashCount = SizingCharts.getMaxHashCount(given);
        List<PointLabel> labels = Stream.of(best, given, given.withHashes(1), given.withHashes(maxHashCount))
                .distinct()
                .map(filter -> new PointLabel(
                        filter.getHashCount().orElseThrow(),
                        filter.getPredictedRate(),
                        NumberFormats.formatRate(filter.getPredictedRate()),
                        NumberFormats.formatCount(filter.getHashCount().orElseThrow(), "hash")
                                + (filter.equals(best) ? ", the best" : ""),
                        filter.equals(best) ? ColorRole.ACCENT : ColorRole.FOREGROUND))
                .toList();
        return RateCharts.createByHashCount(
                List.of(RateCharts.describeSize(given)
                        + (given.equals(spec) ? "" : ", " + given.kind().getName())),
                maxHashCount,
                List.of(RateCharts.toNeutralCurve(RateCurves.createHashCountCurve("", given, maxHashCount))),
                labels);
    }

    private ResultView createOverfillingFigure() {
        long maxKeyCount = (spec.canOverfill() ? 2 : 1) * spec.keyCount();
        List<PointLabel> labels = Stream.of(maxKeyCount, spec.keyCount())
                .distinct()
                .map(spec::withKeyCount)
                .map(filter -> new PointLabel(
                        (double) filter.keyCount(),
                        filter.getPredictedRate(),
                        NumberFormats.formatRate(filter.getPredictedRate()),
                        NumberFormats.formatCount(filter.keyCount(), "key"),
                        filter.keyCount() == maxKeyCount ? ColorRole.ACCENT : ColorRole.FOREGROUND))
                .toList();
        return RateCharts.createByKeyCount(
                listNonEmpty(RateCharts.describeDesign(spec), spec.canOverfill() ? "" : spec.describeOverfillLimit()),
                maxKeyCount,
                List.of(RateCharts.toNeutralCurve(RateCurves.createKeyCountCurve("", spec, 1, maxKeyCount))),
                labels);
    }

    private ResultView createGrowthFigure() {
        ChartModel chart = SizingCharts.createGrowthChart(spec);
        List<PointLabel> labels = (spec.kind().canGrow() ? Stream.of(spec, spec.withNextStage()) : Stream.of(spec))
                .filter(filter -> filter.keyCount() <= chart.xAxis().max())
                .map(filter -> createMemoryLabel(
                        (double) filter.keyCount(), filter, NumberFormats.formatCount(filter.keyCount(), "key")))
                .toList();
        return createMemoryChart(
                "Memory as keys are added",
                describeQuery(),
                chart.xAxis(),
                chart.series().getFirst(),
                labels);
    }

    /** Charts memory against rate, with lower rates to the right. It labels this rate and one ten times as high. */
    private ResultView createMemoryByRateFigure() {
        SizingQuery query = summary.getQuery();
        double rate = KindComparison.clampRate(query.rate().orElse(spec.getPredictedRate()));
        List<PointLabel> labels = new ArrayList<>(
                List.of(createMemoryLabel(-Math.log10(rate), spec, "at " + NumberFormats.formatRate(rate))));
        if (rate * 10 <= 0.5) {
            labels.add(createMemoryLabel(
                    -Math.log10(rate * 10),
                    FilterSpec.forRate(spec.kind(), spec.keyCount(), rate * 10, query.hashCount()),
                    "at " + NumberFormats.formatRate(rate * 10)));
        }
        List<DataPoint> curve = SizingCharts.createMemoryByRateChart(spec, query).series().getFirst().points().stream()
                .filter(point -> point.xAxis() >= rate / 12)
                .map(point -> new DataPoint(-Math.log10(point.xAxis()), point.yAxis(), point.tooltip()))
                .toList();
        return createMemoryChart(
                "Memory against rate",
                describeKeys()
                        + (query.hashCount().isPresent()
                                ? ", "
                                        + NumberFormats.formatCount(
                                                query.hashCount().getAsInt(), "hash")
                                : ""),
                SizingCharts.createRateExponentAxis(-Math.log10(Math.max(0.5, rate)), -Math.log10(rate / 12)),
                new Series("", SeriesStyle.LINE, 0, curve),
                labels);
    }

    private PointLabel createMemoryLabel(double x, FilterSpec filter, String caption) {
        double bytes = (double) filter.getByteCount();
        return new PointLabel(
                x,
                bytes,
                NumberFormats.formatBytes(bytes),
                caption,
                filter.equals(spec) ? ColorRole.ACCENT : ColorRole.FOREGROUND);
    }

    private static ResultView createMemoryChart(
            String title, String inputs, Axis xAxis, Series curve, List<PointLabel> labels) {
        double maxBytes = DoubleStream.concat(
                        curve.points().stream().mapToDouble(DataPoint::yAxis),
                        labels.stream().mapToDouble(PointLabel::y))
                .max()
                .orElseThrow();
        Axis memoryAxis = new Axis(
                "",
                0,
                maxBytes * 1.1,
                Axis.Scale.INTEGER,
                bytes -> bytes == 0 ? "0" : NumberFormats.formatBytes(bytes));
        return new ResultView(
                title,
                List.of(inputs),
                new ChartModel(xAxis, memoryAxis, List.of(RateCharts.toNeutralCurve(curve)), labels));
    }

    private ResultView createMemoryFigure() {
        return new ResultView(
                "Memory",
                List.of(NumberFormats.formatCount(spec.keyCount(), "key") + " of "
                        + NumberFormats.formatCount(scene.keyBytes(), "byte") + ", at a rate of "
                        + NumberFormats.formatRate(summary.getQuery().rate().orElse(spec.getPredictedRate()))),
                new BarChart(scene.createMemoryRows().stream()
                        .map(row -> new Bar(
                                row.cells().getFirst(),
                                row.amount(),
                                row.cells().getLast(),
                                NumberFormats.formatAmount(row.amount() / (double) spec.keyCount()) + " bytes per key",
                                row.emphasis() == BarTable.Emphasis.SELECTED ? ColorRole.ACCENT : ColorRole.EDGE))
                        .toList()));
    }

    private ResultView createKindsFigure() {
        KindComparison comparison = KindComparison.fromSpec(spec, summary.getQuery());
        List<Bar> bars = new ArrayList<>(List.of(new Bar(
                KindComparisonMessages.BOUND,
                comparison.getMinBitsPerKey(),
                KindComparisonMessages.formatBitsPerKey(comparison.getMinBitsPerKey()),
                "",
                ColorRole.EDGE)));
        comparison.specs().stream()
                .sorted(Comparator.comparingDouble(FilterSpec::getBitsPerKey))
                .forEach(filter -> bars.add(new Bar(
                        filter.kind().getName(),
                        filter.getBitsPerKey(),
                        KindComparisonMessages.formatBitsPerKeyRange(filter),
                        describeCapability(filter.kind()),
                        filter.kind().equals(spec.kind()) ? ColorRole.ACCENT : ColorRole.SET)));
        return new ResultView(
                "Bits per key",
                List.of(NumberFormats.formatCount(comparison.keyCount(), "key") + " at a rate of "
                        + NumberFormats.formatRate(comparison.rate())),
                new BarChart(bars));
    }

    private static String describeCapability(FilterKind kind) {
        if (!kind.canAdd()) {
            return "cannot add";
        }
        if (kind.canGrow()) {
            return "can grow";
        }
        return kind.getRemoval() == FilterKind.Removal.NONE ? "" : "can remove";
    }

    private ResultView createCrossoverFigure() {
        KindComparison comparison = KindComparison.fromSpec(spec, summary.getQuery());
        ChartModel chart = SizingCharts.createCrossoverChart(comparison);
        Axis bitsAxis = chart.yAxis();
        return new ResultView(
                bitsAxis.title(),
                List.of(NumberFormats.formatCount(comparison.keyCount(), "key") + "; the vertical line is at "
                        + NumberFormats.formatRate(comparison.rate())),
                new ChartModel(
                        chart.xAxis(),
                        new Axis("", bitsAxis.min(), bitsAxis.max(), bitsAxis.scale(), bitsAxis.format()),
                        chart.series()));
    }

    private ResultView createDerivationFigure() {
        RateCalculation calculation = summary.createRateCalculation().withNotation(scene.notation());
        List<RateCalculation.Line> lines = calculation.lines();
        List<ParagraphRenderer> versions = new ArrayList<>();
        for (String separator : List.of("\n", " ")) {
            versions.add(createNumberedList(lines.stream().map(line -> line.sentence() + separator + line.formula())));
        }
        versions.add(createNumberedList(lines.stream().map(RateCalculation.Line::formula)));
        return new ResultView(
                PanelMessages.RATE, List.of(Markup.toPlainText(calculation.inputs())), new AbridgedText(versions));
    }

    private static ParagraphRenderer createNumberedList(Stream<String> items) {
        return new ParagraphRenderer(
                items.map(item -> Paragraph.ofPlain(item, ColorRole.FOREGROUND)).toList(), true);
    }

    private ResultView createTextbookFigure() {
        SizingMessages messages = summary.getTextbookMessages();
        List<Paragraph> paragraphs = new ArrayList<>();
        for (SizingMessages.Step step : messages.createSteps()) {
            // The substituted form continues the formula, so its left-hand side is omitted.
            String equation = step.formula().substring(0, step.formula().length() - 1) + " "
                    + step.substituted().substring(step.substituted().indexOf('='));
            paragraphs.add(new Paragraph(scene.notation().applyToText(equation), 1.25, false, ColorRole.FOREGROUND));
        }
        boolean inaccurate = messages.isTextbookMisleading();
        paragraphs.add(new Paragraph(
                messages.describeTextbookAccuracy(), 1, inaccurate, inaccurate ? ColorRole.ERROR : ColorRole.MUTED));
        return new ResultView(
                summary.formatDefaultKindHeading("The textbook formula"),
                List.of(
                        describeGivenValues(),
                        scene.notation().applyToText("For n keys, m bits, k hashes and a rate p:")),
                new ParagraphRenderer(paragraphs, false));
    }

    private ResultView createUsageFigure() {
        UsageSnippets snippets = UsageSnippets.of(summary);
        List<Paragraph> detailed = new ArrayList<>();
        List<Paragraph> brief = new ArrayList<>();
        for (UsageSnippet snippet : snippets.createSnippets()) {
            String system = "**" + snippet.system() + "**\n";
            String differences = Markup.escape(snippet.differences());
            String code = snippet.code().lines().map(line -> "`" + line + "`").collect(Collectors.joining("\n"));
            detailed.add(Paragraph.ofPlain(
                    system + (code.isEmpty() ? "" : code + "\n") + differences, ColorRole.FOREGROUND));
            brief.add(Paragraph.ofPlain(system + (code.isEmpty() ? differences : code), ColorRole.FOREGROUND));
        }
        if (detailed.isEmpty()) {
            detailed.add(Paragraph.ofPlain(snippets.describeOtherKinds(), ColorRole.FOREGROUND));
            brief.addAll(detailed);
        }
        return new ResultView(
                snippets.formatTitle(),
                List.of(),
                new AbridgedText(List.of(new ParagraphRenderer(detailed, false), new ParagraphRenderer(brief, false))));
    }

    private String describeKeys() {
        return NumberFormats.formatCount(spec.keyCount(), "key") + describeKind();
    }

    private String describeQuery() {
        return describeGivenValues() + describeKind();
    }

    private String describeKind() {
        return summary.isDefaultKind() ? "" : ", " + spec.kind().getName() + " filter";
    }

    private String describeGivenValues() {
        SizingQuery query = summary.getQuery();
        List<String> values = new ArrayList<>();
        query.keyCount().ifPresent(count -> values.add(NumberFormats.formatCount(count, "key")));
        query.bitCount().ifPresent(count -> values.add(NumberFormats.formatCount(count, "bit")));
        query.hashCount().ifPresent(count -> values.add(NumberFormats.formatCount(count, "hash")));
        query.rate().ifPresent(rate -> values.add("at a rate of " + NumberFormats.formatRate(rate)));
        return String.join(", ", values);
    }

    private static List<String> listNonEmpty(String... lines) {
        return Stream.of(lines).filter(line -> !line.isEmpty()).toList();
    }
}
