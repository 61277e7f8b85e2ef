package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.FRUIT;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.finishAnimation;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.getTexts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.interactive.model.GoalResult.Status;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;

class XorFiguresTest {
    private static FilterState createState(long seed, List<String> keys) {
        return InteractiveFigureFixtures.createState("xor", seed, Map.of(), keys);
    }

    /** The reference model stores each key's three slots and removes a key that is the only one in a slot. */
    @Test
    void evaluateGoalMatchesReferencePeeling() {
        Random random = new Random(1);
        int stuck = 0;
        for (int seed = 0; seed < 60; seed++) {
            FilterState state = createState(seed, FRUIT.subList(0, 6));
            InteractiveFigure figure = InteractiveFigureFixtures.createFigure(state, Map.of("view", "peel"));
            if (figure.getGoals().isEmpty()) {
                continue;
            }
            InteractiveFigure.Goal goal = InteractiveFigureFixtures.findGoal(figure, "peel");
            long initialSeed = seed;
            List<List<Long>> remainingKeys = new ArrayList<>(FRUIT.subList(0, 6).stream()
                    .map(key -> computeSlots(key, initialSeed, 4))
                    .toList());
            while (remainingKeys.stream()
                    .flatMap(List::stream)
                    .anyMatch(slot -> countKeysInSlot(remainingKeys, slot) == 1)) {
                long slot = random.nextInt(12);
                boolean isSingleton = countKeysInSlot(remainingKeys, slot) == 1;
                remainingKeys.removeIf(keySlots -> isSingleton && keySlots.contains(slot));
                boolean canContinue = remainingKeys.stream()
                        .flatMap(List::stream)
                        .anyMatch(other -> countKeysInSlot(remainingKeys, other) == 1);
                figure = figure.handleClick("slot-" + slot);
                assertThat(figure.evaluateGoal(goal).status())
                        .isEqualTo(!isSingleton ? Status.FAILED : canContinue ? Status.IN_PROGRESS : Status.MET);
            }
            boolean reseeded = !state.getFilter().getScheme().equals(new StrongScheme(seed));
            assertThat(!remainingKeys.isEmpty()).isEqualTo(reseeded);
            assertThat(figure.evaluateGoal(goal).message())
                    .startsWith(reseeded ? "Stuck: " + remainingKeys.size() + " keys" : "Every key");
            stuck += reseeded ? 1 : 0;
        }
        assertThat(stuck).isGreaterThan(3);
    }

    private static List<Long> computeSlots(String key, long seed, int rowLength) {
        long[] hashes = new StrongScheme(seed).computeIndexes(key, new FilterShape(rowLength, 4));
        return List.of(hashes[1], rowLength + hashes[2], 2L * rowLength + hashes[3]);
    }

    private static long countKeysInSlot(List<List<Long>> keys, long slot) {
        return keys.stream().filter(keySlots -> keySlots.contains(slot)).count();
    }

    @Test
    void evaluateGoalGivesSpecificHintForEachError() {
        InteractiveFigure start =
                InteractiveFigureFixtures.createFigure(createState(1, FRUIT.subList(0, 5)), Map.of("view", "peel"));
        InteractiveFigure.Goal goal = InteractiveFigureFixtures.findGoal(start, "peel");

        assertThat(start.handleClick("slot-0").evaluateGoal(goal).message()).startsWith("No key uses slot 0 of row 1");
        assertThat(start.handleClick("slot-3").evaluateGoal(goal).message())
                .startsWith("Slot 3 of row 1 is shared by apple and grape.");
        assertThat(start.handleClick("slot-6")
                        .handleClick("slot-6")
                        .evaluateGoal(goal)
                        .message())
                .isEqualTo("Slot 2 of row 2 already belongs to “cherry”.");
    }

    @Test
    void retryUsesFilterSeedAfterPeelingFails() {
        FilterState state = createState(303, FRUIT.subList(0, 6));
        InteractiveFigure stuck =
                finishAnimation(InteractiveFigureFixtures.createFigure(state, Map.of("view", "watch-peel")));

        assertThat(stuck.getDescription()).contains("with seed 303. Stuck: 4 keys");
        assertThat(stuck.getButtons())
                .extracting(InteractiveFigure.Button::label)
                .containsExactly("Try the next seed");
        assertThat(finishAnimation(stuck.handleClick("again")).getDescription())
                .contains("with seed 304. Every key is peeled");
        assertThat(state.getFilter().getScheme()).isEqualTo(new StrongScheme(304));
    }

    @Test
    void checkShowsSlotValuesAndHidesResultUntilAnimationEnds() {
        FilterState state = createState(303, FRUIT.subList(0, 5));
        InteractiveFigure waiting = InteractiveFigureFixtures.createFigure(state, Map.of("check", " banana "));

        assertThat(getTexts(waiting, "term")).containsExactly("= 4", "= 3", "= 10");
        assertThat(getTexts(finishAnimation(waiting), "term")).containsExactly("= 4", "= 3", "= 10", "= 13", "= 13");
        for (String key : CommonWords.ALL.subList(0, 100)) {
            InteractiveFigure checked =
                    finishAnimation(InteractiveFigureFixtures.createFigure(state, Map.of("check", key)));
            List<String> terms = getTexts(checked, "term");
            assertThat(terms.get(3).equals(terms.get(4)))
                    .isEqualTo(state.getFilter().mightContain(key));
            assertThat(checked.getDescription().contains("definitely not"))
                    .isNotEqualTo(state.getFilter().mightContain(key));
        }
    }

    @Test
    void assignmentEndsWithFilterCells() {
        for (int seed = 0; seed < 30; seed++) {
            FilterState state = createState(seed, FRUIT.subList(0, 1 + seed % 12));
            InteractiveFigure figure =
                    finishAnimation(InteractiveFigureFixtures.createFigure(state, Map.of("view", "fill")));
            for (int presses = 0; ; presses++) {
                assertThat(presses)
                        .as("presses of Fill without “The filter is built.”")
                        .isLessThan(100);
                String slot = figure.getDescription().replaceAll(".*With (\\d+) in.*", "$1");
                assertThat(getTexts(figure, "term").get(3)).isEqualTo("= " + slot);
                if (figure.getDescription().endsWith("The filter is built.")) {
                    break;
                }
                figure = finishAnimation(figure.handleClick("fill"));
            }
            assertThat(getTexts(figure, "value").stream().map(value -> Integer.parseInt(value, 2)))
                    .containsExactlyElementsOf(
                            LongStream.range(0, state.getFilter().getShape().cellCount())
                                    .mapToObj(state.getFilter()::getCell)
                                    .toList());
        }
    }
}
