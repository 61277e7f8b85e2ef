package org.bloomscope.core.bloom;

import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.math.FilterShape;

/**
 * The size of one stage of a scalable filter. A stage accepts keys until about half of its bits are set, so its rate is
 * at most 2^-rowCount.
 */
public record StageSpec(long rowBits, int rowCount) {
    public static StageSpec fromParameters(FilterParameters parameters) {
        return new StageSpec(parameters.get(ParameterSpec.BITS) / parameters.get(ParameterSpec.HASHES), (int)
                parameters.get(ParameterSpec.HASHES));
    }

    /** Returns the next stage, which has twice the capacity and half the rate. */
    public StageSpec createNextStage() {
        return new StageSpec(2 * rowBits, Math.min(FilterShape.MAX_HASHES, rowCount + 1));
    }

    /** Returns slightly less than rowBits × ln 2, computed with integers so that it is the same on every platform. */
    public long getCapacity() {
        return Math.max(1, (rowBits - 1) * 693 / 1000);
    }

    public FilterShape getShape() {
        return new FilterShape(rowBits * rowCount, rowCount);
    }
}
