package org.bloomscope.core.bloom;

import java.util.List;
import java.util.Optional;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.SizingSolver;

/** A Bloom filter variant. The default methods describe a single bit array that supports any hash scheme. */
public interface BloomKind extends FilterKind {
    @Override
    default List<ParameterSpec> getParameterSpecs() {
        return List.of(ParameterSpec.BITS, ParameterSpec.HASHES);
    }

    @Override
    default String getCellName() {
        return "bit";
    }

    @Override
    default int getCellBits(FilterParameters parameters) {
        return 1;
    }

    @Override
    default boolean hasFingerprintCells() {
        return false;
    }

    @Override
    default long getCellCount(FilterParameters parameters, long keyCount) {
        return parameters.get(ParameterSpec.BITS);
    }

    @Override
    default long getMaxBytes() {
        return BitArrayFilter.MAX_BITS / Byte.SIZE;
    }

    @Override
    default double predictRate(FilterParameters parameters, long keyCount) {
        return FalsePositiveRates.computeExactRate(parameters.getShape(), keyCount);
    }

    @Override
    default FilterParameters sizeForRate(long keyCount, double rate) {
        return FilterParameters.of(SizingSolver.recommendShape(keyCount, rate));
    }

    @Override
    default Optional<FilterParameters> sizeForBitBudget(long keyCount, long bits) {
        long cellCount = bits / getCellBits(FilterParameters.DEFAULT);
        return cellCount == 0
                ? Optional.empty()
                : Optional.of(FilterParameters.of(SizingSolver.findOptimalShape(keyCount, cellCount)));
    }

    @Override
    default boolean isAnySchemeSupported() {
        return true;
    }

    @Override
    default boolean canRejectKeys() {
        return false;
    }

    @Override
    default Placement getPlacement() {
        return Placement.FIXED;
    }

    @Override
    default Optional<String> getCombineRestriction() {
        return Optional.empty();
    }

    @Override
    default Optional<String> getInitialArrayRestriction() {
        return Optional.empty();
    }
}
