package org.bloomscope.core.bloom;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FilterShape;

public record PartitionedKind() implements BloomKind {
    @Override
    public String getName() {
        return "partitioned";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return new PartitionedFilter(parameters.getShape(), scheme);
    }

    @Override
    public double predictRate(FilterParameters parameters, long keyCount) {
        return PartitionedFilter.predictRate(
                getHashRange(parameters), parameters.get(ParameterSpec.HASHES), (double) keyCount);
    }

    @Override
    public FilterParameters sizeForRate(long keyCount, double rate) {
        return IntStream.rangeClosed(1, FilterShape.MAX_HASHES)
                .mapToObj(rowCount -> new FilterShape(
                        rowCount
                                * FilterParameters.findSmallest(rowBits ->
                                        PartitionedFilter.predictRate(rowBits, rowCount, (double) keyCount) <= rate),
                        rowCount))
                .filter(shape -> predictRate(FilterParameters.of(shape), keyCount) <= rate)
                .min(Comparator.comparingLong(FilterShape::cellCount))
                .map(FilterParameters::of)
                .orElseThrow();
    }

    @Override
    public Optional<FilterParameters> sizeForBitBudget(long keyCount, long bits) {
        return IntStream.rangeClosed(1, (int) Math.min(bits, FilterShape.MAX_HASHES))
                .mapToObj(rowCount -> normalizeParameters(FilterParameters.of(new FilterShape(bits, rowCount))))
                .min(Comparator.comparingDouble(parameters -> predictRate(parameters, keyCount)));
    }

    /** Rounds the bit count down to a multiple of the hash count, so that all rows have equal length. */
    @Override
    public FilterParameters normalizeParameters(FilterParameters requested) {
        return requested.with(
                ParameterSpec.BITS, Math.max(1, getHashRange(requested)) * requested.get(ParameterSpec.HASHES));
    }

    @Override
    public long getHashRange(FilterParameters parameters) {
        return parameters.get(ParameterSpec.BITS) / parameters.get(ParameterSpec.HASHES);
    }
}
