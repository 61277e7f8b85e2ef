package org.bloomscope.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.text.NumberFormat;
import java.util.Locale;
import java.util.OptionalLong;
import org.bloomscope.core.math.SizingSolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1000000",
                "1,000,000",
                "1 000 000",
                "1.000.000",
                "1'000'000",
                "1\u202F000\u202F000",
                "10,00,000",
                "1_000_000",
                "1e6",
                "10^6",
                "10**6",
                "10⁶",
                "1 x 10^6",
                "1×10⁶",
                "1.000 × 10⁶",
                "0,1*10^7",
                "1M keys",
                "1M items",
                "1E+06",
                "1M",
                " 1 m ",
                "1000k",
                "0.001B",
                "1,0M",
                "1 million",
                "1,000,000.00",
                "1.000.000,00",
                "١٠٠٠٠٠٠",
                "１０００００0"
            })
    void parseCountAcceptsEveryFormOfOneMillion(String input) {
        assertThat(NumberParser.parseCount("keys", input, SizingSolver.MAX_KEYS))
                .isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1%",
                "1 %",
                "%1",
                "1,0%",
                "1.000%",
                "0.01",
                "0,01",
                ".01",
                "0,010",
                "1e-2",
                "10^-2",
                "10^(−2)",
                "10⁻²",
                "1 x 10^-2",
                "1-in-100",
                "one-in-100",
                "1 in 10^2",
                "1E−2",
                "1 in 100",
                "1 IN 100",
                "10 in 1,000",
                "1/100",
                "1:100",
                "one in 100"
            })
    void parseRateAcceptsEveryFormOfOnePercent(String input) {
        assertThat(NumberParser.parseRate(input)).isEqualTo(0.01);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 in a million",
                "one-in-a-million",
                "10^-6",
                "1 in 1M",
                "1 in 1.000.000",
                "0,000 001",
                "0.0001%"
            })
    void parseRateAcceptsEveryFormOfOneInMillion(String input) {
        assertThat(NumberParser.parseRate(input)).isEqualTo(1e-6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "", "0", "-5", "1.5", "many", "1e13", "12,34,5", "1 2", "1e999", "1,,000", "5%", "NaN", "10^-1", "10^",
                "2^999", "5 bits"
            })
    void parseCountThrowsWhenInvalid(String input) {
        assertThatThrownBy(() -> NumberParser.parseCount("items", input, SizingSolver.MAX_KEYS))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("from 1 to 1,000,000,000,000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "0%", "1", "100%", "2", "-1%", "1e-16", "1 in 0", "1 in 1", "low", "%1%", "NaN"})
    void parseRateThrowsWhenInvalid(String input) {
        assertThatThrownBy(() -> NumberParser.parseRate(input))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("1 in 100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        512MB | 4096000000
        512 MiB | 4294967296
        512 megabytes | 4096000000
        512 mebibytes | 4294967296
        0,5 GiB | 4294967296
        2^32 | 4294967296
        2³² bits | 4294967296
        2^29 bytes | 4294967296
        4 x 2^30 | 4294967296
        512M | 512000000
        512 Mbit | 512000000
        512M bits | 512000000
        512 million bits | 512000000
        120B bits | 120000000000
        120bn | 120000000000
        384 bytes | 3072
        384 Bytes | 3072
        3072 bits | 3072
        3,072bits | 3072
        1,024 bytes | 8192
        1 KB | 8000
        1.1 KiB | 9011
        1e3 bytes | 8000
        10 bits per key | 10000
        9,6 bits per key | 9600
        9.5851 bits/item | 9586
        2 bytes per element | 16000
        """)
    void parseBitsConvertsUnits(String input, long bits) {
        assertThat(NumberParser.parseBits(input, OptionalLong.of(1000), SizingSolver.MAX_BITS))
                .isEqualTo(bits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        120B | Write 120 bytes or 120 billion bits.
        120 b | Write 120 bits, 120 bytes or 120 billion bits.
        512Mb | Write 512 Mbit or 512 MB.
        512 mib | Write 512 Mibit or 512 MiB.
        1,024 MB | Write 1,0240 or 1024 in place of 1,024.
        1.500 GB | Write 1.5 or 1500 in place of 1.500.
        10 bits per key | needs a number of keys
        1.5 bits | is not a number of bits
        0 MB | is not a number of bits
        -1 MB | is not a number of bits
        MB | is not a number of bits
        5 PB | from 1 to 1,000,000,000,000,000
        """)
    void parseBitsThrowsWhenAmbiguousOrInvalid(String input, String message) {
        assertThatThrownBy(() -> NumberParser.parseBits(input, SizingSolver.MAX_BITS))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void parseCountThrowsWhenSeparatorIsAmbiguous() {
        assertThatThrownBy(() -> NumberParser.parseCount("items", "1,500M", SizingSolver.MAX_KEYS))
                .hasMessageContaining("decimal mark or a thousands mark");
    }

    @Test
    void parseAcceptsEveryLocaleFormat() {
        for (Locale locale : NumberFormat.getAvailableLocales()) {
            for (long count : new long[] {7, 1234, 1_234_567_890}) {
                assertThat(NumberParser.parseCount(
                                "items", NumberFormat.getIntegerInstance(locale).format(count), SizingSolver.MAX_KEYS))
                        .as("%s", locale)
                        .isEqualTo(count);
            }
            assertThat(NumberParser.parseRate(NumberFormat.getInstance(locale).format(0.025)))
                    .as("%s", locale)
                    .isEqualTo(0.025);
            assertThat(NumberParser.parseRate(
                            NumberFormat.getPercentInstance(locale).format(0.02)))
                    .as("%s", locale)
                    .isEqualTo(0.02);
        }
    }
}
