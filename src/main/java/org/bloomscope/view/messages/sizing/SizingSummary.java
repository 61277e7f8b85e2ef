package org.bloomscope.view.messages.sizing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingResult;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.view.messages.filter.RateCalculation;
import org.bloomscope.view.registry.KindViews;

/** Formats the Size screen's result for any kind. The textbook values answer the same query for the default kind. */
public final class SizingSummary {
    private final SizingQuery query;
    private final FilterSpec spec;
    private final SizingResult defaultKindSizing;
    private final SizingMessages messages;

    public SizingSummary(SizingQuery query, FilterKind kind) {
        this.query = query;
        defaultKindSizing = query.solve();
        spec = kind.equals(FilterKindRegistry.DEFAULT)
                ? FilterSpec.of(defaultKindSizing.shape(), defaultKindSizing.keyCount())
                : FilterSpec.fromQuery(kind, query);
        messages = new SizingMessages(defaultKindSizing);
    }

    public SizingQuery getQuery() {
        return query;
    }

    public FilterSpec getSpec() {
        return spec;
    }

    public boolean isDefaultKind() {
        return spec.kind().equals(FilterKindRegistry.DEFAULT);
    }

    public SizingResult getDefaultKindSizing() {
        return defaultKindSizing;
    }

    public SizingMessages getTextbookMessages() {
        return messages;
    }

    public RateCalculation createRateCalculation() {
        return KindViews.of(spec.kind()).explainRate(spec.parameters(), spec.keyCount(), "key");
    }

    /** Returns the warnings for this kind, or an empty string if there are none. */
    public String formatWarnings() {
        return KindComparisonMessages.formatWarnings(spec);
    }

    public String getHeading() {
        return switch (query.getUnknown()) {
            case KEYS -> "Keys that fit";
            case BITS -> "Size needed";
            case RATE -> "False-positive rate";
        };
    }

    public String formatResult() {
        return switch (query.getUnknown()) {
            case KEYS -> NumberFormats.formatCount(spec.keyCount());
            case BITS -> formatMemory();
            case RATE -> NumberFormats.formatRate(spec.getPredictedRate(), 5);
        };
    }

    /** Returns the values that {@link #formatResult} omits. */
    public String formatDetails() {
        String rate = (isDefaultKind() ? ", exact rate " : ", rate ") + formatRate();
        return switch (query.getUnknown()) {
            case KEYS -> formatMemory() + ", " + formatBitsPerKey() + rate;
            case BITS -> formatBitsPerKey() + rate;
            case RATE ->
                formatMemory() + ", " + formatBitsPerKey()
                        + (isDefaultKind()
                                ? ", " + NumberFormats.formatPercent(defaultKindSizing.computeFillRatio())
                                        + " of bits set"
                                : "");
        };
    }

    public String formatExplanation() {
        return isDefaultKind()
                ? messages.suggestHashCount().orElseGet(messages::explainResult)
                : KindViews.of(spec.kind()).getSummary();
    }

    public String formatRate() {
        return NumberFormats.formatComparableRate(
                spec.getPredictedRate(), query.rate().orElse(spec.getPredictedRate()), isDefaultKind() ? 6 : 3);
    }

    public String formatMemory() {
        return NumberFormats.formatBytes((double) spec.getByteCount());
    }

    public String formatBitsPerKey() {
        String amount = NumberFormats.formatAmount(spec.getBitsPerKey());
        return spec.kind().canGrow()
                ? amount + " to "
                        + NumberFormats.formatAmount(spec.withNextStage().getBitsPerKey()) + " bits per key"
                : amount + (amount.equals("1") ? " bit" : " bits") + " per key";
    }

    /** Returns {@code heading}, followed by the default kind's name if another kind is selected. */
    public String formatDefaultKindHeading(String heading) {
        return isDefaultKind() ? heading : heading + " (" + FilterKindRegistry.DEFAULT.getName() + ")";
    }

    /** Returns the textbook rate and its formula as markup. */
    public String formatTextbookRate(Notation notation) {
        String rate = NumberFormats.formatRate(
                FalsePositiveRates.computeApproximateRate(defaultKindSizing.shape(), defaultKindSizing.keyCount()));
        return notation.applyToText("$(1 - e^{-kn/m})^k")
                + (Character.isDigit(rate.charAt(0)) ? " \\approx$ " : "$ is ")
                + rate;
    }

    /** Describes the inputs, for the subtitle of an exported image. */
    public String describeInputs() {
        return "For " + KindComparisonMessages.describeSpec(spec) + ", at a false-positive rate of "
                + NumberFormats.formatRate(spec.getPredictedRate()) + ".";
    }

    public String describeOverfilling() {
        FilterKind kind = spec.kind();
        if (!spec.canOverfill()) {
            return spec.describeOverfillLimit();
        }
        FilterSpec doubled = spec.withKeyCount(2 * spec.keyCount());
        return "With twice the keys, "
                + (kind.canGrow()
                        ? "it has grown to " + NumberFormats.formatBytes((double) doubled.getByteCount())
                        : "it still takes every one")
                + ", and the rate goes from " + NumberFormats.formatRate(spec.getPredictedRate()) + " to "
                + NumberFormats.formatRate(doubled.getPredictedRate())
                + ".";
    }

    /**
     * Explains why the other kinds and the usage snippets are sized differently from this result, or returns an empty
     * string.
     */
    public String describeSizingDifferences() {
        double rate = KindComparison.clampRate(spec.getPredictedRate());
        return TextUtils.joinSentences(
                query.rate().isPresent()
                        ? ""
                        : "Sized for "
                                + (rate == spec.getPredictedRate()
                                        ? "this answer’s rate"
                                        : "the nearest rate of any use")
                                + ", and not to fit in "
                                + NumberFormats.formatBytes(query.bitCount().orElseThrow() / 8.0) + ".",
                query.hashCount().isEmpty() ? "" : "Each chooses its own number of hashes.");
    }

    /** Returns the unabbreviated result, in a format that the input fields accept. */
    public String formatAsInput() {
        return switch (query.getUnknown()) {
            case KEYS -> NumberFormats.formatCount(spec.keyCount());
            case BITS -> NumberFormats.formatCount(spec.getBitCount(), "bit");
            // Rounds up, because a lower rate would require a larger filter than this one.
            case RATE ->
                NumberFormats.formatRate(
                        BigDecimal.valueOf(KindComparison.clampRate(spec.getPredictedRate()))
                                .round(new MathContext(5, RoundingMode.CEILING))
                                .doubleValue(),
                        5);
        };
    }
}
