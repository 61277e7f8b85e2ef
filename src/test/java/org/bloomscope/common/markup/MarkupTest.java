package org.bloomscope.common.markup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupTest {
    private static final List<String> FRAGMENTS =
            List.of("* ** _ __ ` ``` ~~~ - + 1. 2) # > <b> &amp; [a](b) ![ \\ \\* x word 5 . \uE000 é 🍎".split(" "));

    /** Formats each parsed line with its styles, separating lines with a slash. */
    private static String formatStructure(String markup) {
        return Markup.parse(markup).stream()
                .map(line -> ">".repeat(line.depth())
                        + line.marker()
                        + (line.displayed() ? "display" : "")
                        + line.spans().stream()
                                .map(span -> (span.bold() ? "B" : "") + (span.italic() ? "I" : "")
                                        + (span.kind() == Markup.Kind.PROSE
                                                ? ""
                                                : span.kind().name().charAt(0)) + "‹" + span.text() + "›")
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            It costs $5, or $10.¶But $p$ is \\$x\\$ | ‹It costs $5, or $10.›/‹But ›F‹p›‹ is $x$›
            *a* **b $k^*$** `$c$ <d>` | I‹a›‹ ›B‹b ›BF‹k^*›‹ ›C‹$c$ <d>›
            $a_1$ and $b_1$, k*n/m and m*k | F‹a_1›‹ and ›F‹b_1›‹, k*n/m and m*k›
            So:¶- a¶  1. b¶  2. c¶then¶¶¶end | ‹So:›/>•‹a›/>>1.‹b›/>>2.‹c›/‹then›///‹end›
            a \\(x\\) b \\[y\\], c¶$$¶- z¶$$ | ‹a ›F‹x›‹ b ›/displayF‹y,›/‹c›/displayF‹¶- z¶›
            <b>[a](b) &amp; ![c](d)¶# e¶> f | ‹<b>[a](b) &amp; ![c](d)›/‹# e›/‹> f›
            +¶42. | ‹+›/‹42.›
            ```java¶if (a[i] < $x$)¶  b¶```¶$y$ | C‹if (a[i] < $x$)›/C‹  b›/F‹y›
            """)
    void parseReturnsStyledLines(String input, String expected) {
        assertThat(formatStructure(input.replace('¶', '\n'))).isEqualTo(expected.replace('¶', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\begin{itemize}¶  \\item Sets $k$ bits,¶ at most.¶¶\\item Two¶\\end{itemize}¶End | >•‹Sets ›F‹k›‹ bits, at most.›/>•‹Two›/‹End›
            So: \\begin{enumerate}[a)] \\item a \\begin{itemize}\\item b\\end{itemize} c \\item<2-> d\\end{enumerate} | ‹So:›/>1.‹a›/>>•‹b›//>‹c›/>2.‹d›
            Best is $ k^* $, for $ m $ and $n = 3 $. | ‹Best is ›F‹ k^* ›‹, for ›F‹ m ›‹ and ›F‹n = 3 ›‹.›
            5 $ = 4 euros, 10 $ or $ 5 or $ 6 | ‹5 $ = 4 euros, 10 $ or $ 5 or $ 6›
            \\begin{description}\\item[Add] sets\\end{description} | >•B‹Add›‹ sets›
            \\begin{itemize}\\item a¶\\begin{align}x¶y\\end{align}\\end{itemize} | >•‹a ›/>displayF‹\\begin{align}x¶y\\end{align}›
            a\\begin{center}¶b c¶\\end{center} | ‹a›/‹b c›
            un\\emph{like}ly \\textbf{a \\textit{$k$} {b}} c | ‹un›I‹like›‹ly ›B‹a ›BIF‹k›B‹ {b}›‹ c›
            {\\bf a} \\textcolor{red}{b} {\\color{blue} c} \\small d\\ldots | B‹a›‹ ›B‹b›‹ ›B‹c›‹ d…›
            \\texttt{a[i\\_1]} \\verb+\\emph{b}+ 5\\% | C‹a[i_1]›‹ ›C‹\\emph{b}›‹ 5%›
            `\\emph{a}` \\\\emph{b} {1, 2} } C:\\Users\\it\\a | C‹\\emph{a}›‹ \\emph{b} {1, 2} } C:\\Users\\it\\a›
            \\begin{theorem}a \\cite{b} c\\end{theorem} | ‹\\begin{theorem}a \\cite{b} c\\end{theorem}›
            """)
    void parseInterpretsLatexWhenPastedAsProse(String markup, String expected) {
        assertThat(formatStructure(markup.replace('¶', '\n'))).isEqualTo(expected.replace('¶', '\n'));
    }

    @Test
    void parseShowsLatexLiterallyWhenEscaped() {
        List<String> tokens = List.of(
                "\\begin{itemize} \\begin{enumerate} \\end{itemize} \\item \\item[a] \\emph{ {\\bf } { \\color{red} \\verb+ + \\ ` ``` $ * a \n"
                        .split(" "));
        Random random = new Random(3);
        for (int round = 0; round < 3000; round++) {
            String text = random.ints(1 + random.nextInt(10), 0, tokens.size())
                    .mapToObj(tokens::get)
                    .collect(Collectors.joining());
            assertThat(Markup.toPlainText(text)).as(text).doesNotContain(String.valueOf(MaskedMarkup.PLACEHOLDER));
            String line = text.replace('\n', 'b');
            assertThat(formatStructure(Markup.escape(line))).isEqualTo("‹" + line + "›");
        }
    }

    @Test
    void findWarningsNamesUnknownCommands() {
        assertThat(MarkupValidator.findWarnings("\\emph{a} \\cite{b} \\begin{tabular} `\\ref{c}` $\\color{red}{1}$"))
                .map(warning -> warning.split(" ", -1)[0])
                .containsExactly("\\cite", "\\begin{tabular}");
    }

    @Test
    void parseColorsAtomsUntilEndOfGroup() {
        assertThat(TexParser.parse("a{\\color{red}{b}c\\color{black}d}e\\textcolor{ForestGreen}{f}g")
                        .streamNodes()
                        .flatMap(node -> node instanceof TexNode.Atom atom
                                ? Stream.of(atom.text() + " " + atom.color())
                                : Stream.empty()))
                .containsExactly("a DEFAULT", "b RED", "c RED", "d DEFAULT", "e DEFAULT", "f GREEN", "g DEFAULT");
    }

    @Test
    void escapeAndFromLegacyTextPreserveEveryCharacter() {
        Random random = new Random(2);
        for (int round = 0; round < 4000; round++) {
            List<String> lines = IntStream.rangeClosed(0, random.nextInt(3))
                    .mapToObj(_ -> " ".repeat(Math.max(0, random.nextInt(9) - 4))
                            + random.ints(1 + random.nextInt(6), 0, FRAGMENTS.size())
                                    .mapToObj(FRAGMENTS::get)
                                    .collect(Collectors.joining(random.nextBoolean() ? "" : " ")))
                    .toList();
            String text = String.join("\n", lines);
            String plain = lines.stream().map(line -> "‹" + line + "›").collect(Collectors.joining("/"));
            assertThat(formatStructure(Markup.escape(text))).as(text).isEqualTo(plain);
            // In a legacy note a backslash and bracket would open a formula, but none is closed here.
            assertThat(formatStructure(Markup.fromLegacyText("$k^*$ " + text.strip())))
                    .as(text)
                    .isEqualTo("F‹k^*›‹ " + plain.substring(1).stripLeading());
            assertThat(Markup.unescape(Markup.escape(text))).hasSameSizeAs(text);
        }
    }

    @Test
    void fromLegacyTextDisplaysFormulaOnlyOnSeparateLine() {
        assertThat(formatStructure(Markup.fromLegacyText("- *a* $$x$$ \\$5\n$$y$$\n\\(z\\)")))
                .isEqualTo("‹- *a* ›F‹x›‹ $5›/displayF‹y›/F‹z›");
    }

    @Test
    void toPlainTextLinearizesFormulas() {
        assertThat(Markup.toPlainText("**Is** $\\left(1-\\frac1m\\right)^{kn}$\n- $\\frac{a+b}{2}$ or $2\\frac12$?"))
                .isEqualTo("Is (1 − 1/m)^(kn) • (a + b)/2 or 2 1/2?");
    }

    @Test
    void revealTakesOneClickPerItemAndDerivationRow() {
        RevealSchedule reveal = RevealSchedule.of(
                Markup.parse("Why?\nBecause:\n- a\n  more\n- b\n\n$$x &= 1 \\\\ &= 2 \\\\ &= 3$$\nDone."));
        assertThat(reveal).isEqualTo(new RevealSchedule(List.of(0, 0, 1, 1, 2, 2, 3, 6), 6));
        assertThat(RevealSchedule.of(Markup.parse("a\nb"))).isEqualTo(new RevealSchedule(List.of(0, 1), 1));
    }

    @Test
    void findWarningsIgnoresIntentionalWhitespace() {
        assertThat(MarkupValidator.findWarnings("First\neq and\times\n$$\ne^{-x} +\nu\n$$ $\\alpha$ \\nosuch"))
                .isEmpty();
    }

    @Test
    void escapePreventsListWhenMarkerPrecedesUnicodeSpace() {
        assertThat(Markup.toPlainText(Markup.escape("+\u3000"))).startsWith("+");
        assertThat(Markup.toPlainText(Markup.escape("2.\u001c"))).startsWith("2.");
        assertThat(Markup.toPlainText(Markup.escape("\0+ a"))).contains("+ a");
    }
}
