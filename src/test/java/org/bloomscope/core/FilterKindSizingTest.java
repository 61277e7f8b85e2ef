package org.bloomscope.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.analysis.measurement.SyntheticKeys;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.suggestion.CommonWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares filter sizes and rates with independently computed values. */
class FilterKindSizingTest {
    private static final int MILLION = 1_000_000;

    private static double computeBitsPerKey(String name, double rate) {
        FilterKind kind = FilterKindRegistry.parseKind(name);
        return (double) kind.getSizeInBits(kind.sizeForRate(MILLION, rate), MILLION) / MILLION;
    }

    @ParameterizedTest
    @CsvSource({
        "counting, 38.37, 57.51",
        "partitioned, 9.59, 14.38",
        "blocked, 10.53, 16.89",
        "scalable, 14.81, 19.14",
        "cuckoo, 10.53, 13.68",
        "xor, 8.61, 12.30"
    })
    void sizeForRateMatchesKnownBitsPerKeyForMillionKeys(String kind, double atOnePercent, double atTenthOfPercent) {
        assertThat(computeBitsPerKey(kind, 0.01)).isCloseTo(atOnePercent, within(0.005));
        assertThat(computeBitsPerKey(kind, 0.001)).isCloseTo(atTenthOfPercent, within(0.005));
    }

    /** The expected values are from "Sizing an SBBF" in Parquet's BloomFilter.md. */
    @ParameterizedTest
    @CsvSource({"0.1, 6.0, 5.99", "0.01, 10.5, 10.53", "0.001, 16.9, 16.89", "0.0001, 26.4, 26.34", "0.00001, 41, 40.99"
    })
    void sizeForRateMatchesParquetWhenKindIsBlocked(double rate, double published, double documented) {
        assertThat(computeBitsPerKey("blocked", rate))
                .isCloseTo(published, within(0.1))
                .isCloseTo(documented, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"26214, 0.0126, 0.0001", "52428, 0.18, 0.005", "13107, 0.0004, 0.00005"})
    void predictRateMatchesParquetWhenKindIsBlocked(int keyCount, double rate, double tolerance) {
        FilterKind kind = FilterKindRegistry.parseKind("blocked");
        assertThat(kind.predictRate(kind.sizeForBitBudget(keyCount, 1024 * 256).orElseThrow(), keyCount))
                .isCloseTo(rate, within(tolerance));
    }

    @Test
    void scalableFilterMeetsTargetRateWhenFarOverCapacity() {
        FilterKind kind = FilterKindRegistry.parseKind("scalable");
        FilterParameters parameters = kind.sizeForRate(100, 0.01);
        SyntheticKeys keys = new SyntheticKeys(0, false);
        Filter filter = kind.build(parameters, new StrongScheme(0), keys.getMembers(0, 100_000), 1, _ -> {});
        assertThat(filter.getTables()).hasSizeGreaterThan(12);
        assertThat(filter.countPositives(keys.getNonMembers(0, 100_000), 1)).isLessThan(1_000);
        assertThat(kind.predictRate(parameters, SizingSolver.MAX_KEYS)).isLessThan(0.01);
    }

    @Test
    void xorBuildSucceedsOnAbout72PercentOfSeedsForEightKeys() {
        FilterKind kind = FilterKindRegistry.parseKind("xor");
        List<String> keys = CommonWords.ALL.subList(0, 8);
        assertThat(kind.getCellCount(FilterParameters.DEFAULT, 8)).isEqualTo(15);
        assertThat(IntStream.range(0, 10_000)
                        .mapToObj(StrongScheme::new)
                        .filter(scheme -> kind.build(FilterParameters.DEFAULT, scheme, keys, 1, _ -> {})
                                .getScheme()
                                .equals(scheme))
                        .count())
                .isBetween(7_000L, 7_400L);
    }
}
