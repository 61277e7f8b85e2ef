package org.bloomscope.core.math;

/** A 95% confidence interval for a rate. */
public record ConfidenceInterval(double low, double high) {
    private static final double Z = 1.959964;
    private static final double[] T_QUANTILES = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706};
    // The Poisson means at which at least 1, 2 and 3 hits have a probability of 5%. Wilson's lower bound is too high
    // for these counts.
    private static final double[] POISSON_LOWER_BOUNDS = {0.0513, 0.3554, 0.8177};

    /**
     * Returns the Wilson score interval for {@code hits} out of {@code probeCount}. With several filters, the interval
     * is widened to the effective sample size implied by the variance between them.
     */
    public static ConfidenceInterval of(long hits, long probeCount, int filterCount, double squaredDeviations) {
        double rate = (double) hits / probeCount;
        ConfidenceInterval pooled = computeWilsonInterval(rate, (double) probeCount, Z);
        if (hits >= 1 && hits <= POISSON_LOWER_BOUNDS.length) {
            pooled = new ConfidenceInterval(
                    Math.min(pooled.low, POISSON_LOWER_BOUNDS[(int) hits - 1] / probeCount), pooled.high);
        }
        if (filterCount < 2 || squaredDeviations <= 0) {
            return pooled;
        }
        double varianceOfMean = squaredDeviations / (filterCount - 1) / filterCount;
        ConfidenceInterval betweenFilters =
                computeWilsonInterval(rate, rate * (1 - rate) / varianceOfMean, getStudentTQuantile(filterCount - 1));
        return new ConfidenceInterval(
                Math.min(pooled.low, betweenFilters.low), Math.max(pooled.high, betweenFilters.high));
    }

    public boolean contains(double rate) {
        return low <= rate && rate <= high;
    }

    private static ConfidenceInterval computeWilsonInterval(double rate, double probeCount, double z) {
        double correction = z * z / probeCount;
        double center = (rate + correction / 2) / (1 + correction);
        double halfWidth = Math.sqrt(correction * rate * (1 - rate) + correction * correction / 4) / (1 + correction);
        return new ConfidenceInterval(rate == 0 ? 0 : center - halfWidth, rate == 1 ? 1 : center + halfWidth);
    }

    private static double getStudentTQuantile(int degreesOfFreedom) {
        return degreesOfFreedom <= T_QUANTILES.length
                ? T_QUANTILES[degreesOfFreedom - 1]
                : Z + 2.3723 / degreesOfFreedom + 3.3 / ((double) degreesOfFreedom * degreesOfFreedom);
    }
}
