package org.bloomscope.common.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.Amount.Dimension;
import org.bloomscope.common.text.Amount.Unit;
import org.bloomscope.common.text.NumeralParser.SeparatorMode;

/** Parses an answer as a number with a unit. Ambiguous input such as 9.585 or 20 mb yields every interpretation. */
public final class AmountParser {
    private static final Pattern PREFIX =
            Pattern.compile("(?i)^(?:[a-z] ?(?=[=≈]))?(?:[=≈~] ?)?(?:(?:about|around|roughly|approximately) )?");
    private static final Pattern ODDS = Pattern.compile("(?i)(.+?)(?:[ -](?:in|out of|of)[ -](?:every )?| ?: ?)(.+)");
    private static final Pattern FRACTION = Pattern.compile("([^/]+?) ?/ ?([^/]+)");
    private static final Pattern PERCENT = Pattern.compile("(?i)%|per ?cent(age)?");
    private static final Pattern NOUN = Pattern.compile("\\p{L}+( \\p{L}+)?");
    private static final Pattern PER_KEY = Pattern.compile(
            "(?i)(.*?)(?:(?:^| )(?:(?:per|an?|for each) (?:item|key|word|element|entry)|each)| ?/ ?(?:item|key|word|element|entry))");

    private AmountParser() {}

    /** Returns every interpretation of {@code input}, most likely first, or an empty list if any part is invalid. */
    public static List<Amount> parseAll(String input) {
        String text = stripPrefix(NumeralParser.normalize(input))
                .replaceFirst("(?i)^one\\b", "1")
                .replaceFirst("^% ?(.*)", "$1%")
                .replaceFirst("\\.$", "");
        List<Amount> amounts = new ArrayList<>();
        Matcher odds = ODDS.matcher(text.replaceFirst("(?i)([ -])(a|one)[ -]", "$11 "));
        if (odds.matches()) {
            parseRatios(odds).forEach(fraction -> amounts.add(new Amount(fraction, Unit.ODDS)));
        }
        // The number is the longest prefix that parses, so that "million" is not treated as a counted noun.
        boolean found = !amounts.isEmpty();
        for (int end = text.length(); end > 0; end--) {
            if (end < text.length()
                    && Character.isLetter(text.charAt(end - 1))
                    && Character.isLetter(text.charAt(end))) {
                continue;
            }
            for (Unit unit : parseUnits(text.substring(end).strip())) {
                if (!found || unit.dimension() != Dimension.COUNT) {
                    parseNumbers(text.substring(0, end).strip())
                            .forEach(number -> amounts.add(new Amount(number, unit)));
                }
            }
            found = !amounts.isEmpty();
        }
        return amounts.stream()
                .filter(amount -> Double.isFinite(amount.toBaseUnits()))
                .distinct()
                .toList();
    }

    /**
     * Parses an author's correct answer. A single period is a decimal point, and trailing text is ignored, as in "12.5%
     * of all checks".
     */
    public static Optional<Amount> parseExpectedAnswer(String answer) {
        for (String prefix = NumeralParser.normalize(answer);
                !prefix.isEmpty();
                prefix = prefix.substring(0, Math.max(0, prefix.lastIndexOf(' ')))) {
            Optional<Amount> amount = parseAll(prefix).stream().findFirst();
            if (amount.isPresent()) {
                return amount;
            }
        }
        return Optional.empty();
    }

    /** Removes a prefix such as "k =" or "about" from {@code input}. */
    public static String stripPrefix(String input) {
        return PREFIX.matcher(TextUtils.trim(input)).replaceFirst("");
    }

    /** Returns every unit that {@code name} can denote. */
    public static List<Unit> parseUnits(String name) {
        Matcher perKey = PER_KEY.matcher(name);
        if (perKey.matches()) {
            return parseUnits(perKey.group(1)).stream().map(Unit::toPerKey).toList();
        }
        if (name.isEmpty()) {
            return List.of(Unit.NONE);
        }
        if (PERCENT.matcher(name).matches()) {
            return List.of(Unit.PERCENT);
        }
        List<Unit> measured = parseMemoryOrTimeUnits(name);
        if (!measured.isEmpty()) {
            return measured;
        }
        String noun = name.matches("[x*]") ? "times" : name.toLowerCase(Locale.ROOT);
        // In "5 bits set", "bits" is a unit of size, so the phrase is not a plain noun.
        return NOUN.matcher(noun).matches()
                        && Stream.of(name.split(" ", -1))
                                .allMatch(word -> parseMemoryOrTimeUnits(word).isEmpty())
                ? List.of(Unit.ofCount(noun))
                : List.of();
    }

    private static List<Unit> parseMemoryOrTimeUnits(String name) {
        return Stream.concat(
                        SizeParser.findBitsPerUnit(name).stream()
                                .map(bits -> new Unit(Dimension.MEMORY, name, bits, false)),
                        NumberParser.findSecondsPerUnit(name).stream()
                                .map(seconds -> new Unit(Dimension.TIME, name, seconds, false)))
                .toList();
    }

    private static List<Double> parseNumbers(String text) {
        if (text.startsWith("-") && !text.startsWith("--")) {
            return parseNumbers(text.substring(1).strip()).stream()
                    .map(number -> 0 - number)
                    .toList();
        }
        Matcher fraction = FRACTION.matcher(text);
        return fraction.matches()
                ? parseRatios(fraction)
                : parseNumerals(text).map(BigDecimal::doubleValue).toList();
    }

    private static List<Double> parseRatios(Matcher matcher) {
        return parseNumerals(matcher.group(1))
                .flatMap(numerator -> parseNumerals(matcher.group(2))
                        .filter(denominator -> denominator.signum() > 0)
                        .map(denominator -> numerator
                                .divide(denominator, MathContext.DECIMAL64)
                                .doubleValue()))
                .toList();
    }

    /**
     * Before three digits, a single comma is most likely a thousands separator, and a single period a decimal point.
     */
    private static Stream<BigDecimal> parseNumerals(String text) {
        return (text.contains(",")
                        ? Stream.of(SeparatorMode.ALWAYS_THOUSANDS, SeparatorMode.DECIMAL)
                        : Stream.of(SeparatorMode.DECIMAL, SeparatorMode.ALWAYS_THOUSANDS))
                .flatMap(separatorMode -> NumeralParser.parse(text, separatorMode, text).stream())
                .distinct();
    }
}
