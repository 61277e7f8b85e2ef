package org.bloomscope.core.cuckoo;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.PackedCells;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.hash.formula.FormulaPreset;
import org.bloomscope.core.hash.formula.FormulaScheme;

public record CuckooKind() implements FilterKind {
    public static final ParameterSpec BUCKETS = new ParameterSpec("buckets", "bucket", 1, 1_024, 8, true);
    private static final ParameterSpec SLOTS = new ParameterSpec("slots", "slot", 1, 8, 2, false);
    private static final int STANDARD_SLOTS_PER_BUCKET = 4;
    private static final double LOAD_FACTOR = 0.95;
    /** With fewer fingerprint bits, a large filter has too few distinct alternate buckets to reach its load factor. */
    private static final int MIN_FINGERPRINT_BITS = 6;

    private static final int MAX_SEED_ATTEMPTS = 4;

    @Override
    public String getName() {
        return "cuckoo";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return scheme instanceof FormulaScheme formulas
                ? new FormulaCuckooFilter(createBuckets(parameters), formulas)
                : new StrongCuckooFilter(createBuckets(parameters), (StrongScheme) scheme);
    }

    private BucketArray createBuckets(FilterParameters parameters) {
        return new BucketArray(parameters.get(BUCKETS), (int) parameters.get(SLOTS), getCellBits(parameters));
    }

    @Override
    public void requireCompatible(FilterParameters parameters, HashScheme scheme) {
        if (scheme instanceof FormulaScheme formulas) {
            FormulaCuckooFilter.requireCompatible(formulas, parameters.get(BUCKETS));
        } else {
            FilterKind.super.requireCompatible(parameters, scheme);
        }
    }

    @Override
    public boolean hasFormulaRoles() {
        return true;
    }

    @Override
    public List<FormulaPreset> getFormulaPresets() {
        return List.of(
                new FormulaPreset("Numbers", List.of("(x mod 15) + 1", "x mod m", "(3 h1) mod m")),
                new FormulaPreset("Words", List.of("(sum(x) mod 15) + 1", "len(x) mod m", "(3 h1) mod m")));
    }

    @Override
    public long getHashRange(FilterParameters parameters) {
        return parameters.get(BUCKETS);
    }

    /** Retries with further seeds, because a small filter occasionally cannot place all keys. */
    @Override
    public Filter build(
            FilterParameters parameters,
            HashScheme scheme,
            List<String> keys,
            int threadCount,
            DoubleConsumer progress) {
        StrongScheme seededScheme = (StrongScheme) scheme;
        for (int attempt = 0; attempt < MAX_SEED_ATTEMPTS; attempt++, seededScheme = seededScheme.withNextSeed()) {
            StrongCuckooFilter filter = new StrongCuckooFilter(createBuckets(parameters), seededScheme);
            if (filter.tryFill(keys, threadCount, progress)) {
                return filter;
            }
        }
        throw new InvalidInputException(NumberFormats.formatCount(keys.size(), "key") + " will not fit in "
                + NumberFormats.formatCount(getCellCount(parameters, 0), getCellName()) + ". Make the filter larger.");
    }

    @Override
    public Optional<String> getOverfillRestriction() {
        return Optional.of("when it is too full, it rejects keys");
    }

    @Override
    public boolean hasFingerprintCells() {
        return true;
    }

    @Override
    public Removal getRemoval() {
        return Removal.ONE_COPY;
    }

    @Override
    public List<ParameterSpec> getParameterSpecs() {
        return List.of(BUCKETS, SLOTS, ParameterSpec.FINGERPRINT);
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
        return parameters.get(BUCKETS) * parameters.get(SLOTS);
    }

    /**
     * A non-member is a false positive if some key has the same fingerprint and bucket pair. With an odd bucket count,
     * one bucket is its own alternate.
     */
    @Override
    public double predictRate(FilterParameters parameters, long keyCount) {
        long bucketCount = parameters.get(BUCKETS);
        double collisionProbability = 1 / (bucketCount * (Math.pow(2, getCellBits(parameters)) - 1));
        long storedCount = Math.min(keyCount, getCellCount(parameters, keyCount));
        double selfPairedFraction = (double) (bucketCount % 2) / bucketCount;
        return selfPairedFraction * computeAtLeastOneProbability(storedCount, collisionProbability)
                + (1 - selfPairedFraction)
                        * computeAtLeastOneProbability(storedCount, Math.min(1, 2 * collisionProbability));
    }

    private static double computeAtLeastOneProbability(long trialCount, double probability) {
        return trialCount == 0 ? 0 : -Math.expm1(trialCount * Math.log1p(-probability));
    }

    @Override
    public FilterParameters sizeForRate(long keyCount, double rate) {
        long bucketCount = computeBucketCount(keyCount);
        return createParameters(
                bucketCount,
                FilterParameters.findSmallest(bits -> bits >= PackedCells.MAX_WIDTH
                        || (bits >= MIN_FINGERPRINT_BITS
                                && predictRate(createParameters(bucketCount, bits), keyCount) <= rate)));
    }

    @Override
    public Optional<FilterParameters> sizeForBitBudget(long keyCount, long bits) {
        long fingerprintBits =
                Math.min(PackedCells.MAX_WIDTH, bits / (computeBucketCount(keyCount) * STANDARD_SLOTS_PER_BUCKET));
        return fingerprintBits < MIN_FINGERPRINT_BITS
                ? Optional.empty()
                : Optional.of(createParameters(bits / (fingerprintBits * STANDARD_SLOTS_PER_BUCKET), fingerprintBits));
    }

    /**
     * Returns the bucket count for {@code keyCount} keys. A small filter's achievable load varies more, so it gets more
     * spare slots.
     */
    private static long computeBucketCount(long keyCount) {
        double slotCount = Math.max(keyCount / LOAD_FACTOR, keyCount / 0.975 + 3 * Math.sqrt((double) keyCount));
        return Math.max(1, (long)
                Math.ceil((keyCount <= STANDARD_SLOTS_PER_BUCKET ? keyCount : slotCount) / STANDARD_SLOTS_PER_BUCKET));
    }

    private static FilterParameters createParameters(long bucketCount, long fingerprintBits) {
        return FilterParameters.DEFAULT
                .with(BUCKETS, bucketCount)
                .with(SLOTS, STANDARD_SLOTS_PER_BUCKET)
                .with(ParameterSpec.FINGERPRINT, fingerprintBits);
    }

    @Override
    public Optional<String> getCombineRestriction() {
        return Optional.of("its slots hold fingerprints, and the OR or AND of two is neither of them");
    }

    @Override
    public Optional<String> getInitialArrayRestriction() {
        return Optional.empty();
    }

    @Override
    public ParameterSpec getSizeParameter() {
        return BUCKETS;
    }

    @Override
    public FilterParameters resizeParameters(FilterParameters parameters, int cellCount) {
        return parameters.with(BUCKETS, Math.max(1, cellCount / parameters.get(SLOTS)));
    }
}
