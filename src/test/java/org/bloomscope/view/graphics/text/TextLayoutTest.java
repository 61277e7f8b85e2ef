package org.bloomscope.view.graphics.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.markup.MathSpacing;
import org.bloomscope.common.markup.TexParser;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.junit.jupiter.api.Test;

class TextLayoutTest {
    private static final FontSpec FONT = FontSpec.ofRegular(18);

    /** Returns each text node translated to absolute coordinates. */
    private static Stream<GraphicNode.Text> streamPositionedTexts(GraphicNode node, double offsetX, double offsetY) {
        return switch (node) {
            case GraphicNode.Group group ->
                group.nodes().stream()
                        .flatMap(child ->
                                streamPositionedTexts(child, offsetX + group.offsetX(), offsetY + group.offsetY()));
            case GraphicNode.Text text ->
                Stream.of(GraphicNode.Text.ofLeftAligned(
                                text.text(),
                                text.position().x() + offsetX,
                                text.position().y() + offsetY,
                                text.font(),
                                text.color())
                        .withLength(text.length()));
            case GraphicNode.Box _,
                    GraphicNode.Circle _,
                    GraphicNode.Line _,
                    GraphicNode.Path _,
                    GraphicNode.Image _,
                    GraphicNode.Identified _ -> Stream.empty();
        };
    }

    private static List<GraphicNode.Text> layOutTexts(String markup, double width) {
        return streamPositionedTexts(
                        new TextLayout(markup, width, FONT, ColorRole.FOREGROUND)
                                .toFigure()
                                .toNodeAt(0, 0),
                        0,
                        0)
                .toList();
    }

    private static GraphicNode.Text findText(List<GraphicNode.Text> texts, String substring) {
        return texts.stream()
                .filter(text -> text.text().contains(substring))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void layoutItalicizesOnlyVariables() {
        assertThat(layOutTexts("$k \\ln 2 + \\alpha \\Omega \\text{ if }$", 600))
                .filteredOn(text -> text.font().face() == FontSpec.Face.ITALIC)
                .extracting(GraphicNode.Text::text)
                .containsExactly("k", "α");
    }

    @Test
    void spacingDistinguishesUnaryFromBinaryMinus() {
        assertThat(MathSpacing.computeSpacing(TexParser.parse("a = -b - \\ln c(d)"), false, false))
                .extracting(MathSpacing.SpacedNode::gap)
                .containsExactly(0.0, 0.28, 0.28, 0.0, 0.22, 0.22, 0.17, 0.0, 0.0, 0.0);
    }

    @Test
    void formulaIsLeftToRightInHebrewText() {
        List<GraphicNode.Text> texts = layOutTexts("שורה $m = 32$ ואז $k < 7$.", 600);
        assertThat(Stream.of(".", "k", "<", "7", "ואז", "m", "=", "32", "שורה")
                        .map(substring -> findText(texts, substring).position().x())
                        .toList())
                .isSorted();
        assertThat(findText(texts, "שורה").getBounds().getRight()).isBetween(599.0, 601.0);
    }

    @Test
    void bracketsAndNumbersAreOrderedCorrectlyInArabicText() {
        assertThat(layOutTexts("هذا (نص) 25% SHA 1.", 600))
                .extracting(GraphicNode.Text::text)
                .containsExactly(".", "25% SHA 1", "(", "نص", ")", "هذا");
    }

    @Test
    void layoutNeverClipsOrDropsTextForRandomFormulas() {
        Random random = new Random(3);
        List<String> tokens = List.of(
                "x + = 12 ^2 _i ( ) | \\frac{z}{ \\sqrt{ { } \\sum_ \\hat \\left[ \\right] & \\\\ \\text{wide~words} \\begin{cases} \\end{cases} \\binom \\quad \\nosuch \\not ,"
                        .split(" "));
        for (int iteration = 0; iteration < 1500; iteration++) {
            String formula = random.ints(1 + random.nextInt(40), 0, tokens.size())
                    .mapToObj(tokens::get)
                    .collect(Collectors.joining(" "));
            String markup = List.of("Words \\(%s\\) end", "- $$%s$$ end", "**\\[%s\\]** end")
                    .get(iteration % 3)
                    .formatted(formula);
            double width = 120 + random.nextInt(500);
            List<GraphicNode.Text> texts = layOutTexts(markup, width);
            assertThat(texts)
                    .as(markup)
                    .allMatch(text ->
                            text.getBounds().x() > -1 && text.getBounds().getRight() < width + 1);
            assertThat(texts.stream().map(GraphicNode.Text::text).collect(Collectors.joining()))
                    .as(markup)
                    .startsWith(iteration % 3 == 1 ? "•" : "")
                    .endsWith("end");
        }
    }

    @Test
    void longFormulaBreaksAtRelationBeforeShrinking() {
        List<GraphicNode.Text> texts = layOutTexts("$\\text{the share of bits} = \\text{more than you think}$", 220);
        assertThat(findText(texts, "=").position().x()).isZero();
        assertThat(texts).allMatch(text -> text.font().size() == FONT.size());
    }

    @Test
    void revealStepAddsLinesWithoutMovingOthers() {
        TextLayout layout =
                new TextLayout("So:\n- a\n$$f &= \\frac12 \\\\ &= 2^{-k}$$", 400, FONT, ColorRole.FOREGROUND);
        for (int revealStep = 0; revealStep < 3; revealStep++) {
            Figure next = layout.toFigure(revealStep + 1);
            assertThat(next.nodes())
                    .containsAll(layout.toFigure(revealStep).nodes())
                    .hasSizeGreaterThan(layout.toFigure(revealStep).nodes().size());
            assertThat(next.height()).isEqualTo(layout.toFigure(revealStep).height());
        }
        assertThat(layout.toFigure(3)).isEqualTo(layout.toFigure());
    }
}
