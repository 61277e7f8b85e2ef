package org.bloomscope.common.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses a number without a unit: digits and separators, an exponent, and a scale word such as "million". */
final class NumeralParser {
    /** The interpretation of a single separator before three digits, as in 1.500. */
    enum SeparatorMode {
        /** A thousands separator, or ambiguous if an exponent or a scale word such as "million" follows. */
        THOUSANDS,
        ALWAYS_THOUSANDS,
        DECIMAL,
        AMBIGUOUS
    }

    private static final int MAX_LENGTH = 64;
    private static final String EXPONENT = " ?(?:\\^|\\*\\*) ?\\(?([+-]?[0-9]{1,3})\\)?";
    private static final Pattern NUMBER =
            Pattern.compile("\\+?([0-9.,][0-9., ']*?) ?(?:e([+-]?[0-9]{1,3})|[x*] ?(2|10)" + EXPONENT + ")? ?([a-z]*)");
    private static final Pattern BARE_POWER = Pattern.compile("(2|10)" + EXPONENT + " ?[a-z]*");
    private static final Pattern SUPERSCRIPT_RUN = Pattern.compile("[⁺⁻]?[" + NumberFormats.SUPERSCRIPTS + "]+");
    private static final Pattern PLAIN = Pattern.compile("[0-9]+[.,]?[0-9]*|[.,][0-9]+");
    // Groups of three, or Indian groups of two before the last three, then an optional fraction after a different
    // separator.
    private static final Pattern GROUPED = Pattern.compile(
            "([1-9][0-9]{0,2}(?=([., ']))(?:(?:\\2[0-9]{3})*|(?:\\2[0-9]{2})+)\\2[0-9]{3})(?:(?!\\2)[.,]([0-9]+))?");
    // A space is never a decimal separator, so it may also group pairs or fraction digits: 12 34, and 0,000 001.
    private static final Pattern SPACED = Pattern.compile("[1-9][0-9]?( [0-9]{2})+|0[.,]([0-9]{3} )+[0-9]{1,3}");
    private static final String VARIANTS = "’_٫٬−–‑⁻⁺٪％．，،⹁×·⋅" + NumberFormats.SUPERSCRIPTS;
    private static final String ASCII_EQUIVALENTS = "''.'----+%%.,,'x**0123456789";
    private static final Map<String, Integer> SCALES = Map.ofEntries(
            Map.entry("", 0),
            Map.entry("k", 3),
            Map.entry("thousand", 3),
            Map.entry("m", 6),
            Map.entry("million", 6),
            Map.entry("b", 9),
            Map.entry("bn", 9),
            Map.entry("g", 9),
            Map.entry("billion", 9),
            Map.entry("t", 12),
            Map.entry("trillion", 12));

    private NumeralParser() {}

    /**
     * Parses {@code text}, a substring of the result of {@link #normalize} for {@code input}. Error messages quote {@code
     * input}.
     */
    static Optional<BigDecimal> parse(String text, SeparatorMode separatorMode, String input) {
        String lower = text.toLowerCase(Locale.ROOT);
        Matcher matcher = NUMBER.matcher(BARE_POWER.matcher(lower).matches() ? "1x" + lower : lower);
        Integer scale = matcher.matches() ? SCALES.get(matcher.group(5)) : null;
        if (scale == null) {
            return Optional.empty();
        }
        String exponent = matcher.group(2) == null ? matcher.group(4) : matcher.group(2);
        BigDecimal base = matcher.group(3) == null ? BigDecimal.TEN : new BigDecimal(matcher.group(3));
        BigDecimal factor = base.pow(exponent == null ? 0 : Integer.parseInt(exponent), MathContext.DECIMAL128)
                .scaleByPowerOfTen(scale);
        SeparatorMode effectiveMode = separatorMode;
        if (exponent != null && matcher.group(1).matches("[0-9]\\.[0-9]+")) {
            effectiveMode = SeparatorMode.DECIMAL;
        } else if (separatorMode == SeparatorMode.THOUSANDS && factor.compareTo(BigDecimal.ONE) != 0) {
            effectiveMode = SeparatorMode.AMBIGUOUS;
        }
        return parseDigits(matcher.group(1), effectiveMode, input).map(factor::multiply);
    }

    /**
     * Converts Unicode digits, spaces and punctuation to ASCII, and removes format characters such as direction marks.
     * Case is preserved, because it distinguishes bits from bytes.
     */
    static String normalize(String input) {
        String trimmed = TextUtils.trim(input.replaceAll("\\p{Cf}", ""));
        if (trimmed.length() > MAX_LENGTH) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        SUPERSCRIPT_RUN.matcher(trimmed).replaceAll("^$0").codePoints().forEach(c -> {
            int variant = VARIANTS.indexOf(c);
            if (Character.isDigit(c)) {
                text.append(Character.digit(c, 10));
            } else if (variant >= 0) {
                text.append(ASCII_EQUIVALENTS.charAt(variant));
            } else {
                text.appendCodePoint(Character.isSpaceChar(c) ? ' ' : c);
            }
        });
        return text.toString().replaceAll(" +", " ");
    }

    private static Optional<BigDecimal> parseDigits(String text, SeparatorMode separatorMode, String input) {
        String digits = SPACED.matcher(text).matches() ? text.replace(" ", "") : text;
        Matcher grouped = GROUPED.matcher(digits);
        boolean isPlain = PLAIN.matcher(digits).matches();
        if (!grouped.matches() || (isPlain && separatorMode == SeparatorMode.DECIMAL)) {
            return isPlain ? Optional.of(new BigDecimal(digits.replace(',', '.'))) : Optional.empty();
        }
        String integerPart = grouped.group(1).replace(grouped.group(2), "");
        if (isPlain && separatorMode == SeparatorMode.AMBIGUOUS) {
            String decimal = digits.endsWith("0") ? digits.replaceFirst("[.,]?0{1,3}$", "") : digits + "0";
            throw new InvalidInputException(
                    TextUtils.quote(input) + " could have a decimal mark or a thousands mark. Write " + decimal + " or "
                            + integerPart + " in place of " + digits + ".");
        }
        return Optional.of(new BigDecimal(integerPart + "." + (grouped.group(3) == null ? "" : grouped.group(3))));
    }
}
