package org.bloomscope.common.text;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The symbols for the bit count, key count, hash count and false-positive rate. Built-in messages use m, n, k and p,
 * and pass through {@link #applyToText} before display.
 *
 * @param symbols the four symbols, in that order
 */
public record Notation(String symbols) {
    public static final List<String> QUANTITY_NAMES = List.of("bits", "keys", "hashes", "rate");
    public static final Notation DEFAULT = new Notation("mnkp");

    private static final Pattern PROSE_WORD = Pattern.compile("“[^”]*”|\\\\[a-zA-Z]+|ᵏ|[a-zA-Z’']+");
    private static final Pattern CODE_WORD = Pattern.compile("[a-zA-Z_][a-zA-Z0-9_]*");
    private static final String SUPERSCRIPT_BASES = "abcdfghjklmnoprstuvwyz";
    private static final String SUPERSCRIPTS = "ᵃᵇᶜᵈᶠᵍʰʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷʸᶻ";

    public Notation {
        if (symbols.length() != QUANTITY_NAMES.size()) {
            throw new IllegalArgumentException(symbols);
        }
    }

    /** Parses one user-entered symbol for each of {@link #QUANTITY_NAMES}. */
    public static Notation of(List<String> input) {
        String symbols = "";
        for (int index = 0; index < QUANTITY_NAMES.size(); index++) {
            String symbol = TextUtils.trim(input.get(index));
            if (!symbol.matches("[a-zA-ZΑ-ΡΣ-Ωα-ω]")) {
                throw new InvalidInputException("The symbol for the " + QUANTITY_NAMES.get(index)
                        + " must be one Latin or Greek letter, not " + TextUtils.quote(symbol) + ".");
            }
            if ("eixX".contains(symbol)) {
                throw new InvalidInputException(TextUtils.quote(symbol) + " cannot stand for the "
                        + QUANTITY_NAMES.get(index) + ": the formulas already use e, i, x and X.");
            }
            if (symbols.contains(symbol)) {
                throw new InvalidInputException(TextUtils.quote(symbol) + " cannot stand for both the "
                        + QUANTITY_NAMES.get(symbols.indexOf(symbol)) + " and the " + QUANTITY_NAMES.get(index) + ".");
            }
            symbols += symbol;
        }
        return new Notation(symbols);
    }

    /** Returns the symbol for the quantity at {@code index} in {@link #QUANTITY_NAMES}. */
    public String getSymbol(int index) {
        return symbols.substring(index, index + 1);
    }

    /** Converts a built-in sentence or formula to this notation. Text in curly quotes is a key, and is unchanged. */
    public String applyToText(String text) {
        return equals(DEFAULT)
                ? text
                : replaceMatches(PROSE_WORD, text, word -> {
                    if (word.equals("ᵏ")) {
                        int superscriptIndex = SUPERSCRIPT_BASES.indexOf(getSymbol(2));
                        return superscriptIndex < 0
                                ? "^" + getSymbol(2)
                                : SUPERSCRIPTS.substring(superscriptIndex, superscriptIndex + 1);
                    }
                    return DEFAULT.containsOnlySymbols(word) ? mapSymbols(word, DEFAULT) : word;
                });
    }

    /**
     * Renames the variables m and k in {@code code}, unless the new names conflict with other variables. Its p and n
     * are unrelated to the notation, and are unchanged.
     */
    public String applyToCode(String code) {
        Map<String, String> names = Map.of("m", getSymbol(0), "k", getSymbol(2));
        boolean hasConflict = CODE_WORD
                .matcher(code)
                .results()
                .map(MatchResult::group)
                .anyMatch(name -> names.containsValue(name) && !names.containsKey(name));
        return hasConflict ? code : replaceMatches(CODE_WORD, code, name -> names.getOrDefault(name, name));
    }

    private boolean containsOnlySymbols(String word) {
        return word.chars().allMatch(symbol -> symbols.indexOf(symbol) >= 0);
    }

    private String mapSymbols(String word, Notation source) {
        StringBuilder result = new StringBuilder();
        for (int offset = 0; offset < word.length(); offset++) {
            int index = source.symbols.indexOf(word.charAt(offset));
            result.append(index < 0 ? word.charAt(offset) : symbols.charAt(index));
        }
        return result.toString();
    }

    private static String replaceMatches(Pattern pattern, String text, UnaryOperator<String> replacement) {
        StringBuilder result = new StringBuilder();
        Matcher matcher = pattern.matcher(text);
        int offset = 0;
        while (matcher.find()) {
            result.append(text, offset, matcher.start()).append(replacement.apply(matcher.group()));
            offset = matcher.end();
        }
        return result + text.substring(offset);
    }
}
