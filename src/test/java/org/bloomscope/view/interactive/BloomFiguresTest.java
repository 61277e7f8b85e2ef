package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.FRUIT;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.finishAnimation;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.getTexts;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.FillKeyGenerator;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.GoalResult.Status;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the interactive figures of blocked and scalable filters. */
class BloomFiguresTest {
    private static final List<String> NON_MEMBERS =
            IntStream.range(0, 40_000).mapToObj(number -> "stranger" + number).toList();

    private static FilterState createBlockedState(long seed) {
        return InteractiveFigureFixtures.createState(
                "blocked", seed, Map.of("bits", 96, "hashes", 4, "blocks", 6), FRUIT);
    }

    private static FilterState createScalableState(List<String> keys) {
        return InteractiveFigureFixtures.createState("scalable", 0, Map.of("bits", 12, "hashes", 2), keys);
    }

    /** The reference model is a set of bits in 16-bit cache lines, read up to the first 0. */
    @Test
    void memoryAccessCountMatchesReferenceModel() {
        for (int seed = 0; seed < 20; seed++) {
            StrongScheme scheme = new StrongScheme(seed);
            Set<Long> set = new HashSet<>();
            FRUIT.forEach(key -> Arrays.stream(scheme.computeIndexes(key, new FilterShape(96, 4)))
                    .forEach(set::add));
            InteractiveFigure figure = InteractiveFigureFixtures.createFigure(createBlockedState(seed), Map.of());
            int total = 0;
            for (InteractiveFigure.Target target : InteractiveFigureFixtures.getTargets(figure)) {
                Set<Long> cacheLines = new HashSet<>();
                for (long bit :
                        scheme.computeIndexes(target.label().replaceAll(".*“(.*)”.*", "$1"), new FilterShape(96, 4))) {
                    cacheLines.add(bit / 16);
                    if (!set.contains(bit)) {
                        break;
                    }
                }
                total += cacheLines.size();
                figure = finishAnimation(figure.handleClick(target.id()));
                assertThat(getTexts(figure))
                        .containsSubsequence(
                                "Standard filter",
                                NumberFormats.formatCount(cacheLines.size(), "access"),
                                "Blocked filter",
                                "1 access");
                for (InteractiveFigure.Goal goal : figure.getGoals()) {
                    assertThat(figure.evaluateGoal(goal).status())
                            .isEqualTo(cacheLines.size() == 1 ? Status.MET : Status.FAILED);
                }
            }
            assertThat(getTexts(figure)).containsSubsequence(total + " in 6 checks", "6 in 6 checks");
        }
    }

    @Test
    void blockRateMatchesMeasuredFalsePositiveRate() {
        FilterState state = createBlockedState(58);
        InteractiveFigure start = InteractiveFigureFixtures.createFigure(state, Map.of("view", "crowding"));
        for (int block = 0; block < 6; block++) {
            long blockIndex = block;
            List<String> blockKeys = NON_MEMBERS.stream()
                    .filter(key -> state.getFilter().computeIndexes(key)[0] / 16 == blockIndex)
                    .toList();
            InteractiveFigure opened = start.handleClick("block-" + block);

            assertThat(Double.parseDouble(opened.getDescription().replaceAll(".*, and lets ([\\d.]+)%.*", "$1")))
                    .isCloseTo(100.0 * state.getFilter().countPositives(blockKeys, 1) / blockKeys.size(), within(2.0));
            assertThat(opened.evaluateGoal(start.getGoals().getFirst()).status())
                    .isEqualTo(block == 2 ? Status.MET : Status.FAILED);
        }
    }

    @Test
    void stagesShowKeyCountFillAndRate() {
        FilterState start = createScalableState(FRUIT.subList(0, 2));
        InteractiveFigure figure = finishAnimation(InteractiveFigureFixtures.createFigure(start, Map.of("add", "18")));
        Filter expectedFilter =
                start.withKeysAdded(FillKeyGenerator.generateKeys(start, 18)).getFilter();

        assertThat(getTexts(figure)).contains("3 of 3 keys", "7 of 7 keys", "10 of 15 keys");
        assertThat(figure.withSliderValue("keys", 50)
                        .withSliderValue("keys", 20)
                        .layOut(970, 400, 15))
                .isEqualTo(figure.layOut(970, 400, 15));
        for (int stage = 0; stage < 3; stage++) {
            CellTable table = expectedFilter.getTables().get(stage);
            FilterShape row = new FilterShape(6L << stage, 2 + stage);
            long passed = NON_MEMBERS.stream()
                    .map(key -> new StrongScheme(0).computeIndexes(key, row))
                    .filter(bits -> IntStream.range(0, bits.length)
                            .allMatch(hash ->
                                    expectedFilter.getCell(table.firstIndex() + hash * row.cellCount() + bits[hash])
                                            == 1))
                    .count();
            assertThat(getTexts(figure, "fill").get(stage))
                    .isEqualTo(NumberFormats.formatPercent((double) expectedFilter.countSetCells(
                                            table.firstIndex(), table.firstIndex() + table.cellCount())
                                    / table.cellCount())
                            + " set");
            assertThat(Double.parseDouble(getTexts(figure, "rate").get(stage).replaceAll("[^\\d.]", "")))
                    .isCloseTo(100.0 * passed / NON_MEMBERS.size(), within(0.7));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, still has capacity for 1 key",
        "3, only when a key needs it",
        "4, started stage 2",
        "5, began earlier"
    })
    void nextStageGoalIsMetAtCapacityPlusOne(int keys, String expectedMessage) {
        InteractiveFigure figure = InteractiveFigureFixtures.createFigure(
                        createScalableState(FRUIT.subList(0, 1)), Map.of())
                .withSliderValue("keys", keys);
        GoalResult result = figure.evaluateGoal(InteractiveFigureFixtures.findGoal(figure, "next-stage"));

        assertThat(result.message()).contains(expectedMessage);
        assertThat(result.status()).isEqualTo(keys == 4 ? Status.MET : Status.FAILED);
    }
}
