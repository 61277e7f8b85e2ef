package org.bloomscope.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.verdict.Captions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that every frame of every filter kind renders, has a caption and matches the filter state. */
class BoardRendererFrameTest {
    private static final Rect BOUNDS = new Rect(0, 0, 726, 440);

    static List<FilterKind> getKinds() {
        return FilterKindRegistry.ALL.stream()
                .filter(kind -> !kind.isAnySchemeSupported())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("getKinds")
    @Tag("slow")
    void everyFrameHasFigureAndCaptionForRandomCommands(FilterKind kind) {
        Random random = new Random(3);
        for (int iteration = 0; iteration < 5; iteration++) {
            ExecutionHistory history = ExecutionHistory.empty(createRandomConfig(kind, iteration, random))
                    .replaceStepsAfter(0, createRandomSteps(kind, iteration, random));
            for (int step = 1; step <= history.size(); step++) {
                FilterState after = history.getStep(step).getStateAfter();
                assertThat(after.getFilter().getShape().cellCount()).isLessThanOrEqualTo(FilterConfig.MAX_BITS);
                assertThat(history.getStep(step).getFrames().stream()
                                .filter(frame -> frame.phase() == Frame.Phase.EVENT))
                        .hasSizeLessThan(100);
            }
            for (int frame = 0; frame <= history.getLastFrame(); frame++) {
                boolean arrived = random.nextBoolean();
                PlaybackSnapshot snapshot = history.createSnapshot(frame, arrived);
                BoardRenderer board = new BoardRenderer(
                        snapshot, BOUNDS.width(), BOUNDS.height(), frame % 2 == 0 ? 15 : 20, BoardOptions.DEFAULT);
                assertThat(new FlattenedFigure(board.drawFrame(arrived ? 1 : 0.3)).getTexts())
                        .allMatch(text -> BOUNDS.contains(text.position()));
                assertThat(board.getCellCount()).isEqualTo(snapshot.computeCells().length);
                assertThat(BoardMessages.describeCell(snapshot, board.getCellCount() - 1, false))
                        .isNotBlank();
                assertThat(Captions.createCaption(snapshot).formatSecondLine()).matches(".+[.?]");
                assertThat(Captions.createCaption(snapshot).cellsOnlyDetail()).doesNotContainPattern("word\\d");
                snapshot.getHashProgress()
                        .forEach(hashProgress -> assertThat(snapshot.getState()
                                        .getFilter()
                                        .explainHash(snapshot.getKey().orElseThrow(), hashProgress.getHashIndex())
                                        .rows())
                                .isNotEmpty());
                if (snapshot.isFinished()) {
                    Filter filter = snapshot.getState().getFilter();
                    assertThat(snapshot.computeCells())
                            .isEqualTo(IntStream.range(0, board.getCellCount())
                                    .map(filter::getCell)
                                    .toArray());
                }
            }
        }
    }

    @Test
    void fingerprintsKeepOwnerKeysDuringEvictions() {
        FilterConfig config = FilterConfig.DEFAULT
                .withKind(FilterKindRegistry.parseKind("cuckoo"))
                .with(ParameterSpec.FINGERPRINT, 16);
        ExecutionHistory history = ExecutionHistory.empty(config)
                .replaceStepsAfter(
                        0,
                        IntStream.range(0, 24)
                                .mapToObj(key -> new StepDefinition(new Command.Add("word" + key)))
                                .toList());
        Set<String> eventTypes = new HashSet<>();
        for (int frame = 0; frame <= history.getLastFrame(); frame++) {
            PlaybackSnapshot snapshot = history.createSnapshot(frame, true);
            snapshot.getCurrentEvent()
                    .ifPresent(event -> eventTypes.add(event.type().name()));
            int[] cells = snapshot.computeCells();
            for (int cell = 0; cell < cells.length; cell++) {
                assertThat(BoardMessages.getOwners(snapshot, cell).stream()
                                .map(key -> snapshot.getFilter()
                                        .check(key)
                                        .getFingerprint()
                                        .orElseThrow())
                                .toList())
                        .isEqualTo(cells[cell] == 0 ? List.of() : List.of(cells[cell]));
            }
        }
        assertThat(eventTypes).contains("EVICTED", "REJECTED");
    }

    @Test
    void xorBuildShowsFailedAttemptAndRetry() {
        ExecutionHistory history = ExecutionHistory.empty(FilterConfig.DEFAULT
                        .withKind(FilterKindRegistry.parseKind("xor"))
                        .withSeed(7))
                .replaceStepsAfter(
                        0,
                        List.of(
                                new StepDefinition(new Command.AddAll(FilterState.SAMPLE_KEYS)),
                                new StepDefinition(new Command.Add("peach"))));
        List<PlaybackSnapshot> snapshots = IntStream.rangeClosed(history.getLastFrameOf(1) + 1, history.getLastFrame())
                .mapToObj(frame -> history.createSnapshot(frame, true))
                .toList();
        assertThat(snapshots.stream()
                        .map(snapshot -> Captions.createCaption(snapshot)
                                .formatSecondLine()
                                .replaceFirst("[:,].*", "")))
                .containsSubsequence(
                        "A real one cannot add",
                        "Peel 2 of 4",
                        "Stuck",
                        "Attempt 2",
                        "Peel 4 of 4",
                        "In reverse",
                        "A real one cannot add");
        assertThat(new FlattenedFigure(
                                new BoardRenderer(snapshots.get(3), 726, 520, 20, BoardOptions.DEFAULT).drawFrame(1))
                        .getTexts())
                .extracting(Text::text)
                .filteredOn("banana"::equals)
                .as("a word that is stuck still uses its three slots")
                .hasSize(3);
    }

    @Test
    void falsePositiveIsAttributedOnlyToKeysOfMatchingStage() {
        List<String> keys = CommonWords.ALL.subList(0, 19);
        FilterState state = FilterState.empty(FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind("scalable")))
                .withKeysAdded(keys);
        List<String> falsePositives = CommonWords.ALL.stream()
                .skip(19)
                .filter(state.getFilter()::mightContain)
                .toList();
        assertThat(falsePositives)
                .isNotEmpty()
                .allSatisfy(nonMember -> assertThat(
                                state.groupCellsByOwner(nonMember).keySet())
                        .isSubsetOf(
                                state.getFilter()
                                                        .check(nonMember)
                                                        .getLastEvent()
                                                        .cell()
                                                < 30
                                        ? keys.subList(0, 6)
                                        : keys.subList(6, 19)));
    }

    private static FilterConfig createRandomConfig(FilterKind kind, int iteration, Random random) {
        FilterConfig config = FilterConfig.DEFAULT.withKind(kind).withSeed(iteration);
        for (ParameterSpec parameter : iteration == 0 ? List.<ParameterSpec>of() : kind.getParameterSpecs()) {
            config = config.with(
                    parameter,
                    1 + random.nextInt(Math.min(parameter.max(), iteration * iteration * parameter.defaultValue())));
        }
        return config;
    }

    private static List<StepDefinition> createRandomSteps(FilterKind kind, int iteration, Random random) {
        List<Command> commands = new ArrayList<>(List.of(new Command.Check("word0")));
        for (int step = 0; step < 14; step++) {
            String key = "word" + random.nextInt(12);
            commands.add(
                    step == 5
                            ? new Command.AddAll(new NumberRange(1, iteration == 4 ? 4_000 : 6 + 30L * iteration))
                            : new Command.Add(key));
            if (step % 3 == 2) {
                commands.add(new Command.Check("word" + random.nextInt(20), random.nextBoolean()));
            } else if (step % 5 == 4 && kind.getRemoval() != FilterKind.Removal.NONE) {
                commands.add(new Command.Remove(key));
            }
        }
        commands.add(new Command.Configure(FilterConfig.DEFAULT.withKind(kind)));
        return commands.stream().map(StepDefinition::new).toList();
    }
}
