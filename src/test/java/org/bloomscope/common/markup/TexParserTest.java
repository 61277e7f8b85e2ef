package org.bloomscope.common.markup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.bloomscope.common.markup.TexNode.Role;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.text.TextLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexParserTest {
    /** Writes the tree with every grouping shown. */
    private static String formatTree(TexNode formula) {
        return switch (formula) {
            case TexNode.Atom(String text, Role role, TexNode.Color _) -> role == Role.FUNCTION ? text + " " : text;
            case TexNode.Row(List<TexNode> children) ->
                children.stream().map(TexParserTest::formatTree).collect(Collectors.joining());
            case TexNode.Fraction(TexNode top, TexNode bottom) ->
                "[" + formatTree(top) + " over " + formatTree(bottom) + "]";
            case TexNode.Scripts(TexNode base, TexNode below, TexNode above) ->
                formatTree(base) + "[" + formatTree(below) + ";" + formatTree(above) + "]";
            case TexNode.Stacked(TexNode base, TexNode below, TexNode above) ->
                "stack " + formatTree(new TexNode.Scripts(base, below, above));
            case TexNode.Accent(TexNode base, TexNode.AccentType mark) -> mark + "[" + formatTree(base) + "]";
            case TexNode.Table table ->
                table.alignment()
                        + table.rows().stream()
                                .map(row -> row.stream()
                                        .map(TexParserTest::formatTree)
                                        .toList())
                                .toList()
                                .toString();
            case TexNode.Root(TexNode inside, TexNode _) -> "√[" + formatTree(inside) + "]";
            case TexNode.Fenced(String open, TexNode inside, String close) -> "big" + open + formatTree(inside) + close;
        };
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "k^* n^{*} x_* y^{**} z^\\ast | k[;*]n[;*]x[*;]y[;**]z[;*]",
                "k* = 2*3 * (k^* * x^{2*n}) | k*=2×3×(k[;*]×x[;2×n])",
                "(1 - e^{-kn/m})^k | (1−e[;−kn/m])[;k]",
                "k = \\frac{m}{n} \\ln 2 \\approx 0.693 | k=[m over n]ln 2≈0.693",
                "\\frac12 h_1^2 \\log_2 \\alpha | [1 over 2]h[1;2]log [2;]α",
                "\\left(1-\\frac1m\\right)^{kn} \\rightarrow 1{,}000 | big(1−[1 over m])[;kn]→1,000",
                "\\sqrt{x} \\text{ if set} \\nosuch{ | √[x] if set\\nosuch",
                "\\binom{m}{i} {m \\choose i} {c \\over m} | big(CENTERED[[m], [i]])big(CENTERED[[m], [i]])[c over m]",
                "\\hat{n} \\bar X \\mathbb{E} \\mathbb R {\\cal H} x | HAT[n]BAR[X]𝔼ℝℋx",
                "A \\cap B \\subseteq U \\land y \\not\\in S \\lor z \\not= 1 | A∩B⊆U∧y∉S∨z≠1",
                "\\begin{aligned} f &= a \\\\[2pt] &= b \\\\ \\end{aligned} | ALIGNED[[f, =a], [, =b]]",
                "\\begin{cases} 1 & \\text{if $x$ is} \\\\ 0 & y \\end{cases} | big{LEFT[[1, if x is], [0, y]]",
                "\\operatorname{Var} X \\overset{?}{=} \\bigl( f' \\bigr) | Var Xstack =[;?](f′)"
            })
    void parseBuildsExpectedTree(String source, String tree) {
        assertThat(formatTree(TexParser.parse(source)).strip()).isEqualTo(tree);
    }

    @Test
    void layoutAndEscapeSucceedForRandomNotes() {
        Random random = new Random(1);
        List<String> fragments =
                List.of("$ $ $$ \\ { } ^ _ \\frac \\left( \\right) \\sqrt \\text x 12 = - 🍎 漢 word".split(" "));
        for (int round = 0; round < 5000; round++) {
            String note = random.ints(1 + random.nextInt(25), 0, fragments.size())
                    .mapToObj(fragments::get)
                    .collect(Collectors.joining(round % 2 == 0 ? "" : " "));
            assertThat(new TextLayout("$x" + note + "x$", 300, FontSpec.ofRegular(17), ColorRole.FOREGROUND)
                            .toFigure()
                            .height())
                    .as(note)
                    .isBetween(17.0, 2000.0);
            assertThat(Markup.parseSpans(Markup.escape(note)))
                    .containsExactly(List.of(new Markup.Span(note, Markup.Kind.PROSE)));
        }
    }

    @Test
    void readKeepsNoteAsPlainTextWhenVersionIsOne() throws IOException {
        String file =
                "{\"version\": 1, \"settings\": {\"bits\": 8, \"hashes\": 1, \"scheme\": \"classic\"}, \"steps\": [{\"op\": \"say\", \"note\": \"$x^2$\"}]}";
        DemoScript saved = BloomReader.read(
                new StringReader(new String(BloomWriter.toBytes(BloomReader.read(new StringReader(file))), UTF_8)));
        assertThat(Markup.parseSpans(saved.getDefinition(1).note()))
                .containsExactly(List.of(new Markup.Span("$x^2$", Markup.Kind.PROSE)));
    }
}
