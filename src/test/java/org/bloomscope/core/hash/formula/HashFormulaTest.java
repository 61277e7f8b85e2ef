package org.bloomscope.core.hash.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FilterShape;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HashFormulaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        x mod 5 | x mod 5 | 9 | 4
        h2(x) = 2x + 3 mod 5 | (2x + 3) mod 5 | 9 | 1
        2*x + 3 % 5 | 2x + (3 mod 5) | 9 | 21
        2X+3MOD5 | (2x + 3) mod 5 | 9 | 1
        h₁(k) = (2·k − 3) (mod 7). | (2x − 3) mod 7 | 9 | 1
        (x div 13 + x²) mod 13 | (x div 13 + x^2) mod 13 | 30 | 5
        x // 4 + x ** 2 | x div 4 + x^2 | 9 | 83
        ⌊m (0,618 𝑥 mod 1)⌋ | floor(m × ((0.618x) mod 1)) | 9 | 56
        x / 3 * 3 | x / 3 × 3 | 10 | 10
        x / 4 | x / 4 | 10 | 2
        -x^2 | −x^2 | 3 | 91
        2^3^2 | 2^(3^2) | 1 | 12
        x * 2^-1 | x × 2^(−1) | -7 | 96
        x^40 mod 97 | x^40 mod 97 | 123456789012345678901234567890 | 75
        (-1)^x + 5 | (−1)^x + 5 | 123456789012345678901 | 4
        len(x) + sum(x) | len(x) + sum(x) | cat | 15
        last(x) - first(x) | last(x) − first(x) | cat | 17
        letter(first(x)) | letter(first(x)) | Cat | 3
        ascii(x) | ascii(x) | A | 65
        len(x) | len(x) | 🍎é | 2
        """)
    void parseGivesExpectedCanonicalTextAndIndex(String text, String canonicalText, String key, long index) {
        assertThat(HashFormula.parse(text, 0).toCanonicalText()).isEqualTo(canonicalText);
        assertThat(FormulaScheme.of(List.of(text)).computeIndexes(key, new FilterShape(100, 1)))
                .containsExactly(index);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        x mod 7 + 1 | 2 | (x mod 7) + 1 | x mod (7 + 1) | 4
        x mod 7 * 2 | 2 | (x mod 7) × 2 | x mod (7 × 2) | 6
        x mod m / 8 | 2 | (x mod m) / 8 | x mod (m / 8) | 7
        2x + 3 mod 5 + 1 | 7 | ((2x + 3) mod 5) + 1 | (2x + 3) mod (5 + 1) | 1
        x mod 7 + x mod 5 | 2 | (x mod 7) + (x mod 5) | (x mod (7 + x)) mod 5 | 0
        1 + x mod 7 | 6 | 1 + (x mod 7) | (1 + x) mod 7 | 0
        7 - x mod 7 | 6 | 7 − (x mod 7) | (7 − x) mod 7 | 1
        (x mod 3) + len(x) mod 2 | 19 | (x mod 3) + (len(x) mod 2) | ((x mod 3) + len(x)) mod 2 | 0
        3 (x mod 7 - 1) | 5 | 3 × ((x mod 7) − 1) | 3 × (x mod (7 − 1)) | 6
        """)
    void parseStrictThrowsAndParseKeepsMeaningWhenModIsAmbiguous(
            String text, int errorOffset, String tightReading, String looseReading, long expectedIndexFor20) {
        assertThatThrownBy(() -> HashFormula.parseStrict(text, 0))
                .isInstanceOfSatisfying(
                        SyntaxException.class,
                        error -> assertThat(error.getStartOffset()).isEqualTo(errorOffset))
                .hasMessage("This could mean " + tightReading + " or " + looseReading + ". Add brackets to say which.");
        assertThat(HashFormula.parseStrict(tightReading, 0).toCanonicalText()).isEqualTo(tightReading);
        assertThat(FormulaScheme.of(List.of(text)).computeIndexes("20", new FilterShape(100, 1)))
                .containsExactly(expectedIndexFor20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(2x + 3) mod 5",
                "2x + 3 mod 5",
                "3 h1 mod 8",
                "(x² + x³) i mod m",
                "h1 + i h1 mod m",
                "x mod 2^32",
                "x mod 2m",
                "x % 7 + 1",
                "1 + x (mod 7 + 1)",
                "3x + 1 mod 31 mod m",
                "⌊m (0.618x mod 1)⌋"
            })
    void parseStrictSucceedsWhenModIsUnambiguous(String text) {
        assertThat(HashFormula.parseStrict(text, 1).toCanonicalText())
                .isEqualTo(HashFormula.parse(text, 1).toCanonicalText());
    }

    @Test
    void computeIndexesReusesLastFormulaWhenItUsesHashIndex() {
        FormulaScheme doubleHashing = FormulaScheme.of(List.of("x mod m", "1 + (x mod 7)", "h1(x) + i h2"));
        assertThat(doubleHashing.computeIndexes("20", new FilterShape(11, 5))).containsExactly(9, 7, 1, 8, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        x mod | 5 | missing at the end
        (x + 1 | 6 | closing )
        x + 1) | 5 | never opened
        x + key | 4 | “key” is not a name
        x2 | 1 | An operator is missing
        x & 7 | 2 | “&” has no meaning
        h1 + x | 0 | cannot use another
        1,000x | 0 | thousands mark
        len(3) | 4 | takes the key
        x + * 2 | 4 | missing before this
        ((((((((((((((((((((((x)))))))))))))))))))))) | 21 | up to 20 deep
        """)
    void parseReportsOffsetWhenSyntaxIsInvalid(String text, int errorOffset, String message) {
        assertThatThrownBy(() -> HashFormula.parse(text, 0))
                .isInstanceOfSatisfying(
                        SyntaxException.class,
                        error -> assertThat(error.getStartOffset()).isEqualTo(errorOffset))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        10 / (x - 7) | 007 | For “7”, h1 divides by zero
        x mod 5 | cat | “cat” is not a whole number
        9^9^x | 9 | over 5,000 digits
        x^(1/2) | 4 | not a whole number, which could not be exact
        ascii(x) | cat | single character
        letter(x) | 7 | from a to z
        """)
    void computeIndexesThrowsWhenKeyCannotBeHashed(String text, String key, String message) {
        assertThatThrownBy(() -> FormulaScheme.of(List.of(text)).computeIndexes(key, new FilterShape(5, 1)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void explainHashIncludesRoundingAndWrappingOnlyWhenValueChanges() {
        assertThat(formatSteps("(2x + 3) mod 5"))
                .isEqualTo("h1(9) = (2 × 9 + 3) mod 5; 2 × 9 → 18; 18 + 3 → 21; 21 mod 5 → 1");
        assertThat(formatSteps("1 - x / 2"))
                .isEqualTo(
                        "h1(9) = 1 − 9 / 2; 9 / 2 → 4.5; 1 − 4.5 → −3.5; −3.5, rounded down → −4; (−4) mod 5, to fit → 1");
    }

    /**
     * The expected value of each random formula is computed with long arithmetic, independently of the code under test.
     */
    @Test
    @Tag("slow")
    void sourceAndCanonicalTextMatchReferenceWhenFormulaIsRandom() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            int key = random.nextInt(41) - 20;
            Map.Entry<String, Long> formula = generateFormula(random, key, 3);
            for (String text : List.of(
                    formula.getKey(), HashFormula.parse(formula.getKey(), 0).toCanonicalText())) {
                assertThat(FormulaScheme.of(List.of(text)).computeIndexes("" + key, new FilterShape(1009, 1)))
                        .as(text)
                        .containsExactly(Math.floorMod(formula.getValue(), 1009));
            }
        }
    }

    @Test
    void parseSucceedsOrReportsValidRangeWhenInputIsRandom() {
        Random random = new Random(2);
        List<String> tokens =
                List.of("x m i h1 h9 2 0 .5 1,5 ( ) ⌊ ⌋ + - * / ^ ² % mod div floor len( first( x) = 🍎 𝑥 İ \uD83C 999"
                        .split(" "));
        int parsedCount = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(1 + random.nextInt(7), 0, tokens.size())
                    .mapToObj(tokens::get)
                    .collect(Collectors.joining());
            try {
                String canonicalText = HashFormula.parse(text, 1).toCanonicalText();
                assertThat(FormulaScheme.parseStrict(List.of("1", canonicalText))
                                .getFormulas()
                                .get(1)
                                .toCanonicalText())
                        .isEqualTo(canonicalText);
                parsedCount++;
            } catch (SyntaxException error) {
                assertThat(List.of(0, error.getStartOffset(), error.getEndOffset(), text.length()))
                        .as(text)
                        .isSorted();
            }
        }
        assertThat(parsedCount).isGreaterThan(1000);
    }

    private static Map.Entry<String, Long> generateFormula(Random random, long key, int depth) {
        long constant = 1L + random.nextInt(9);
        if (depth == 0) {
            return random.nextBoolean() ? Map.entry("x", key) : Map.entry("" + constant, constant);
        }
        Map.Entry<String, Long> leftFormula = generateFormula(random, key, depth - 1);
        Map.Entry<String, Long> rightFormula = generateFormula(random, key, random.nextInt(depth));
        String a = "(" + leftFormula.getKey() + ")";
        String b = "(" + rightFormula.getKey() + ")";
        long left = leftFormula.getValue();
        long right = rightFormula.getValue();
        return List.of(
                        Map.entry(a + "-" + b + "*" + constant, left - right * constant),
                        Map.entry(a + b, left * right),
                        Map.entry("-" + a + "²", -(left * left)),
                        Map.entry(a + "+" + b + " mod " + constant, Math.floorMod(left + right, constant)),
                        Map.entry(a + "+" + b + "%" + constant, left + Math.floorMod(right, constant)),
                        Map.entry(a + " div " + constant + "-" + b, Math.floorDiv(left, constant) - right),
                        Map.entry(
                                "⌊" + a + "/" + constant + "+" + b + "/7⌋",
                                Math.floorDiv(7 * left + constant * right, 7 * constant)))
                .get(random.nextInt(7));
    }

    private static String formatSteps(String text) {
        HashScheme.Calculation calculation = FormulaScheme.of(List.of(text)).explainHash("9", 0, 5);
        return Stream.concat(
                        calculation.rule().lines().skip(1),
                        calculation.rows().stream().map(row -> row.expression() + " → " + row.result()))
                .collect(Collectors.joining("; "));
    }
}
