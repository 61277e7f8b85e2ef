package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.FRUIT;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.finishAnimation;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.getTexts;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.interactive.model.GoalResult.Status;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CuckooFiguresTest {
    private static final Map<String, Integer> PARAMETERS = Map.of("buckets", 6, "slots", 2, "fingerprint", 6);
    private static final FilterState LESSON_STATE = createState(1141, FRUIT.subList(0, 10));

    private static FilterState createState(long seed, List<String> keys) {
        return InteractiveFigureFixtures.createState("cuckoo", seed, PARAMETERS, keys);
    }

    private static List<Integer> getBuckets(FilterState state, String key) {
        return Arrays.stream(state.getFilter().computeIndexes(key))
                .mapToObj(cell -> (int) cell / 2)
                .toList();
    }

    /** Returns the key in each occupied slot, after asserting that its label matches its fingerprint and buckets. */
    private static Map<Integer, String> verifyAndGetVisibleKeys(FilterState state, InteractiveFigure figure) {
        Map<Integer, String> keys = new TreeMap<>();
        List<String> labels = getTexts(figure, "print");
        List<InteractiveFigure.Target> targets = InteractiveFigureFixtures.getTargets(figure);
        for (int index = 0; index < labels.size(); index++) {
            String[] label = labels.get(index).split(" ", -1);
            int cell = Integer.parseInt(targets.get(index).id().replace("slot-", ""));
            assertThat(label[0])
                    .isEqualTo(""
                            + state.getFilter().check(label[1]).getFingerprint().orElseThrow());
            assertThat(getBuckets(state, label[1])).containsExactlyInAnyOrder(cell / 2, Integer.parseInt(label[3]));
            keys.put(cell, label[1]);
        }
        assertThat(keys.values()).doesNotHaveDuplicates();
        return keys;
    }

    @Test
    void addAnimationEndsWithFilterCellsAndKeepsAllKeys() {
        Set<Boolean> outcomes = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            FilterState before = createState(seed, FRUIT.subList(0, 11));
            FilterState after = before.withKeysAdded(List.of("date"));
            InteractiveFigure added =
                    finishAnimation(InteractiveFigureFixtures.createFigure(before, Map.of("add", "date")));
            Map<Integer, String> keys = verifyAndGetVisibleKeys(before, added);

            assertThat(keys.values())
                    .containsExactlyInAnyOrderElementsOf(after.getGroundTruth().toList());
            keys.forEach((cell, key) -> assertThat(after.getFilter().check(key).getFingerprint())
                    .hasValue(after.getFilter().getCell(cell)));
            assertThat(added.getDescription().contains("is rejected"))
                    .isNotEqualTo(after.getGroundTruth().contains("date"));
            outcomes.add(after.getGroundTruth().contains("date"));
        }
        assertThat(outcomes).hasSize(2);
    }

    @Test
    void descriptionReportsEvictionChainAndFalsePositive() {
        assertThat(finishAnimation(InteractiveFigureFixtures.createFigure(LESSON_STATE, Map.of("add", "melon")))
                        .getDescription())
                .endsWith("50 (banana) found a free slot in bucket 3. That took 3 evictions, and no key was lost.");
        assertThat(InteractiveFigureFixtures.createFigure(LESSON_STATE, Map.of("check", "kiwi"))
                        .getDescription())
                .endsWith("Is 49 (kiwi) in bucket 1 or 2?");
        assertThat(finishAnimation(InteractiveFigureFixtures.createFigure(LESSON_STATE, Map.of("check", "kiwi")))
                        .getDescription())
                .endsWith("finds 49 (peach) in bucket 2: a false positive.");
        assertThat(finishAnimation(InteractiveFigureFixtures.createFigure(LESSON_STATE, Map.of())
                                .handleClick("fool"))
                        .getDescription())
                .endsWith("a false positive.");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 10, 12})
    void evictButtonForcesEvictionAtAnyLoad(int keys) {
        for (int seed = 0; seed < 10; seed++) {
            InteractiveFigure forced = InteractiveFigureFixtures.createFigure(
                            createState(seed, FRUIT.subList(0, keys)), Map.of())
                    .handleClick("evict");

            assertThat(forced.getDescription()).endsWith("but both are full.");
            assertThat(forced.advanceTime(1.5).getDescription()).contains("is evicted");
        }
    }

    /** The reference model moves keys between their two buckets and searches every eviction chain. */
    @Test
    void evaluateGoalMatchesExhaustiveSearch() {
        Random random = new Random(2);
        Set<Status> seenStatuses = new HashSet<>();
        for (int seed = 0; seed < 150; seed++) {
            FilterState state = createState(seed, FRUIT.subList(0, 10));
            Map<Integer, String> keys =
                    verifyAndGetVisibleKeys(state, InteractiveFigureFixtures.createFigure(state, Map.of()));
            List<Integer> candidateBuckets = getBuckets(state, "melon");
            int minEvictions = findMinEvictions(state, keys, "melon", candidateBuckets, 6);
            if (minEvictions == 0 || minEvictions > 6) {
                continue;
            }
            InteractiveFigure figure = InteractiveFigureFixtures.createFigure(state, Map.of("evict-for", "melon"));
            InteractiveFigure.Goal goal = InteractiveFigureFixtures.findGoal(figure, "fewest-evictions");
            assertThat(figure.solveGoal(goal).evaluateGoal(goal).message())
                    .contains("after " + minEvictions + " eviction");
            String pendingKey = "melon";
            for (int moves = 1; moves <= minEvictions; moves++) {
                int cell = 2 * candidateBuckets.get(random.nextInt(candidateBuckets.size())) + random.nextInt(2);
                pendingKey = keys.put(cell, pendingKey);
                candidateBuckets = List.of(getAlternateBucket(state, pendingKey, cell));
                int remainingEvictions = findMinEvictions(state, keys, pendingKey, candidateBuckets, 6);
                figure = figure.handleClick("slot-" + cell);
                Status status = figure.evaluateGoal(goal).status();
                assertThat(status)
                        .isEqualTo(
                                moves + remainingEvictions > minEvictions
                                        ? Status.FAILED
                                        : remainingEvictions > 0 ? Status.IN_PROGRESS : Status.MET);
                assertThat(verifyAndGetVisibleKeys(state, finishAnimation(figure)))
                        .containsAllEntriesOf(keys);
                seenStatuses.add(status);
            }
        }
        assertThat(seenStatuses).hasSize(3);
    }

    private static int getAlternateBucket(FilterState state, String key, int cell) {
        return getBuckets(state, key).getFirst() + getBuckets(state, key).get(1) - cell / 2;
    }

    private static int findMinEvictions(
            FilterState state,
            Map<Integer, String> keys,
            String pendingKey,
            List<Integer> candidateBuckets,
            int maxDepth) {
        List<Integer> cells = candidateBuckets.stream()
                .flatMap(bucket -> Stream.of(2 * bucket, 2 * bucket + 1))
                .toList();
        if (!keys.keySet().containsAll(cells)) {
            return 0;
        }
        int best = 100;
        for (int cell : maxDepth == 0 ? List.<Integer>of() : cells) {
            Map<Integer, String> moved = new HashMap<>(keys);
            String evicted = moved.put(cell, pendingKey);
            best = Math.min(
                    best,
                    1
                            + findMinEvictions(
                                    state,
                                    moved,
                                    evicted,
                                    List.of(getAlternateBucket(state, evicted, cell)),
                                    maxDepth - 1));
        }
        return best;
    }

    @Test
    void longerChainMeetsGoalAndUndoRevertsMove() {
        InteractiveFigure start = InteractiveFigureFixtures.createFigure(LESSON_STATE, Map.of("evict-for", "melon"));
        InteractiveFigure.Goal goal = InteractiveFigureFixtures.findGoal(start, "make-room");
        InteractiveFigure done = start;
        for (int cell : List.of(10, 1, 3, 8)) {
            assertThat(done.evaluateGoal(goal).status()).isEqualTo(Status.IN_PROGRESS);
            done = done.handleClick("slot-" + cell);
        }

        assertThat(done.evaluateGoal(goal).message()).startsWith("“melon” is in after 4 evictions");
        assertThat(done.handleClick("undo").getDescription())
                .contains("32 (cherry) is evicted, and must go to bucket 4");
        assertThat(start.handleClick("slot-10").handleClick("undo")).isEqualTo(start);
        assertThat(start.handleClick("slot-2").evaluateGoal(goal).message())
                .isEqualTo("33 (melon) cannot go in bucket 1. Evict a fingerprint from bucket 0 or 5.");
    }

    @Test
    void collidingKeysHaveSeparateLabels() {
        FilterState collidingState = createState(1141, List.of("peach", "kiwi"));

        assertThat(collidingState.getFilter().getOccupiedCells("peach"))
                .hasSize(2)
                .containsExactlyInAnyOrder(collidingState.getFilter().getOccupiedCells("kiwi"));
        assertThat(Arrays.stream(collidingState.getFilter().getOccupiedCells("peach"))
                        .mapToObj(collidingState.getOwners()::getOwners))
                .containsExactlyInAnyOrder(List.of("peach"), List.of("kiwi"));
        assertThat(verifyAndGetVisibleKeys(
                                collidingState, InteractiveFigureFixtures.createFigure(collidingState, Map.of()))
                        .values())
                .containsExactlyInAnyOrder("peach", "kiwi");
    }

    @Test
    void createThrowsWhenKeyNeedsNoEviction() {
        assertThatThrownBy(() ->
                        InteractiveFigureFixtures.createFigure(createState(1, List.of()), Map.of("evict-for", "melon")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("no eviction is needed");
    }
}
