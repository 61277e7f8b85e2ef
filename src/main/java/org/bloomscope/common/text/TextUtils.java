package org.bloomscope.common.text;

import java.text.Bidi;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Normalizes keys, and formats text for use in messages. */
public final class TextUtils {
    public static final int MAX_KEY_LENGTH = 2_000;

    // No character is composed from more than four others, or takes more than two code units.
    private static final int MAX_RAW_LENGTH = MAX_KEY_LENGTH * 8;
    private static final String LEFT_TO_RIGHT = "\u200E";
    private static final Pattern GRAPHEME = Pattern.compile("\\X");
    private static final Pattern CONTROL_CHARACTERS =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069]");

    private TextUtils() {}

    /** Returns {@code input} as the filter hashes it: trimmed and NFC-normalized, with case preserved. */
    public static String normalizeKey(String input) {
        String trimmed = trim(input);
        if (trimmed.isEmpty()) {
            throw new InvalidInputException("A word cannot be blank. Type at least one character.");
        }
        if (trimmed.length() > MAX_RAW_LENGTH) {
            throw createTooLongError(trimmed);
        }
        String key = Normalizer.normalize(trimmed, Normalizer.Form.NFC);
        if (key.codePointCount(0, key.length()) > MAX_KEY_LENGTH) {
            throw createTooLongError(key);
        }
        return key;
    }

    /** Removes leading and trailing whitespace, including the no-break and zero-width spaces of pasted text. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Elides the middle of a long {@code key}. Use {@link LabelAbbreviator} to keep several keys distinguishable. */
    public static String abbreviate(String key) {
        return LabelAbbreviator.STANDALONE.abbreviate(key);
    }

    /** Returns at most {@code maxLength} graphemes of the text, followed by an ellipsis if it was truncated. */
    public static String truncate(String key, int maxLength) {
        Matcher graphemes = GRAPHEME.matcher(key).region(0, Math.min(key.length(), maxLength * 8));
        int end = 0;
        for (int count = 0; count < maxLength && graphemes.find(); count++) {
            end = graphemes.end();
        }
        return sanitize(key.substring(0, end)) + (end < key.length() ? "…" : "");
    }

    /**
     * Returns {@code text} on one line, with control and bidirectional formatting characters replaced by a middle dot.
     */
    public static String sanitize(String text) {
        String line = CONTROL_CHARACTERS.matcher(text).replaceAll("·");
        // Left-to-right marks prevent right-to-left text from reordering adjacent numbers and commas.
        return Bidi.requiresBidi(line.toCharArray(), 0, line.length()) ? LEFT_TO_RIGHT + line + LEFT_TO_RIGHT : line;
    }

    /** Returns the number of grapheme clusters in {@code text}. An emoji or an accented letter counts as one. */
    public static long countGraphemes(String text) {
        return GRAPHEME.matcher(text).results().count();
    }

    /** Splits {@code text} into grapheme clusters. */
    static List<String> splitGraphemes(String text) {
        return GRAPHEME.matcher(text).results().map(MatchResult::group).toList();
    }

    public static String capitalize(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Prefixes {@code noun} with its indefinite article: "a word", "an item". */
    public static String withArticle(String noun) {
        return ("aeiox".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }

    public static String quote(String key) {
        return "“" + abbreviate(key) + "”";
    }

    /** Joins {@code items} as an English list: "a", "a and b", "a, b and c". */
    public static String formatList(List<?> items) {
        List<String> names = items.stream().map(String::valueOf).toList();
        int last = names.size() - 1;
        return last <= 0
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u0085' || c == '\u200B' || c == '\uFEFF';
    }

    private static InvalidInputException createTooLongError(String key) {
        return new InvalidInputException(quote(key) + " is too long. A word can have up to "
                + NumberFormats.formatCount(MAX_KEY_LENGTH) + " characters.");
    }

    /** Joins the non-empty {@code sentences} with spaces. */
    public static String joinSentences(String... sentences) {
        return Stream.of(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }
}
