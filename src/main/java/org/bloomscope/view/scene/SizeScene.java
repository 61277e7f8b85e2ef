package org.bloomscope.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.view.messages.sizing.KindComparisonMessages;
import org.bloomscope.view.messages.sizing.SizingSummary;

/** Builds each view of the Size screen, for its cards. {@link SizeFigures} builds the standalone figures. */
public record SizeScene(SizingSummary summary, long keyBytes, Notation notation) {
    public static final int DEFAULT_KEY_BYTES = 12;
    // Measured: a Java HashSet of 12-character strings uses 96 bytes per key.
    public static final int HASH_SET_OVERHEAD = 96 - DEFAULT_KEY_BYTES;

    private static final int MAX_KEY_BYTES = 1_000_000;

    public enum View implements NamedConstant {
        ANSWER("answer"),
        HASHES("hashes"),
        OVERFILLING("overfilling"),
        /** Memory against the number of keys added. */
        GROWTH("growth"),
        MEMORY_BY_RATE("price"),
        MEMORY("memory"),
        DERIVATION("derivation"),
        /** The textbook sizing formulas, evaluated step by step. */
        TEXTBOOK("textbook"),
        KINDS("kinds"),
        /** Bits per key against rate, for every kind. */
        CROSSOVER("crossing"),
        /** Code snippets for production systems. */
        USAGE("use");

        private final String storedName;

        View(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public static long parseKeyBytes(String text) {
        return NumberParser.parseCount("bytes", text, MAX_KEY_BYTES);
    }

    /** Computes {@code view} for a card of the screen, which may take longer than one frame. */
    public ResultView createView(View view) {
        FilterSpec spec = summary.getSpec();
        return switch (view) {
            case ANSWER, MEMORY, DERIVATION, TEXTBOOK, USAGE -> new SizeFigures(this).createFigure(view);
            case HASHES -> createHashesView();
            case OVERFILLING ->
                new ResultView(
                        "Overfilling", List.of(summary.describeOverfilling()), SizingCharts.createKeyCountChart(spec));
            case GROWTH ->
                new ResultView(
                        "As it grows",
                        List.of(TextUtils.joinSentences(summary.describeInputs(), summary.formatWarnings())),
                        SizingCharts.createGrowthChart(spec));
            case MEMORY_BY_RATE ->
                new ResultView(
                        "Memory against rate",
                        List.of(summary.describeInputs()),
                        SizingCharts.createMemoryByRateChart(spec, summary.getQuery()));
            case KINDS -> createKindsView(KindComparison.fromSpec(spec, summary.getQuery()));
            case CROSSOVER ->
                new ResultView(
                        "Kinds compared",
                        List.of("What each kind costs for " + NumberFormats.formatCount(spec.keyCount(), "key")
                                + ", as the rate falls. Lower is smaller."),
                        SizingCharts.createCrossoverChart(KindComparison.fromSpec(spec, summary.getQuery())));
        };
    }

    public List<BarTable.Row> createMemoryRows() {
        FilterSpec spec = summary.getSpec();
        double keyCount = (double) spec.keyCount();
        return List.of(
                createBarRow(
                        summary.isDefaultKind()
                                ? "Bloom filter"
                                : TextUtils.capitalize(spec.kind().getName()) + " filter",
                        (double) spec.getByteCount(),
                        BarTable.Emphasis.SELECTED),
                createBarRow("The keys alone", keyCount * keyBytes, BarTable.Emphasis.MUTED),
                createBarRow("Java HashSet", keyCount * (keyBytes + HASH_SET_OVERHEAD), BarTable.Emphasis.MUTED));
    }

    private static BarTable.Row createBarRow(String name, double bytes, BarTable.Emphasis emphasis) {
        return new BarTable.Row(List.of(name, NumberFormats.formatBytes(bytes)), bytes, emphasis);
    }

    /** Returns the hash count view. Kinds without a configurable hash count show that of the default kind. */
    private ResultView createHashesView() {
        boolean hasHashCount =
                FilterSpec.hasConfigurableHashCount(summary.getSpec().kind());
        FilterSpec spec = SizingCharts.getSpecWithHashCount(summary);
        FilterSpec best = SizingCharts.withBestHashes(spec);
        String title = "Choosing hashes";
        return new ResultView(
                hasHashCount ? title : summary.formatDefaultKindHeading(title),
                List.of("For " + NumberFormats.formatCount(spec.keyCount(), "key") + " in "
                        + NumberFormats.formatCount(spec.getBitCount(), "bit")
                        + ", the rate is lowest with "
                        + NumberFormats.formatCount(best.getHashCount().orElseThrow(), "hash") + ": "
                        + NumberFormats.formatRate(best.getPredictedRate()) + "."),
                SizingCharts.createHashCountChart(spec, best));
    }

    private ResultView createKindsView(KindComparison comparison) {
        List<BarTable.Row> rows = new ArrayList<>();
        for (FilterSpec spec : comparison.specs()) {
            boolean selected = spec.kind().equals(summary.getSpec().kind());
            rows.add(new BarTable.Row(
                    KindComparisonMessages.formatRow(spec, comparison),
                    spec.getBitsPerKey(),
                    selected ? BarTable.Emphasis.SELECTED : BarTable.Emphasis.NORMAL));
        }
        rows.add(new BarTable.Row(
                KindComparisonMessages.formatLowerBoundRow(comparison),
                comparison.getMinBitsPerKey(),
                BarTable.Emphasis.MUTED));
        return new ResultView(
                KindComparisonMessages.formatTitle(comparison),
                List.of(
                        TextUtils.joinSentences(
                                summary.describeSizingDifferences(),
                                KindComparisonMessages.formatConclusion(comparison, notation)),
                        String.join(" ", KindComparisonMessages.formatWarnings(comparison))),
                new BarTable(KindComparisonMessages.HEADINGS, rows, Set.of("Rate"), comparison.getMinBitsPerKey()));
    }
}
