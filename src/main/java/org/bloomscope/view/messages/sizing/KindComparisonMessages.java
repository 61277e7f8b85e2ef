package org.bloomscope.view.messages.sizing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;

/** Formats the comparison of filter kinds, for the Size screen and the command line. */
public final class KindComparisonMessages {
    public static final List<String> HEADINGS =
            List.of("Kind", "Bits per key", "Memory", "Rate", "Add", "Remove", "Grow");
    public static final String BOUND = "lower bound";

    private static final String REMOVAL_WARNING = "Remove only members: removing a non-member can lose a key.";

    private KindComparisonMessages() {}

    public static String formatTitle(KindComparison comparison) {
        return "Every kind, for " + NumberFormats.formatCount(comparison.keyCount(), "key") + " at "
                + NumberFormats.formatRate(comparison.rate());
    }

    /** Returns one table cell for each of the {@link #HEADINGS}. */
    public static List<String> formatRow(FilterSpec spec, KindComparison comparison) {
        FilterKind kind = spec.kind();
        return List.of(
                kind.getName(),
                formatBitsPerKeyRange(spec),
                NumberFormats.formatBytes((double) spec.getByteCount()),
                NumberFormats.formatComparableRate(spec.getPredictedRate(), comparison.rate(), 2),
                !kind.canAdd() ? "no" : spec.canOverfill() ? "yes" : "until full",
                kind.getRemoval() == FilterKind.Removal.NONE ? "no" : "members",
                kind.canGrow() ? "in steps" : "no");
    }

    /** Formats the bits per key of {@code spec}, as a range up to its next stage if it can grow. */
    public static String formatBitsPerKeyRange(FilterSpec spec) {
        return formatBitsPerKey(spec.getBitsPerKey())
                + (spec.kind().canGrow()
                        ? "–" + formatBitsPerKey(spec.withNextStage().getBitsPerKey())
                        : "");
    }

    /** Returns the warnings that do not fit in the table's cells. */
    public static List<String> formatWarnings(KindComparison comparison) {
        List<String> warnings = new ArrayList<>();
        for (FilterSpec spec : comparison.specs()) {
            describeNextStage(spec)
                    .or(() -> describeLoadLimit(spec))
                    .ifPresent(warning ->
                            warnings.add(TextUtils.capitalize(spec.kind().getName()) + ": " + warning + "."));
        }
        warnings.add(REMOVAL_WARNING);
        return warnings;
    }

    /** Returns the warnings for {@code filter} as one string. */
    static String formatWarnings(FilterSpec filter) {
        return TextUtils.joinSentences(
                describeNextStage(filter)
                        .or(() -> describeLoadLimit(filter))
                        .map(warning -> TextUtils.capitalize(warning) + ".")
                        .orElse(""),
                filter.kind().getRemoval() == FilterKind.Removal.ONE_COPY ? REMOVAL_WARNING : "");
    }

    private static Optional<String> describeNextStage(FilterSpec filter) {
        if (!filter.kind().canGrow()) {
            return Optional.empty();
        }
        FilterSpec grown = filter.withNextStage();
        long extraKeys = grown.keyCount() - filter.keyCount();
        return Optional.of("it is sized to be just full, so " + NumberFormats.formatCount(extraKeys) + " more "
                + (extraKeys == 1 ? "key takes" : "keys take")
                + " it from " + NumberFormats.formatBytes((double) filter.getByteCount()) + " to "
                + NumberFormats.formatBytes((double) grown.getByteCount()));
    }

    private static Optional<String> describeLoadLimit(FilterSpec filter) {
        return !filter.kind().canAdd() || filter.canOverfill()
                ? Optional.empty()
                : Optional.of("it is sized "
                        + Math.round(100.0
                                * filter.keyCount()
                                / filter.kind().getCellCount(filter.parameters(), filter.keyCount()))
                        + "% full, so more adds soon fail");
    }

    public static List<String> formatLowerBoundRow(KindComparison comparison) {
        double bytes = Math.ceil(comparison.getMinBitsPerKey() * comparison.keyCount() / Byte.SIZE);
        return List.of(
                BOUND,
                formatBitsPerKey(comparison.getMinBitsPerKey()),
                NumberFormats.formatBytes(bytes),
                "",
                "",
                "",
                "");
    }

    public static String formatConclusion(KindComparison comparison, Notation notation) {
        FilterSpec smallest = Collections.min(comparison.specs(), Comparator.comparingLong(FilterSpec::getBitCount));
        return "The " + smallest.kind().getName()
                + notation.applyToText(" filter is the smallest here. No filter can use fewer than log₂(1/p) = ")
                + formatBitsPerKey(comparison.getMinBitsPerKey()) + " bits per key.";
    }

    /**
     * Returns a description such as "3 items in 31 bits and 6 hashes". It names the kind unless that is the default.
     */
    public static String describeSpec(FilterSpec spec) {
        return NumberFormats.formatCount(spec.keyCount(), "key") + " in "
                + (spec.kind().equals(FilterKindRegistry.DEFAULT)
                        ? ""
                        : TextUtils.withArticle(spec.kind().getName()) + " filter of ")
                + spec.describe();
    }

    public static String formatBitsPerKey(double bits) {
        return bits < 0.1 || bits >= 1_000
                ? NumberFormats.formatAmount(bits)
                : String.format(Locale.ROOT, "%.2f", bits);
    }
}
