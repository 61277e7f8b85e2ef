package org.bloomscope.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.bloom.BloomFilter;
import org.bloomscope.core.bloom.StrongBloomFilter;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.script.suggestion.CommonWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HashSchemeTest {
    @ParameterizedTest
    @CsvSource({
        "apple, 30 23 20, 62 55 20",
        "banana, 7 6 24, 39 38 24",
        "cherry, 27 18 12, 27 18 12",
        "mango, 30 23 20, 62 55 52",
        "kiwi, 12 25 26, 44 57 26",
        "horse, 7 6 23, 39 6 23",
        "peach, 7 6 11, 7 38 11",
        "lemon, 29 0 29, 61 0 29",
        "Apple, 30 23 20, 30 23 52"
    })
    void classicIndexesMatchKnownValues(String key, String expectedFor32Bits, String expectedFor64Bits) {
        assertThat(new ClassicScheme().computeIndexes(key, new FilterShape(32, 3)))
                .containsExactly(parseLongs(expectedFor32Bits));
        assertThat(new ClassicScheme().computeIndexes(key, new FilterShape(64, 3)))
                .containsExactly(parseLongs(expectedFor64Bits));
    }

    /** The model evaluates each polynomial exactly, and reduces it once. */
    @Test
    void classicHashesMatchModelAndStepsWhenKeyAndBitCountAreRandom() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            long bitCount = 1 + random.nextLong(round % 2 == 0 ? 64 : 1L << 40);
            int[] codePoints = random.ints(1 + random.nextInt(20), 1, 0x20000).toArray();
            String key = new String(codePoints, 0, codePoints.length);
            BigInteger[] exactValues = {BigInteger.ZERO, BigInteger.valueOf(5381), BigInteger.ZERO};
            for (int i = 0; i < key.length(); i++) {
                long codeUnit = key.charAt(i);
                exactValues[0] = exactValues[0].add(BigInteger.valueOf(7 * codeUnit));
                exactValues[1] = exactValues[1].multiply(BigInteger.valueOf(33)).add(BigInteger.valueOf(codeUnit));
                exactValues[2] =
                        exactValues[2].multiply(BigInteger.valueOf(131)).add(BigInteger.valueOf(codeUnit + i));
            }
            long[] actual = {
                ClassicScheme.hash1(key, bitCount),
                ClassicScheme.hash2(key, bitCount),
                ClassicScheme.hash3(key, bitCount)
            };
            for (int hashIndex = 0; hashIndex < actual.length; hashIndex++) {
                long expected =
                        exactValues[hashIndex].mod(BigInteger.valueOf(bitCount)).longValueExact();
                assertThat(actual[hashIndex]).isEqualTo(expected);
                assertThat(new ClassicScheme()
                                .explainHash(key, hashIndex, bitCount)
                                .rows()
                                .getLast()
                                .result())
                        .isEqualTo(Long.toString(expected));
            }
        }
    }

    /**
     * Saved files refer to this scheme by name, so these values must never change. They come from
     * docs/reference/maths.md and the reference xxHash implementation.
     */
    @ParameterizedTest
    @CsvSource({
        "apple, 0, 32, 21 31 10 28",
        "apple, 1, 4096, 3023 3652 4091 4032",
        "geeks, 64235907, 10, 1 4 7 1",
        "漢字🍎, -1, 1000, 646 797 904 445",
        "a, 0, 4796477361, 2980004223 2883946719 4704950562 1743738653",
        "the quick brown fox jumps over the lazy dog, 42, 9592957, 5249349 6442519 4960931 4060379"
    })
    void strongIndexesMatchReferenceValues(String key, long seed, long bits, String expected) {
        assertThat(new StrongScheme(seed).computeIndexes(key, new FilterShape(bits, 4)))
                .containsExactly(parseLongs(expected));
    }

    @Test
    void classicHash2DeterminesHash1WhenBitCountIs32() {
        for (String key : CommonWords.ALL) {
            long[] indexes = new ClassicScheme().computeIndexes(key, new FilterShape(32, 3));
            assertThat(indexes[0]).isEqualTo(Math.floorMod(7 * (indexes[1] - 5), 32));
        }
    }

    @Test
    void explainHashEndsWithIndex() {
        for (BuiltInScheme builtInScheme : BuiltInScheme.values()) {
            for (String key : List.of("a", "mango", "naïve", "漢字", "🍎")) {
                for (int hash = 0; hash < 3; hash++) {
                    List<HashScheme.Row> rows = builtInScheme
                            .createScheme(5)
                            .explainHash(key, hash, 50)
                            .rows();
                    assertThat(rows.getLast().result())
                            .isEqualTo(""
                                    + builtInScheme.createScheme(5).computeIndexes(key, new FilterShape(50, 3))[hash]);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 3, 2", "32, 3, 3", "64, 7, 6", "64, 16, 6", "7, 7, 1"})
    void strongSchemeMatchesExactRateWhenFilterIsSmall(int bits, int hashes, int keyCount) {
        FilterShape shape = new FilterShape(bits, hashes);
        List<String> probes = IntStream.range(0, 50).mapToObj(i -> "probe" + i).toList();
        int filterCount = 60_000;
        long hits = 0;
        for (int seed = 0; seed < filterCount; seed++) {
            BloomFilter filter = new StrongBloomFilter(shape, new StrongScheme(seed));
            IntStream.range(0, keyCount).forEach(i -> filter.add("word" + i));
            hits += filter.countPositives(probes, 1);
        }
        assertThat((double) hits / filterCount / probes.size())
                .isCloseTo(FalsePositiveRates.computeExactRate(shape, keyCount), withinPercentage(3));
    }

    private static long[] parseLongs(String text) {
        return Stream.of(text.split(" ")).mapToLong(Long::parseLong).toArray();
    }
}
