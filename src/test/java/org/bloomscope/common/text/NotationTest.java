package org.bloomscope.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private static final Notation SWAPPED = Notation.of(List.of("n", " m", "d", "ε"));

    @Test
    void applyPreservesTextThatIsNotSymbol() {
        assertThat(SWAPPED.applyToText("In “m”, I’m sure: kn/m, ln p, \\pm (X/m)ᵏ"))
                .isEqualTo("In “m”, I’m sure: dm/n, ln ε, \\pm (X/n)ᵈ");
        assertThat(SWAPPED.applyToCode("p = mask[m / k]")).isEqualTo("p = mask[n / d]");
        assertThat(SWAPPED.applyToCode("n = m")).isEqualTo("n = m");
    }

    @ParameterizedTest
    @CsvSource({
        "mm, one Latin or Greek letter",
        "'', one Latin or Greek letter",
        "e, already use e",
        "k, both the bits and the hashes"
    })
    void ofThrowsWhenSymbolIsAmbiguous(String bits, String cause) {
        assertThatThrownBy(() -> Notation.of(List.of(bits, "n", "k", "p"))).hasMessageContaining(cause);
    }
}
