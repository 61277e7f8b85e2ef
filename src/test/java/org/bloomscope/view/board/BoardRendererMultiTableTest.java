package org.bloomscope.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.messages.PanelMessages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the board labels of filter kinds that have several tables. */
class BoardRendererMultiTableTest {
    private static PlaybackSnapshot createSnapshot(FilterConfig config, int keyCount) {
        ExecutionHistory history = ExecutionHistory.empty(config)
                .replaceStepsAfter(
                        0,
                        CommonWords.ALL.subList(0, keyCount).stream()
                                .map(key -> new StepDefinition(new Command.Add(key)))
                                .toList());
        return history.createSnapshot(history.getLastFrame(), true);
    }

    private static FlattenedFigure renderBoard(PlaybackSnapshot snapshot) {
        return new FlattenedFigure(new BoardRenderer(snapshot, 716, 376, 15, BoardOptions.DEFAULT).drawFrame(1));
    }

    private static FilterConfig createConfig(String kind) {
        return FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind(kind));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xor", "blocked"})
    void cellHashLabelsStartAtOne(String kind) {
        assertThat(renderBoard(createSnapshot(createConfig(kind), 2)).getTexts().stream()
                        .map(Text::text)
                        .filter(label -> label.matches("h(ash)?\\d.*"))
                        .map(label -> label.replaceAll("h(?:ash)?(\\d).*", "$1")))
                .containsOnly("1", "2", "3");
    }

    @ParameterizedTest
    @CsvSource({"xor, fingerprint, hash1", "blocked, block, hash1", "cuckoo, hash1, hash2"})
    void hashStepsUseSameHashNamesAsBoard(String kind, String first, String second) {
        Filter filter = createConfig(kind).createEmptyFilter();

        assertThat(PanelMessages.formatHashStepsTitle(filter, "fig", 0)).isEqualTo(first + " of “fig”");
        assertThat(PanelMessages.formatHashResult(filter, filter.explainHash("fig", 1), 1))
                .startsWith("So " + second + " = ");
    }

    @Test
    void fingerprintLabelShowsAlternateBucket() {
        PlaybackSnapshot snapshot = createSnapshot(createConfig("cuckoo"), 9);
        List<String> expected = IntStream.range(0, 16)
                .boxed()
                .flatMap(cell -> snapshot.getState().getOwners().getOwners(cell).stream()
                        .map(key -> "→"
                                + (Arrays.stream(snapshot.getFilter().computeIndexes(key))
                                                        .sum()
                                                / 2
                                        - cell / 2)))
                .toList();

        assertThat(renderBoard(snapshot).findByIdPrefix("note", Text.class))
                .extracting(Text::text)
                .hasSize(9)
                .isEqualTo(expected);
    }

    @Test
    void scalableBoardShowsBitsFillAndRateOfEachStage() {
        FlattenedFigure board = renderBoard(
                createSnapshot(createConfig("scalable").withHashes(2).withBits(12), 11));

        assertThat(board.findByIdPrefix("stage", Text.class))
                .extracting(Text::text)
                .containsExactly("41.7% set, rate 16.7%", "41.7% set, rate 7.23%", "4.17% set, rate 3.01 × 10⁻⁶");
        assertThat(board.getTexts().stream().filter(text -> text.text().matches("[01]")))
                .hasSizeGreaterThanOrEqualTo(144);
    }
}
