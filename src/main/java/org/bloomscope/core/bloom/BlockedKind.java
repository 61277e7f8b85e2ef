package org.bloomscope.core.bloom;

import java.util.List;
import java.util.Optional;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

public record BlockedKind() implements BloomKind {
    // The maximum block count, with the shortest rows and the most hashes, exactly reaches the Explore screen's size
    // limit.
    public static final ParameterSpec BLOCKS = new ParameterSpec("blocks", "block", 1, 64, 4, true);
    private static final int MIN_ROW_BITS = 4;
    private static final double NEGLIGIBLE_WEIGHT = 1e-18;

    @Override
    public String getName() {
        return "blocked";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return new BlockedFilter(parameters.getShape(), parameters.get(BLOCKS), (StrongScheme) scheme);
    }

    /** The rate varies more because keys are distributed unevenly among blocks. */
    @Override
    public double getVariationFactor() {
        return 10;
    }

    @Override
    public boolean isAnySchemeSupported() {
        return false;
    }

    @Override
    public List<ParameterSpec> getParameterSpecs() {
        return List.of(ParameterSpec.BITS, ParameterSpec.HASHES, BLOCKS);
    }

    /** Rounds the bit count so that every block has one row of equal length per hash function. */
    @Override
    public FilterParameters normalizeParameters(FilterParameters requested) {
        return requested.with(
                ParameterSpec.BITS,
                Math.max(MIN_ROW_BITS, getHashRange(requested))
                        * requested.get(ParameterSpec.HASHES)
                        * requested.get(BLOCKS));
    }

    @Override
    public long getHashRange(FilterParameters parameters) {
        return parameters.get(ParameterSpec.BITS) / parameters.get(ParameterSpec.HASHES) / parameters.get(BLOCKS);
    }

    /** Averages the rate over the binomial distribution of the number of keys in the queried block. */
    @Override
    public double predictRate(FilterParameters parameters, long keyCount) {
        long otherBlockCount = parameters.get(BLOCKS) - 1;
        long rowBits = getHashRange(parameters);
        long rowCount = parameters.get(ParameterSpec.HASHES);
        long meanLoad = keyCount / (otherBlockCount + 1);
        if (otherBlockCount == 0 || PartitionedFilter.predictRate(rowBits, rowCount, meanLoad / 2.0) == 1) {
            return PartitionedFilter.predictRate(rowBits, rowCount, (double) meanLoad);
        }
        double totalWeight = 0;
        double weightedRate = 0;
        double weight = 1;
        for (long load = meanLoad; load >= 0 && weight > NEGLIGIBLE_WEIGHT; load--) {
            totalWeight += weight;
            weightedRate += weight * PartitionedFilter.predictRate(rowBits, rowCount, (double) load);
            weight *= (double) load * otherBlockCount / (keyCount - load + 1);
        }
        weight = 1;
        for (long load = meanLoad + 1; load <= keyCount && weight > NEGLIGIBLE_WEIGHT * weightedRate; load++) {
            weight *= (keyCount - load + 1) / ((double) load * otherBlockCount);
            totalWeight += weight;
            weightedRate += weight * PartitionedFilter.predictRate(rowBits, rowCount, (double) load);
        }
        return weightedRate / totalWeight;
    }

    @Override
    public FilterParameters sizeForRate(long keyCount, double rate) {
        return createFullSizeParameters(FilterParameters.findSmallest(
                blockCount -> predictRate(createFullSizeParameters(blockCount), keyCount) <= rate));
    }

    @Override
    public Optional<FilterParameters> sizeForBitBudget(long keyCount, long bits) {
        return Optional.of(bits / BlockedFilter.FULL_BLOCK_BITS)
                .filter(blockCount -> blockCount > 0)
                .map(BlockedKind::createFullSizeParameters);
    }

    private static FilterParameters createFullSizeParameters(long blockCount) {
        return FilterParameters.of(
                        new FilterShape(blockCount * BlockedFilter.FULL_BLOCK_BITS, BlockedFilter.FULL_ROW_COUNT))
                .with(BLOCKS, blockCount);
    }
}
