package org.bloomscope.common.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses single-key input that may be a list of keys, such as "cat, dog, fish". */
public final class KeyListInput {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t\\r\\n，；、،]");
    private static final Pattern SEPARATOR_AND_SPACE = Pattern.compile("[,;] |[\\t\\r\\n]");
    /** Matches a number with thousands separators, or a URL. Both can contain commas. */
    private static final Pattern SINGLE_KEY =
            Pattern.compile("[-+−]?[1-9][0-9]{0,2}(,[0-9]{3})+(\\.[0-9]+)?|[^ ]*://[^ ]*");

    private KeyListInput() {}

    /** Returns the normalized keys in {@code input}: one key, unless the text is a list. */
    public static List<String> parseKeys(String input) {
        String text = TextUtils.normalizeKey(input);
        List<String> keys = parseSetLiteral(text).orElseGet(() -> splitKeys(text));
        return keys.size() > 1 && NumberRange.parse(text).isEmpty() ? keys : List.of(text);
    }

    /** Returns the keys of a set literal such as "{cat, dog}", or empty if {@code input} is not one. */
    public static Optional<List<String>> parseSetLiteral(String input) {
        return Optional.of(TextUtils.trim(input))
                .filter(text -> text.length() <= TextUtils.MAX_KEY_LENGTH)
                .flatMap(SetLiteralParser::extractContents)
                .map(members -> splitKeys(members).stream()
                        .map(SetLiteralParser::stripQuotes)
                        .filter(key -> !key.isEmpty())
                        .toList());
    }

    private static List<String> splitKeys(String text) {
        if (SINGLE_KEY.matcher(text).matches()) {
            return List.of(text);
        }
        boolean hasPartsWithCommas = Stream.of(SEPARATOR_AND_SPACE.split(text))
                .anyMatch(part -> SINGLE_KEY.matcher(TextUtils.trim(part)).matches());
        return Stream.of((hasPartsWithCommas ? SEPARATOR_AND_SPACE : SEPARATOR).split(text))
                .map(TextUtils::trim)
                .filter(key -> !key.isEmpty())
                .toList();
    }
}
