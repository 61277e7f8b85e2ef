package org.bloomscope.script.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.AbstractList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;

class ReplayCostTest {
    private static final FilterConfig FORMULA = FilterConfig.DEFAULT.withScheme(FormulaScheme.of(List.of("x")));

    @Test
    void rangeCostEqualsTotalKeyLength() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            long middle = (long) Math.pow(10, random.nextInt(15)) * (random.nextInt(3) - 1);
            NumberRange range = new NumberRange(middle - random.nextInt(150), middle + random.nextInt(150));

            assertThat(ReplayCost.of(createScript(
                                    new Command.AddAll(range), new Command.Configure(FilterConfig.DEFAULT)))
                            .getRebuiltCharacters())
                    .isEqualTo(String.join("", range).length());
        }
    }

    @Test
    void rebuildCostCountsKeysSinceLastClear() {
        FilterConfig cuckoo = FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind("cuckoo"));
        ReplayCost cost = ReplayCost.of(createScript(
                new Command.Add("1000"),
                new Command.Clear(),
                new Command.Add("12"),
                new Command.Configure(FORMULA),
                new Command.Configure(cuckoo),
                new Command.Add("3")));

        assertThat(cost.getRebuiltCharacters()).isEqualTo(2 * 50 + 2);
        assertThat(cost.getReworkedCells()).isEqualTo(20 + 16 + 16);
    }

    @Test
    void isSlowToReplayIsTrueOnlyForExpensiveNewSteps() {
        Command few = new Command.AddAll(new NumberRange(1, 400));
        Command many = new Command.AddAll(new NumberRange(1, 20_000));
        ExecutionHistory empty = ExecutionHistory.empty(FilterConfig.DEFAULT);
        ExecutionHistory full = ExecutionHistory.of(createScript(many));

        assertThat(empty.isSlowToReplay(createScript(few, new Command.Check("1"))))
                .isFalse();
        assertThat(empty.isSlowToReplay(createScript(new Command.Configure(FORMULA), few)))
                .isTrue();
        assertThat(empty.isSlowToReplay(createScript(many))).isTrue();
        assertThat(full.isSlowToReplay(createScript(many))).isFalse();
        assertThat(full.isSlowToReplay(createScript(many, new Command.Add("a"))))
                .isTrue();
    }

    @Test
    void isSlowToReplaySamplesLongList() {
        int[] reads = {0};
        DemoScript script = createScript(
                new Command.AddAll(new AbstractList<>() {
                    @Override
                    public String get(int index) {
                        reads[0]++;
                        return index < 50_000 ? "a" : "abc";
                    }

                    @Override
                    public int size() {
                        return 100_000;
                    }
                }),
                new Command.Configure(FilterConfig.DEFAULT));

        assertThat(ExecutionHistory.empty(FilterConfig.DEFAULT).isSlowToReplay(script))
                .isTrue();
        assertThat(reads[0]).isLessThan(5_000);
        assertThat(ReplayCost.of(script).getRebuiltCharacters()).isEqualTo(200_000);
    }

    private static DemoScript createScript(Command... commands) {
        return new DemoScript(
                "",
                FilterConfig.DEFAULT,
                Stream.of(commands).map(StepDefinition::new).toList());
    }
}
