package org.bloomscope.core.hash.formula;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.common.text.TextUtils;

/** The names of the functions that a formula can call, and their alternative spellings. */
final class FunctionNames {
    /** A regular expression that matches every lowercase spelling. */
    static final String NAME_REGEX = "floor|len(?:gth)?|sum|first|last|ascii|ord|letter|digit[_ ]?sum"
            + "|murmur(?:hash)?(?:_?3)?|mmh3\\.hash|md_?5|sha[-_]?(?:1|256)|crc[-_]?32";

    private static final Map<String, String> SYNONYMS = Map.of(
            "length",
            "len",
            "ord",
            "ascii",
            "murmur",
            "murmur3",
            "murmurhash",
            "murmur3",
            "murmurhash3",
            "murmur3",
            "mmh3.hash",
            "murmur3");
    private static final List<String> ALL = Stream.of(
                    Stream.of("floor", "digitsum"),
                    Stream.of(KeyFunction.values()).map(EnumNames::format),
                    Stream.of(NamedHash.values()).map(EnumNames::format))
            .flatMap(names -> names)
            .toList();
    private static final Pattern CALL = Pattern.compile("([a-zA-Z][a-zA-Z0-9_.]+) *\\(");
    private static final Pattern KNOWN_CALL =
            Pattern.compile("[xmi]?(?:" + NAME_REGEX + "|b?mod|div|h(?:ash)?_?[0-9]|h_?[0-9]{2})");

    private FunctionNames() {}

    static String normalizeName(String spelling) {
        String name = spelling.replaceAll("[-_ ]", "");
        return SYNONYMS.getOrDefault(name, name);
    }

    /**
     * Returns an unknown-function error if {@code error} lies inside an unknown function name, or else {@code error}.
     * This is needed because a name such as hash160 is split into several tokens.
     */
    static SyntaxException refineUnknownFunctionError(SyntaxException error, String text) {
        Matcher call = CALL.matcher(text);
        while (call.find()) {
            if (call.start(1) <= error.getStartOffset()
                    && error.getStartOffset() < call.end(1)
                    && !KNOWN_CALL
                            .matcher(call.group(1).toLowerCase(Locale.ROOT))
                            .matches()) {
                return new SyntaxException(
                        TextUtils.quote(call.group(1)) + " is an unknown function. The functions are "
                                + TextUtils.formatList(ALL) + ".",
                        call.start(1),
                        call.end(1));
            }
        }
        return error;
    }
}
