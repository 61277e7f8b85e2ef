package org.bloomscope.common.text;

import java.math.BigDecimal;
import java.math.MathContext;

/** Formats numbers for display, independently of the locale. */
public final class NumberFormats {
    public static final double MIN_RATE = 1e-300;
    static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private static final String[] BYTE_UNITS = {"bytes", "kB", "MB", "GB", "TB", "PB"};
    private static final String[] COUNT_UNITS = {"", "k", "M", "B", "T"};
    private static final String[] COUNT_WORDS = {"", "thousand", "million", "billion", "trillion"};
    private static final double MIN_PERCENTAGE = 1e-4;

    private NumberFormats() {}

    public static String formatCount(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int offset = digits.length() - 3; offset > (number < 0 ? 1 : 0); offset -= 3) {
            digits.insert(offset, ',');
        }
        return digits.toString();
    }

    /**
     * Formats {@code number} with the singular or plural of {@code noun}: "1 bit", "32 bits", "3 hashes", "2 queries".
     */
    public static String formatCount(long number, String noun) {
        return formatCount(number) + " " + (number == 1 ? noun : pluralize(noun));
    }

    public static String pluralize(String noun) {
        if (noun.equals("index")) {
            return "indices";
        }
        if (noun.endsWith("ry")) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return noun + (noun.endsWith("sh") || noun.endsWith("ss") ? "es" : "s");
    }

    /** Formats a count for an axis label, such as 1.5M. */
    public static String formatCompact(double number) {
        return formatScaled(number, COUNT_UNITS, "");
    }

    /** Formats {@code number} to three significant digits: 9.59, 1200 or 1.2 billion. */
    public static String formatAmount(double number) {
        return number < 9_995 ? formatSignificant(number, 3) : formatScaled(number, COUNT_WORDS, " ");
    }

    public static String formatBytes(double bytes) {
        return bytes == 1 ? "1 byte" : formatScaled(bytes, BYTE_UNITS, " ");
    }

    public static String formatSignificant(double number, int digits) {
        return toRoundedDecimal(number, digits).toPlainString();
    }

    public static double roundToDigits(double number, int digits) {
        return toRoundedDecimal(number, digits).doubleValue();
    }

    /** Formats {@code fraction} as a percentage. A value below 1 is never rounded up to 100%. */
    public static String formatPercent(double fraction) {
        return fraction < 1 && fraction >= 0.9995 ? "over 99.9%" : formatSignificant(fraction * 100, 3) + "%";
    }

    public static String formatRate(double rate) {
        return formatRate(rate, 3);
    }

    /** Formats a filter's actual rate, which unlike a predicted rate may be 0. */
    public static String formatRateOrZero(double rate) {
        return rate == 0 ? "0%" : formatRate(rate);
    }

    /** Formats a nonzero probability as a percentage, or in scientific notation if it is very small. */
    public static String formatRate(double rate, int digits) {
        return formatComparableRate(rate, rate, digits);
    }

    /**
     * Formats {@code rate} for comparison with {@code other}: as a percentage if either is one, unless {@code rate} is
     * below 1e-7.
     */
    public static String formatComparableRate(double rate, double other, int digits) {
        if (rate < MIN_RATE) {
            return "below " + formatScientific(MIN_RATE, 1);
        }
        if (rate >= 0.9995) {
            return formatPercent(rate);
        }
        boolean usePercentage = roundToDigits(Math.max(rate, other), digits) >= MIN_PERCENTAGE && rate >= 1e-7;
        return usePercentage ? formatSignificant(rate * 100, digits) + "%" : formatScientific(rate, digits);
    }

    /** Formats the range from {@code low} to {@code high}, with both bounds in the same notation. */
    public static String formatRateRange(double low, double high) {
        String upper = formatRate(high);
        return (low == 0 ? "0" : upper.endsWith("%") ? formatPercent(low) : formatScientific(low, 3)) + " to " + upper;
    }

    public static String formatDuration(double seconds) {
        if (seconds < 1) {
            return Math.max(1, Math.round(seconds * 1000)) + " ms";
        }
        if (seconds < 100) {
            return formatSignificant(seconds, 2) + " s";
        }
        return seconds < 6000 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
    }

    public static String formatScientific(double number, int digits) {
        BigDecimal value = toRoundedDecimal(number, digits);
        int exponent = value.precision() - value.scale() - 1;
        String mantissa = value.movePointLeft(exponent).stripTrailingZeros().toPlainString();
        if (exponent == 0) {
            return mantissa;
        }
        StringBuilder text = new StringBuilder(mantissa.equals("1") ? "10" : mantissa + " × 10");
        Integer.toString(exponent).chars().forEach(c -> text.append(c == '-' ? '⁻' : SUPERSCRIPTS.charAt(c - '0')));
        return text.toString();
    }

    private static String formatScaled(double number, String[] units, String separator) {
        int unitIndex = 0;
        double value = number;
        while (value >= 999.5 && unitIndex < units.length - 1) {
            value /= 1000;
            unitIndex++;
        }
        return formatSignificant(value, 3) + separator + units[unitIndex];
    }

    private static BigDecimal toRoundedDecimal(double number, int digits) {
        return BigDecimal.valueOf(number).round(new MathContext(digits)).stripTrailingZeros();
    }
}
