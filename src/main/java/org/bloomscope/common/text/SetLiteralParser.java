package org.bloomscope.common.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses set literals from lecture notes: "{97, 67}", "S = \{cat, dog\}" or "['cat', 'dog']". */
final class SetLiteralParser {
    private static final Pattern SET = Pattern.compile("(?:\\$\\$?|\\\\[(\\[])? *(?:[A-Za-z]\\w* *= *)?"
            + "(?:(?:\\\\left)?\\\\?\\{([^{}]*?)(?:\\\\right)?\\\\?\\}|\\[([^\\[\\]]*)\\])"
            + " *(?:\\$\\$?|\\\\[)\\]])?");
    private static final Pattern QUOTED = Pattern.compile("[\"'“‘](.+)[\"'”’]");

    private SetLiteralParser() {}

    /** Returns the text between the brackets, or empty if {@code input} is not a set literal. */
    static Optional<String> extractContents(String input) {
        Matcher set = SET.matcher(input);
        return set.matches() ? Optional.of(TextUtils.trim(set.group(set.group(1) == null ? 2 : 1))) : Optional.empty();
    }

    static String stripQuotes(String member) {
        Matcher quoted = QUOTED.matcher(member);
        return quoted.matches() ? TextUtils.trim(quoted.group(1)) : member;
    }
}
