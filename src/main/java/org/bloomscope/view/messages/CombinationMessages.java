package org.bloomscope.view.messages;

import java.util.List;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.SetOperation;
import org.bloomscope.script.state.FilterCombination;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.registry.KindViews;

/** Formats the labels of two arrays and their union or intersection. */
public record CombinationMessages(FilterCombination combination, boolean bitsOnly) {
    private static final int MAX_LISTED_KEYS = 4;

    /** Returns a phrase such as "all 4 keys" or "the 2 shared keys". */
    public static String describeKeys(FilterCombination combination) {
        FilterState result = combination.result();
        int count = result.getGroundTruth().size();
        if (combination.operation() == SetOperation.UNION) {
            return result.hasUnknownKeys()
                    ? "all the keys, given and added"
                    : count == 1
                            ? "its one key"
                            : count == 2 ? "both keys" : "all " + NumberFormats.formatCount(count, "key");
        }
        return result.hasUnknownKeys()
                ? "every key that could be shared"
                : count <= 1
                        ? (count == 1 ? "the shared key" : "the shared keys: none")
                        : "the " + NumberFormats.formatCount(count, "shared key");
    }

    public String formatFirstLabel() {
        return formatFilterLabel("A", combination.first());
    }

    public String formatSecondLabel() {
        return formatFilterLabel("B", combination.second());
    }

    /**
     * Returns alternative titles for the result, in order of preference, such as "A OR B: the union". If {@code
     * isCompared}, the first states how it differs from a filter built from its keys.
     */
    public List<String> getResultLabels(boolean isCompared) {
        String formula = "A " + getOperator() + " B";
        String title = formula + ": the " + EnumNames.format(combination.operation());
        return isCompared && !combination.findDifferingCells().isEmpty()
                ? List.of(formula + ": " + describeDifference(), title, formula)
                : List.of(title, formula);
    }

    public String getOperator() {
        return KindViews.getMessages(combination.result().getConfig()).getOperator(combination.operation());
    }

    /** Returns alternative titles for the filter built from the result's keys, from longest to shortest. */
    public List<String> getRebuiltLabels() {
        return List.of("Rebuilt from " + describeKeys(combination), "Rebuilt");
    }

    /** Returns "=" if the result equals a filter built from its keys, otherwise "≠". */
    public String getComparisonSymbol() {
        return combination.findDifferingCells().isEmpty() ? "=" : "≠";
    }

    /** Describes how the result differs from a filter built from its keys. */
    private String describeDifference() {
        String cell = combination.result().getConfig().kind().getCellName();
        int extraCellCount = combination.findStrayCells().size();
        int differences = combination.findDifferingCells().size();
        return extraCellCount == differences
                ? NumberFormats.formatCount(extraCellCount, cell) + " that no shared key set"
                : NumberFormats.formatCount(differences, cell) + (differences == 1 ? " differs" : " differ");
    }

    private String formatFilterLabel(String name, FilterState state) {
        if (bitsOnly) {
            return name;
        }
        int count = state.getGroundTruth().size();
        String keyList = count == 0
                ? ""
                : state.createAbbreviator(List.of())
                        .formatSample(state.getGroundTruth().toList(), count, MAX_LISTED_KEYS);
        if (state.hasUnknownKeys()) {
            return name + ": a given array" + (count == 0 ? "" : ", with " + keyList);
        }
        return name + ": " + (count == 0 ? "no keys" : keyList);
    }
}
