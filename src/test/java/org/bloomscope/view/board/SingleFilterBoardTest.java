package org.bloomscope.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Identified;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the key, the flight of each index and the marks that explain a result. */
class SingleFilterBoardTest {
    private static final Command ADD_FRUIT = new Command.AddAll(List.of("apple", "banana", "cherry"));
    private static final Rect PRESENT = new Rect(0, 0, 1184, 510);
    private static final Rect WINDOW = new Rect(0, 0, 726, 440);
    private static final Rect PHONE = new Rect(0, 0, 358, 300);

    @Test
    void keyIsLargestTextAndLeftOfArrayInPresentMode() {
        BoardRenderer board = createBoard(checkKey("mango"), PRESENT);
        Text largest = flatten(board, 1).getTexts().stream()
                .max(Comparator.comparingDouble(text -> text.font().size()))
                .orElseThrow();

        assertThat(largest.text()).isEqualTo("mango");
        assertThat(board.getChips())
                .hasSize(3)
                .allMatch(chip -> largest.getBounds().getRight() < chip.bounds().x()
                        && chip.bounds().getRight() < board.getCellBounds(0).x());
    }

    @Test
    void chipsAreAboveArrayWhenBoardIsNarrow() {
        BoardRenderer board = createBoard(checkKey("mango"), PHONE);

        assertThat(board.getChips())
                .hasSize(3)
                .allMatch(chip ->
                        chip.bounds().getBottom() < board.getCellBounds(0).y());
    }

    @Test
    void indexApproachesItsCellDuringFirstHalfOfFrame() {
        ExecutionHistory history = createHistory(FilterConfig.DEFAULT, new Command.Add("apple"));
        BoardRenderer board = createBoard(history.createSnapshot(1, false), PRESENT);
        Point target = board.getCellBounds(30).getRelativePoint(0.5, 0);
        List<Double> distances = Stream.of(0.0, 0.2, 0.3, 0.49)
                .map(progress -> (Group)
                        findNode(board.drawFrame(progress), "flying-index").orElseThrow())
                .map(pill -> new Point(pill.offsetX(), pill.offsetY()).distanceTo(target))
                .toList();

        assertThat(distances).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(distances.getFirst()).isGreaterThan(400);
        assertThat(distances.getLast()).isLessThan(25);
    }

    @Test
    void frameHasNoTrailOrPulseWhenProgressIsComplete() {
        ExecutionHistory history = createHistory(FilterConfig.DEFAULT, new Command.Add("apple"));
        BoardRenderer board = createBoard(history.createSnapshot(1, true), PRESENT);

        assertThat(List.of("trail", "pulse")).allSatisfy(id -> {
            assertThat(findNode(board.drawFrame(0.7), id)).isPresent();
            assertThat(findNode(board.drawFrame(1), id)).isEmpty();
        });
        assertThat(board.drawFrame(0.7).nodes().getFirst())
                .isSameAs(board.drawFrame(0.8).nodes().getFirst());
    }

    @Test
    void checkRingsOnlyReadCellsWhenItStopsAtZero() {
        FlattenedFigure nodes = flatten(createBoard(checkKey("kiwi"), PRESENT), 1);

        assertThat(nodes.findByIdPrefix("ring", Group.class)).hasSize(2);
        assertThat(nodes.findByIdPrefix("bit", Box.class).get(25).fill()).isEqualTo(ColorRole.NOT_BACKGROUND);
        assertThat(nodes.getTexts()).extracting(Text::text).contains("reads 0: stop", "never read");
        assertThat(nodes.findByIdPrefix("owner", Text.class)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"mango, apple", "banana, banana"})
    void onlyCheckedCellsNameOwnerWhenCheckIsPositive(String key, String expectedOwner) {
        assertThat(flatten(createBoard(checkKey(key), PRESENT), 1).findByIdPrefix("owner", Text.class))
                .extracting(Text::text)
                .containsExactly(expectedOwner, expectedOwner, expectedOwner);
    }

    @ParameterizedTest
    @CsvSource({"690, 390", "710, 415", "726, 440"})
    void boardNamesBothOwnersWhenWindowIsSmall(int width, int height) {
        assertThat(flatten(createBoard(checkKey("horse"), new Rect(0, 0, width, height)), 1)
                        .getTexts())
                .extracting(Text::text)
                .anyMatch(text -> text.endsWith("banana"))
                .anyMatch(text -> text.endsWith("apple"));
    }

    @Test
    void chipsNameOwnerWhenCellsAreTooSmall() {
        assertThat(createBoard(checkKey("mango"), PHONE).getChips())
                .hasSize(3)
                .allMatch(chip -> chip.accessibleText().endsWith("set by apple"));
    }

    @Test
    void highlightsAreInsideCellsWhenNumerous() {
        Set<Integer> indexes = IntStream.range(0, 20).boxed().collect(Collectors.toSet());
        BoardRenderer board = new BoardRenderer(
                checkKey("mango"),
                726,
                440,
                15,
                new BoardOptions(false, PlaybackSnapshot.NO_HASH, indexes, Set.of(), false, Notation.DEFAULT));
        List<Box> marks = flatten(board, 1).findByIdPrefix("light", Box.class);

        assertThat(indexes)
                .hasSameSizeAs(marks)
                .allMatch(index -> board.getCellBounds(index)
                        .contains(marks.get(index).bounds().getRelativePoint(0, 0)));
    }

    @Test
    void cellsDoNotMoveAndLabelsAreWholeForEveryKindAndSize() {
        Random random = new Random(2);
        for (int iteration = 0; iteration < 168; iteration++) {
            FilterKind kind = FilterKindRegistry.ALL.get(iteration % FilterKindRegistry.ALL.size());
            FilterConfig config = FilterConfig.DEFAULT.withKind(kind);
            if (iteration >= 24 && kind.isAnySchemeSupported()) {
                config = config.withHashes(1 + random.nextInt(16))
                        .withBits(5 + random.nextInt(1 << (3 + random.nextInt(9))));
            }
            ExecutionHistory history = createHistory(config, ADD_FRUIT, new Command.Check("mango"));
            for (Rect bounds : List.of(PRESENT, WINDOW, PHONE)) {
                BoardRenderer idle = createBoard(history.createSnapshot(history.getLastFrameOf(1), true), bounds);
                BoardRenderer board = createBoard(history.createSnapshot(history.getLastFrame(), true), bounds);
                List<Text> texts = flatten(board, 1).getTexts();
                List<Rect> textBounds = texts.stream().map(Text::getBounds).toList();
                String description = config + " in " + bounds;

                assertThat(board.getCellBounds(0)).as(description).isEqualTo(idle.getCellBounds(0));
                assertThat(texts)
                        .as(description)
                        .noneMatch(text -> text.text().contains("…"))
                        .allMatch(text -> text.font().size() >= (bounds.equals(PRESENT) ? 20 : 12))
                        .allMatch(text -> bounds.contains(text.getBounds().getRelativePoint(0, 0))
                                && bounds.contains(text.getBounds().getRelativePoint(1, 1)))
                        .allMatch(text -> textBounds.stream()
                                        .filter(text.getBounds()::overlaps)
                                        .count()
                                == 1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "358, 120", "120, 400"})
    void everyFrameHasAllCellsWhenBoardIsTiny(int width, int height) {
        for (FilterKind kind : FilterKindRegistry.ALL) {
            ExecutionHistory history =
                    createHistory(FilterConfig.DEFAULT.withKind(kind), ADD_FRUIT, new Command.Add("peach"));
            for (int frame = 0; frame <= history.getLastFrame(); frame++) {
                PlaybackSnapshot snapshot = history.createSnapshot(frame, false);
                BoardRenderer board = createBoard(snapshot, new Rect(0, 0, width, height));

                assertThat(flatten(board, 0.3).findByIdPrefix("bit", Box.class))
                        .hasSize(snapshot.computeCells().length);
            }
        }
    }

    private static ExecutionHistory createHistory(FilterConfig config, Command... commands) {
        return ExecutionHistory.empty(config)
                .replaceStepsAfter(
                        0, Stream.of(commands).map(StepDefinition::new).toList());
    }

    private static PlaybackSnapshot checkKey(String key) {
        ExecutionHistory history = createHistory(FilterConfig.DEFAULT, ADD_FRUIT, new Command.Check(key));
        return history.createSnapshot(history.getLastFrame(), true);
    }

    private static BoardRenderer createBoard(PlaybackSnapshot snapshot, Rect bounds) {
        return new BoardRenderer(
                snapshot, bounds.width(), bounds.height(), bounds.equals(PRESENT) ? 20 : 15, BoardOptions.DEFAULT);
    }

    private static FlattenedFigure flatten(BoardRenderer board, double progress) {
        return new FlattenedFigure(board.drawFrame(progress));
    }

    private static Optional<GraphicNode> findNode(Figure figure, String id) {
        return figure.nodes().stream()
                .flatMap(node -> streamNodesWithId(node, id))
                .findFirst();
    }

    private static Stream<GraphicNode> streamNodesWithId(GraphicNode node, String id) {
        return switch (node) {
            case Identified identified -> identified.id().equals(id) ? Stream.of(identified.node()) : Stream.of();
            case Group group -> group.nodes().stream().flatMap(child -> streamNodesWithId(child, id));
            default -> Stream.of();
        };
    }
}
