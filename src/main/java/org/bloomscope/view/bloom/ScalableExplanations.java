package org.bloomscope.view.bloom;

import org.bloomscope.core.bloom.ScalableEvent;
import org.bloomscope.script.playback.ExecutedStep;

/**
 * Explains the results of a scalable filter. With a single stage, checks use the standard Bloom filter explanations.
 */
final class ScalableExplanations extends BloomExplanations {
    private final boolean multipleStagesVisited = trace.hasEvent(ScalableEvent.ENTERED);

    ScalableExplanations(ExecutedStep step) {
        super(step);
    }

    @Override
    public String describeAdd() {
        return (trace.hasEvent(ScalableEvent.STAGE_ADDED)
                        ? "The last stage had all its keys, so the filter grew " + getLastTableName() + ". "
                        : "")
                + super.describeAdd();
    }

    @Override
    public boolean isCountingDuplicates() {
        return true;
    }

    @Override
    public String explainNegative() {
        return multipleStagesVisited ? "each stage has a 0" : super.explainNegative();
    }

    @Override
    public String describeEvidence() {
        return multipleStagesVisited && trace.succeeded() ? "It passes in " + getLastTableName() + "." : "";
    }

    @Override
    public String explainFromCells() {
        if (!multipleStagesVisited) {
            return super.explainFromCells();
        }
        return trace.succeeded()
                ? describeNoZeroCells("bits in " + getLastTableName())
                : "A single 0 rules a stage out.";
    }

    @Override
    public String describeSkippedReads() {
        return multipleStagesVisited ? "" : super.describeSkippedReads();
    }
}
