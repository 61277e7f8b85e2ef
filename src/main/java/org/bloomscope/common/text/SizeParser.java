package org.bloomscope.common.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.common.text.NumeralParser.SeparatorMode;

/** Parses a filter size in any memory unit into a number of bits. */
final class SizeParser {
    private static final Pattern PER_KEY =
            Pattern.compile("(?i)(.+?)(?: (?:per|an?|for each) | ?/ ?)(?:item|key|word|element|entry)");
    private static final String UNIT = "([kmgtp]i?|kilo|mega|giga|tera|peta|[kmgtp][ie]bi)? ?(bits?|bytes?|b)";
    private static final Pattern UNIT_ONLY = Pattern.compile("(?i)" + UNIT);
    private static final Pattern WITH_UNIT = Pattern.compile("(?i)(.*?(?:[^a-z ]|[a-z](?= ))) ?" + UNIT);
    private static final List<Character> PREFIXES = List.of('k', 'm', 'g', 't', 'p');

    private SizeParser() {}

    /**
     * Parses {@code input} into bits. A fractional result is rounded down for a total size, and up for a per-key size.
     */
    static Optional<BigDecimal> parseBits(String input, OptionalLong keyCount) {
        String text = NumeralParser.normalize(input);
        Matcher perKey = PER_KEY.matcher(text);
        if (!perKey.matches()) {
            return parseAmount(text, true, input);
        }
        long count = keyCount.orElseThrow(() -> new InvalidInputException(TextUtils.quote(input)
                + " needs a number of keys. Give the size of the whole filter, such as 4096 bits or 512 bytes."));
        return parseAmount(perKey.group(1), false, input)
                .map(bitsPerKey ->
                        bitsPerKey.multiply(BigDecimal.valueOf(count)).setScale(0, RoundingMode.CEILING));
    }

    /** Returns the possible bit counts of {@code unit}. A lowercase b, as in "mb", can mean bytes or bits. */
    static List<Double> findBitsPerUnit(String unit) {
        Matcher matcher = UNIT_ONLY.matcher(unit);
        if (!matcher.matches()) {
            return List.of();
        }
        double multiplier = getPrefixMultiplier(
                        matcher.group(1) == null ? "" : matcher.group(1).toLowerCase(Locale.ROOT))
                .doubleValue();
        if (matcher.group(2).equals("b")) {
            return List.of(multiplier * Byte.SIZE, multiplier);
        }
        return List.of(
                matcher.group(2).toLowerCase(Locale.ROOT).startsWith("bit") ? multiplier : multiplier * Byte.SIZE);
    }

    private static Optional<BigDecimal> parseAmount(String text, boolean isTotalSize, String input) {
        Matcher matcher = WITH_UNIT.matcher(text);
        if (!matcher.matches()) {
            return NumeralParser.parse(text, isTotalSize ? SeparatorMode.THOUSANDS : SeparatorMode.AMBIGUOUS, input);
        }
        String number = matcher.group(1);
        String prefix = matcher.group(2) == null ? "" : matcher.group(2);
        String unit = matcher.group(3);
        Optional<BigDecimal> value = NumeralParser.parse(
                number, isTotalSize && prefix.isEmpty() ? SeparatorMode.THOUSANDS : SeparatorMode.AMBIGUOUS, input);
        if (value.isPresent()) {
            requireUnambiguousUnit(number, prefix, unit, input);
        }
        boolean inBits = unit.toLowerCase(Locale.ROOT).startsWith("bit");
        BigDecimal bitsPerUnit =
                getPrefixMultiplier(prefix.toLowerCase(Locale.ROOT)).multiply(BigDecimal.valueOf(inBits ? 1 : 8));
        return value.map(bitsPerUnit::multiply)
                .map(bits -> isTotalSize && !prefix.isEmpty() ? bits.setScale(0, RoundingMode.FLOOR) : bits);
    }

    private static void requireUnambiguousUnit(String number, String prefix, String unit, String input) {
        if (prefix.isEmpty() && unit.length() == 1) {
            throw new InvalidInputException(TextUtils.quote(input) + " could be " + (unit.equals("b") ? "bits, " : "")
                    + "bytes or billions of bits. Write " + (unit.equals("b") ? number + " bits, " : "") + number
                    + " bytes or " + number + " billion bits.");
        }
        if (unit.equals("b")) {
            String symbol = TextUtils.capitalize(prefix.toLowerCase(Locale.ROOT));
            throw new InvalidInputException(TextUtils.quote(input) + " could be bits or bytes. Write " + number + " "
                    + symbol + "bit or " + number + " " + symbol + "B.");
        }
    }

    private static BigDecimal getPrefixMultiplier(String prefix) {
        return prefix.isEmpty()
                ? BigDecimal.ONE
                : BigDecimal.valueOf(prefix.endsWith("i") ? 1024 : 1000).pow(PREFIXES.indexOf(prefix.charAt(0)) + 1);
    }
}
