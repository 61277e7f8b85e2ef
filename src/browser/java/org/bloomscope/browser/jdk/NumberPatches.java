package org.bloomscope.browser.jdk;

import java.math.BigDecimal;
import java.util.Random;
import org.teavm.jso.JSBody;

/** Number parsing, formatting and random generation with the same results as on the JVM. */
public final class NumberPatches {
    private NumberPatches() {}

    /**
     * Implements the algorithm that {@link Random} specifies, so that a seed generates the same exercise on every
     * platform.
     */
    @Patch(value = "java.util.Random", instance = true)
    public static int nextInt(Random random, int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        int bits = random.nextInt() >>> 1;
        if (Integer.bitCount(bound) == 1) {
            return bits >>> (31 - Integer.numberOfTrailingZeros(bound));
        }
        // The sum overflows if bits is in the last, incomplete range of remainders, which must be rejected.
        while (bits - bits % bound + (bound - 1) < 0) {
            bits = random.nextInt() >>> 1;
        }
        return bits % bound;
    }

    /** Replaces TeaVM's version, which does not always use the shortest decimal representation of {@code value}. */
    @Patch("java.math.BigDecimal")
    public static BigDecimal valueOf(double value) {
        return new BigDecimal(jsFormatNumber(value));
    }

    @Patch(value = "java.math.BigDecimal", instance = true)
    public static double doubleValue(BigDecimal value) {
        return jsParseNumber(value.toString());
    }

    @Patch("java.lang.Double")
    public static double parseDouble(String text) {
        if (!text.trim().matches("[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?")) {
            throw new NumberFormatException(text);
        }
        return jsParseNumber(text);
    }

    @JSBody(params = "x", script = "return Number.isInteger(x) && Math.abs(x) < 1e7 ? x + '.0' : '' + x;")
    private static native String jsFormatNumber(double x);

    @JSBody(params = "text", script = "return Number(text);")
    private static native double jsParseNumber(String text);
}
