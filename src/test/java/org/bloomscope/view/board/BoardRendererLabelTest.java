package org.bloomscope.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.view.messages.BoardMessages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the board labels that an audience must be able to read. */
class BoardRendererLabelTest {
    private static final Rect BOUNDS = new Rect(0, 0, 716, 440);

    @ParameterizedTest
    @ValueSource(ints = {15, 20})
    void formulasAreVisibleWhenIdleAndCellsDoNotMoveAfterAdd(int textSize) {
        FilterConfig config =
                FilterConfig.DEFAULT.withBits(11).withScheme(FormulaScheme.of(List.of("(2x + 3) mod 11", "x mod m")));
        BoardRenderer idle = createBoard(config, textSize);

        assertThat(getTexts(idle)).contains("m = 11", "h1(x) = (2x + 3) mod 11", "h2(x) = x mod m");
        assertThat(createBoard(config, textSize, "97").getCellBounds(0)).isEqualTo(idle.getCellBounds(0));
        assertThat(getTexts(createBoard(FilterConfig.DEFAULT, textSize))).noneMatch(text -> text.contains("(x)"));
    }

    @Test
    void formulaLabelStatesIndexRangeWhenSharedByHashes() {
        FilterConfig config = FilterConfig.DEFAULT
                .withScheme(FormulaScheme.of(List.of("x", "h1 + i")))
                .withHashes(4);

        assertThat(BoardMessages.formatFormulas(config, Notation.DEFAULT))
                .containsExactly("h1(x) = x", "h2(x) to h4(x) = h1 + i, i = 1 to 3");
    }

    @Test
    void longFormulasAreNotWrappedAtPhoneWidth() {
        String stride = "((x mod 13) + i * (1 + (x mod 12))) mod 13";
        FilterConfig config =
                FilterConfig.DEFAULT.withBits(13).withScheme(FormulaScheme.of(List.of(stride, stride, stride)));
        ExecutionHistory history = ExecutionHistory.empty(config);
        // Web pages lay out the board at this size and scale it down to the phone screen.
        BoardRenderer board = new BoardRenderer(
                history.createSnapshot(history.getLastFrame(), true), 460, 399, 15, BoardOptions.DEFAULT);

        assertThat(getTexts(board)).containsAll(BoardMessages.formatFormulas(config, Notation.DEFAULT));
    }

    @Test
    void formulasOverlapNeitherEachOtherNorChips() {
        Random random = new Random(1);
        for (int iteration = 0; iteration < 60; iteration++) {
            List<String> formulas = random.ints(1 + random.nextInt(16), 0, 1 + iteration / 2)
                    .mapToObj(terms -> "x" + " + 17x".repeat(terms))
                    .toList();
            BoardRenderer board = createBoard(
                    FilterConfig.DEFAULT.withScheme(FormulaScheme.of(formulas)), 15 + iteration % 2 * 5, "7");
            List<Rect> textBounds = new FlattenedFigure(board.drawFrame(1))
                    .getTexts().stream().map(Text::getBounds).toList();

            assertThat(getTexts(board)).anyMatch(text -> text.startsWith("h1(x) = "));
            assertThat(textBounds)
                    .allMatch(text -> BOUNDS.contains(text.getRelativePoint(0, 0))
                            && BOUNDS.contains(text.getRelativePoint(1, 1))
                            && textBounds.stream().filter(text::overlaps).count() == 1);
        }
    }

    @Test
    void clickIndicatorAppearsOnlyOnClickableChips() {
        BoardRenderer board = createBoard(FilterConfig.DEFAULT, 15, "apple");

        assertThat(board.getChips()).allSatisfy(chip -> {
            assertThat(chip.clickIndicator()).isInstanceOf(GraphicNode.Line.class);
            String indicatorSvg = SvgWriter.renderInline(new Figure(716, 440, List.of(chip.clickIndicator())), "")
                    .replaceAll("(?s).*(<(polyline|path)[^>]*>).*", "$1");
            assertThat(SvgWriter.renderInline(new Figure(716, 440, List.of(chip.graphic())), ""))
                    .contains(indicatorSvg);
            assertThat(SvgWriter.renderInline(board.drawFrame(1), "")).doesNotContain(indicatorSvg);
        });
        assertThat(createBoard(FilterConfig.DEFAULT, 15).getChips()).isEmpty();
    }

    private static BoardRenderer createBoard(FilterConfig config, double textSize, String... keys) {
        ExecutionHistory history = ExecutionHistory.of(new DemoScript(
                "",
                config,
                Stream.of(keys)
                        .map(key -> new StepDefinition(new Command.Add(key)))
                        .toList()));
        return new BoardRenderer(
                history.createSnapshot(history.getLastFrame(), true),
                BOUNDS.width(),
                BOUNDS.height(),
                textSize,
                BoardOptions.DEFAULT);
    }

    private static List<String> getTexts(BoardRenderer board) {
        return new FlattenedFigure(board.drawFrame(1))
                .getTexts().stream().map(Text::text).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 420, 560, 716})
    void boardHasNoPlaceholderWhenThereIsNoKey(int width) {
        PlaybackSnapshot idle = ExecutionHistory.empty(FilterConfig.DEFAULT).createSnapshot(0, true);

        assertThat(getTexts(new BoardRenderer(idle, width, 400, 20, BoardOptions.DEFAULT)))
                .allMatch(text -> text.matches("\\+?\\d+|32 bits"));
    }
}
