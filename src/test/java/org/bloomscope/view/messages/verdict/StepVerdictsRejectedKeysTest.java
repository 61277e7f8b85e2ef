package org.bloomscope.view.messages.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.RandomCommands;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;

/** Tests the verdicts for keys that a rebuild drops or a filter rejects. */
class StepVerdictsRejectedKeysTest {
    private static final FilterConfig STANDARD = FilterConfig.DEFAULT.withSeed(0);
    private static final FilterConfig CUCKOO = STANDARD.withKind(FilterKindRegistry.parseKind("cuckoo"));
    private static final Command ADD_TWENTY_KEYS = new Command.AddAll(new NumberRange(1, 20));

    @Test
    void checkReportsKeyDroppedByRebuild() {
        ExecutedStep check =
                executeToLastStep(STANDARD, ADD_TWENTY_KEYS, new Command.Configure(CUCKOO), new Command.Check("20"));

        assertThat(check.getStateAfter().getGroundTruth().streamDroppedKeys()).containsExactly("16", "17", "18", "20");
        assertThat(StepVerdicts.createVerdict(check).formatSecondLine())
                .contains("It was added, but a rebuild dropped it");
    }

    @Test
    void checkReportsKeyRemovedBeforeRebuild() {
        FilterConfig counting = STANDARD.withKind(FilterKindRegistry.parseKind("counting"));
        FilterConfig formulas = counting.withScheme(FormulaScheme.of(List.of("x")));

        for (FilterConfig next : List.of(CUCKOO, formulas)) {
            ExecutedStep check = executeToLastStep(
                    counting,
                    ADD_TWENTY_KEYS,
                    new Command.Add("021"),
                    new Command.Remove("3"),
                    new Command.Configure(next),
                    new Command.Check("3"));
            assertThat(StepVerdicts.createVerdict(check).formatSecondLine()).contains("It was removed");
        }
    }

    @Test
    void versionTwoFileOmitsDroppedKeysAfterResave() throws IOException {
        DemoScript script = DemoScript.EMPTY.withStepsInserted(
                0,
                Stream.of(ADD_TWENTY_KEYS, new Command.Configure(CUCKOO), new Command.Configure(STANDARD))
                        .map(StepDefinition::new)
                        .toList());
        String saved = new String(BloomWriter.toBytes(script), UTF_8);
        DemoScript old = BloomReader.read(new StringReader(saved.replace("\"version\": 4", "\"version\": 2")));
        DemoScript savedAgain = BloomReader.read(new StringReader(new String(BloomWriter.toBytes(old), UTF_8)));

        assertThat(ExecutionHistory.of(BloomReader.read(new StringReader(saved)))
                        .getFinalState()
                        .getGroundTruth()
                        .size())
                .isEqualTo(20);
        assertThat(ExecutionHistory.of(old).getFinalState().getGroundTruth().size())
                .isEqualTo(16);
        assertThat(savedAgain).isEqualTo(old);
        assertThat(StepVerdicts.createVerdict(ExecutionHistory.of(old).getStep(3))
                        .formatSecondLine())
                .contains("without the 4 that an earlier rebuild dropped");
    }

    @Test
    void revertingConfigRestoresAllRemainingKeys() {
        Random random = new Random(1);
        FilterConfig counting = STANDARD.withBits(200).withKind(FilterKindRegistry.parseKind("counting"));
        for (int round = 0; round < 60; round++) {
            List<String> keys = new ArrayList<>(random.ints(round % 10 == 0 ? 400 : 40, 0, 300 - 4 * round)
                    .mapToObj(Integer::toString)
                    .toList());
            ExecutionHistory history = ExecutionHistory.empty(counting)
                    .replaceStepsAfter(0, List.of(new StepDefinition(new Command.AddAll(List.copyOf(keys)))));
            for (int change = 0; change < 3; change++) {
                FilterKind kind = FilterKindRegistry.ALL.get(random.nextInt(FilterKindRegistry.ALL.size()));
                history = appendCommand(history, new Command.Configure(STANDARD.withKind(kind)));
                if (kind.getRemoval() == FilterKind.Removal.ONE_COPY) {
                    String removedKey =
                            history.getFinalState().getGroundTruth().toList().getFirst();
                    history = appendCommand(history, new Command.Remove(removedKey));
                    keys.remove(removedKey);
                }
            }
            FilterState reverted =
                    appendCommand(history, new Command.Configure(counting)).getFinalState();
            FilterState expected = FilterState.empty(counting).withKeysAdded(keys);

            assertThat(reverted.getGroundTruth().streamDroppedKeys()).isEmpty();
            assertThat(reverted.getGroundTruth().toList())
                    .containsExactlyInAnyOrderElementsOf(
                            expected.getGroundTruth().toList());
            assertThat(RandomCommands.extractContents(reverted).get(1))
                    .isEqualTo(RandomCommands.extractContents(expected).get(1));
        }
    }

    @Test
    void addAllReportsDuplicatesWhenTheyCauseRejection() {
        ParameterSpec buckets = CUCKOO.kind().getParameterSpecs().getFirst();
        List<String> keys =
                IntStream.range(0, 200).mapToObj(index -> "w" + index / 5).toList();

        Verdict list = StepVerdicts.createVerdict(executeToLastStep(
                CUCKOO.with(buckets, 1_024).with(ParameterSpec.FINGERPRINT, 1), new Command.AddAll(keys)));
        assertThat(list.label()).isEqualTo("Too many repeats");
        assertThat(list.formatSecondLine() + list.cellsOnlyDetail()).doesNotContain("Too full");
        assertThat(StepVerdicts.createVerdict(
                                executeToLastStep(CUCKOO, new Command.AddAll(Collections.nCopies(5, "a"))))
                        .formatSecondLine())
                .isEqualTo(
                        "Too many repeats. Each copy takes a slot, and a key has only two buckets. Every key is in, but not every repeat. 4 of 16 slots are set.");
        assertThat(StepVerdicts.createVerdict(executeToLastStep(CUCKOO, ADD_TWENTY_KEYS))
                        .label())
                .isEqualTo("Too full");
    }

    private static ExecutionHistory appendCommand(ExecutionHistory history, Command command) {
        return history.replaceStepsAfter(history.size(), List.of(new StepDefinition(command)));
    }

    private static ExecutedStep executeToLastStep(FilterConfig config, Command... commands) {
        return ExecutionHistory.of(new DemoScript(
                        "", config, Stream.of(commands).map(StepDefinition::new).toList()))
                .getStep(commands.length);
    }
}
