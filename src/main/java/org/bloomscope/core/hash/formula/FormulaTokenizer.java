package org.bloomscope.core.hash.formula;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.common.text.TextUtils;

/** Splits a formula into number, name and operator tokens with normalized spellings. */
final class FormulaTokenizer {
    static final String END = "";

    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    private static final Pattern HEADING = Pattern.compile(
            " *[a-z][a-z0-9_'′]* *[0-9]* *(?:\\( *(?:i *, *(?=[a-hj-z]))?([a-z]+) *(?:, *i *)?\\))? *:?=");
    private static final Pattern INDEX_VALUES = Pattern.compile("[,;(]? *(?:(?:for|where|with) *)?i *[=∈]");
    private static final String TOKEN_REGEX =
            "[0-9]+(?:[.,][0-9]+)*|\\.[0-9]+|[" + SUPERSCRIPTS + "]+|\\*\\*|//|[-+*/^%(),⌊⌋]|\\\\?(?:b?mod)|div|"
                    + FunctionNames.NAME_REGEX + "|h(?:ash)?_?[0-9]{1,2}|[xmi]";
    private static final Map<String, String> SPELLINGS =
            Map.of("**", "^", "//", "div", "\\mod", "mod", "\\bmod", "mod", "bmod", "mod");

    record Token(String text, int from, int to) {}

    private FormulaTokenizer() {}

    /**
     * Returns the tokens of {@code source}, ending with {@link #END}. A heading such as "h1(k) =" is dropped, and its
     * variable k is renamed to x.
     */
    static List<Token> tokenize(String source) {
        String text = normalizeCharacters(source).replaceFirst("[.;,](?= *$)", " ");
        Matcher heading = HEADING.matcher(text);
        boolean hasHeading = heading.lookingAt();
        String key = hasHeading && heading.group(1) != null ? heading.group(1) : "x";
        Matcher matcher = Pattern.compile(key.length() > 1 ? key + "|" + TOKEN_REGEX : TOKEN_REGEX + "|" + key)
                .matcher(text);
        List<Token> tokens = new ArrayList<>();
        for (int index = hasHeading ? heading.end() : 0; index < text.length(); index++) {
            if (text.charAt(index) == ' ') {
                continue;
            }
            if (!tokens.isEmpty() && INDEX_VALUES.matcher(text.substring(index)).lookingAt()) {
                throw new SyntaxException(
                        "Leave out the values of i. Set where i starts and the number of hashes instead.",
                        index,
                        source.length());
            }
            if (!matcher.region(index, text.length()).lookingAt()) {
                if (!isSizeCalledN(text, index)) {
                    throw createUnknownTokenError(source, text, index);
                }
                tokens.add(new Token("m", index, index + 1));
                continue;
            }
            String lexeme = matcher.group();
            if (SUPERSCRIPTS.indexOf(lexeme.charAt(0)) >= 0) {
                tokens.add(new Token("^", index, matcher.end()));
                lexeme = Normalizer.normalize(lexeme, Normalizer.Form.NFKC);
            }
            tokens.add(new Token(lexeme.equals(key) ? "x" : normalizeToken(lexeme), index, matcher.end()));
            index = matcher.end() - 1;
        }
        tokens.add(new Token(END, source.length(), source.length()));
        return tokens;
    }

    private static String normalizeToken(String lexeme) {
        return lexeme.matches(FunctionNames.NAME_REGEX)
                ? FunctionNames.normalizeName(lexeme)
                : SPELLINGS.getOrDefault(lexeme, lexeme.replaceFirst("^h(ash)?_?0?", "h"));
    }

    /**
     * Returns whether the character at {@code index} is n, which many textbooks use for the size. It must stand alone,
     * or "min" would parse as a product.
     */
    private static boolean isSizeCalledN(String text, int index) {
        return text.charAt(index) == 'n'
                && !text.substring(index + 1).matches("[a-z].*")
                && (text.substring(0, index).endsWith("mod")
                        || !text.substring(0, index).matches(".*[a-z]"));
    }

    private static SyntaxException createUnknownTokenError(String source, String text, int index) {
        int from = index;
        int to = source.offsetByCodePoints(index, 1);
        if (text.charAt(index) == '\\') {
            while (to < text.length() && Character.isLetter(text.charAt(to))) {
                to++;
            }
        }
        if (!Character.isLetter(text.charAt(index))) {
            return new SyntaxException(
                    TextUtils.quote(source.substring(from, to))
                            + " has no meaning here. The operators are + − × / ^ % mod and div.",
                    from,
                    to);
        }
        while (from > 0 && Character.isLetter(text.charAt(from - 1))) {
            from--;
        }
        while (to < text.length() && Character.isLetter(text.charAt(to))) {
            to++;
        }
        return new SyntaxException(
                TextUtils.quote(source.substring(from, to))
                        + " is not a name here. The key is x, the size m, and the hash’s number i.",
                from,
                to);
    }

    /**
     * Normalizes each character of {@code source}, padding the result so that its offsets match those of {@code
     * source}.
     */
    private static String normalizeCharacters(String source) {
        StringBuilder text = new StringBuilder();
        source.codePoints().forEach(c -> {
            String character = Character.toString(c);
            String normalized =
                    Normalizer.normalize(character, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            int symbolIndex = "−–—×·⋅∗•÷∕[]{}$".indexOf(c);
            if (symbolIndex >= 0) {
                text.append("---*****//()() ".charAt(symbolIndex));
            } else if (TextUtils.trim(character).isEmpty() || Character.getType(c) == Character.FORMAT) {
                text.append(' ');
            } else if (Character.isDigit(c)) {
                text.append(Character.digit(c, 10));
            } else {
                text.append(
                        normalized.length() == 1 && SUPERSCRIPTS.indexOf(c) < 0
                                ? normalized.charAt(0)
                                : character.charAt(0));
            }
            text.append(" ".repeat(character.length() - 1));
        });
        return text.toString();
    }
}
