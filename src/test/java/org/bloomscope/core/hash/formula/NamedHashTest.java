package org.bloomscope.core.hash.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.bloomscope.core.math.FilterShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected values come from Python's hashlib, zlib and mmh3. */
class NamedHashTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            md5(x)                          | apple | 31
            SHA-1(x)                        | apple | 84
            sha256(x) % 100                 | apple | 27
            crc32(x)                        | apple | 88
            murmur3(x, 1) + 1880789715      | geeks | 0
            mmh3.hash(x, 1 + 2^32) div 10^8 | geeks | 81
            digitsum(x)                     | 12    | 3
            digitsum(x^2)                   | -12   | 9
            """)
    void computeIndexesMatchesPythonValues(String text, String key, long index) {
        assertThat(FormulaScheme.parseStrict(List.of(text)).computeIndexes(key, new FilterShape(100, 1)))
                .containsExactly(index);
    }

    @Test
    void withFirstIndexOffsetsHashIndex() {
        FormulaScheme cubes =
                FormulaScheme.parseStrict(List.of("(x² + x³) i mod m")).withFirstIndex(1);

        assertThat(cubes.computeIndexes("2013", new FilterShape(32, 3))).containsExactly(14, 28, 10);
        assertThat(cubes.explainHash("2013", 2, 32).rule()).contains("mod m, i = 3\n");
        assertThat(cubes).isNotEqualTo(cubes.withFirstIndex(0));
        assertThat(FormulaScheme.parseStrict(List.of("murmur3(x, i)")).computeIndexes("geeks", new FilterShape(124, 3)))
                .containsExactly(30, 1, 61);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hash160", "sha512", "FNV1a", "min", "hash", "md4", "mmh3", "murmur2", "hashlib.md5"})
    void parseStrictListsFunctionsWhenNameIsUnknown(String name) {
        assertThatThrownBy(() -> HashFormula.parseStrict("1 + " + name + "(x) % m", 0))
                .hasMessageStartingWith("“" + name + "” is an unknown function.")
                .hasMessageContaining("murmur3, md5, sha1, sha256 and crc32");
    }

    @Test
    void formulaThrowsWhenSeedIsUnsupportedOrFractional() {
        assertThatThrownBy(() -> HashFormula.parseStrict("md5(x, i)", 0)).hasMessage("md5 takes only the key: md5(x).");
        assertThatThrownBy(
                        () -> FormulaScheme.of(List.of("murmur3(x, 0.5)")).computeIndexes("a", new FilterShape(5, 1)))
                .hasMessageContaining("whole number for a seed");
    }
}
