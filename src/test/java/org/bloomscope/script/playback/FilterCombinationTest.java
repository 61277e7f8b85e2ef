package org.bloomscope.script.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bloomscope.core.SetOperation.INTERSECTION;
import static org.bloomscope.core.SetOperation.UNION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.CellArrayParser;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.script.suggestion.FalsePositiveFinder;
import org.bloomscope.view.messages.verdict.StepVerdicts;
import org.bloomscope.view.registry.KindViews;
import org.junit.jupiter.api.Test;

/** Tests initial arrays, unions and intersections, and their verdicts. */
class FilterCombinationTest {
    private static final FilterConfig COUNTING =
            FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind("counting"));
    private static final FilterConfig FORMULA_CONFIG = FilterConfig.DEFAULT
            .withScheme(FormulaScheme.of(List.of("x mod 5", "(2x + 3) mod 5")))
            .withBits(5);

    private static ExecutedStep executeCommands(FilterConfig config, Command... commands) {
        ExecutionHistory history = ExecutionHistory.of(new DemoScript(
                "", config, Stream.of(commands).map(StepDefinition::new).toList()));
        return history.getStep(history.size());
    }

    private static String getExplanation(FilterConfig config, Command... commands) {
        return StepVerdicts.createVerdict(executeCommands(config, commands)).formatSecondLine();
    }

    private static Command createAdd(String... keyPool) {
        return new Command.AddAll(List.of(keyPool));
    }

    private static Command createCombine(SetOperation operation, String... keyPool) {
        return new Command.Combine(operation, List.of(keyPool));
    }

    private static Command createLoad(String digits) {
        return new Command.Load(CellArrayParser.parseDigits(digits));
    }

    private static List<Integer> getCells(FilterState state) {
        return IntStream.range(0, (int) state.getFilter().getShape().cellCount())
                .mapToObj(state.getFilter()::getCell)
                .toList();
    }

    private static IntStream streamSetBits(ExecutedStep step) {
        return IntStream.range(0, 32)
                .filter(bit -> step.getStateAfter().getFilter().getCell(bit) != 0);
    }

    @Test
    void unionEqualsFilterOfAllKeys() {
        ExecutedStep union = executeCommands(
                FilterConfig.DEFAULT, createAdd("apple", "banana"), createCombine(UNION, "banana", "cherry", "peach"));
        assertThat(streamSetBits(union)).containsExactly(6, 7, 11, 12, 18, 20, 23, 24, 27, 30);
        assertThat(StepVerdicts.createVerdict(union).formatSecondLine()).endsWith("exactly the filter of all 4 keys.");
    }

    @Test
    void unionReportsDifferencesAfterInvalidRemoval() {
        assertThat(getExplanation(
                        COUNTING, createAdd("apple"), new Command.Remove("mango"), createCombine(UNION, "cherry")))
                .startsWith("It differs from the filter of both keys at counters 20, 23 and 30");
    }

    @Test
    void intersectionReportsStrayBits() {
        Command first = createAdd("apple", "banana");
        Command both = createCombine(INTERSECTION, "peach", "horse");
        Command horse = new Command.Check("horse");
        assertThat(streamSetBits(executeCommands(FilterConfig.DEFAULT, first, both)))
                .containsExactly(6, 7, 23);
        assertThat(getExplanation(FilterConfig.DEFAULT, first, both))
                .startsWith("They share no key. The result keeps bits 6, 7 and 23, which no shared");
        assertThat(getExplanation(FilterConfig.DEFAULT, first, both, horse))
                .isEqualTo("False positive. It was in only one of the two filters:"
                        + " the intersection kept bits 7, 6 and 23, which no shared key set.");
        assertThat(getExplanation(FilterConfig.DEFAULT, first, both, createAdd("peach"), horse))
                .contains("kept bit 23, which");
        assertThat(streamSetBits(executeCommands(FilterConfig.DEFAULT, first, both, new Command.Configure(COUNTING))))
                .isEmpty();
    }

    @Test
    void combineThrowsWithReasonWhenKindIsUnsupported() {
        Map.of("scalable", "stages", "cuckoo", "fingerprints", "xor", "solved")
                .forEach((kind, reason) -> assertThatThrownBy(() -> executeCommands(
                                FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind(kind)),
                                createCombine(UNION, "a")))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContainingAll("cannot be combined", reason));
    }

    @Test
    void verdictReportsUnknownForInitialArrayKeys() {
        Command initialArray = createLoad("11001");
        assertThat(getExplanation(FORMULA_CONFIG, initialArray, new Command.Check("16")))
                .startsWith("The given array’s keys are unknown");
        assertThat(getExplanation(FORMULA_CONFIG, initialArray, new Command.Check("7")))
                .startsWith("True negative. The given array rules it out");
        assertThat(getExplanation(FORMULA_CONFIG, initialArray, new Command.CheckAll(List.of("16", "7"))))
                .startsWith("1 unknown.");
        assertThat(getExplanation(FORMULA_CONFIG, initialArray, new Command.ShowNote()))
                .doesNotContain("empty");
        assertThat(getExplanation(
                        FORMULA_CONFIG.withKind(FilterKindRegistry.parseKind("erasing")),
                        initialArray,
                        new Command.Remove("16")))
                .contains("It is unknown whether that broke")
                .doesNotContain("not in the set");
        assertThat(new FalsePositiveFinder()
                        .find(executeCommands(FORMULA_CONFIG, initialArray).getStateAfter())
                        .key())
                .isEmpty();
    }

    @Test
    void rebuildRestoresInitialArrayWhenSizeMatches() {
        Command initialArray = createLoad("11001");
        assertThat(getCells(executeCommands(
                                FilterConfig.DEFAULT.withBits(5), initialArray, new Command.Configure(FORMULA_CONFIG))
                        .getStateAfter()))
                .containsExactly(1, 1, 0, 0, 1);
        Command larger = new Command.Configure(FORMULA_CONFIG.withBits(6));
        assertThat(getExplanation(FORMULA_CONFIG, initialArray, larger)).startsWith("The given array was left out");
        assertThat(getExplanation(
                        FORMULA_CONFIG, initialArray, larger, new Command.Configure(FORMULA_CONFIG.withBits(7))))
                .doesNotContain("left out");
        assertThat(getCells(executeCommands(
                                FORMULA_CONFIG,
                                initialArray,
                                larger,
                                createAdd("2"),
                                new Command.Configure(FORMULA_CONFIG))
                        .getStateAfter()))
                .containsExactly(1, 1, 1, 0, 1);
    }

    @Test
    void loadThrowsWhenArrayDoesNotFit() {
        assertThatThrownBy(() -> executeCommands(FORMULA_CONFIG, createLoad("1100")))
                .hasMessageContaining("has 4 cells, but this standard filter has 5 bits");
        assertThatThrownBy(() -> executeCommands(FORMULA_CONFIG, createLoad("11201")))
                .hasMessageContaining("Cell 2 of the array is 2");
    }

    @Test
    void parseAcceptsCommonArrayFormats() {
        for (String input :
                List.of("0110", " 01 10\n", "[0, 1, 1, 0]", "| 0 | 1 | 1 | 0 |", "0\t1\t1\u00a00", "01, 10")) {
            assertThat(CellArrayParser.parse(input, 1)).containsExactly(0, 1, 1, 0);
        }
        assertThat(CellArrayParser.parse("0, 12, F", 15))
                .isEqualTo(CellArrayParser.parse("0cf", 15))
                .containsExactly(0, 12, 15);
        assertThatThrownBy(() -> CellArrayParser.parse("0 12 3", 15)).hasMessageContaining("Put commas");
        assertThatThrownBy(() -> CellArrayParser.parse("0, 16", 15)).hasMessageContaining("up to 15, not 16");
        assertThatThrownBy(() -> CellArrayParser.parse("0, 100, 2", 15)).hasMessageContaining("up to 15, not 100");
        assertThatThrownBy(() -> CellArrayParser.parse("01O1", 1)).hasMessageContaining("“O” cannot be a cell");
        assertThatThrownBy(() -> CellArrayParser.parse("[ ]", 1)).hasMessageContaining("blank");
    }

    @Test
    void checkReportsCountBoundOnlyWhenValid() {
        Command apple = new Command.Check("apple");
        Command thrice = createAdd("apple", "apple", "apple");
        assertThat(getExplanation(COUNTING, thrice, apple)).contains("it was added at most 3 times");
        assertThat(getExplanation(COUNTING, thrice, new Command.Remove("apple"), apple))
                .contains("it is now in at most 2 times");
        assertThat(getExplanation(COUNTING, thrice, new Command.Remove("mango"), apple))
                .doesNotContain("at most");
        assertThat(getExplanation(COUNTING, new Command.AddAll(Collections.nCopies(20, "apple")), apple))
                .doesNotContain("at most");
        assertThat(getExplanation(FilterConfig.DEFAULT, thrice, apple)).doesNotContain("at most");
    }

    /** The reference model contains the keys of the initial array, and every outcome must be consistent with it. */
    @Test
    void stateMatchesReferenceModelAfterRandomCommands() {
        List<String> keyPool = CommonWords.ALL.subList(0, 14);
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            FilterKind kind = FilterKindRegistry.parseKind(
                    List.of("standard", "erasing", "counting", "counting", "partitioned", "blocked")
                            .get(seed % 6));
            FilterConfig config = FilterConfig.DEFAULT
                    .withSeed(seed)
                    .withBits(12 + random.nextInt(60))
                    .withKind(kind);
            Model model = new Model(config);
            FilterState state = FilterState.empty(config);
            for (int stepIndex = 0; stepIndex < 14; stepIndex++) {
                List<String> sample = random.ints(1 + random.nextInt(7), 0, keyPool.size())
                        .mapToObj(keyPool::get)
                        .toList();
                ExecutedStep step = new ExecutedStep(new StepDefinition(model.generateCommand(random, sample)), state);
                state = step.getStateAfter();
                assertThat(getCells(state))
                        .as("seed %d", seed)
                        .isEqualTo(IntStream.of(model.cells).boxed().toList());
                assertThat(StepVerdicts.createVerdict(step).formatSecondLine()).isNotBlank();
                for (String key : keyPool) {
                    int copies = Collections.frequency(model.keys, key);
                    CheckOutcome expected = CheckOutcome.of(model.mightContain(key), copies > 0);
                    assertThat(state.computeOutcome(key))
                            .as("seed %d", seed)
                            .isIn(expected, model.hasInitialArray ? CheckOutcome.UNKNOWN : expected);
                    assertThat(KindViews.getMessages(config)
                                    .getMaxOccurrenceCount(state, key)
                                    .orElse(copies))
                            .as("seed %d", seed)
                            .isGreaterThanOrEqualTo(copies);
                }
                if (!model.hasInitialArray
                        && step.getCommand() instanceof Command.Combine combine
                        && combine.operation() == INTERSECTION) {
                    int[] referenceCells = model.computeCells(model.keys);
                    assertThat(step.getResult().combination().orElseThrow().findStrayCells())
                            .isEqualTo(LongStream.range(0, referenceCells.length)
                                    .filter(cell -> model.cells[(int) cell] > 0 && referenceCells[(int) cell] == 0)
                                    .boxed()
                                    .toList());
                }
            }
        }
    }

    private static final class Model {
        private final Filter hashes;
        private final FilterKind.Removal removal;
        private final int maxValue;
        private List<String> keys = new ArrayList<>();
        private int[] cells;
        private boolean hasInitialArray;

        Model(FilterConfig config) {
            hashes = config.createEmptyFilter();
            removal = config.kind().getRemoval();
            maxValue = removal == FilterKind.Removal.ONE_COPY ? 15 : 1;
            cells = computeCells(List.of());
        }

        private IntStream streamIndexes(String key) {
            return LongStream.of(hashes.computeIndexes(key))
                    .mapToInt(Math::toIntExact)
                    .distinct();
        }

        int[] computeCells(List<String> keyPool) {
            int[] counts = new int[(int) hashes.getShape().cellCount()];
            keyPool.forEach(key ->
                    streamIndexes(key).forEach(cell -> counts[cell] = Math.min(maxValue, counts[cell] + 1)));
            return counts;
        }

        boolean mightContain(String key) {
            return streamIndexes(key).allMatch(cell -> cells[cell] > 0);
        }

        Command generateCommand(Random random, List<String> sample) {
            int[] other = computeCells(sample);
            int choice = random.nextInt(10);
            if (choice == 0) {
                hasInitialArray = true;
                keys = new ArrayList<>(sample);
                cells = other;
                return new Command.Load(IntStream.of(other).boxed().toList());
            }
            if (choice <= 2) {
                Arrays.setAll(cells, cell -> Math.min(cells[cell], other[cell]));
                List<String> first = keys;
                keys = new ArrayList<>();
                sample.stream().filter(first::remove).forEach(keys::add);
                return new Command.Combine(INTERSECTION, sample);
            }
            if (choice <= 5 && removal != FilterKind.Removal.NONE) {
                return remove(sample.getFirst());
            }
            Arrays.setAll(cells, cell -> Math.min(maxValue, cells[cell] + other[cell]));
            keys.addAll(sample);
            return choice % 2 == 0 ? new Command.AddAll(sample) : new Command.Combine(UNION, sample);
        }

        private Command remove(String key) {
            if (mightContain(key)) {
                streamIndexes(key).forEach(cell -> cells[cell] -= cells[cell] == 15 ? 0 : 1);
                if (removal == FilterKind.Removal.ONE_COPY) {
                    keys.remove(key);
                } else {
                    keys.removeIf(key::equals);
                }
            }
            return new Command.Remove(key);
        }
    }
}
