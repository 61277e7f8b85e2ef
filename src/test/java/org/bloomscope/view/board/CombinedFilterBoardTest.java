package org.bloomscope.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.verdict.Captions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombinedFilterBoardTest {
    private static final double WIDTH = 720;
    private static final double HEIGHT = 400;

    private static ExecutionHistory createIntersectionHistory(int bits) {
        return ExecutionHistory.of(new DemoScript(
                "",
                FilterConfig.DEFAULT.withBits(bits),
                List.of(
                        new StepDefinition(new Command.AddAll(List.of("apple", "banana"))),
                        new StepDefinition(
                                new Command.Combine(SetOperation.INTERSECTION, List.of("peach", "horse"))))));
    }

    private static String renderSvg(PlaybackSnapshot snapshot, BoardOptions options) {
        return SvgWriter.renderInline(new BoardRenderer(snapshot, WIDTH, HEIGHT, 14, options).drawFrame(1), "");
    }

    @Test
    void resultIsRevealedLeftToRightAndComparedInLastFrame() {
        ExecutionHistory history = createIntersectionHistory(32);
        String first = renderSvg(history.createSnapshot(history.getLastFrameOf(1) + 1, true), BoardOptions.DEFAULT);
        assertThat(first).contains("bit-7", "sweep").doesNotContain("bit-8", "stray-", "Rebuilt");
        PlaybackSnapshot end = history.createSnapshot(history.getLastFrame(), true);
        assertThat(renderSvg(end, BoardOptions.DEFAULT))
                .contains("stray-6", "stray-7", "stray-23", "Rebuilt")
                .doesNotContain("stray-24", "sweep");
        assertThat(renderSvg(
                        end,
                        new BoardOptions(true, PlaybackSnapshot.NO_HASH, Set.of(), Set.of(), false, Notation.DEFAULT)))
                .doesNotContain("stray-", "apple", "horse", "shared");
    }

    /** Mixes load and combine commands with every other command and with changes of kind. */
    @Test
    void everyFrameHasFigureAndCaptionForRandomCommands() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            ExecutionHistory history = ExecutionHistory.empty(
                    FilterConfig.DEFAULT.withKind(FilterKindRegistry.ALL.get(seed % FilterKindRegistry.ALL.size())));
            while (history.size() < 8) {
                history = history.replaceStepsAfter(
                        history.size(),
                        List.of(new StepDefinition(createRandomCommand(random, history.getFinalState()))));
            }
            for (int frame = 0; frame <= history.getLastFrame(); frame++) {
                PlaybackSnapshot snapshot = history.createSnapshot(frame, true);
                BoardRenderer board =
                        new BoardRenderer(snapshot, seed % 3 == 0 ? 340 : WIDTH, HEIGHT, 14, BoardOptions.DEFAULT);
                assertThat(board.drawFrame(0.4).nodes()).isNotEmpty();
                assertThat(board.findCellAt(board.getCellBounds(1).getCenter())).hasValue(1);
                boolean combining = !snapshot.isFinished() && snapshot.step().getCommand() instanceof Command.Combine;
                assertThat(BoardMessages.describeCell(snapshot, 1, false))
                        .contains(combining ? "still to be calculated" : " is " + snapshot.computeCells()[1]);
                assertThat(Captions.createCaption(snapshot).headline()).isNotBlank();
            }
        }
    }

    private static Command createRandomCommand(Random random, FilterState state) {
        FilterKind kind = state.getConfig().kind();
        List<String> keys = random.ints(3, 0, 8).mapToObj(CommonWords.ALL::get).toList();
        int choice = random.nextInt(7);
        if (choice == 0 && kind.getInitialArrayRestriction().isEmpty()) {
            return new Command.Load(
                    random.ints(state.getFilter().getShape().cellCount(), 0, state.getMaxCellValue() + 1)
                            .boxed()
                            .toList());
        }
        if (choice <= 2 && kind.getCombineRestriction().isEmpty()) {
            return new Command.Combine(random.nextBoolean() ? SetOperation.UNION : SetOperation.INTERSECTION, keys);
        }
        if (choice == 3) {
            return new Command.Configure(state.getConfig()
                    .withKind(FilterKindRegistry.ALL.get(random.nextInt(FilterKindRegistry.ALL.size()))));
        }
        if (choice == 4 && kind.getRemoval() != FilterKind.Removal.NONE) {
            return new Command.Remove(keys.getFirst());
        }
        return random.nextBoolean() ? new Command.Add(keys.getFirst()) : new Command.Check(keys.getFirst());
    }

    @ParameterizedTest
    @CsvSource({"5, 5", "32, 8", "64, 8", "1000, 40", "4096, 64"})
    void resultKeepsColumnCountOfSingleFilterAndStaysInBounds(int bitCount, int expectedColumnCount) {
        ExecutionHistory history = createIntersectionHistory(bitCount);
        for (Rect bounds : List.of(new Rect(0, 0, 358, 300), new Rect(0, 0, WIDTH, HEIGHT))) {
            BoardRenderer board = new BoardRenderer(
                    history.createSnapshot(history.getLastFrame(), true),
                    bounds.width(),
                    bounds.height(),
                    15,
                    BoardOptions.DEFAULT);
            assertThat(IntStream.range(0, bitCount)
                            .mapToDouble(index -> board.getCellBounds(index).x())
                            .distinct())
                    .hasSize(expectedColumnCount);
            FlattenedFigure nodes = new FlattenedFigure(board.drawFrame(1));
            assertThat(nodes.getBoxes())
                    .allMatch(box -> bounds.contains(box.bounds().getRelativePoint(1, 1)));
            assertThat(nodes.getTexts()).noneMatch(text -> text.text().contains("…"));
        }
    }
}
