package org.bloomscope.browser.jdk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * A substitute for {@code java.util.regex.Pattern} backed by the browser's {@code RegExp}, which is faster than TeaVM's
 * implementation and supports all of Unicode.
 */
public final class Pattern {
    /** The grapheme cluster pattern, which has no {@code RegExp} equivalent. */
    private static final String GRAPHEME = "\\X";

    private static final int CASE_INSENSITIVE = 2;
    private static final Map<String, Pattern> CACHE = new HashMap<>();

    private final String source;
    // Compiled lazily, because a library may declare patterns that no browser supports.
    private @Nullable JSObject searchRegExp;
    private @Nullable JSObject prefixRegExp;
    private @Nullable JSObject fullMatchRegExp;

    private Pattern(String source) {
        this.source = source;
    }

    public static Pattern compile(String source) {
        return CACHE.computeIfAbsent(source, Pattern::new);
    }

    public static Pattern compile(String source, int flags) {
        if (flags != CASE_INSENSITIVE) {
            throw new IllegalArgumentException("The browser has no such flags: " + flags);
        }
        return compile("(?i)" + source);
    }

    public static boolean matches(String source, CharSequence text) {
        return compile(source).matcher(text).matches();
    }

    public static String quote(String text) {
        return text.replaceAll("[\\\\^$.|?*+(){}\\[\\]-]", "\\\\$0");
    }

    public String pattern() {
        return source;
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text.toString());
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence text, int limit) {
        String input = text.toString();
        List<String> tokens = new ArrayList<>();
        int from = 0;
        for (Matcher delimiter = matcher(input); tokens.size() != limit - 1 && delimiter.find(); ) {
            if (delimiter.end() > 0) {
                tokens.add(input.substring(from, delimiter.start()));
                from = delimiter.end();
            }
        }
        tokens.add(input.substring(from));
        while (limit == 0 && from > 0 && !tokens.isEmpty() && tokens.getLast().isEmpty()) {
            tokens.removeLast();
        }
        return tokens.toArray(new String[0]);
    }

    public Stream<String> splitAsStream(CharSequence text) {
        return Stream.of(split(text));
    }

    @Nullable
    JSObject find(String text, int from) {
        if (source.equals(GRAPHEME)) {
            return matchGrapheme(text, from);
        }
        searchRegExp = searchRegExp == null ? createRegExp(translateSource(), "gu") : searchRegExp;
        return exec(searchRegExp, text, from);
    }

    @Nullable
    JSObject matchFromStart(String text, boolean toEnd) {
        if (toEnd) {
            fullMatchRegExp =
                    fullMatchRegExp == null ? createRegExp("(?:" + translateSource() + ")$", "uy") : fullMatchRegExp;
            return exec(fullMatchRegExp, text, 0);
        }
        prefixRegExp = prefixRegExp == null ? createRegExp(translateSource(), "uy") : prefixRegExp;
        return exec(prefixRegExp, text, 0);
    }

    private String translateSource() {
        return source.equals(GRAPHEME) ? "[^]" : RegexTranslator.toJavaScript(source);
    }

    /**
     * Returns a match for the grapheme cluster at {@code from}, or null at the end of {@code text}. {@code
     * Intl.Segmenter} is slow, so it is skipped below U+0300, where only a carriage return combines with the next
     * character.
     */
    private static @Nullable JSObject matchGrapheme(String text, int from) {
        if (from == text.length()) {
            return null;
        }
        char first = text.charAt(from);
        boolean isSingleChar =
                first < 0x300 && first != '\r' && (from + 1 == text.length() || text.charAt(from + 1) < 0x300);
        return createMatch(isSingleChar ? String.valueOf(first) : getSegmentAt(text, from), from);
    }

    @JSBody(
            params = {"source", "flags"},
            script = "return new RegExp(source, flags);")
    private static native JSObject createRegExp(String source, String flags);

    @JSBody(
            params = {"regExp", "text", "from"},
            script = "regExp.lastIndex = from; var match = regExp.exec(text);"
                    + " if (match) match.by = regExp; return match;")
    private static native @Nullable JSObject exec(JSObject regExp, String text, int from);

    /**
     * Returns the grapheme cluster at {@code from}. It segments a substring, because at an interior index WebKit joins
     * an emoji to the preceding character.
     */
    @JSBody(
            params = {"text", "from"},
            script = "return new Intl.Segmenter().segment(text.substring(from)).containing(0).segment;")
    private static native String getSegmentAt(String text, int from);

    @JSBody(
            params = {"text", "from"},
            script = "return Object.assign([text], {index: from});")
    private static native JSObject createMatch(String text, int from);
}
