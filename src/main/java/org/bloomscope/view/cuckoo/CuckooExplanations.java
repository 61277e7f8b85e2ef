package org.bloomscope.view.cuckoo;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.cuckoo.CuckooEvent;
import org.bloomscope.core.cuckoo.FormulaCuckooFilter;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.view.messages.filter.ResultExplanations;

final class CuckooExplanations extends ResultExplanations {
    private final int fingerprint = trace.getFingerprint().orElseThrow();

    CuckooExplanations(ExecutedStep step) {
        super(step);
    }

    @Override
    public String describeAdd() {
        int moveCount = trace.getEventsOfType(CuckooEvent.EVICTED).size();
        return TextUtils.joinSentences(
                describeBuckets(),
                moveCount == 0
                        ? "Its fingerprint, " + fingerprint + ", went into " + getLastTableName() + "."
                        : "Both its buckets were full. " + NumberFormats.formatCount(moveCount, "move")
                                + " made room for its fingerprint, " + fingerprint + ".");
    }

    /**
     * Describes the xor calculation that a student is asked to do. Returns an empty string for the strong scheme, whose
     * calculation is in the third hash's steps.
     */
    private String describeBuckets() {
        long first = trace.getIndexes().getFirst();
        return step.getStateAfter().getFilter() instanceof FormulaCuckooFilter filter
                ? "Its buckets are " + cells.getTableIndex(first) + ", and "
                        + filter.formatXorCalculation(first, fingerprint) + "."
                : "";
    }

    @Override
    public String describeRejection() {
        int moveCount = trace.getLastEvent().detail();
        return moveCount == 0
                ? "Its buckets hold nothing but copies of its fingerprint, " + fingerprint + ". Nothing was lost."
                : NumberFormats.formatCount(moveCount, "move")
                        + " found no free slot, so all were undone. Nothing was lost.";
    }

    @Override
    public String describeRemoval() {
        return "It took its fingerprint, " + fingerprint + ", out of " + getLastTableName() + ".";
    }

    @Override
    public String describeRemovalLoss() {
        return "its fingerprint";
    }

    @Override
    public String explainNegative() {
        return "neither bucket holds " + fingerprint;
    }

    @Override
    public String describeEvidence() {
        if (!trace.succeeded() && !describeBuckets().isEmpty()) {
            return describeBuckets();
        }
        return trace.succeeded()
                ? TextUtils.capitalize(getLastTableName()) + " holds its fingerprint, " + fingerprint + "."
                : "It could only be in "
                        + trace.getCells(CuckooEvent.NO_MATCH).stream()
                                .map(cell -> cells.getTable(cell).name())
                                .collect(Collectors.joining(" or "))
                        + ".";
    }

    @Override
    public String explainFalsePositive(Map<String, List<Long>> cellsByKey) {
        return formatOwnerNames(cellsByKey).stream().findFirst().orElse("another key") + " has the same fingerprint, "
                + fingerprint + ", in " + getLastTableName();
    }
}
