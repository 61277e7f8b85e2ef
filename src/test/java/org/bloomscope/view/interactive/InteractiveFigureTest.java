package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InteractiveFigureTest {
    private static final List<String> HUNDRED_KEYS = CommonWords.ALL.subList(0, 100);
    private static final FilterState ONE_PERCENT_STATE =
            FilterState.empty(FilterConfig.DEFAULT.withHashes(7).withBits(960)).withKeysAdded(HUNDRED_KEYS);
    private static final FilterState FRUIT_STATE =
            FilterState.empty(FilterConfig.DEFAULT).withKeysAdded(FilterState.SAMPLE_KEYS);

    private static List<String> createNumericKeys(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }

    private static Stream<GraphicNode> streamNodes(GraphicNode node) {
        return Stream.concat(
                Stream.of(node),
                switch (node) {
                    case GraphicNode.Group group -> group.nodes().stream().flatMap(InteractiveFigureTest::streamNodes);
                    case GraphicNode.Identified named -> streamNodes(named.node());
                    case GraphicNode.Box _,
                            GraphicNode.Circle _,
                            GraphicNode.Line _,
                            GraphicNode.Path _,
                            GraphicNode.Text _,
                            GraphicNode.Image _ -> Stream.empty();
                });
    }

    private static Stream<GraphicNode> streamNodes(InteractiveFigure figure) {
        return streamNodes(figure.advanceTime(Double.MAX_VALUE)
                .layOut(970, 400, 15)
                .figure()
                .toNodeAt(0, 0));
    }

    private static GraphicNode findNode(InteractiveFigure figure, String id) {
        return streamNodes(figure)
                .filter(node -> node instanceof GraphicNode.Identified named
                        && named.id().equals(id))
                .map(node -> ((GraphicNode.Identified) node).node())
                .findFirst()
                .orElseThrow();
    }

    private static String getText(InteractiveFigure figure, String id) {
        return ((GraphicNode.Text) findNode(figure, id)).text();
    }

    private static List<String> getTexts(InteractiveFigure figure) {
        return streamNodes(figure)
                .filter(GraphicNode.Text.class::isInstance)
                .map(node -> ((GraphicNode.Text) node).text())
                .toList();
    }

    private static long countSubpaths(GraphicNode node) {
        return streamNodes(node)
                .filter(GraphicNode.Path.class::isInstance)
                .mapToLong(path -> ((GraphicNode.Path) path)
                        .data()
                        .chars()
                        .filter(c -> c == 'M')
                        .count())
                .sum();
    }

    static List<FilterKind> getKinds() {
        return FilterKindRegistry.ALL;
    }

    /** "kiwi" is rejected at bit 25 and "peach" at bit 11. "mango" and "horse" are false positives. */
    @Test
    void probeFigureMatchesWorkedExample() {
        ProbeFigure probeFigure = ProbeFigure.ofKeys(FRUIT_STATE, List.of("kiwi", "mango", "peach", "apple", "horse"));
        assertThat(Stream.of("gate-1", "gate-2", "gate-3", "pile-1", "pile-2").map(id -> getText(probeFigure, id)))
                .containsExactly("0", "1", "1", "1 member", "2 false positives");
        assertThat(getTexts(probeFigure))
                .contains("kiwi", "mango", "4 non-members and 1 member")
                .noneMatch(label -> label.contains("predicted"));
    }

    @Test
    void probeFigureRejectsAtFirstZeroAndShowsPrediction() {
        Set<Long> set = HUNDRED_KEYS.stream()
                .flatMap(key -> ONE_PERCENT_STATE.getCellIndexes(key).stream())
                .collect(Collectors.toSet());
        int[] rejectedCounts = new int[8];
        createNumericKeys(1000)
                .forEach(key -> rejectedCounts[
                        (int) ONE_PERCENT_STATE.getCellIndexes(key).stream()
                                .takeWhile(set::contains)
                                .count()]++);
        ProbeFigure probeFigure = ProbeFigure.ofKeys(ONE_PERCENT_STATE, createNumericKeys(1000));
        for (int probeIndex = 0; probeIndex < 7; probeIndex++) {
            assertThat(getText(probeFigure, "gate-" + (probeIndex + 1))).isEqualTo("" + rejectedCounts[probeIndex]);
        }
        assertThat(getText(probeFigure, "pile-1")).isEqualTo(rejectedCounts[7] + " false positives");
        assertThat(getTexts(probeFigure)).contains(Math.round(1000 * Math.pow(set.size() / 960.0, 7)) + " predicted");
        assertThat(streamNodes(probeFigure)
                        .filter(node -> node instanceof GraphicNode.Identified named
                                && named.state().equals("set"))
                        .map(node -> ((GraphicNode.Identified) node).id()))
                .containsExactlyInAnyOrderElementsOf(
                        set.stream().map(cell -> "bit-" + cell).toList());
    }

    @ParameterizedTest
    @MethodSource("getKinds")
    void probeFigureDrawsOneDotPerKeyAndMatchesFilter(FilterKind kind) {
        FilterState state =
                FilterState.empty(FilterConfig.DEFAULT.withKind(kind)).withKeysAdded(HUNDRED_KEYS.subList(0, 12));
        ProbeFigure probeFigure = ProbeFigure.ofKeys(state, createNumericKeys(700));
        assertThat(getText(probeFigure, "passed"))
                .startsWith(state.getFilter().countPositives(createNumericKeys(700), 1) + " of 700 passed");
        assertThat(countSubpaths(findNode(probeFigure, "dots"))).isEqualTo(700);
    }

    @ParameterizedTest
    @MethodSource("getKinds")
    void labelsStayInBoundsWithoutOverlap(FilterKind kind) {
        FilterState state = FilterState.empty(FilterConfig.DEFAULT
                        .withHashes(kind.equals(FilterKindRegistry.DEFAULT) ? 16 : 3)
                        .withKind(kind))
                .withKeysAdded(HUNDRED_KEYS.subList(0, 6));
        for (InteractiveFigure figure : List.of(
                ProbeFigure.of(state, Scene.NonMembers.DEFAULT),
                ProbeFigure.of(state, StoredScenes.decode(Scene.NonMembers.DEFAULT, Map.of("members", "50%"))),
                ProbeFigure.ofKeys(state, HUNDRED_KEYS.subList(0, 10)),
                ProbeFigure.ofKeys(state, HUNDRED_KEYS),
                MemoryFigure.of(
                        kind, StoredScenes.decode(Scene.Memory.DEFAULT, Map.of("keys", "1e9", "length", "100"))))) {
            for (int[] viewport : new int[][] {{970, 400, 15}, {980, 450, 20}, {360, 380, 14}, {660, 420, 20}}) {
                List<GraphicNode.Text> texts = streamNodes(figure.advanceTime(Double.MAX_VALUE)
                                .layOut(viewport[0], viewport[1], viewport[2])
                                .figure()
                                .toNodeAt(0, 0))
                        .filter(node -> node instanceof GraphicNode.Text text
                                && !text.text().isEmpty())
                        .map(GraphicNode.Text.class::cast)
                        .toList();
                Rect bounds = new Rect(0, 0, viewport[0], viewport[1]).expand(1);
                assertThat(texts)
                        .filteredOn(text -> !bounds.contains(text.getBounds().getRelativePoint(0, 0))
                                || !bounds.contains(text.getBounds().getRelativePoint(1, 1))
                                // A highlighted cell repeats its value at the same position.
                                || texts.stream()
                                        .anyMatch(other -> !other.position().equals(text.position())
                                                && other.getBounds().overlaps(text.getBounds())))
                        .as("%s wide", viewport[0])
                        .isEmpty();
            }
        }
    }

    @Test
    void probeFigureSamplesAndLabelsLongList() {
        ProbeFigure probeFigure = ProbeFigure.ofKeys(ONE_PERCENT_STATE, createNumericKeys(200_000));
        assertThat(getText(probeFigure, "poured")).isEqualTo("A sample of 1,000 of the 200,000 keys");
        assertThat(countSubpaths(findNode(probeFigure, "dots"))).isEqualTo(1000);
    }

    @Test
    void halfFalseGoalIsMetWhenMemberFractionMatchesRate() {
        ProbeFigure probeFigure = ProbeFigure.of(
                ONE_PERCENT_STATE, StoredScenes.decode(Scene.NonMembers.DEFAULT, Map.of("members", "30%")));
        InteractiveFigure.Goal goal = probeFigure.getGoals().getFirst();
        assertThat(probeFigure.evaluateGoal(goal).message()).contains("make members rarer");
        assertThat(probeFigure.withSliderValue("members", 0).evaluateGoal(goal).message())
                .contains("more members");
        ProbeFigure solved = probeFigure.solveGoal(goal);
        long falsePositiveCount = NonMemberGenerator.streamNonMembers(ONE_PERCENT_STATE)
                .limit(986)
                .filter(ONE_PERCENT_STATE.getFilter()::mightContain)
                .count();
        assertThat(solved.evaluateGoal(goal).message())
                .startsWith("With 1.4% members, " + falsePositiveCount + " of " + (falsePositiveCount + 14)
                        + " “possibly” answers are wrong");
        assertThat(ProbeFigure.of(ONE_PERCENT_STATE, solved.toInputMap())
                        .advanceTime(Double.MAX_VALUE)
                        .getDescription())
                .isEqualTo(solved.getDescription());
        assertThat(ProbeFigure.of(ONE_PERCENT_STATE, Scene.NonMembers.DEFAULT).getGoals())
                .isEmpty();
    }

    @Test
    void probeFigureRejectsMemberFractionWhenFilterIsEmpty() {
        assertThatThrownBy(() -> ProbeFigure.of(
                        FilterState.empty(FilterConfig.DEFAULT),
                        StoredScenes.decode(Scene.NonMembers.DEFAULT, Map.of("members", "1%"))))
                .hasMessageContaining("no members");
    }

    /** A million keys at a 1% rate require 9,592,957 bits. */
    @Test
    void filterSizeIsIndependentOfKeyLength() {
        MemoryFigure memory = MemoryFigure.of(
                FilterKindRegistry.DEFAULT,
                StoredScenes.decode(Scene.Memory.DEFAULT, Map.of("keys", "1,000,000", "length", "12")));
        InteractiveFigure.Goal goal = memory.getGoals().getFirst();
        assertThat(getTexts(memory))
                .contains("Hash set: 96 MB", "Bloom filter: 1.2 MB", "The hash set takes 80 times as much");
        assertThat(memory.advanceTime(1.5).getDescription()).startsWith("510,000 keys of 12 letters.");
        assertThat(memory.withSliderValue("keys", 7).evaluateGoal(goal).message())
                .contains("changes both alike");
        assertThat(memory.withSliderValue("length", 35).evaluateGoal(goal).message())
                .contains("99 times", "longer still");
        assertThat(memory.solveGoal(goal).evaluateGoal(goal).message()).startsWith("With keys of 36 letters");
        assertThat(getTexts(memory.solveGoal(goal))).contains("Hash set: 120 MB", "Bloom filter: 1.2 MB");
    }
}
