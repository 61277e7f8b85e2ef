package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.assertLegible;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.countDots;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.findById;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.finishAnimation;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.getTextById;
import static org.bloomscope.view.interactive.InteractiveFigureFixtures.getTexts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProbeFigureTest {
    private static final FilterState FRUIT_STATE =
            FilterState.empty(FilterConfig.DEFAULT).withKeysAdded(FilterState.SAMPLE_KEYS);

    /** "kiwi" is rejected by its second hash, at bit 25. "mango" is a false positive on bits 30, 23 and 20. */
    private static final List<String> KEYS = List.of("peach", "apple", "kiwi", "mango");

    static List<FilterKind> getKinds() {
        return FilterKindRegistry.ALL;
    }

    private static List<InteractiveFigure> recordFrames(InteractiveFigure figure) {
        return Stream.iterate(figure, InteractiveFigure::isAnimating, frame -> frame.advanceTime(0.25))
                .toList();
    }

    @Test
    void advanceTimeShowsRejectedKeyThenPassingKeyThenBatch() {
        List<String> stages = recordFrames(ProbeFigure.ofKeys(FRUIT_STATE, KEYS)).stream()
                .map(frame -> countDots(frame, "dots") > 0 ? "batch" : getTextById(frame, "example-key"))
                .filter(stage -> !stage.isEmpty())
                .distinct()
                .toList();
        assertThat(stages).containsExactly("kiwi", "mango", "batch");
    }

    @Test
    void layOutHidesTotalsUntilEveryKeyHasLanded() {
        ProbeFigure figure = ProbeFigure.of(
                FilterState.empty(FilterConfig.DEFAULT.withHashes(4)).withKeysAdded(InteractiveFigureFixtures.FRUIT),
                Scene.NonMembers.DEFAULT);
        assertThat(recordFrames(figure)).allSatisfy(frame -> {
            assertThat(getTexts(frame)).noneMatch(text -> text.matches(".*(predicted|passed|stopped|positives).*"));
            assertThat(getTextById(frame, "gate-1")).isEmpty();
            assertThat(frame.getDescription()).doesNotContain("passed");
        });
        assertThat(getTextById(finishAnimation(figure), "passed")).contains(" of 1,000 passed: ");
    }

    @Test
    void finishedBatchStillNamesBothKeys() {
        assertThat(getTexts(finishAnimation(ProbeFigure.ofKeys(FRUIT_STATE, KEYS))))
                .contains("“kiwi” stops at a 0", "“mango” is a false positive");
    }

    @Test
    void stoppedViewEndsAtFirstZero() {
        InteractiveFigure figure = finishAnimation(ProbeFigure.ofKeys(FRUIT_STATE, KEYS, Optional.of("stopped")));
        assertThat(getTextById(figure, "example-key")).isEqualTo("kiwi");
        assertThat(getTextById(figure, "reading-2")).isEqualTo("bit 25 is 0");
        assertThat(getTextById(figure, "reading-3")).isEmpty();
        assertThat(countDots(figure, "dots")).isZero();
    }

    @Test
    void passedViewHighlightsEachCellOfKey() {
        InteractiveFigure figure = finishAnimation(ProbeFigure.ofKeys(FRUIT_STATE, KEYS, Optional.of("passed")));
        List<Integer> cells = List.of(30, 23, 20);
        for (int probe = 1; probe <= cells.size(); probe++) {
            int cell = cells.get(probe - 1);
            assertThat(getTextById(figure, "reading-" + probe)).isEqualTo("bit " + cell + " is 1");
            assertThat(findById(figure, "probed-" + probe).getBoxes().getLast().bounds())
                    .isEqualTo(findById(figure, "bit-" + cell)
                            .getBoxes()
                            .getFirst()
                            .bounds());
        }
    }

    @Test
    void ofKeysThrowsWhenViewHasNoKey() {
        assertThatThrownBy(() -> ProbeFigure.ofKeys(FRUIT_STATE, List.of("kiwi"), Optional.of("passed")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("needs a key that passed");
    }

    @ParameterizedTest
    @MethodSource("getKinds")
    void layOutIsLegibleInEveryView(FilterKind kind) {
        FilterState state = FilterState.empty(FilterConfig.DEFAULT
                        .withHashes(kind.equals(FilterKindRegistry.DEFAULT) ? 16 : 3)
                        .withKind(kind))
                .withKeysAdded(InteractiveFigureFixtures.FRUIT.subList(0, 6));
        InteractiveFigure figure = ProbeFigure.of(state, Scene.NonMembers.DEFAULT);
        for (String view : List.of("stopped", "passed")) {
            assertLegible(finishAnimation(ProbeFigure.ofKeys(
                    state,
                    Stream.concat(Stream.of("apple"), CommonWords.ALL.stream().limit(200))
                            .toList(),
                    Optional.of(view))));
        }
        assertLegible(figure);
        assertLegible(finishAnimation(figure));
    }
}
