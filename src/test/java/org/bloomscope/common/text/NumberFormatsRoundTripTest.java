package org.bloomscope.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Verifies that the output of {@link NumberFormats} parses back to the original value, within the displayed precision.
 */
class NumberFormatsRoundTripTest {
    private static final int CASE_COUNT = 2_000;
    private static final double TOLERANCE_PERCENT = 0.51;

    private final Random random = new Random(3);

    @Test
    void formattedCountsRoundTrip() {
        for (int i = 0; i < CASE_COUNT; i++) {
            long count = (long) nextLogUniform(0, 15);
            assertThat(parseKeyCount(NumberFormats.formatCount(count))).isEqualTo(count);
            assertThat(NumberParser.parseSeed(NumberFormats.formatCount(-count)))
                    .isEqualTo(-count);
            for (String noun : List.of("item", "hash", "query")) {
                assertThat(NumberParser.parseCount(
                                NumberFormats.pluralize(noun), NumberFormats.formatCount(count, noun), Long.MAX_VALUE))
                        .isEqualTo(count);
            }
            assertThat(parseKeyCount(NumberFormats.formatCompact((double) count)))
                    .isCloseTo(count, withinPercentage(TOLERANCE_PERCENT));
            assertThat(parseKeyCount(NumberFormats.formatAmount((double) count)))
                    .isCloseTo(count, withinPercentage(TOLERANCE_PERCENT));
            int digits = 1 + random.nextInt(7);
            long rounded = (long) NumberFormats.roundToDigits((double) count, digits);
            assertThat(parseKeyCount(NumberFormats.formatScientific((double) count, digits)))
                    .isEqualTo(rounded);
            assertThat(parseKeyCount(NumberFormats.formatSignificant((double) count, digits)))
                    .isEqualTo(rounded);
        }
    }

    @Test
    void formattedSizesRoundTrip() {
        for (int i = 0; i < CASE_COUNT; i++) {
            long count = (long) nextLogUniform(0, 15);
            assertThat(parseBits(NumberFormats.formatCount(count, "bit"))).isEqualTo(count);
            assertThat(parseBits(NumberFormats.formatCount(count, "byte"))).isEqualTo(8 * count);
            assertThat(parseBits(NumberFormats.formatBytes((double) count)))
                    .isCloseTo(8 * count, withinPercentage(TOLERANCE_PERCENT));
            assertThat(parseBits(NumberFormats.formatCompact((double) count) + " bits"))
                    .isCloseTo(count, withinPercentage(TOLERANCE_PERCENT));
            double bitsPerKey = nextLogUniform(-3, 12);
            assertThat(parseBits(NumberFormats.formatAmount(bitsPerKey) + " bits per key") / 1e6)
                    .isCloseTo(bitsPerKey, withinPercentage(TOLERANCE_PERCENT));
        }
    }

    @Test
    void formattedRatesRoundTrip() {
        for (int i = 0; i < CASE_COUNT; i++) {
            double rate = nextLogUniform(-15, -0.03);
            int digits = 1 + random.nextInt(7);
            double rounded = NumberFormats.roundToDigits(rate, digits);
            double other = nextLogUniform(-15, 0);
            for (String formatted : List.of(
                    NumberFormats.formatRate(rate, digits),
                    NumberFormats.formatComparableRate(rate, other, digits),
                    NumberFormats.formatScientific(rate, digits),
                    NumberFormats.formatSignificant(rate, digits))) {
                assertThat(NumberParser.parseRate(formatted)).as(formatted).isCloseTo(rounded, withinPercentage(1e-9));
            }
            assertThat(NumberParser.parseFraction(NumberFormats.formatPercent(rate)))
                    .isCloseTo(rate, withinPercentage(TOLERANCE_PERCENT));
            String[] bounds = NumberFormats.formatRateRange(rate * other, rate).split(" to ", -1);
            assertThat(NumberParser.parseFraction(bounds[0]))
                    .isCloseTo(rate * other, withinPercentage(TOLERANCE_PERCENT));
            assertThat(NumberParser.parseFraction(bounds[1])).isCloseTo(rate, withinPercentage(TOLERANCE_PERCENT));
            assertThat(bounds[0].endsWith("%")).isEqualTo(bounds[1].endsWith("%"));
        }
    }

    @Test
    void formattedBoundsParseAsTheirValues() {
        assertThat(NumberParser.parseRate(NumberFormats.formatRate(0.99999))).isEqualTo(0.999);
        assertThat(NumberParser.parseFraction(NumberFormats.formatPercent(0))).isZero();
        assertThat(NumberParser.parseFraction(NumberFormats.formatPercent(1))).isOne();
        assertThat(NumberParser.parseFraction(NumberFormats.formatRate(0))).isEqualTo(1e-300);
        assertThatThrownBy(() -> NumberParser.parseRate(NumberFormats.formatRate(0)))
                .hasMessageContaining("from 1e-15");
    }

    @Test
    void formattedDurationsRoundTrip() {
        for (int i = 0; i < CASE_COUNT; i++) {
            double seconds = nextLogUniform(-3, 8);
            // The coarsest outputs are "1 ms" and "2 min", with a rounding error of up to half a unit.
            assertThat(NumberParser.parseSeconds(NumberFormats.formatDuration(seconds)))
                    .isCloseTo(seconds, within(seconds * 0.34));
        }
        assertThat(Stream.of("80us", "4 ms", "1,5s", "2 min", "3 h").map(NumberParser::parseSeconds))
                .containsExactly(80e-6, 0.004, 1.5, 120.0, 10_800.0);
    }

    private double nextLogUniform(double lowPower, double highPower) {
        return Math.pow(10, random.nextDouble(lowPower, highPower));
    }

    private static long parseKeyCount(String formatted) {
        return NumberParser.parseCount("items", formatted, Long.MAX_VALUE);
    }

    private static long parseBits(String formatted) {
        return NumberParser.parseBits(formatted, OptionalLong.of(1_000_000), Long.MAX_VALUE);
    }
}
