package org.bloomscope.common.markup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites LaTeX's list and alignment environments as Markdown. Formulas, code and escapes are copied unchanged. */
final class LatexBlocks {
    private static final String BOUNDARY =
            "\\\\(?:begin|end)\\{(?:itemize|enumerate|description|center|flushleft|flushright"
                    + "|quote|quotation)}(?:\\[[^\\]\\n]*])?";
    private static final String ITEM = "\\\\item(?![a-zA-Z])(?:<[^>\\n]*>)?(?: *\\[[^\\]\\n]*])?";
    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|", MathDelimiters.PATTERN, "\\\\[\\\\$`]", MaskedMarkup.CODE, MaskedMarkup.VERBATIM, BOUNDARY, ITEM));

    private static final class OpenList {
        final boolean numbered;
        final String indent;
        String contentIndent;
        int itemCount;

        OpenList(boolean numbered, String indent) {
            this.numbered = numbered;
            this.indent = indent;
            contentIndent = indent;
        }
    }

    private final StringBuilder markdown = new StringBuilder();
    private final Deque<OpenList> openLists = new ArrayDeque<>();
    private boolean skipsWhitespace;
    private boolean needsLineBreak;
    private boolean followsNestedList;

    private LatexBlocks() {}

    static String toMarkdown(String markup) {
        if (!markup.contains("\\begin")) {
            return markup;
        }
        LatexBlocks blocks = new LatexBlocks();
        Matcher token = TOKEN.matcher(markup);
        int offset = 0;
        while (token.find()) {
            blocks.appendProse(markup.substring(offset, token.start()));
            blocks.appendToken(
                    token.group(), MathDelimiters.extractSource(token).isPresent());
            offset = token.end();
        }
        blocks.appendProse(markup.substring(offset));
        return blocks.markdown.toString();
    }

    private void appendToken(String token, boolean isFormula) {
        if (token.startsWith("\\item") && !openLists.isEmpty()) {
            startItem(token, openLists.element());
        } else if (!isFormula && (token.startsWith("\\begin") || token.startsWith("\\end"))) {
            String name = token.substring(token.indexOf('{') + 1, token.indexOf('}'));
            if (name.matches("itemize|enumerate|description")) {
                if (token.startsWith("\\begin")) {
                    openLists.push(new OpenList(name.equals("enumerate"), getContentIndent()));
                } else {
                    openLists.poll();
                    followsNestedList = !openLists.isEmpty();
                }
            }
            skipsWhitespace = true;
            needsLineBreak = true;
        } else if (token.equals("\\\\") && !openLists.isEmpty()) {
            skipsWhitespace = true;
            needsLineBreak = true;
        } else {
            appendContent(token);
        }
    }

    private void startItem(String token, OpenList list) {
        String marker = list.numbered ? ++list.itemCount + ". " : "- ";
        startLine(list.indent);
        markdown.append(marker);
        list.contentIndent = list.indent + " ".repeat(marker.length());
        int labelOffset = token.indexOf('[') + 1;
        if (labelOffset > 0) {
            markdown.append("\\textbf{")
                    .append(token, labelOffset, token.length() - 1)
                    .append("} ");
        }
        skipsWhitespace = true;
    }

    /** As in LaTeX, a line break inside a list is a space. */
    private void appendProse(String text) {
        String prose = skipsWhitespace ? text.stripLeading() : text;
        if (!prose.isEmpty()) {
            appendContent(openLists.isEmpty() ? prose : prose.replaceAll("\\s+", " "));
        }
    }

    private void appendContent(String text) {
        if (needsLineBreak) {
            // Without a blank line, Markdown would continue the nested list's last item.
            startLine((followsNestedList ? "\n" : "") + getContentIndent());
        }
        markdown.append(text);
        skipsWhitespace = false;
    }

    private void startLine(String indent) {
        markdown.setLength(markdown.toString().stripTrailing().length());
        markdown.append(markdown.isEmpty() ? "" : "\n").append(indent);
        needsLineBreak = false;
        followsNestedList = false;
    }

    private String getContentIndent() {
        return openLists.isEmpty() ? "" : openLists.element().contentIndent;
    }
}
