package org.bloomscope.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyListInputTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cat, dog, fish | cat+dog+fish
        cat,dog,,fish, | cat+dog+fish
        New York ; Rome | New York+Rome
        9,11,16 | 9+11+16
        1,000, 2,000 | 1,000+2,000
        猫、犬 | 猫+犬
        http://a.example/1,2, http://b.example | http://a.example/1,2+http://b.example
        """)
    void parseKeysSplitsList(String input, String expected) {
        assertThat(String.join("+", KeyListInput.parseKeys(input))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat", "ice cream", "cat,", ",", "1,000,000", "1..10,000", "https://a.example/?q=1,2;3"})
    void parseKeysKeepsSingleKeyIntact(String input) {
        assertThat(KeyListInput.parseKeys(input)).containsExactly(input);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{97, 67, 60}",
                "\\(\\{97, 67, 60\\}\\)",
                "$S = \\left\\{97,67,60\\right\\}$",
                "[97, 67, 60]",
                "{\"97\", '67', “60”}"
            })
    void parseKeysStripsBracketsAndQuotesFromSet(String input) {
        assertThat(KeyListInput.parseKeys(input)).containsExactly("97", "67", "60");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{cat}", "[]", "{1..5}"})
    void parseKeysKeepsBracketsAroundSingleKey(String input) {
        assertThat(KeyListInput.parseKeys(input)).containsExactly(input);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\[U = \\{1,2,\\ldots, 100\\}\\]", "1, 2, 3, ..., 100", "{1, …, 100}", "{1..100}"})
    void parseReturnsRangeWhenNumbersAreConsecutive(String input) {
        assertThat(NumberRange.parse(input)).contains(new NumberRange(1, 100));
        assertThat(NumberRange.parse(input.replace("1,", "0, 5,").replace("1..", "a..")))
                .isEmpty();
    }
}
