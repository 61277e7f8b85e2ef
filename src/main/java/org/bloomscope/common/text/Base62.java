package org.bloomscope.common.text;

import com.dynatrace.hash4j.hashing.Hashing;

/** Encodes numbers and text hashes as ASCII letters and digits. Stored question ids and SCORM records depend on every result. */
public final class Base62 {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

    private Base62() {}

    /** Returns the last {@code length} digits of the non-negative {@code number}. */
    public static String encode(long number, int length) {
        StringBuilder digits = new StringBuilder();
        for (long rest = number; digits.length() < length; rest /= DIGITS.length()) {
            digits.insert(0, DIGITS.charAt((int) (rest % DIGITS.length())));
        }
        return digits.toString();
    }

    /** Returns the last {@code length} digits of the hash of {@code text}, so a shorter result is a suffix of a longer one. */
    public static String encodeHash(String text, int length) {
        return encode(hashText(text), length);
    }

    public static int decode(String digits) {
        return digits.chars().reduce(0, (number, digit) -> number * DIGITS.length() + DIGITS.indexOf(digit));
    }

    /** Returns a non-negative 63-bit hash of {@code text}. */
    public static long hashText(String text) {
        long[] codeUnits = new long[text.length()];
        for (int index = 0; index < codeUnits.length; index++) {
            codeUnits[index] = text.charAt(index);
        }
        return Hashing.komihash5_0().hashStream().putLongArray(codeUnits).getAsLong() >>> 1;
    }
}
