package org.bloomscope.common.markup;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognizes the delimiters that separate formulas from prose. */
public final class MathDelimiters {
    private static final String MATH_ENVIRONMENT =
            "(?:align(?:ed|at|edat)?|flalign|split|equation|gather(?:ed)?|multline"
                    + "|eqnarray|displaymath|d?cases|array|[a-zA-Z]*matrix)\\*?";

    /** A formula with a space inside a dollar sign: one letter, or text with a backslash, ^, _ or =, and no adjacent number. */
    private static final String PADDED = "(?<![0-9])(?<![0-9] )\\$(?![0-9$])(?=[^$\\n]*[\\\\^_=]| *[a-zA-Z] *\\$)"
            + "([^$\\n]*[^$\\n\\\\])\\$(?![0-9a-zA-Z\\\\])";

    /**
     * Matches a formula but not a price: the content is adjacent to its dollar signs or is {@link #PADDED}, and no
     * digit follows.
     */
    static final String PATTERN = "\\$\\$([\\s\\S]+?)\\$\\$"
            + "|\\\\\\[([\\s\\S]+?)\\\\]"
            + "|(\\\\begin\\{(" + MATH_ENVIRONMENT + ")}[\\s\\S]+?\\\\end\\{\\4})"
            + "|\\\\\\(([\\s\\S]+?)\\\\\\)"
            + "|\\$(?![\\s$])([^$\\n]*[^\\s$\\\\])\\$(?![0-9])"
            + "|" + PADDED;

    private static final Pattern FORMULA_OR_LITERAL = Pattern.compile(PATTERN + "|\\\\[\\\\$]|`[^`]*`");

    private MathDelimiters() {}

    /**
     * Applies {@code rewrite} to each formula in {@code markup}, including its delimiters. Code spans and escaped
     * dollar signs are skipped.
     */
    public static String replaceFormulas(String markup, UnaryOperator<String> rewrite) {
        return FORMULA_OR_LITERAL
                .matcher(markup)
                .replaceAll(match -> Matcher.quoteReplacement(
                        extractSource(match).isPresent() ? rewrite.apply(match.group()) : match.group()));
    }

    /** Returns the TeX source in {@code match}, or empty if it did not match a formula. */
    static Optional<String> extractSource(MatchResult match) {
        return IntStream.of(1, 2, 3, 5, 6, 7)
                .filter(group -> match.group(group) != null)
                .mapToObj(match::group)
                .findFirst();
    }

    static boolean isDisplayed(MatchResult match) {
        return match.group(1) != null || match.group(2) != null || match.group(3) != null;
    }
}
