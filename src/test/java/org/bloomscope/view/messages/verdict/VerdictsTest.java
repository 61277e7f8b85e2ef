package org.bloomscope.view.messages.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        STANDARD | check mango | “mango” is possibly in the set | False positive. It was never added: apple set bits 30, 23 and 20.
        STANDARD | check horse | “horse” is possibly in the set | False positive. It was never added: banana set bits 7 and 6, and apple set bit 23.
        STANDARD | check kiwi | “kiwi” is definitely not in the set, because bit 25 is 0 | True negative. It was never added. The check never read bit 26.
        STANDARD | check apple | “apple” is possibly in the set | True positive. It really was added, though the bits alone cannot prove that.
        STANDARD | check Apple | “Apple” is possibly in the set | False positive. It was never added: apple set bits 30, 23 and 20. It differs from “apple” only by letter case. At this size, the classic hashes cannot tell them apart.
        STANDARD | add peach | Added “peach” | It set bit 11. Bits 7 and 6 were already 1.
        STANDARD | add apple | Added “apple” | It was added before. No bit changed. Bits 30, 23 and 20 were already 1.
        ERASING | add peach remove peach | Removed “peach” | 1 false negative. This broke banana, which now tests “definitely not”.
        ERASING | add peach remove peach check banana | “banana” is definitely not in the set, because bit 7 is 0 | False negative. It was added, but a removal took bit 7 to 0.
        COUNTING | add peach remove peach | Removed “peach” | It lowered counters 7, 6 and 11. No other key broke.
        COUNTING | add apple remove apple | Removed “apple” | It lowered counters 30, 23 and 20. It is still in 1 time.
        COUNTING | remove mango | Removed “mango” | 1 false negative. It was not in the set, but the filter cannot tell. This broke apple, which now tests “definitely not”.
        COUNTING | remove mango add apple remove apple | Removed “apple” | 1 false negative. It is still in 1 time, yet tests “definitely not”: an earlier removal took one of its counts.
        COUNTING | remove kiwi | Nothing removed: “kiwi” is definitely not in the set | Counter 25 is 0, so the filter changed nothing.
        """)
    void verdictMatchesExpectedTextAfterSampleKeys(String kind, String script, String headline, String secondLine) {
        List<StepDefinition> definitions =
                new ArrayList<>(List.of(new StepDefinition(new Command.AddAll(FilterState.SAMPLE_KEYS))));
        List<String> tokens = List.of(script.split(" "));
        for (int i = 0; i < tokens.size(); i += 2) {
            String key = tokens.get(i + 1);
            definitions.add(new StepDefinition(
                    tokens.get(i).equals("add")
                            ? new Command.Add(key)
                            : tokens.get(i).equals("check") ? new Command.Check(key) : new Command.Remove(key)));
        }
        Verdict verdict = StepVerdicts.createVerdict(ExecutionHistory.of(new DemoScript(
                        "", FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind(kind)), definitions))
                .getStep(definitions.size()));
        assertThat(verdict.headline()).isEqualTo(headline);
        assertThat(verdict.formatSecondLine()).isEqualTo(secondLine);
        assertThat(verdict.withoutGroundTruth().formatSecondLine())
                .doesNotContain("apple", "banana", "added", "False", "True");
    }

    @Test
    void checkDistinguishesLetterCaseAtOtherSizes() {
        FilterState state = FilterState.empty(FilterConfig.DEFAULT.withBits(50)).withKeysAdded(FilterState.SAMPLE_KEYS);
        assertThat(StepVerdicts.createVerdict(new ExecutedStep(new StepDefinition(new Command.Check("Apple")), state))
                        .formatSecondLine())
                .startsWith("True negative. It was never added. It differs from “apple” only by letter case.")
                .doesNotContain("cannot tell");
    }

    @Test
    void addAllReportsDuplicateCount() {
        FilterState state = FilterState.empty(FilterConfig.DEFAULT).withKeysAdded(FilterState.SAMPLE_KEYS);
        assertThat(StepVerdicts.createVerdict(new ExecutedStep(
                                new StepDefinition(new Command.AddAll(List.of("cat", "cat", "apple"))), state))
                        .formatSecondLine())
                .isEqualTo("cat, cat and apple went in, with 2 repeats. 11 of 32 bits are set.");
    }
}
