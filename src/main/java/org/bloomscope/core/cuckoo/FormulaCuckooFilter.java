package org.bloomscope.core.cuckoo;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.HashScheme.Row;
import org.bloomscope.core.hash.formula.FormulaScheme;

/**
 * A cuckoo filter as described by Fan et al., for examples computed by hand. Three formulas give the fingerprint, the
 * first bucket, and a hash of the fingerprint. The alternate bucket is the xor of the last two.
 */
public final class FormulaCuckooFilter extends CuckooFilter {
    private final FormulaScheme scheme;

    FormulaCuckooFilter(BucketArray buckets, FormulaScheme scheme) {
        // With one slot per bucket, a successful chain may visit each slot twice.
        super(buckets, 2 * buckets.bucketCount * buckets.slotsPerBucket);
        this.scheme = scheme;
    }

    static void requireCompatible(FormulaScheme scheme, long bucketCount) {
        if (scheme.getFormulas().size() != 3) {
            throw new InvalidInputException("A cuckoo filter takes three formulas, not "
                    + scheme.getFormulas().size()
                    + ": the fingerprint, the first bucket, and a hash of the fingerprint, which is h1.");
        }
        if (!scheme.getFormulas().get(2).isFunctionOfFirstHash()) {
            throw new InvalidInputException(
                    "The third formula must use only the fingerprint, which is h1: a fingerprint moves without its key.");
        }
        if (Long.bitCount(bucketCount) != 1) {
            long lowerPowerOfTwo = Long.highestOneBit(bucketCount);
            throw new InvalidInputException("Xor needs a power of two of buckets, such as " + lowerPowerOfTwo + " or "
                    + 2 * lowerPowerOfTwo + ". With " + bucketCount
                    + ", it could give a bucket that is not there. The strong hashes take any number.");
        }
    }

    /** Packs the first bucket into the high bits and the fingerprint into the low bits. */
    @Override
    long computeState(String key) {
        BigInteger value = scheme.evaluateFirstFormula(key, buckets.bucketCount);
        if (value.signum() <= 0 || value.bitLength() > buckets.fingerprintBits) {
            throw new InvalidInputException("The fingerprint of " + TextUtils.quote(key) + " is "
                    + TextUtils.abbreviate(value.toString()) + ", but "
                    + (value.signum() == 0
                            ? "0 means an empty slot. Add 1 to its formula."
                            : "a slot of " + NumberFormats.formatCount(buckets.fingerprintBits, "bit") + " holds 1 to "
                                    + NumberFormats.formatCount((1L << buckets.fingerprintBits) - 1) + "."
                                    + (value.signum() > 0 ? " Give the fingerprint more bits." : "")));
        }
        long fingerprint = value.longValueExact();
        return (scheme.computeIndex(scheme.normalizeKey(key), List.of(fingerprint), buckets.bucketCount)
                        << buckets.fingerprintBits)
                | fingerprint;
    }

    @Override
    long getFingerprint(long state) {
        return state & ((1L << buckets.fingerprintBits) - 1);
    }

    @Override
    long getFirstBucket(long state) {
        return state >>> buckets.fingerprintBits;
    }

    @Override
    public long getAlternateBucket(long bucket, long fingerprint) {
        return bucket
                ^ scheme.computeIndex("fingerprint " + fingerprint, List.of(fingerprint, bucket), buckets.bucketCount);
    }

    /** Chooses slots in round-robin order, advancing each time that the chain revisits {@code bucket}. */
    @Override
    long chooseVictimSlot(long bucket, long choiceHash, long[] chain, int moveCount) {
        return Arrays.stream(chain, 0, moveCount)
                        .filter(cell -> cell / buckets.slotsPerBucket == bucket)
                        .count()
                % buckets.slotsPerBucket;
    }

    @Override
    public HashScheme getScheme() {
        return scheme;
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return new FormulaCuckooFilter(buckets.copy(), scheme);
    }

    @Override
    public HashScheme.Calculation explainHash(String key, int hash) {
        long state = computeState(key);
        long fingerprint = getFingerprint(state);
        long first = getFirstBucket(state);
        if (hash == 0) {
            return scheme.explainFirstFormula(key, buckets.bucketCount);
        }
        HashScheme.Calculation calculation =
                scheme.createCalculation(key, List.of(fingerprint, first).subList(0, hash), buckets.bucketCount);
        if (hash == 1) {
            return calculation;
        }
        long alternateBucket = getAlternateBucket(first, fingerprint);
        List<Row> rows = new ArrayList<>(calculation.rows());
        rows.add(new Row("", "h2 = " + first + ", in binary", formatBinary(first)));
        rows.add(new Row(
                "", "h3 = " + (first ^ alternateBucket) + ", in binary", formatBinary(first ^ alternateBucket)));
        rows.add(new Row("", "xor: 1 where they differ", formatBinary(alternateBucket)));
        rows.add(new Row("", first + " xor " + (first ^ alternateBucket), Long.toString(alternateBucket)));
        return new HashScheme.Calculation(
                calculation.rule() + "\nThe other bucket is h2 xor h3. The same xor leads back.",
                rows,
                Optional.of("the other bucket"));
    }

    /**
     * Formats the calculation of the alternate bucket of {@code fingerprint} in {@code cell}, such as "5 xor 4 = 1".
     */
    public String formatXorCalculation(long cell, long fingerprint) {
        long bucket = cell / buckets.slotsPerBucket;
        long alternateBucket = getAlternateBucket(bucket, fingerprint);
        return bucket + " xor " + (bucket ^ alternateBucket) + " = " + alternateBucket;
    }

    private String formatBinary(long bucket) {
        return Long.toBinaryString(bucket | Math.max(2, buckets.bucketCount)).substring(1);
    }
}
