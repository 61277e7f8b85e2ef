package org.bloomscope.common.markup;

import java.text.Bidi;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Parses lesson markup: Markdown emphasis, code and lists, with TeX formulas and preserved line breaks. */
public final class Markup {
    private static final Pattern SPECIAL = Pattern.compile("[$*`\\\\]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])");
    private static final Pattern BLOCK_START = Pattern.compile(
            "(?<![^\\n\\r])(?:(?=[\\x00-\\x09\\x0B\\x0C\\x0E- \\x7F-\\x9F]|~~~|[-+](?![!-~]))|[0-9]+(?=[.)](?![!-~])))");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([^a-zA-Z])");
    private static final Pattern LEGACY_FORMULA = Pattern.compile("\\\\\\$|" + MathDelimiters.PATTERN);

    public enum Kind {
        PROSE,
        CODE,
        FORMULA
    }

    /** A run of text in one style. The text of a formula is its TeX source. */
    public record Span(String text, Kind kind, boolean bold, boolean italic) {
        public Span(String text, Kind kind) {
            this(text, kind, false, false);
        }

        public boolean isFormula() {
            return kind == Kind.FORMULA;
        }

        public Span withText(String newText) {
            return new Span(newText, kind, bold, italic);
        }
    }

    /**
     * One source line. A blank line has no spans.
     *
     * @param depth the list nesting depth
     * @param marker the bullet or number, on an item's first line
     * @param displayed whether the line is a display formula
     */
    public record Line(List<Span> spans, int depth, String marker, boolean displayed) {
        public static final String BULLET = "•";

        /** Returns whether the first letter of the line's prose is in a right-to-left script. */
        public boolean isRightToLeft() {
            return spans.stream()
                    .filter(span -> span.kind() == Kind.PROSE)
                    .flatMapToInt(span -> span.text().codePoints())
                    .filter(Character::isLetter)
                    .limit(1)
                    .anyMatch(letter -> hasRightToLeft(Character.toString(letter)));
        }
    }

    private Markup() {}

    public static List<Line> parse(String markup) {
        return MarkdownReader.read(markup);
    }

    public static List<List<Span>> parseSpans(String markup) {
        return parse(markup).stream().map(Line::spans).toList();
    }

    /** Converts {@code markup} to one line of unstyled text, with formulas in plain-text notation. */
    public static String toPlainText(String markup) {
        return parse(markup).stream()
                .filter(line -> !line.spans().isEmpty())
                .map(line -> (line.marker().isEmpty() ? "" : line.marker() + " ")
                        + line.spans().stream()
                                .map(span -> span.isFormula()
                                        ? PlainTexFormatter.format(TexParser.parse(span.text()))
                                        : span.text())
                                .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }

    /** Whether the first line of {@code markup} that has text runs right to left. */
    public static boolean isRightToLeft(String markup) {
        return hasRightToLeft(markup)
                && parse(markup).stream()
                        .filter(line -> !line.spans().isEmpty() && !line.displayed())
                        .limit(1)
                        .anyMatch(Line::isRightToLeft);
    }

    public static boolean hasRightToLeft(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    }

    /** Joins {@code first} and {@code second} with a space, or with a line break if {@code second} is multiline. */
    public static String joinSentences(String first, String second) {
        return (first.strip() + (second.contains("\n") ? "\n" : " ") + second).strip();
    }

    /** Returns markup that renders {@code plain} literally. */
    public static String escape(String plain) {
        return escapeBlockSyntax(escapeInlineSyntax(plain));
    }

    /** Removes escape backslashes, so that they do not count toward a length limit. */
    public static String unescape(String markup) {
        return ESCAPE.matcher(markup).replaceAll("$1");
    }

    /** Converts legacy {@code text}, which has formulas but no Markdown, to markup. */
    public static String fromLegacyText(String text) {
        String source = text.replace("\r\n", "\n");
        StringBuilder markup = new StringBuilder();
        Matcher matcher = LEGACY_FORMULA.matcher(source);
        int offset = 0;
        while (matcher.find()) {
            markup.append(escapeRange(source, offset, matcher.start()));
            offset = matcher.end();
            boolean isOnOwnLine = (matcher.start() == 0 || source.charAt(matcher.start() - 1) == '\n')
                    && (offset == source.length() || source.charAt(offset) == '\n');
            // In legacy text, double dollar signs denote a display formula only on a line of their own.
            markup.append(
                    matcher.group(1) != null && !isOnOwnLine && !matcher.group().contains("\n")
                            ? "\\(" + matcher.group(1) + "\\)"
                            : matcher.group());
        }
        return markup + escapeRange(source, offset, source.length());
    }

    private static String escapeRange(String source, int from, int to) {
        String part = escapeInlineSyntax(source.substring(from, to));
        // Text after a formula is in mid-line. The "x" stops it being escaped as the start of a block.
        return from == 0
                ? escapeBlockSyntax(part)
                : escapeBlockSyntax("x" + part).substring(1);
    }

    private static String escapeInlineSyntax(String plain) {
        return SPECIAL.matcher(plain).replaceAll("\\\\$0");
    }

    private static String escapeBlockSyntax(String plain) {
        return BLOCK_START.matcher(plain).replaceAll("$0\\\\");
    }
}
