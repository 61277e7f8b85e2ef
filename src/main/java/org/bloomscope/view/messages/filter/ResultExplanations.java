package org.bloomscope.view.messages.filter;

import java.util.List;
import java.util.Map;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.Trace;
import org.bloomscope.script.playback.ExecutedStep;

/** Explains the result of an operation on one key. The verdict is assembled from these fragments. */
public abstract class ResultExplanations {
    protected final ExecutedStep step;
    protected final Trace trace;
    protected final CellNames cells;

    protected ResultExplanations(ExecutedStep step) {
        this.step = step;
        trace = step.getResult().getTrace().orElseThrow();
        cells = CellNames.of(step.getStateAfter());
    }

    /** Describes how an add changed the cells. */
    public abstract String describeAdd();

    public String describeRejection() {
        return RejectionReason.CELL_LIMIT_MESSAGE;
    }

    /** Returns whether adding a key again uses more of the filter's capacity. */
    public boolean isCountingDuplicates() {
        return step.getStateBefore().getConfig().kind().getRemoval() == FilterKind.Removal.ONE_COPY;
    }

    /** Describes how a removal changed the cells. Requires a kind that supports removal. */
    public String describeRemoval() {
        throw new UnsupportedOperationException();
    }

    /**
     * Returns the phrase that completes "a removal took", for a false negative. Requires a kind that supports removal.
     */
    public String describeRemovalLoss() {
        throw new UnsupportedOperationException();
    }

    /** Returns a clause that explains a "definitely not" answer. */
    public abstract String explainNegative();

    /** Returns a sentence on what a check read, or an empty string if the hash chips show it all. */
    public abstract String describeEvidence();

    /**
     * Returns a clause that explains a false positive. {@code cellsByOwner} groups the matching cells by owner, with
     * the empty string for cells that have none.
     */
    public abstract String explainFalsePositive(Map<String, List<Long>> cellsByOwner);

    /** Explains a check using only the cell values, without the ground truth. */
    public String explainFromCells() {
        return describeEvidence() + (trace.succeeded() ? " Another key could have done that." : " That rules it out.");
    }

    /** Returns a sentence on the maximum occurrence count of a key that tested positive, or an empty string. */
    public String describeMaxCount() {
        return "";
    }

    /** Returns a sentence on the cells that a check skipped, or an empty string. */
    public String describeSkippedReads() {
        return "";
    }

    /** Returns the name of the table in which the last event occurred. */
    protected final String getLastTableName() {
        return cells.getTable(trace.getLastEvent().cell()).name();
    }

    /** Returns the display names of the owners in {@code cellsByOwner} that are still members. */
    protected final List<String> formatOwnerNames(Map<String, List<Long>> cellsByOwner) {
        return cellsByOwner.keySet().stream()
                .filter(key -> !key.isEmpty())
                .map(step.createAbbreviator()::abbreviate)
                .toList();
    }
}
