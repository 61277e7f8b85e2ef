package org.bloomscope.browser.jdk;

/**
 * A substitute for {@code java.text.Bidi} with only {@link #requiresBidi}. Browsers have no API for a character's
 * direction.
 */
public final class Bidi {
    /**
     * Matches letters in Unicode's right-to-left blocks, Arabic digits and signs, and right-to-left control characters.
     */
    private static final Pattern RIGHT_TO_LEFT = Pattern.compile(
            "(?![\\p{Mn}\\p{So}\\p{Sm}\\u060C\\u066A\\u06F0-\\u06F9\\uFD3E\\uFD3F])"
                    + "[\\u0590-\\u08FF\\u200F\\u202B\\u202E\\uFB1D-\\uFDFF\\uFE70-\\uFEFC\\x{10800}-\\x{10FFF}\\x{1E800}-\\x{1EFFF}]");

    private Bidi() {}

    public static boolean requiresBidi(char[] text, int start, int limit) {
        return RIGHT_TO_LEFT.matcher(new String(text, start, limit - start)).find();
    }
}
