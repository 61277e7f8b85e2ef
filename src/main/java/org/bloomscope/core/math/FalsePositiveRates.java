package org.bloomscope.core.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/** False-positive rate formulas for ideal hash functions. They do not apply to the classic scheme. */
public final class FalsePositiveRates {
    private static final double NEGLIGIBLE_WEIGHT = 1e-20;

    private FalsePositiveRates() {}

    /** Returns the standard approximation of the rate, which underestimates it for small filters. */
    public static double computeApproximateRate(FilterShape shape, long keyCount) {
        return computeApproximateRate(shape.cellCount(), shape.hashCount(), keyCount);
    }

    static double computeApproximateRate(long bits, long hashCount, long keyCount) {
        return Math.pow(-Math.expm1(-(double) hashCount * keyCount / bits), (double) hashCount);
    }

    /** Returns the expected fraction of bits that are set. */
    public static double computeFillRatio(FilterShape shape, long keyCount) {
        return keyCount == 0
                ? 0
                : -Math.expm1((double) shape.hashCount() * keyCount * Math.log1p(-1.0 / shape.cellCount()));
    }

    /** Returns the approximate variance of the rate between filter instances, divided by the square of its mean. */
    public static double computeRelativeVariance(FilterShape shape, long keyCount) {
        double load = (double) shape.hashCount() * keyCount / shape.cellCount();
        double emptyFraction = Math.exp(-load);
        double fillVariance = emptyFraction * Math.max(0, 1 - (1 + load) * emptyFraction) / shape.cellCount();
        return Math.expm1(Math.pow(shape.hashCount() / computeFillRatio(shape, keyCount), 2) * fillVariance);
    }

    /** Returns the rate of a particular filter that has {@code bitsSet} bits set. */
    public static double computeRateAtFill(FilterShape shape, long bitsSet) {
        return Math.pow((double) bitsSet / shape.cellCount(), shape.hashCount());
    }

    /** Estimates the number of distinct keys from {@code bitsSet}. Returns empty if all bits are set. */
    public static OptionalDouble estimateKeyCount(FilterShape shape, long bitsSet) {
        double bits = (double) shape.cellCount();
        return bitsSet == shape.cellCount()
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.abs(bits / shape.hashCount() * Math.log1p(-bitsSet / bits)));
    }

    /** Returns the exact expected rate of a filter of {@code shape} that holds {@code keyCount} distinct keys. */
    public static double computeExactRate(FilterShape shape, long keyCount) {
        return computeExactRate(shape.cellCount(), shape.hashCount(), keyCount);
    }

    static double computeExactRate(long size, int hashCount, long keyCount) {
        if (keyCount == 0) {
            return 0;
        }
        double bits = (double) size;
        double writeCount = (double) hashCount * keyCount;
        double[] distinct = computeDistinctIndexDistribution(bits, hashCount);
        boolean highLoad = writeCount / bits > Math.log(hashCount) + 1;
        Coverage coverage = new Coverage(hashCount);
        double rate = 0;
        for (int j = 1; j <= Math.min(hashCount, size); j++) {
            if (distinct[j] > 0) {
                rate += distinct[j]
                        * (highLoad
                                ? computeAllSetByExclusion(j, bits, writeCount)
                                : computeAllSetByHits(j, bits, writeCount, coverage));
            }
        }
        return Math.min(1, rate);
    }

    /** Returns an array whose element j is the probability that a query has exactly j distinct indexes. */
    private static double[] computeDistinctIndexDistribution(double bits, int hashCount) {
        double[] probabilities = new double[hashCount + 1];
        probabilities[0] = 1;
        for (int drawCount = 1; drawCount <= hashCount; drawCount++) {
            for (int j = drawCount; j > 0; j--) {
                probabilities[j] = (probabilities[j] * j + probabilities[j - 1] * (bits - j + 1)) / bits;
            }
            probabilities[0] = 0;
        }
        return probabilities;
    }

    /**
     * Returns the probability that {@code j} given bits are all set, by inclusion-exclusion. The terms alternate in
     * sign, so this is numerically stable only if they decrease quickly.
     */
    private static double computeAllSetByExclusion(int j, double bits, double writeCount) {
        double sum = 1;
        double signedBinomial = 1;
        for (int i = 1; i <= j; i++) {
            signedBinomial *= -(j - i + 1.0) / i;
            sum += signedBinomial * Math.exp(writeCount * Math.log1p(-i / bits));
        }
        return sum;
    }

    /**
     * Returns the probability that {@code j} given bits are all set, without subtraction, by summing over the number of
     * writes that hit those bits.
     */
    private static double computeAllSetByHits(int j, double bits, double writeCount, Coverage coverage) {
        int mode = (int) Math.min(writeCount, (writeCount + 1) * j / bits);
        double totalWeight = 0;
        double covered = 0;
        double weight = 1;
        for (int hits = mode; hits >= 0 && weight > NEGLIGIBLE_WEIGHT; hits--) {
            totalWeight += weight;
            covered += weight * coverage.getProbability(hits, j);
            weight *= hits * (bits - j) / ((writeCount - hits + 1) * j);
        }
        weight = 1;
        for (int hits = mode + 1; hits <= writeCount && weight > NEGLIGIBLE_WEIGHT * covered; hits++) {
            weight *= (writeCount - hits + 1) * j / (hits * (bits - j));
            totalWeight += weight;
            covered += weight * coverage.getProbability(hits, j);
        }
        return covered / totalWeight;
    }

    /** A memoized table of the probability that a number of uniformly random writes sets all of j bits. */
    private static final class Coverage {
        private final List<double[]> rowsByWriteCount = new ArrayList<>();
        private final double[] allMissOne;

        Coverage(int maxBitCount) {
            allMissOne = new double[maxBitCount + 1];
            Arrays.fill(allMissOne, 1);
            double[] firstRow = new double[maxBitCount + 1];
            firstRow[0] = 1;
            rowsByWriteCount.add(firstRow);
        }

        double getProbability(int writeCount, int j) {
            while (rowsByWriteCount.size() <= writeCount) {
                double[] previousRow = rowsByWriteCount.getLast();
                double[] row = new double[previousRow.length];
                for (int bits = 1; bits < row.length; bits++) {
                    row[bits] = previousRow[bits] + previousRow[bits - 1] * allMissOne[bits];
                    allMissOne[bits] *= (bits - 1.0) / bits;
                }
                rowsByWriteCount.add(row);
            }
            return rowsByWriteCount.get(writeCount)[j];
        }
    }
}
