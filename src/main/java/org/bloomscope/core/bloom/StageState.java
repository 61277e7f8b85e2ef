package org.bloomscope.core.bloom;

/** The current state of one stage. {@code keyCount} includes duplicate insertions. */
public record StageState(StageSpec spec, PartitionedFilter bits, long keyCount) {
    public double getFillRatio() {
        return (double) bits.countSetCells() / bits.getShape().cellCount();
    }

    /** Returns the actual false-positive rate of this stage's bits. */
    public double computeActualRate() {
        return PartitionedFilter.computeActualRate(bits, 0, spec.rowBits(), spec.rowCount());
    }
}
