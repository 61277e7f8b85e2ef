package org.bloomscope.browser.jdk;

import org.teavm.jso.JSBody;

/** Math methods that TeaVM lacks, rounds differently at ties, or computes with too little precision. */
public final class MathPatches {
    private static final String MATH = "java.lang.Math";

    private MathPatches() {}

    @Patch(MATH)
    public static long multiplyHigh(long a, long b) {
        long aHigh = a >> 32;
        long aLow = a & 0xFFFFFFFFL;
        long bHigh = b >> 32;
        long bLow = b & 0xFFFFFFFFL;
        long middle = aHigh * bLow + ((aLow * bLow) >>> 32);
        return aHigh * bHigh + (middle >> 32) + ((aLow * bHigh + (middle & 0xFFFFFFFFL)) >> 32);
    }

    @Patch(MATH)
    public static long round(double value) {
        return toLong(roundHalfUp(value));
    }

    @Patch(MATH)
    public static double rint(double value) {
        double rounded = roundHalfUp(value);
        return rounded - value == 0.5 && rounded % 2 != 0 ? rounded - 1 : rounded;
    }

    public static double preserveGrouping(double value) {
        return jsToNumber(value);
    }

    public static long toLong(double value) {
        return value >= 0x1p63
                ? Long.MAX_VALUE
                : value <= -0x1p63 ? Long.MIN_VALUE : Double.isNaN(value) ? 0 : (long) value;
    }

    public static int toInt(double value) {
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    @Patch(MATH)
    public static double log10(double x) {
        return jsLog10(x);
    }

    @JSBody(params = "x", script = "return Math.log10(x);")
    private static native double jsLog10(double x);

    @Patch(MATH)
    public static double log1p(double x) {
        return jsLog1p(x);
    }

    @JSBody(params = "x", script = "return Math.log1p(x);")
    private static native double jsLog1p(double x);

    @Patch(MATH)
    public static double expm1(double x) {
        return jsExpm1(x);
    }

    @JSBody(params = "x", script = "return Math.expm1(x);")
    private static native double jsExpm1(double x);

    @JSBody(params = "x", script = "return Math.round(x);")
    private static native double roundHalfUp(double x);

    @JSBody(params = "x", script = "return Number(x);")
    private static native double jsToNumber(double x);
}
