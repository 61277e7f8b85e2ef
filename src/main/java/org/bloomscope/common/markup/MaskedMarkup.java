package org.bloomscope.common.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Markup in which a placeholder replaces each token that Markdown must not interpret: formulas, LaTeX text commands,
 * and characters that would start a link, tag or entity. Tokens are restored in order.
 */
final class MaskedMarkup {
    static final char PLACEHOLDER = '\uE000';

    private static final String LITERAL = "[<\\[&" + PLACEHOLDER + "]";
    static final String VERBATIM = "\\\\verb(?:\\|[^|\\n]*\\||\\+[^+\\n]*\\+|![^!\\n]*!)";
    static final String CODE = "(?<![^\\n]) *```[^`\\n]*\\n[\\s\\S]*?\\n *```|``[^\\n]+?``|`[^`\\n]+`";
    private static final String PRODUCT = "(?<=[a-zA-Z0-9)])\\*(?=[a-zA-Z0-9(])";
    private static final String LONE_MARKER = "(?<![^\\n])(?:[-+*]|[0-9]+[.)])(?= *(?![^\\n]))";
    private static final Pattern LATEX_TOKEN = Pattern.compile(LatexStyles.TOKEN);
    private static final Pattern LITERALS = Pattern.compile(LITERAL);
    private static final Pattern MASKED = Pattern.compile(String.join(
            "|",
            MathDelimiters.PATTERN,
            "\\\\[\\x00-\\x09\\x0B\\x0C\\x0E- \\x7F-\\x9F\\\\$`*{}]",
            CODE,
            VERBATIM,
            LatexStyles.TOKEN,
            PRODUCT,
            LONE_MARKER,
            LITERAL));

    /**
     * A token that a placeholder replaced.
     *
     * @param source its literal text, which is used inside code
     * @param style an empty span in the LaTeX style that applies after the token
     */
    record MaskedToken(String source, Markup.Span span, boolean displayed, Markup.Span style) {}

    private final List<MaskedToken> maskedTokens = new ArrayList<>();
    private final StringBuilder markdown = new StringBuilder();
    private final LatexStyles styles = new LatexStyles();
    private final List<String> unknownCommands = new ArrayList<>();
    private int nextTokenIndex;

    MaskedMarkup(String markup) {
        maskMatches(LatexBlocks.toMarkdown(markup.replace("\r\n", "\n")), MASKED);
    }

    String getMarkdown() {
        return markdown.toString().replace('\r', '\n').replaceAll("[\\x00-\\x08\\x0B-\\x1F\\x7F-\\x9F]", " ");
    }

    /** Returns the unrecognized environments and commands with an argument, which prose displays literally. */
    List<String> getUnknownCommands() {
        return List.copyOf(unknownCommands);
    }

    MaskedToken nextToken() {
        return maskedTokens.get(nextTokenIndex++);
    }

    /** Returns {@code code} with each placeholder replaced by its source text. */
    String unmaskCode(String code) {
        StringBuilder text = new StringBuilder();
        for (int offset = 0; offset < code.length(); offset++) {
            char character = code.charAt(offset);
            text.append(character == PLACEHOLDER ? nextToken().source() : String.valueOf(character));
        }
        return text.toString();
    }

    private void maskMatches(String text, Pattern pattern) {
        Matcher matcher = pattern.matcher(text);
        int offset = 0;
        while (matcher.find()) {
            markdown.append(text, offset, matcher.start());
            offset = matcher.end();
            String source = matcher.group();
            Optional<String> formula =
                    matcher.groupCount() > 0 ? MathDelimiters.extractSource(matcher) : Optional.empty();
            if (formula.isPresent()) {
                maskToken(
                        source,
                        new Markup.Span(formula.get(), Markup.Kind.FORMULA),
                        MathDelimiters.isDisplayed(matcher));
            } else if (source.strip().startsWith("`")) {
                maskMatches(source, LITERALS);
            } else if (source.startsWith("\\verb") && source.matches(VERBATIM)) {
                maskToken(
                        source,
                        new Markup.Span(source.substring("\\verb|".length(), source.length() - 1), Markup.Kind.CODE),
                        false);
            } else {
                maskToken(source, new Markup.Span(interpretProse(source), Markup.Kind.PROSE), false);
            }
        }
        markdown.append(text, offset, text.length());
    }

    private String interpretProse(String token) {
        if (!LATEX_TOKEN.matcher(token).matches()) {
            return token.substring(token.startsWith("\\") ? 1 : 0);
        }
        String text = styles.interpretToken(token);
        if (text.equals(token) && token.startsWith("\\")) {
            unknownCommands.add(token.endsWith("{") ? token.substring(0, token.length() - 1) : token);
        }
        return text;
    }

    private void maskToken(String source, Markup.Span span, boolean displayed) {
        maskedTokens.add(new MaskedToken(source, span, displayed, styles.getStyle()));
        markdown.append(PLACEHOLDER);
    }
}
