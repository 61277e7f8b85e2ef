package org.bloomscope.view.messages.course;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.analysis.measurement.FillCurve;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.FalsePositiveFinder;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.messages.filter.RateCalculation;
import org.bloomscope.view.messages.filter.RateDerivation;
import org.bloomscope.view.registry.KindViews;

/** Compares a filter's derived rate with its actual behavior. An unavailable value is an empty string. */
public record RateComparison(FilterState state, Notation notation) {
    public static final String NOT_IDEAL = "The prediction is for ideal hashes. These are not.";

    /** Returns whether the textbook derivation applies to this filter. */
    public boolean isTextbookApplicable() {
        return !state.hasUnknownKeys()
                && state.hasFixedPlacement()
                && state.getFilter().getTables().size() == 1;
    }

    /** One row of the table below the derivation. */
    public record Row(String name, String predicted, String actual) {}

    public String formatInputs() {
        return state.hasUnknownKeys()
                ? "The prediction needs the number of keys, which is unknown for a given array."
                : createCalculation().inputs();
    }

    /**
     * Returns the first {@code visibleLineCount} lines of the textbook derivation, or all lines of another kind's
     * shorter derivation.
     */
    public List<RateCalculation.Line> getVisibleLines(int visibleLineCount) {
        return state.hasUnknownKeys()
                ? List.of()
                : isTextbookApplicable()
                        ? createCalculation().lines().subList(0, visibleLineCount)
                        : createCalculation().lines();
    }

    /** Returns the heading of the formula column, which is "Predicted" only for ideal hashes. */
    public String getPredictedHeading() {
        return state.getConfig().scheme().isIdeal() ? "Predicted" : "Ideal hashes";
    }

    /**
     * Returns the table rows. The rates are omitted until their line is visible, and {@code brief} omits the rate at
     * the current fill.
     */
    public List<Row> createRows(int visibleLineCount, boolean brief, String measuredRate) {
        Filter filter = state.getFilter();
        String fill = NumberFormats.formatPercent(
                (double) filter.countSetCells() / filter.getShape().cellCount());
        long keyCount = state.getGroundTruth().size();
        FilterConfig config = state.getConfig();
        if (!isTextbookApplicable()) {
            return List.of(
                    new Row(
                            TextUtils.capitalize(NumberFormats.pluralize(
                                            config.kind().getCellName())) + " in use",
                            "",
                            fill),
                    new Row(
                            "Rate",
                            state.hasUnknownKeys()
                                    ? ""
                                    : RateCalculation.formatRate(
                                            config.kind().predictRate(config.parameters(), keyCount), keyCount),
                            measuredRate));
        }
        if (brief && visibleLineCount < RateDerivation.RATE_LINE - 1) {
            // The lesson has not derived the fill yet.
            return List.of();
        }
        RateDerivation derivation = new RateDerivation(filter.getShape(), keyCount);
        List<Row> rows = new ArrayList<>(List.of(new Row(
                notation.applyToText("Fill, X/m"), NumberFormats.formatPercent(derivation.computeFill()), fill)));
        if (visibleLineCount >= RateDerivation.RATE_LINE) {
            rows.add(new Row("Rate", RateCalculation.formatRate(derivation.computeRate(), keyCount), measuredRate));
            if (!brief) {
                rows.add(new Row(
                        notation.applyToText("At this fill, (X/m)ᵏ"),
                        RateCalculation.formatRate(
                                FalsePositiveRates.computeRateAtFill(filter.getShape(), filter.countSetCells()),
                                filter.countSetCells()),
                        ""));
            }
        }
        return rows;
    }

    /** Measures and formats the false-positive rate. This is slow. */
    public String measureRate() {
        List<FillCurve.Sample> samples = FillCurve.computeSamples(state);
        FillCurve.Sample sample = samples.getLast();
        return sample.falsePositiveCount() == 0
                ? "0 of " + NumberFormats.formatCount(sample.probes())
                : NumberFormats.formatPercent(sample.getMeasuredRate());
    }

    /** Returns the cells that the last visible line refers to. */
    public List<Integer> getHighlightedCells(int visibleLineCount) {
        if (!isTextbookApplicable()) {
            return List.of();
        }
        Filter filter = state.getFilter();
        IntStream indexes = IntStream.range(0, (int) filter.getShape().cellCount());
        return switch (RateDerivation.SUBJECTS.get(visibleLineCount - 1)) {
            case ONE_CELL ->
                List.of(indexes.filter(cell -> filter.getCell(cell) == 0)
                        .findFirst()
                        .orElse(0));
            case CLEAR_CELLS ->
                indexes.filter(cell -> filter.getCell(cell) == 0).boxed().toList();
            case SET_CELLS ->
                indexes.filter(cell -> filter.getCell(cell) != 0).boxed().toList();
            case NON_MEMBER_CELLS ->
                new FalsePositiveFinder()
                                .find(state)
                                .key()
                                .or(() -> NonMemberGenerator.streamNonMembers(state)
                                        .findFirst())
                                .stream()
                                .flatMap(key -> state.getCellIndexes(key).stream())
                                .map(Long::intValue)
                                .filter(cell -> cell < filter.getShape().cellCount())
                                .toList();
        };
    }

    private RateCalculation createCalculation() {
        return KindViews.of(state.getConfig().kind())
                .explainRate(
                        state.getConfig().parameters(), state.getGroundTruth().size(), "key")
                .withNotation(notation);
    }
}
