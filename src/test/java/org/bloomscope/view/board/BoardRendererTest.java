package org.bloomscope.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardRendererTest {
    private static final FilterKind COUNTING = FilterKindRegistry.ALL.stream()
            .filter(kind -> kind.getRemoval() == FilterKind.Removal.ONE_COPY)
            .findFirst()
            .orElseThrow();

    /** Returns the final snapshot after adding {@code keyCount} keys and then "banana". */
    static PlaybackSnapshot createSnapshot(FilterKind kind, int cells, int hashes, int keyCount) {
        FilterConfig config = FilterConfig.DEFAULT
                .withSeed(1)
                .withHashes(hashes)
                .withBits(cells)
                .withKind(kind);
        List<String> initialKeys =
                IntStream.rangeClosed(1, keyCount).mapToObj(i -> "w" + i).toList();
        ExecutionHistory history = ExecutionHistory.empty(config)
                .replaceStepsAfter(
                        0,
                        List.of(
                                new StepDefinition(new Command.AddAll(initialKeys)),
                                new StepDefinition(new Command.Add("banana"))));
        return history.createSnapshot(history.getLastFrame(), true);
    }

    private static BoardRenderer createBoard(PlaybackSnapshot snapshot, double textSize) {
        return new BoardRenderer(snapshot, 726, 440, textSize, BoardOptions.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "5, 1", "11, 1", "16, 2", "20, 2", "32, 4", "64, 8"})
    void rowCountDependsOnCellCount(int cells, int rows) {
        BoardRenderer board = createBoard(createSnapshot(FilterKindRegistry.DEFAULT, cells, 3, 1), 20);
        assertThat(IntStream.range(0, cells)
                        .mapToDouble(i -> board.getCellBounds(i).y())
                        .distinct())
                .hasSize(rows);
    }

    @Test
    void countersHaveShadesAndLegendWhenCellsAreTiny() {
        List<Box> bits = new FlattenedFigure(createBoard(createSnapshot(FilterKindRegistry.DEFAULT, 4096, 16, 200), 15)
                        .drawFrame(1))
                .findByIdPrefix("bit", Box.class);
        FlattenedFigure counters = new FlattenedFigure(
                createBoard(createSnapshot(COUNTING, 4096, 16, 200), 15).drawFrame(1));
        assertThat(bits.stream().map(Box::fill).distinct()).hasSize(2);

        assertThat(counters.findByIdPrefix("bit", Box.class).stream()
                        .map(Box::fill)
                        .distinct())
                .hasSize(5);
        assertThat(counters.getTexts()).extracting(Text::text).contains("A counter holds", "4+");
    }

    @Test
    void tinyCellShowsNewValueWhenHashCompletes() {
        ExecutionHistory history = ExecutionHistory.empty(FilterConfig.DEFAULT.withBits(4096))
                .replaceStepsAfter(0, List.of(new StepDefinition(new Command.Add("kiwi"))));
        for (boolean arrived : List.of(false, true)) {
            PlaybackSnapshot snapshot = history.createSnapshot(1, arrived);
            BoardRenderer board = createBoard(snapshot, 15);
            Rect cell =
                    board.getCellBounds(snapshot.getHashProgress().getFirst().index());
            assertThat(new FlattenedFigure(board.drawFrame(1))
                            .getBoxes().stream().filter(box -> box.bounds().equals(cell)))
                    .last()
                    .extracting(Box::fill)
                    .isEqualTo(arrived ? ColorRole.SET : ColorRole.SUNKEN);
        }
    }

    @Test
    void cellsExpandWhenIdleChipsAreHidden() {
        PlaybackSnapshot idle = ExecutionHistory.empty(FilterConfig.DEFAULT).createSnapshot(0, true);
        BoardRenderer chiplessBoard = new BoardRenderer(idle, 726, 440, 20, BoardOptions.DEFAULT.withIdleChipsHidden());
        assertThat(chiplessBoard.getChips()).isEmpty();
        assertThat(chiplessBoard.getCellBounds(0).width())
                .isGreaterThan(createBoard(idle, 20).getCellBounds(0).width());
    }

    @Test
    void cellsAndTextsAreInBoundsWithoutOverlapForRandomTables() {
        Random random = new Random(5);
        for (int iteration = 0; iteration < 120; iteration++) {
            FakeMultiTableKind kind = createRandomKind(random);
            PlaybackSnapshot snapshot = createSnapshot(kind, kind.getCellCount(), 1 + random.nextInt(16), 3);
            int textSize = random.nextBoolean() ? 15 : 20;
            Rect bounds = new Rect(0, 0, 700 + random.nextInt(300), 380 + random.nextInt(150));
            BoardRenderer board =
                    new BoardRenderer(snapshot, bounds.width(), bounds.height(), textSize, BoardOptions.DEFAULT);
            FlattenedFigure nodes = new FlattenedFigure(board.drawFrame(1));
            String description = "round " + iteration + ": " + kind.tables().size() + " like "
                    + kind.tables().getFirst();
            for (int index = 0; index < kind.getCellCount(); index += 1 + kind.getCellCount() / 40) {
                Rect cell = board.getCellBounds(index);
                assertThat(bounds.contains(cell.getRelativePoint(0, 0)) && bounds.contains(cell.getRelativePoint(1, 1)))
                        .as(description)
                        .isTrue();
                assertThat(board.findCellAt(cell.getCenter())).as(description).hasValue(index);
            }
            List<Text> texts = nodes.getTexts();
            assertThat(texts)
                    .as(description)
                    .allMatch(text -> bounds.contains(text.getBounds().getRelativePoint(0, 0))
                            && bounds.contains(text.getBounds().getRelativePoint(1, 1))
                            && text.font().size() >= (textSize == 20 ? 20 : 12));
            List<Rect> textBounds = texts.stream().map(Text::getBounds).toList();
            assertThat(texts)
                    .as(description)
                    .allMatch(text -> textBounds.stream()
                                    .filter(text.getBounds()::overlaps)
                                    .count()
                            <= 1);
        }
    }

    private static FakeMultiTableKind createRandomKind(Random random) {
        int scale = 1 << random.nextInt(8);
        return switch (random.nextInt(5)) {
            case 0 -> FakeMultiTableKind.of("", 0, 1, 1 + random.nextInt(32 * scale));
            case 1 ->
                FakeMultiTableKind.of(
                        "row",
                        2 * scale,
                        1,
                        IntStream.range(0, 1 + random.nextInt(16))
                                .map(_ -> 2 * scale)
                                .toArray());
            case 2 ->
                FakeMultiTableKind.of(
                        "block", 8, 1, IntStream.range(0, scale).map(_ -> 32).toArray());
            case 3 ->
                FakeMultiTableKind.of(
                        "stage",
                        0,
                        1,
                        IntStream.range(0, 1 + random.nextInt(4))
                                .map(i -> (scale + 3) << i)
                                .toArray());
            default -> {
                int slots = 1 + random.nextInt(8);
                yield FakeMultiTableKind.of("", slots, random.nextBoolean() ? 255 : 65_535, slots * 2 * scale);
            }
        };
    }
}
