package org.bloomscope.common.markup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.bloomscope.common.markup.Markup.Kind;
import org.bloomscope.common.markup.Markup.Span;

/** Interprets LaTeX's text commands in prose, one token at a time, and tracks the style of the current group. */
final class LatexStyles {
    private static final String COLOR = "(?:\\[[a-zA-Z]+])?\\{[^{}\\n]*}";
    private static final String DECLARATION =
            "\\\\(?:(?:bf|bfseries|em|it|itshape|tt|ttfamily|rm|normalfont|tiny|scriptsize"
                    + "|footnotesize|small|normalsize|large|Large|LARGE|huge|Huge|centering|noindent|pause|smallskip|medskip"
                    + "|bigskip)(?![a-zA-Z\\\\.])|color" + COLOR + ") *";
    private static final Map<String, String> SYMBOLS = Map.of(
            "ldots",
            "…",
            "dots",
            "…",
            "LaTeX",
            "LaTeX",
            "TeX",
            "TeX",
            "textbackslash",
            "\\",
            "quad",
            "\u2003",
            "qquad",
            "\u2003\u2003");

    /** Matches each token that {@link #interpretToken} takes. It has no capturing group. */
    static final String TOKEN = String.join(
            "|",
            "\\{?" + DECLARATION,
            "\\\\(?:textcolor|colorbox)" + COLOR + "\\{",
            "\\\\(?:label|[vh]space\\*?)\\{[^{}\\n]*}",
            "\\\\(?:" + String.join("|", SYMBOLS.keySet()) + ")(?![a-zA-Z])(?:\\{})?",
            "\\\\begin\\{[a-zA-Z*]+}",
            "\\\\[a-zA-Z]+\\{",
            "[{}]");

    private static final Pattern NAME = Pattern.compile("[a-zA-Z]+");
    private static final Span PLAIN = new Span("", Kind.PROSE);

    /** @param visible whether the group's braces are shown */
    private record Group(Span outerStyle, boolean visible) {}

    private final Deque<Group> openGroups = new ArrayDeque<>();
    private Span style = PLAIN;

    /** Returns an empty span in the style that applies after the last token. */
    Span getStyle() {
        return style;
    }

    /** Returns the text that is shown for {@code token}, which is the token itself if it has no meaning. */
    String interpretToken(String token) {
        if (token.equals("}")) {
            Group group = openGroups.isEmpty() ? new Group(style, true) : openGroups.pop();
            style = group.outerStyle();
            return group.visible() ? token : "";
        }
        String name = NAME.matcher(token)
                .results()
                .findFirst()
                .map(match -> match.group())
                .orElse("");
        if (SYMBOLS.containsKey(name)) {
            return SYMBOLS.get(name);
        }
        Optional<Span> newStyle = findStyle(name, token);
        if (token.startsWith("{") || token.endsWith("{")) {
            openGroups.push(new Group(style, newStyle.isEmpty()));
        }
        style = newStyle.orElse(style);
        return newStyle.isPresent() ? "" : token;
    }

    /** Prose has no colors or underlines, so a color is shown as bold and an underline as italics. */
    private Optional<Span> findStyle(String name, String token) {
        return Optional.ofNullable(
                switch (name) {
                    case "textbf", "bf", "bfseries", "alert" -> withBold(true);
                    case "color", "textcolor", "colorbox" ->
                        withBold(TexNode.Color.fromName(token) != TexNode.Color.DEFAULT);
                    case "emph", "em" -> withItalic(!style.italic());
                    case "textit", "textsl", "it", "itshape", "underline" -> withItalic(true);
                    case "texttt", "tt", "ttfamily", "url" -> new Span("", Kind.CODE, style.bold(), style.italic());
                    case "textnormal", "normalfont", "rm" -> PLAIN;
                    case "text", "textrm", "textsf", "textsc", "textup", "mbox", "label", "vspace", "hspace" -> style;
                    default -> token.matches("\\{?" + DECLARATION) ? style : null;
                });
    }

    private Span withBold(boolean bold) {
        return new Span("", style.kind(), bold, style.italic());
    }

    private Span withItalic(boolean italic) {
        return new Span("", style.kind(), style.bold(), italic);
    }
}
