package org.bloomscope.common.markup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tokenizes the source of a formula. As in TeX, whitespace between tokens is ignored. */
final class TexScanner {
    private static final Pattern COMMAND = Pattern.compile("(?s)\\\\(?:[a-zA-Z]+|.)");

    private final String text;
    private int offset;

    TexScanner(String text) {
        this.text = text;
    }

    /** Returns the next command or character without consuming it, or an empty string at the end. */
    String peek() {
        while (offset < text.length() && Character.isWhitespace(text.charAt(offset))) {
            offset++;
        }
        if (offset == text.length()) {
            return "";
        }
        Matcher command = COMMAND.matcher(text).region(offset, text.length());
        return command.lookingAt() ? command.group() : Character.toString(text.codePointAt(offset));
    }

    String nextToken() {
        String token = peek();
        offset += token.length();
        return token;
    }

    boolean tryConsume(String token) {
        boolean matches = peek().equals(token);
        offset += matches ? token.length() : 0;
        return matches;
    }

    /** Consumes and returns the match of {@code pattern} at the current offset, or returns an empty string. */
    String consumeMatch(Pattern pattern) {
        peek();
        Matcher matcher = pattern.matcher(text).region(offset, text.length());
        String match = matcher.lookingAt() ? matcher.group() : "";
        offset += match.length();
        return match;
    }

    /** Consumes the next argument and returns its source text without the braces. */
    String readRawArgument() {
        if (!tryConsume("{")) {
            return nextToken();
        }
        int start = offset;
        for (int braceDepth = 1; offset < text.length(); offset++) {
            char next = text.charAt(offset);
            braceDepth += next == '{' ? 1 : next == '}' ? -1 : 0;
            if (braceDepth == 0) {
                return text.substring(start, offset++);
            }
            offset += next == '\\' && offset + 1 < text.length() ? 1 : 0;
        }
        return text.substring(start);
    }
}
