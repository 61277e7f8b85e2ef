package org.bloomscope.core.bloom;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

public record ScalableKind() implements BloomKind {
    /**
     * The number of stages that hold the expected keys after sizing. This kind is meant for sets that exceed their
     * initial estimate.
     */
    private static final int SIZING_STAGE_COUNT = 4;

    @Override
    public String getName() {
        return "scalable";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return createEmpty(parameters, scheme, Long.MAX_VALUE);
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme, long maxCells) {
        return new ScalableFilter(StageSpec.fromParameters(parameters), (StrongScheme) scheme, maxCells);
    }

    @Override
    public boolean canRejectKeys() {
        return true;
    }

    @Override
    public Placement getPlacement() {
        return Placement.IN_ORDER;
    }

    /** The rate varies more because the small first stage contributes much of it. */
    @Override
    public double getVariationFactor() {
        return 10;
    }

    @Override
    public boolean isAnySchemeSupported() {
        return false;
    }

    @Override
    public boolean canGrow() {
        return true;
    }

    /**
     * The parameters describe the first stage, which has one row of at least two bits per hash function, all of equal
     * length.
     */
    @Override
    public FilterParameters normalizeParameters(FilterParameters requested) {
        return requested.with(
                ParameterSpec.BITS,
                Math.max(2, StageSpec.fromParameters(requested).rowBits()) * requested.get(ParameterSpec.HASHES));
    }

    @Override
    public double predictRate(FilterParameters parameters, long keyCount) {
        double rate = 0;
        long remainingKeys = keyCount;
        for (StageSpec stage = StageSpec.fromParameters(parameters);
                remainingKeys > 0;
                remainingKeys -= stage.getCapacity(), stage = stage.createNextStage()) {
            rate += (1 - rate)
                    * PartitionedFilter.predictRate(
                            stage.rowBits(), stage.rowCount(), (double) Math.min(remainingKeys, stage.getCapacity()));
        }
        return rate;
    }

    @Override
    public long getCellCount(FilterParameters parameters, long keyCount) {
        StageSpec stage = StageSpec.fromParameters(parameters);
        long cellCount = stage.getShape().cellCount();
        for (long remainingKeys = keyCount - stage.getCapacity();
                remainingKeys > 0;
                remainingKeys -= stage.getCapacity()) {
            stage = stage.createNextStage();
            cellCount += stage.getShape().cellCount();
        }
        return cellCount;
    }

    /**
     * Sizes the first stage for half of {@code rate}, so that the rates of any number of stages sum to at most {@code
     * rate}.
     */
    @Override
    public FilterParameters sizeForRate(long keyCount, double rate) {
        return sizeFirstStage(keyCount, (int)
                FilterParameters.findSmallest(rowCount -> Math.pow(0.5, (double) rowCount) <= rate / 2));
    }

    @Override
    public Optional<FilterParameters> sizeForBitBudget(long keyCount, long bits) {
        return IntStream.rangeClosed(1, FilterShape.MAX_HASHES - SIZING_STAGE_COUNT)
                .mapToObj(rowCount -> sizeFirstStage(keyCount, rowCount))
                .takeWhile(parameters -> getSizeInBits(parameters, keyCount) <= bits)
                .reduce((_, more) -> more);
    }

    private static FilterParameters sizeFirstStage(long keyCount, int rowCount) {
        long rowBits = FilterParameters.findSmallest(bits -> bits > 2 * keyCount
                || Stream.iterate(new StageSpec(bits, rowCount), StageSpec::createNextStage)
                                .limit(SIZING_STAGE_COUNT)
                                .mapToLong(StageSpec::getCapacity)
                                .sum()
                        >= keyCount);
        return FilterParameters.of(new StageSpec(Math.max(2, rowBits), rowCount).getShape());
    }

    @Override
    public Optional<String> getCombineRestriction() {
        return Optional.of("each grows its own stages, and merging two would overfill them");
    }

    @Override
    public Optional<String> getInitialArrayRestriction() {
        return Optional.of("its bits do not say how many keys its newest stage has taken");
    }
}
