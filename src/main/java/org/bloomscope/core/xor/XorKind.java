package org.bloomscope.core.xor;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.PackedCells;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;

public record XorKind() implements FilterKind {
    @Override
    public String getName() {
        return "xor";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return createEmpty(parameters, scheme, Integer.MAX_VALUE);
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme, long maxCells) {
        return new XorFilter(getCellBits(parameters), (StrongScheme) scheme, maxCells);
    }

    @Override
    public Filter build(
            FilterParameters parameters,
            HashScheme scheme,
            List<String> keys,
            int threadCount,
            DoubleConsumer progress) {
        return XorFilter.build(getCellBits(parameters), (StrongScheme) scheme, keys, threadCount, progress);
    }

    @Override
    public Optional<String> getOverfillRestriction() {
        return Optional.of("more keys mean building a larger one");
    }

    @Override
    public boolean hasFingerprintCells() {
        return true;
    }

    @Override
    public boolean canAdd() {
        return false;
    }

    @Override
    public List<ParameterSpec> getParameterSpecs() {
        return List.of(ParameterSpec.FINGERPRINT);
    }

    @Override
    public String getCellName() {
        return "slot";
    }

    @Override
    public int getCellBits(FilterParameters parameters) {
        return (int) parameters.get(ParameterSpec.FINGERPRINT);
    }

    @Override
    public long getCellCount(FilterParameters parameters, long keyCount) {
        return SlotHasher.ROW_COUNT * SlotHasher.computeRowLength(keyCount);
    }

    @Override
    public long getPeakBytes(FilterParameters parameters, long keyCount) {
        return FilterKind.super.getPeakBytes(parameters, keyCount)
                + Long.BYTES * keyCount
                + XorBuilder.BYTES_PER_SLOT * getCellCount(parameters, keyCount);
    }

    @Override
    public double predictRate(FilterParameters parameters, long keyCount) {
        return keyCount == 0 ? 0 : Math.pow(0.5, getCellBits(parameters));
    }

    @Override
    public FilterParameters sizeForRate(long keyCount, double rate) {
        return FilterParameters.DEFAULT.with(
                ParameterSpec.FINGERPRINT, FilterParameters.findSmallest(bits -> Math.pow(0.5, (double) bits) <= rate));
    }

    @Override
    public Optional<FilterParameters> sizeForBitBudget(long keyCount, long bits) {
        return Optional.of(Math.min(PackedCells.MAX_WIDTH, bits / getCellCount(FilterParameters.DEFAULT, keyCount)))
                .filter(fingerprintBits -> fingerprintBits > 0)
                .map(fingerprintBits -> FilterParameters.DEFAULT.with(ParameterSpec.FINGERPRINT, fingerprintBits));
    }

    @Override
    public Optional<String> getCombineRestriction() {
        return Optional.of("each slot is solved for one set of keys, so it must be built again from the keys");
    }

    @Override
    public Optional<String> getInitialArrayRestriction() {
        return Optional.of("its size and seed come from its keys, and every add needs them all");
    }
}
