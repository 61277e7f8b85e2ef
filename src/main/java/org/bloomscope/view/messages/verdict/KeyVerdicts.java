package org.bloomscope.view.messages.verdict;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Trace;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.ResultExplanations;
import org.bloomscope.view.messages.verdict.Verdict.Tone;
import org.bloomscope.view.registry.KindViews;

/** Creates the verdicts for adding, checking and removing one key. */
final class KeyVerdicts {
    private static final int MAX_LISTED_KEYS = 3;

    private final ExecutedStep step;
    private final FilterState before;
    private final Trace trace;

    private final String key;
    private final FilterMessages messages;
    private final ResultExplanations explanations;

    KeyVerdicts(ExecutedStep step) {
        this.step = step;
        before = step.getStateBefore();
        trace = step.getResult().getTrace().orElseThrow();

        key = before.normalizeKey(step.getCommand().keys().getFirst());
        messages = KindViews.getMessages(before.getConfig());
        explanations = messages.createExplanations(step);
    }

    Verdict describeAdd() {
        String quoted = step.createAbbreviator().quote(key);
        if (!trace.succeeded()) {
            return StepVerdicts.createRejection(
                    quoted + " was not added",
                    messages.getRejectionReason(before, List.of(key)),
                    explanations.describeRejection(),
                    explanations.describeRejection());
        }
        String cellsOnlyDetail = TextUtils.joinSentences(
                explanations.describeAdd(), step.getStateAfter().getFilter().isFull() ? StepVerdicts.FULL : "");
        String duplicateNote = before.getGroundTruth().contains(key)
                ? "It was added before" + (explanations.isCountingDuplicates() ? ", and counts again." : ".")
                : "";
        return new Verdict(
                Tone.CHANGED,
                "Added " + quoted,
                "",
                TextUtils.joinSentences(duplicateNote, cellsOnlyDetail),
                false,
                cellsOnlyDetail);
    }

    Verdict describeCheck() {
        CheckOutcome outcome = before.computeOutcome(key);
        String evidence = TextUtils.joinSentences(explanations.describeEvidence(), explanations.describeMaxCount());
        String groundTruth = switch (outcome) {
            case TRUE_POSITIVE ->
                evidence.isEmpty()
                        ? "It really was added, though the "
                                + NumberFormats.pluralize(
                                        before.getConfig().kind().getCellName()) + " alone cannot prove that."
                        : evidence + " It really was added.";
            case FALSE_POSITIVE ->
                TextUtils.joinSentences(explainAbsence() + ": " + explainFalsePositive() + ".", describeCaseVariant());
            case TRUE_NEGATIVE ->
                TextUtils.joinSentences(
                        evidence, explainAbsence() + ".", describeCaseVariant(), explanations.describeSkippedReads());
            case FALSE_NEGATIVE -> "It was added, but a removal took " + explanations.describeRemovalLoss() + ".";
            case UNKNOWN ->
                trace.succeeded()
                        ? TextUtils.joinSentences(
                                "The given array’s keys are unknown: it may be one of them, or a false positive.",
                                evidence)
                        : "It passed until a removal, and it is unknown whether it was one of the given array’s keys.";
        };
        String full = before.getFilter().isFull() ? StepVerdicts.FULL : "";
        return new Verdict(
                trace.succeeded() ? Tone.POSSIBLY : Tone.DEFINITELY_NOT,
                step.createAbbreviator().quote(key) + " is " + StepVerdicts.formatAnswer(trace.succeeded())
                        + (trace.succeeded() ? "" : ", because " + explanations.explainNegative()),
                outcome == CheckOutcome.UNKNOWN ? "" : StepVerdicts.formatOutcome(outcome),
                TextUtils.joinSentences(groundTruth, full),
                outcome == CheckOutcome.FALSE_POSITIVE || outcome == CheckOutcome.FALSE_NEGATIVE,
                TextUtils.joinSentences(
                        outcome == CheckOutcome.UNKNOWN
                                ? groundTruth
                                : TextUtils.joinSentences(
                                        explanations.explainFromCells(), explanations.describeMaxCount()),
                        full));
    }

    /**
     * Attributes a false positive to extra cells from an intersection, if any, because a filter of the shared keys
     * would not have them.
     */
    private String explainFalsePositive() {
        List<Long> extraCells = trace.getDecidingCells().stream()
                .distinct()
                .filter(before::isStray)
                .toList();
        return extraCells.isEmpty()
                ? explanations.explainFalsePositive(before.groupCellsByOwner(key))
                : "the intersection kept " + CellNames.of(before).formatCells(extraCells) + ", which no shared key set";
    }

    private Verdict describeRejectedRemoval() {
        return Verdict.of(
                Tone.DEFINITELY_NOT,
                "Nothing removed: " + step.createAbbreviator().quote(key) + " is " + StepVerdicts.formatAnswer(false),
                TextUtils.capitalize(explanations.explainNegative()) + ", so the filter changed nothing.");
    }

    Verdict describeRemoval() {
        if (!trace.succeeded()) {
            return describeRejectedRemoval();
        }
        List<String> falseNegatives = step.getResult().getFalseNegatives();
        String cellsOnlyDetail = explanations.describeRemoval();
        String nonMemberNote =
                before.getMaxOccurrenceCount(key) > 0 ? "" : "It was not in the set, but the filter cannot tell. ";
        int remainingCount = step.getStateAfter().getGroundTruth().getOccurrenceCount(key);
        boolean isFalseNegative =
                remainingCount > 0 && !step.getStateAfter().getFilter().mightContain(key);
        String remainingNote = remainingCount == 0
                ? ""
                : " It is still in "
                        + (step.getStateAfter().getMaxOccurrenceCount(key) > remainingCount ? "at least " : "")
                        + NumberFormats.formatCount(remainingCount, "time")
                        + (isFalseNegative
                                ? ", yet tests “definitely not”: an earlier removal took one of its counts."
                                : ".");
        String effectNote = falseNegatives.isEmpty()
                ? (isFalseNegative
                        ? remainingNote.strip()
                        : cellsOnlyDetail + (remainingCount > 0 ? remainingNote : describeNoFalseNegatives()))
                : "This broke "
                        + step.createAbbreviator().formatSample(falseNegatives, falseNegatives.size(), MAX_LISTED_KEYS)
                        + ", which now " + (falseNegatives.size() == 1 ? "tests" : "test") + " “definitely not”."
                        + (isFalseNegative ? remainingNote : "");
        int falseNegativeCount = falseNegatives.size() + (isFalseNegative ? 1 : 0);
        return new Verdict(
                Tone.CHANGED,
                "Removed " + step.createAbbreviator().quote(key),
                falseNegativeCount == 0 ? "" : NumberFormats.formatCount(falseNegativeCount, "false negative"),
                nonMemberNote + effectNote,
                falseNegativeCount > 0,
                cellsOnlyDetail);
    }

    /**
     * Reports that no known key was lost. With a given array, that is certain only after removing one copy of a known
     * member.
     */
    private String describeNoFalseNegatives() {
        boolean harmless =
                explanations.isCountingDuplicates() && before.getGroundTruth().contains(key);
        return before.hasUnknownKeys() && !harmless
                ? " It is unknown whether that broke a key of the given array."
                : " No other key broke.";
    }

    private String explainAbsence() {
        return switch (before.getAbsenceReason(key)) {
            case NEVER_ADDED -> "It was never added";
            case REMOVED -> "It was removed";
            case DROPPED -> "It was added, but a rebuild dropped it";
            case IN_ONE_FILTER -> "It was in only one of the two filters";
            case NOT_GIVEN -> "The given array rules it out, and it was not added since";
            case NOT_AMONG_KNOWN -> "It is not among this filter’s keys";
        };
    }

    private String describeCaseVariant() {
        return before.getGroundTruth()
                .findIgnoreCase(key)
                .map(caseVariant ->
                        "It differs from " + step.createAbbreviator().quote(caseVariant) + " only by letter case."
                                + explainCaseCollision(caseVariant))
                .orElse("");
    }

    /** Uppercase and lowercase character codes differ by 32, so the classic hashes collide at sizes that divide 32. */
    private String explainCaseCollision(String caseVariant) {
        FilterConfig config = before.getConfig();
        return config.scheme() instanceof ClassicScheme
                        && ('a' - 'A') % config.getBitCount() == 0
                        && before.getCellIndexes(caseVariant).equals(trace.getIndexes())
                ? " At this size, the classic hashes cannot tell them apart."
                : "";
    }
}
