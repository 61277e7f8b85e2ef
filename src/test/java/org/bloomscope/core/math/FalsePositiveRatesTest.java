package org.bloomscope.core.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FalsePositiveRatesTest {
    private static final MathContext PRECISION = new MathContext(400);

    @ParameterizedTest
    @CsvSource({
        "2, 2, 1, 0.625, 0.399576",
        "10, 3, 2, 0.112098, 0.0918488",
        "32, 3, 3, 0.0158897, 0.0147350",
        "32, 3, 4, 0.0328786, 0.0305794",
        "50, 3, 9, 0.0758158, 0.0726431"
    })
    void exactAndApproximateRatesMatchKnownValues(long bits, int hashes, long keyCount, double exact, double textbook) {
        assertThat(FalsePositiveRates.computeExactRate(new FilterShape(bits, hashes), keyCount))
                .isCloseTo(exact, withinPercentage(0.001));
        assertThat(FalsePositiveRates.computeApproximateRate(new FilterShape(bits, hashes), keyCount))
                .isCloseTo(textbook, withinPercentage(0.001));
    }

    @ParameterizedTest
    @CsvSource({
        "3, 0.01, 29, 7, 0.0127987, 31, 6",
        "100, 0.01, 959, 7, 0.0101052, 962, 7",
        "1000000, 0.01, 9585059, 7, 0.0100392, 9592957, 7",
        "1000000, 1e-6, 28755176, 20, 1.00005e-6, 28755284, 20",
        "500000000, 0.01, 4792529189, 7, 0.0100392, 4796477361, 7"
    })
    void forRateMatchesKnownSizes(
            long keyCount,
            double target,
            long textbookBits,
            int textbookHashes,
            double textbookRate,
            long bits,
            int hashes) {
        SizingResult result = SizingResult.forRate(keyCount, target);
        assertThat(result.computeTextbookSizing())
                .isEqualTo(new TextbookSizing(keyCount, textbookBits, textbookHashes));
        assertThat(result.computeTextbookSizing().computeExactRate()).isCloseTo(textbookRate, withinPercentage(0.001));
        assertThat(result.shape()).isEqualTo(new FilterShape(bits, hashes));
    }

    @Test
    void estimateKeyCountUsesSetBitsAndIsEmptyWhenFull() {
        assertThat(FalsePositiveRates.estimateKeyCount(new FilterShape(32, 3), 16)
                        .orElseThrow())
                .isCloseTo(7.394, within(0.001));
        assertThat(FalsePositiveRates.estimateKeyCount(new FilterShape(32, 3), 32))
                .isEmpty();
    }

    @Test
    void computeExactRateMatches400DigitReference() {
        Random random = new Random(1);
        for (int i = 0; i < 80; i++) {
            long keyCount = (long) Math.pow(10, 7 * Math.pow(random.nextDouble(), 2));
            FilterShape shape = new FilterShape(
                    Math.max(1, (long) (keyCount * Math.pow(10, 3.5 * random.nextDouble() - 1))),
                    1 + random.nextInt(FilterShape.MAX_HASHES));
            assertThat(FalsePositiveRates.computeExactRate(shape, keyCount))
                    .as("%s, %d items", shape, keyCount)
                    .isCloseTo(
                            computeReferenceRate(shape.cellCount(), shape.hashCount(), keyCount),
                            withinPercentage(1e-9));
        }
    }

    @Test
    void recommendShapeReturnsSmallestShapeThatMeetsTarget() {
        Random random = new Random(2);
        for (int i = 0; i < 40; i++) {
            long keyCount = (long) Math.pow(10, 9 * Math.pow(random.nextDouble(), 2));
            double target = Math.pow(10, -15 * random.nextDouble());
            FilterShape shape = SizingSolver.recommendShape(keyCount, target);
            assertThat(FalsePositiveRates.computeExactRate(shape, keyCount)).isLessThanOrEqualTo(target);
            for (int hashes = 1; hashes <= FilterShape.MAX_HASHES; hashes++) {
                assertThat(FalsePositiveRates.computeExactRate(
                                new FilterShape(shape.cellCount() - 1, hashes), keyCount))
                        .isGreaterThan(target);
            }
        }
    }

    @Test
    void solveReturnsBoundaryValueThatMeetsTarget() {
        Random random = new Random(3);
        for (int i = 0; i < 40; i++) {
            long keyCount = (long) Math.pow(10, 6 * random.nextDouble());
            double target = Math.pow(10, -6 * random.nextDouble());
            OptionalInt hashes = i % 2 == 0 ? OptionalInt.empty() : OptionalInt.of(1 + random.nextInt(20));
            FilterShape shape = new SizingQuery(
                            OptionalLong.of(keyCount), OptionalLong.empty(), OptionalDouble.of(target), hashes)
                    .solve()
                    .shape();
            assertThat(computeReferenceRate(shape.cellCount(), shape.hashCount(), keyCount))
                    .isLessThanOrEqualTo(target * (1 + 1e-11));
            assertThat(computeReferenceRate(shape.cellCount() - 1, shape.hashCount(), keyCount))
                    .isGreaterThan(target * (1 - 1e-11));
            SizingResult capacityResult = new SizingQuery(
                            OptionalLong.empty(),
                            OptionalLong.of(2 * shape.cellCount()),
                            OptionalDouble.of(target),
                            hashes)
                    .solve();
            assertThat(capacityResult.computeExactRate()).isLessThanOrEqualTo(target);
            for (int k = hashes.orElse(1); k <= hashes.orElse(FilterShape.MAX_HASHES); k++) {
                assertThat(FalsePositiveRates.computeExactRate(
                                new FilterShape(2 * shape.cellCount(), k), capacityResult.keyCount() + 1))
                        .isGreaterThan(target);
            }
        }
    }

    @Test
    void textbookSizingComputesRateWhenHashCountExceedsLimit() {
        TextbookSizing textbook = TextbookSizing.solve(new SizingQuery(
                OptionalLong.of(1_000_000), OptionalLong.of(250_000_000), OptionalDouble.empty(), OptionalInt.empty()));
        assertThat(textbook.hashCount()).isEqualTo(173);
        assertThat(textbook.computeExactRate())
                .isCloseTo(computeReferenceRate(250_000_000, 173, 1_000_000), withinPercentage(1e-8));
        assertThat(new TextbookSizing(1, 2020, 1400).computeExactRate()).isZero();
    }

    @Test
    void confidenceIntervalCoverageExceeds90PercentWhenRateIsSmall() {
        long probes = 100_000_000;
        for (double mean = 0.01; mean < 40; mean *= 1.05) {
            double covered = 0;
            double poisson = Math.exp(-mean);
            for (int hits = 0; hits < 150; hits++) {
                covered += ConfidenceInterval.of(hits, probes, 1, 0).contains(mean / probes) ? poisson : 0;
                poisson *= mean / (hits + 1);
            }
            assertThat(covered).as("%s hits expected", mean).isGreaterThan(0.91);
        }
    }

    private static double computeReferenceRate(long bits, int k, long keyCount) {
        BigDecimal m = BigDecimal.valueOf(bits);
        BigDecimal[] missProbabilities = IntStream.rangeClosed(0, k)
                .mapToObj(i -> BigDecimal.valueOf(bits - i).divide(m, PRECISION).pow((int) (k * keyCount), PRECISION))
                .toArray(BigDecimal[]::new);
        BigDecimal rate = BigDecimal.ZERO;
        BigInteger binomial = BigInteger.ONE;
        for (int j = 1; j <= Math.min(k, bits); j++) {
            binomial = binomial.multiply(BigInteger.valueOf(bits - j + 1)).divide(BigInteger.valueOf(j));
            BigDecimal allSet = BigDecimal.ZERO;
            BigInteger surjectionCount = BigInteger.ZERO;
            BigInteger signedBinomial = BigInteger.ONE;
            for (int i = 0; i <= j; i++) {
                allSet = allSet.add(missProbabilities[i].multiply(new BigDecimal(signedBinomial)), PRECISION);
                surjectionCount = surjectionCount.add(
                        signedBinomial.multiply(BigInteger.valueOf(j - i).pow(k)));
                signedBinomial =
                        signedBinomial.multiply(BigInteger.valueOf(i - j)).divide(BigInteger.valueOf(i + 1L));
            }
            rate = rate.add(
                    allSet.multiply(new BigDecimal(binomial.multiply(surjectionCount)))
                            .divide(m.pow(k), PRECISION),
                    PRECISION);
        }
        return rate.doubleValue();
    }
}
