package org.bloomscope.export.worksheet;

import java.util.regex.Pattern;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.web.page.MarkupHtml;

/** Worksheet text: either built-in plain text, or markup written by the teacher. */
record WorksheetText(String source, boolean isMarkup) {
    private static final Pattern POWER = Pattern.compile("\\^(?:\\(([^)]*)\\)|(\\d+))");

    static WorksheetText ofPlainText(String text) {
        return new WorksheetText(text, false);
    }

    static WorksheetText ofMarkup(String markup) {
        return new WorksheetText(markup, true);
    }

    /** Returns the plain text, on one line. */
    String toPlainText() {
        return isMarkup ? Markup.toPlainText(source) : source;
    }

    /** Returns whether the text is right-to-left. Built-in text is English, so only markup can be. */
    boolean isRightToLeft() {
        return isMarkup && Markup.isRightToLeft(source);
    }

    /** Returns the HTML as one or more paragraphs. */
    String toBlockHtml() {
        return isMarkup ? MarkupHtml.toBlockHtml(source) : "<p>" + toInlineHtml() + "</p>";
    }

    String toInlineHtml() {
        return isMarkup ? MarkupHtml.toInlineHtml(source) : SvgWriter.escapeXml(source);
    }

    /** Returns the HTML for a calculation step, with caret exponents converted to superscripts. */
    String toCalculationHtml() {
        return isMarkup ? toBlockHtml() : POWER.matcher(toInlineHtml()).replaceAll("<sup>$1$2</sup>");
    }
}
