package org.bloomscope.core.hash.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.bloomscope.common.text.SyntaxException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TexFormulaConverterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h_{1}(x)=5 \\times ASCII(x)+9                          | 5 × ascii(x) + 9
            $h_2(x) = \\left\\lfloor\\frac{x}{10}\\right\\rfloor$  | floor(x / 10)
            \\[ h_2(x) = \\lfloor x/10 \\rfloor \\]                | floor(x / 10)
            \\( h_2(k) = 1 + (k \\mod (n-1)) \\)                   | 1 + (x mod (m − 1))
            $$h(k, i) = (h_1(k) + i \\cdot h_2(k)) \\pmod{7},$$    | (h1 + i × h2) mod 7
            h_i(x) &= (x^{2} + x^3)\\, i \\ \\% \\ m \\\\          | ((x^2 + x^3) × i) mod m
            h_{3}(x)=\\frac{x+1}{2 m} \\text { mod } 11            | ((x + 1) / (2m)) mod 11
            1 / \\frac{x}{2}                                       | 1 / (x / 2)
            \\operatorname{SHA-256}(x) \\bmod 2^{10}               | sha256(x) mod 2^10
            \\text{murmur3}(x, i+1)~\\mathrm{mod}~m                | murmur3(x, i + 1) mod m
            """)
    void parseStrictMatchesRenderedFormulaWhenTextIsTex(String text, String canonicalText) {
        assertThat(HashFormula.parseStrict(text, 2).toCanonicalText()).isEqualTo(canonicalText);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 \\cdot \\foo x         | \\foo                | “\\foo” has no meaning
            \\text{hash160}(x)       | hash160              | “hash160” is an unknown function
            2 \\cdot x \\bmod 7 + 1  | mod                  | Add brackets
            \\sqrt{x}                | \\sqrt{x}            | no roots
            2 \\cdot x^12            | 2 \\cdot x^12        | An operator is missing
            m \\{0.6 x\\}             | \\{                  | fractional part
            h_{i} = i m              | 'h_{i} '             | Name the key
            i \\cdot x, \\quad i = 1 | i \\cdot x, \\quad i = 1 | Leave out the values of i
            """)
    void parseStrictReportsSourceRangeWhenTexIsInvalid(String text, String expectedErrorText, String message) {
        assertThatThrownBy(() -> HashFormula.parseStrict(text, 0))
                .isInstanceOfSatisfying(
                        SyntaxException.class,
                        error -> assertThat(text.substring(error.getStartOffset(), error.getEndOffset()))
                                .isEqualTo(expectedErrorText))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"$2{x+1}$", "$$2{x+1}$$", "\\(2{x+1}\\)", "\\[2{x+1}\\]", "2{x+1} \\bmod m", "$h(k) = 2{k+1}$"})
    void parseStrictIgnoresBracesWhenTextIsTex(String text) {
        FormulaScheme scheme = FormulaScheme.parseStrict(List.of(text));
        FormulaScheme reopened =
                FormulaScheme.of(List.of(scheme.getFormulas().getFirst().getText()));

        assertThat(scheme.computeIndex("5", List.of(), 100)).isEqualTo(11);
        assertThat(reopened.computeIndex("5", List.of(), 100)).isEqualTo(11);
    }

    @Test
    void parseStrictKeepsTextWhenBothReadingsAgree() {
        assertThat(HashFormula.parseStrict("$x^{2} + 1$", 0).getText()).isEqualTo("$x^{2} + 1$");
        assertThat(HashFormula.parseStrict("2{x+1}", 0).toCanonicalText())
                .isEqualTo(HashFormula.parse("2(x+1)", 0).toCanonicalText());
    }

    @Test
    void parseKeepsBracesAsBracketsWhenFormulaWasStored() {
        assertThat(FormulaScheme.of(List.of("$2{x+1}$")).computeIndex("5", List.of(), 100))
                .isEqualTo(12);
        assertThat(HashFormula.parse("x^12 \\bmod {7 + 1}", 0).toCanonicalText())
                .isEqualTo("x^12 mod (7 + 1)");
    }

    @Test
    void parseStrictThrowsWhenHashesAreNumberedFromZero() {
        assertThatThrownBy(() ->
                        FormulaScheme.parseStrict(List.of("h_{0}(x) = x", "h_{1}(x) = 2x", "h_{2}(x) = h_1(x) + 1")))
                .hasMessageContaining("this one is h3");
    }

    @Test
    void parseSucceedsOrReportsValidRangeWhenTexIsRandom() {
        Random random = new Random(3);
        List<String> tokens = List.of(
                "x n i 2 10 { } ( ) _ ^ , = $ & \\ \\frac \\left \\right \\lfloor \\rfloor \\cdot \\pmod \\text md5( h 🍎"
                        .split(" "));
        int parsedCount = 0;
        for (int round = 0; round < 10_000; round++) {
            String text = random.ints(1 + random.nextInt(6), 0, tokens.size())
                    .mapToObj(tokens::get)
                    .collect(Collectors.joining(" ", "\\,", ""));
            try {
                String canonicalText = HashFormula.parse(text, 0).toCanonicalText();
                assertThat(HashFormula.parseStrict(canonicalText, 0).toCanonicalText())
                        .isEqualTo(canonicalText);
                parsedCount++;
            } catch (SyntaxException error) {
                assertThat(List.of(0, error.getStartOffset(), error.getEndOffset(), text.length()))
                        .as(text)
                        .isSorted();
            }
        }
        assertThat(parsedCount).isGreaterThan(300);
    }
}
