package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.bloomscope.web.dom.HtmlWriter;
import org.junit.jupiter.api.Test;

class MarkupHtmlTest {
    private static String renderHtml(String note) {
        return HtmlWriter.write(new MarkupHtml(_ -> {}).renderParagraphs(note).getFirst(), _ -> "");
    }

    @Test
    void renderKeepsCommaWithGlossaryTerm() {
        assertThat(renderHtml("They are independent, so multiply."))
                .contains("<span class=\"unbroken\"><button class=\"term\">independent</button>,</span> so multiply.");
    }

    @Test
    void renderKeepsPeriodWithLastFormulaFragment() {
        String html = renderHtml("So $2a = b$. Then $c$ too.");
        assertThat(html)
                .containsOnlyOnce("unbroken")
                .contains("<wbr><span class=\"unbroken\"><math>", "</math>.</span>");
        assertThat(html.replaceAll("<[^>]*>", "")).isEqualTo("So 2a=b. Then c too.");
    }

    @Test
    void renderAllowsNoBreakAfterFirstSymbolOfFormula() {
        assertThat(renderHtml("So $k = 2a = b$ here").split("<wbr>", -1)).hasSize(2);
    }

    @Test
    void renderBreaksOnlyBetweenAdjacentEquations() {
        assertThat(renderHtml("$h(x) = 2x, \\qquad g(x) = 3x$").split("<wbr>", -1))
                .hasSize(2);
    }
}
