package org.bloomscope.io.course;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Matches each number and verdict in a step's text against an actual value. */
final class StepTextMatcher {
    static final String NUMBER_REGEX = "\\d+(?:,\\d{3})*(?:\\.\\d+)?%?";

    private static final List<String> SMALL_NUMBERS =
            List.of("none one two three four five six seven eight nine ten".split(" "));
    private static final Pattern NUMBER_PATTERN = Pattern.compile(
            "(?:\\b1 in )?" + NUMBER_REGEX + "|a million|\\b(?:" + String.join("|", SMALL_NUMBERS) + ")\\b");
    /** Excludes the digit in a name such as hash1, and small numbers written as words, which are common in prose. */
    private static final Pattern REQUIRES_MATCH = Pattern.compile(
            "(?<!hash)" + NUMBER_REGEX + "|a million|(?<=is )(?:definitely not|possibly)|(?<=is a )false \\w+");

    private final String text;
    private final BitSet matched = new BitSet();

    StepTextMatcher(String text) {
        this.text = text.toLowerCase(Locale.ROOT);
    }

    /**
     * Marks every occurrence of {@code actual}, and returns whether there is one. A qualifier such as “about” adds no
     * tolerance.
     */
    boolean markMatches(Object actual) {
        List<MatchResult> matches;
        if (actual instanceof Number number) {
            matches = NUMBER_PATTERN
                    .matcher(text)
                    .results()
                    .filter(numeral -> matchesNumber(numeral.group(), number.doubleValue()))
                    .toList();
        } else {
            List<?> values = actual instanceof List<?> list ? list : List.of(actual);
            String sequenceRegex = values.stream()
                    .map(element -> Pattern.quote(element.toString()))
                    .collect(Collectors.joining("(?:, | and )"));
            matches = Pattern.compile("(?i)\\b" + sequenceRegex + "\\b")
                    .matcher(text)
                    .results()
                    .filter(_ -> !values.isEmpty())
                    .toList();
        }
        matches.forEach(match -> matched.set(match.start(), match.end()));
        return !matches.isEmpty();
    }

    List<String> findUnmatched() {
        return REQUIRES_MATCH
                .matcher(text)
                .results()
                .filter(match -> matched.nextClearBit(match.start()) < match.end())
                .map(MatchResult::group)
                .toList();
    }

    static boolean matchesRounded(double actual, String numeral) {
        return Math.abs(actual - parseValue(numeral))
                <= parseDecimal(numeral).ulp().doubleValue() / 2;
    }

    static double parseValue(String numeral) {
        return parseDecimal(numeral).doubleValue();
    }

    private static boolean matchesNumber(String numeral, double actual) {
        if (numeral.startsWith("1 in ")) {
            return matchesRounded(1 / actual, numeral.substring("1 in ".length()));
        }
        if (SMALL_NUMBERS.contains(numeral) || numeral.equals("a million")) {
            return actual == (numeral.equals("a million") ? 1e6 : SMALL_NUMBERS.indexOf(numeral));
        }
        // A fraction would otherwise round to any 0 or 1 in the step.
        return numeral.matches("[01]") ? actual == parseValue(numeral) : matchesRounded(actual, numeral);
    }

    private static BigDecimal parseDecimal(String numeral) {
        return new BigDecimal(numeral.replaceAll("[,%]", "")).movePointLeft(numeral.endsWith("%") ? 2 : 0);
    }
}
