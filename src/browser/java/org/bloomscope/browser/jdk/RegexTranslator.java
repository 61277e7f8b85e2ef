package org.bloomscope.browser.jdk;

/**
 * Translates a Java pattern to JavaScript's {@code u} mode. Constructs with no equivalent, such as possessive
 * quantifiers and nested classes, are rejected when the pattern is first used.
 */
final class RegexTranslator {
    private static final String HORIZONTAL_SPACE = " \\t\\xA0\\u1680\\u180E\\u2000-\\u200A\\u202F\\u205F\\u3000";
    private static final String LINE_END = "\\n\\r\\x85\\u2028\\u2029";
    private static final String SPACE = " \\t-\\r";
    private static final int NO_DEPTH = Integer.MAX_VALUE;

    private final String source;
    private final StringBuilder out = new StringBuilder();
    private int position;
    private int depth;
    private int caseInsensitiveDepth = NO_DEPTH;
    private boolean multiline;
    private boolean dotMatchesAll;

    private RegexTranslator(String source) {
        this.source = source;
    }

    static String toJavaScript(String source) {
        RegexTranslator translator = new RegexTranslator(source);
        while (translator.position < source.length()) {
            translator.translateElement();
        }
        return translator.out.toString();
    }

    private void translateElement() {
        if (tryConsume("(?i)")) {
            caseInsensitiveDepth = Math.min(caseInsensitiveDepth, depth);
        } else if (tryConsume("(?i:")) {
            caseInsensitiveDepth = Math.min(caseInsensitiveDepth, ++depth);
            out.append("(?:");
        } else if (tryConsume("(?m)")) {
            multiline = true;
        } else if (tryConsume("(?s)")) {
            dotMatchesAll = true;
        } else {
            out.append(translateCharacter(source.charAt(position++)));
        }
    }

    private String translateCharacter(char next) {
        return switch (next) {
            case '\\' -> translateEscape(false);
            case '[' -> translateCharacterClass();
            case '.' -> dotMatchesAll ? "[^]" : "[^" + LINE_END + "]";
            case '^' -> multiline ? "(?<![^" + LINE_END + "])" : "^";
            case '$' -> multiline ? "(?![^" + LINE_END + "])" : "(?=(?:\\r\\n|[" + LINE_END + "])?$)";
            case '{' -> "{" + consumeThrough('}');
            case ']', '}' -> "\\" + next;
            case '(' -> {
                depth++;
                yield "(";
            }
            case ')' -> {
                if (--depth < caseInsensitiveDepth) {
                    caseInsensitiveDepth = NO_DEPTH;
                }
                yield ")";
            }
            default -> shouldFoldCase(next) ? "[" + next + swapCase(next) + "]" : String.valueOf(next);
        };
    }

    private String translateCharacterClass() {
        StringBuilder members = new StringBuilder("[");
        while (!tryConsume("]")) {
            char next = source.charAt(position++);
            if (next == '[' || (next == '&' && tryConsume("&"))) {
                throw new IllegalArgumentException("The browser has no nested classes: " + source);
            } else if (next == '\\') {
                members.append(translateEscape(true));
            } else if (!shouldFoldCase(next)) {
                members.append(next == '-' && source.startsWith("]", position) ? "\\-" : String.valueOf(next));
            } else if (!source.startsWith("-]", position) && tryConsume("-")) {
                char last = source.charAt(position++);
                members.append(next + "-" + last + swapCase(next) + "-" + swapCase(last));
            } else {
                members.append(next).append(swapCase(next));
            }
        }
        return members + "]";
    }

    private String translateEscape(boolean inClass) {
        char next = source.charAt(position++);
        return switch (next) {
            case 'h' -> inClass ? HORIZONTAL_SPACE : "[" + HORIZONTAL_SPACE + "]";
            case 's' -> inClass ? SPACE : "[" + SPACE + "]";
            case 'S' -> inClass ? "\\S" : "[^" + SPACE + "]";
            case 'R' -> "(?:\\r\\n|[\\v\\f" + LINE_END + "])";
            case 'p', 'P' -> "\\" + next + consumeThrough('}');
            case 'x' -> tryConsume("{") ? "\\u{" + consumeThrough('}') : "\\x" + consume(2);
            case 'u' -> "\\u{" + consume(4) + "}";
            default -> Character.isLetterOrDigit(next) ? "\\" + next : "\\u{" + Integer.toHexString(next) + "}";
        };
    }

    /** Returns whether {@code letter} matches case-insensitively here. Java folds the case of ASCII letters only. */
    private boolean shouldFoldCase(char letter) {
        return caseInsensitiveDepth != NO_DEPTH && letter < 128 && Character.isLetter(letter);
    }

    private static char swapCase(char letter) {
        return (char) (letter ^ ('a' - 'A'));
    }

    private boolean tryConsume(String text) {
        boolean found = source.startsWith(text, position);
        position += found ? text.length() : 0;
        return found;
    }

    private String consumeThrough(char end) {
        return consume(source.indexOf(end, position) + 1 - position);
    }

    private String consume(int count) {
        position += count;
        return source.substring(position - count, position);
    }
}
