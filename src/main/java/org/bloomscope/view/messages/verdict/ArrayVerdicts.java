package org.bloomscope.view.messages.verdict;

import java.util.List;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.SetOperation;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.FilterCombination;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.CombinationMessages;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.verdict.Verdict.Tone;
import org.bloomscope.view.registry.KindViews;

/** Creates the verdicts for whole-array steps: loading a given array, union and intersection. */
public final class ArrayVerdicts {
    public static final String ARRAY_OMITTED_MESSAGE =
            "The given array was left out: its keys are unknown, so they cannot be added again.";

    private ArrayVerdicts() {}

    static Verdict describeLoad(FilterState state) {
        return Verdict.of(
                Tone.CHANGED,
                "Started from a given array",
                TextUtils.joinSentences(
                        StepVerdicts.describeFill(state),
                        state.hasUnknownKeys()
                                ? "Its keys are unknown, so a “possibly” may be right or wrong."
                                : "It is empty, and ready for keys."));
    }

    /** Returns the verdict for rebuilding a filter that started from a given array. */
    static Verdict describeRebuild(String headline, FilterState after) {
        if (after.hasSuspendedArray()) {
            return Verdict.of(Tone.CHANGED, headline, ARRAY_OMITTED_MESSAGE + " Changing back restores it.");
        }
        return Verdict.of(
                Tone.CHANGED,
                headline,
                "The array is as it was given, and is now read with these hashes."
                        + (after.getGroundTruth().size() == 0 ? "" : " We added the later keys again."));
    }

    static Verdict describeCombination(ExecutedStep step) {
        FilterCombination combination = step.getResult().combination().orElseThrow();
        SetOperation operation = combination.operation();
        String headline = TextUtils.capitalize(EnumNames.format(operation)) + " with a filter of "
                + NumberFormats.formatCount(
                        combination.second().getGroundTruth().size(), "key");
        String rule = KindViews.getMessages(step.getStateAfter().getConfig()).describeOperation(operation);
        return new Verdict(
                Tone.CHANGED,
                headline,
                "",
                operation == SetOperation.UNION
                        ? describeUnion(combination, rule)
                        : describeIntersection(combination, step.createAbbreviator()),
                false,
                TextUtils.joinSentences(rule, StepVerdicts.describeFill(step.getStateAfter())));
    }

    private static String describeUnion(FilterCombination combination, String rule) {
        FilterState result = combination.result();
        String keys = CombinationMessages.describeKeys(combination);
        List<Long> differences = combination.findDifferingCells();
        return differences.isEmpty()
                ? rule + " The result is exactly the filter of " + keys + "."
                : "It differs from the filter of " + keys + " at "
                        + CellNames.of(result).formatCells(differences)
                        + ", since the first filter had been through a removal or an intersection.";
    }

    private static String describeIntersection(FilterCombination combination, LabelAbbreviator names) {
        FilterState result = combination.result();
        CellNames cells = CellNames.of(result);
        int count = result.getGroundTruth().size();
        String shared = result.hasUnknownKeys()
                ? "Their shared keys are unknown."
                : count == 0
                        ? "They share no key."
                        : "They share "
                                + names.formatSample(result.getGroundTruth().toList(), count, 3) + ".";
        List<Long> extraCells = combination.findStrayCells();
        if (!extraCells.isEmpty()) {
            return shared + " The result keeps " + cells.formatCells(extraCells)
                    + ", which no shared key set. That raises the false-positive rate.";
        }
        String filter = count == 0 && !result.hasUnknownKeys()
                ? "an empty filter"
                : "the filter of " + CombinationMessages.describeKeys(combination);
        return combination.findDifferingCells().isEmpty()
                ? shared + " This time the result is exactly " + filter + ", which is not always so."
                : shared + " The result differs from " + filter + " at "
                        + cells.formatCells(combination.findDifferingCells()) + ".";
    }
}
