package org.bloomscope.common.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.common.text.NumeralParser.SeparatorMode;

/**
 * Parses numbers in the format of any locale, and the output of {@link NumberFormats}. Ambiguous input is rejected with
 * a message that lists the alternatives.
 */
public final class NumberParser {
    public static final double MIN_RATE = 1e-15;
    private static final Pattern WITH_UNIT = Pattern.compile("(.+?) ?([a-zµμ]+)");
    private static final Pattern ODDS = Pattern.compile("(.+?) ?(?:[ -]in[ -]|/|:) ?(.+)");
    private static final Map<String, Double> SECONDS =
            Map.of("ns", 1e-9, "us", 1e-6, "µs", 1e-6, "μs", 1e-6, "ms", 1e-3, "s", 1.0, "min", 60.0, "h", 3600.0);

    private NumberParser() {}

    /**
     * Parses an integer from 1 to {@code max}. {@code fieldName} appears in error messages, and may follow the number:
     * "3 hashes".
     */
    public static long parseCount(String fieldName, String input, long max) {
        String text = normalize(input);
        Matcher matcher = WITH_UNIT.matcher(text);
        boolean hasNoun = matcher.matches()
                && (fieldName.equals(matcher.group(2))
                        || (fieldName.equals("keys") && matcher.group(2).equals("items"))
                        || fieldName.equals(NumberFormats.pluralize(matcher.group(2))));
        Optional<BigDecimal> number =
                NumeralParser.parse(hasNoun ? matcher.group(1) : text, SeparatorMode.THOUSANDS, input);
        if (number.filter(value -> value.compareTo(BigDecimal.valueOf(max)) > 0).isPresent()) {
            throw new InvalidInputException(TextUtils.quote(input) + " is too many " + fieldName
                    + ". Use a whole number from 1 to " + NumberFormats.formatCount(max) + ".");
        }
        return parseLong(number, max)
                .orElseThrow(() -> createCountError(
                        fieldName, input, max, max >= 1_000_000 ? ", such as 1,000,000, 1e6 or 1M" : ""));
    }

    /** Parses a filter size from 1 to {@code max} bits: 3072, 384 bytes, 512 MiB or 2^32. */
    public static long parseBits(String input, long max) {
        return parseBits(input, OptionalLong.empty(), max);
    }

    /** Parses a filter size, also accepting "10 bits per key" if {@code keyCount} is present. */
    public static long parseBits(String input, OptionalLong keyCount, long max) {
        String examples = max >= 1L << 32 ? "8M, 2^32 or 512 MB" : "2^10 or 128 bytes";
        return parseLong(SizeParser.parseBits(input, keyCount), max)
                .orElseThrow(() -> createCountError("bits", input, max, ", or a size such as " + examples));
    }

    public static double parseRate(String input) {
        return tryParseRate(input)
                .filter(rate -> rate >= MIN_RATE && rate < 1)
                .orElseThrow(() -> createRateError(input));
    }

    private static InvalidInputException createRateError(String input) {
        boolean lacksPercent = TextUtils.trim(input).matches("[1-9]\\d?([.,]\\d{1,2})?");
        return new InvalidInputException(TextUtils.quote(input) + " is not a rate. "
                + (lacksPercent ? "Did you mean " + TextUtils.trim(input) + "%? " : "")
                + "Use one from 1e-15 up to, but not including, 1: such as 1%, 0.01 or 1 in 100.");
    }

    /** Parses a fraction from 0 to 1, such as 0%, 0,5 or 100%. */
    public static double parseFraction(String input) {
        return tryParseRate(input)
                .filter(fraction -> fraction <= 1)
                .orElseThrow(() -> new InvalidInputException(
                        TextUtils.quote(input) + " is not a fraction. Use one from 0% to 100%, such as 90% or 0.9."));
    }

    /** Returns the number of seconds in {@code unit}, which is a symbol or a name. */
    static Optional<Double> findSecondsPerUnit(String unit) {
        return Optional.ofNullable(SECONDS.get(unit.toLowerCase(Locale.ROOT)
                .replaceFirst("^nano", "n")
                .replaceFirst("^micro", "u")
                .replaceFirst("^milli", "m")
                .replaceFirst("sec(ond)?s?$", "s")
                .replaceFirst("^min(ute)?s?$", "min")
                .replaceFirst("^hours?$", "h")));
    }

    /** Parses a duration with its unit: 80us, 4 ms or 2 min. */
    public static double parseSeconds(String input) {
        Matcher matcher = WITH_UNIT.matcher(normalize(input));
        return (matcher.matches() ? findSecondsPerUnit(matcher.group(2)) : Optional.<Double>empty())
                .flatMap(unit -> NumeralParser.parse(matcher.group(1), SeparatorMode.AMBIGUOUS, input)
                        .map(number -> number.multiply(BigDecimal.valueOf(unit)).doubleValue()))
                .filter(seconds -> seconds > 0 && Double.isFinite(seconds))
                .orElseThrow(() -> new InvalidInputException(
                        TextUtils.quote(input) + " is not a time. Give its unit too: 80us, 4ms or 1.5s."));
    }

    public static long parseSeed(String input) {
        return parseLong("seed", input);
    }

    /** Parses a signed 64-bit integer. {@code fieldName} appears in error messages. */
    public static long parseLong(String fieldName, String input) {
        String text = normalize(input);
        boolean negative = text.startsWith("-");
        try {
            return NumeralParser.parse(negative ? text.substring(1) : text, SeparatorMode.THOUSANDS, input)
                    .map(value -> negative ? value.negate() : value)
                    .orElseThrow(ArithmeticException::new)
                    .longValueExact();
        } catch (ArithmeticException _) {
            throw new InvalidInputException(TextUtils.quote(input) + " is not a " + fieldName
                    + ". Use a whole number of up to 18 digits, such as 42.");
        }
    }

    private static Optional<Long> parseLong(Optional<BigDecimal> number, long max) {
        return number.filter(value -> value.signum() > 0
                        && value.compareTo(BigDecimal.valueOf(max)) <= 0
                        && value.stripTrailingZeros().scale() <= 0)
                .map(BigDecimal::longValueExact);
    }

    private static InvalidInputException createCountError(String fieldName, String input, long max, String examples) {
        return new InvalidInputException(TextUtils.quote(input) + " is not a number of " + fieldName
                + ". Use a whole number from 1 to " + NumberFormats.formatCount(max) + examples + ".");
    }

    private static Optional<Double> tryParseRate(String input) {
        // A bound such as "below 0.38%" or "over 99.9%" is parsed as its number.
        String text = normalize(input).replaceFirst("^(below|over) ", "");
        Matcher odds = ODDS.matcher(text.replaceFirst("^one\\b", "1").replaceFirst("[ -]in[ -]a[ -]", " in 1 "));
        Optional<BigDecimal> rate;
        if (odds.matches()) {
            rate = NumeralParser.parse(odds.group(2), SeparatorMode.THOUSANDS, input)
                    .filter(denominator -> denominator.signum() > 0)
                    .flatMap(denominator -> NumeralParser.parse(odds.group(1), SeparatorMode.THOUSANDS, input)
                            .map(numerator -> numerator.divide(denominator, MathContext.DECIMAL128)));
        } else if (text.endsWith("%") != text.startsWith("%")) {
            rate = NumeralParser.parse(text.replaceFirst("^% ?| ?%$", ""), SeparatorMode.DECIMAL, input)
                    .map(percent -> percent.movePointLeft(2));
        } else {
            rate = NumeralParser.parse(text, SeparatorMode.DECIMAL, input);
        }
        return rate.map(BigDecimal::doubleValue);
    }

    private static String normalize(String input) {
        return NumeralParser.normalize(input).toLowerCase(Locale.ROOT);
    }
}
