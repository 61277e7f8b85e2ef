package org.bloomscope.browser.jdk;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** String methods that TeaVM lacks or implements differently. */
public final class TextPatches {
    private static final String STRING = "java.lang.String";

    private TextPatches() {}

    @Patch(value = STRING, instance = true)
    public static Stream<String> lines(String text) {
        List<String> lines = List.of(text.split("\\r\\n|[\\r\\n]", -1));
        return lines.stream().limit(lines.size() - (lines.getLast().isEmpty() ? 1L : 0L));
    }

    @Patch("java.lang.Character")
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    /**
     * Ignores {@code locale}. The application passes only the root locale, for which the browser has a much faster
     * call.
     */
    @Patch(value = STRING, instance = true)
    public static String toLowerCase(String text, Locale locale) {
        return jsToLowerCase(text);
    }

    /** Uses Java's definition of white space, which differs from JavaScript's, as do the three strip methods. */
    @Patch(value = STRING, instance = true)
    public static boolean isBlank(String text) {
        return stripLeading(text).isEmpty();
    }

    @Patch(value = STRING, instance = true)
    public static String strip(String text) {
        return stripTrailing(stripLeading(text));
    }

    @Patch(value = STRING, instance = true)
    public static String stripLeading(String text) {
        int start = 0;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    @Patch(value = STRING, instance = true)
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    @JSBody(params = "text", script = "return text.toLowerCase();")
    private static native String jsToLowerCase(String text);
}
