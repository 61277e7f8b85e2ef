package org.bloomscope.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.text.Bidi;
import java.util.List;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextUtilsTest {
    @Test
    void abbreviatePreservesSentenceOrderWhenKeyIsRightToLeft() {
        String sentence = TextUtils.abbreviate("שלום") + ", " + TextUtils.abbreviate("مرحبا") + ": 30 23 20";
        Bidi order = new Bidi(sentence, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        assertThat(order.baseIsLeftToRight()).isTrue();
        for (String part : List.of(",", ":", "30", "20")) {
            assertThat(order.getLevelAt(sentence.indexOf(part))).as(part).isZero();
        }
        assertThat(TextUtils.abbreviate("apple")).isEqualTo("apple");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "🍎", "e\u0301", "👩‍👩‍👧", "🇮🇳"})
    void noteLengthLimitCountsGraphemes(String character) {
        assertThat(new StepDefinition(new Command.ShowNote(), character.repeat(700), null).note())
                .isEqualTo(character.repeat(700));
        assertThatThrownBy(() -> new StepDefinition(new Command.ShowNote(), character.repeat(701), null))
                .hasMessageContaining("has 701");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8.4%/19.1%/100%",
                "8,4 %/19,1 %/100 %",
                "-3/2 bits/1,000 bits/None",
                "1 in 1,000/0.5%/1 in 100",
                "Maybe/no/Yes"
            })
    void choicesSortByValueWhenNumeric(String sorted) {
        List<String> choices = List.of(sorted.split("/"));
        assertThat(Question.of("?", choices.getLast(), choices, "").choices()).isEqualTo(choices);
    }
}
