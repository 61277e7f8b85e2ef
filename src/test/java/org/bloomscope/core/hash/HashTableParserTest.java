package org.bloomscope.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.bloomscope.common.text.SyntaxException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HashTableParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "New York 1 4\n25 0 2",
                "\uFEFFNew York: 1, 4\r\n\r\n 25 → (0, 2) \r\n",
                "key\th1\th2\nNew York\t1\t4\n25\t0\t2\n\t\t",
                "New York,1,4\n25;0;2\n,,"
            })
    void parseReturnsSameRowsForAnySeparator(String text) {
        TableScheme table = HashTableParser.parse(text);
        assertThat(table.rows()).containsExactly(Map.entry("New York", List.of(1, 4)), Map.entry("25", List.of(0, 2)));
        assertThat(HashTableParser.parse(
                        HashTableParser.updateText("", TableScheme.EMPTY, table.withRow("a: 1=2", List.of(3, 3)))))
                .isEqualTo(table.withRow("a: 1=2", List.of(3, 3)));
    }

    @Test
    void parseThrowsWhenFirstRowIsHexadecimal() {
        assertThatThrownBy(() -> HashTableParser.parse("cat 0x1 0x4\ndog 1 2"))
                .hasMessageContaining("“0x1” is not an index");
    }

    @Test
    void wrapIndexesReducesIndexesModuloSize() {
        assertThat(HashTableParser.wrapIndexes("key h1 h2\n\ncat, 1, 4\ndog 34567890123 −1\n", 10))
                .isEqualTo("key h1 h2\n\ncat, 1, 4\ndog: 3 9\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dog 1 | has 1 index, and the keys before it have 2",
                "cat 2 2 | already has other indices",
                "dog 0x1F 0x2A | “0x1F” is not an index",
                "dog=1f,2 | “1f” is not an index",
                "dog 2.5 1 4 | “2.5” is not an index",
                "dog one two | “two” is not an index",
                "dog: 1 2.5 | “2.5” is not an index"
            })
    void parseReportsOffsetWhenRowIsInvalid(String row, String message) {
        assertThatThrownBy(() -> HashTableParser.parse("cat 1 4\n" + row))
                .isInstanceOfSatisfying(
                        SyntaxException.class,
                        error -> assertThat(error.getStartOffset()).isEqualTo(8))
                .hasMessageContaining(message);
    }
}
