package org.bloomscope.common.markup;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.common.text.Notation;

/**
 * Substitutes one notation's letters for another's in the formulas of markup. It is a pure function of its two notations.
 *
 * @param source the notation that the markup is written in
 * @param target the notation to display it in
 */
public record SymbolMapping(Notation source, Notation target) {
    public static final SymbolMapping IDENTITY = new SymbolMapping(Notation.DEFAULT, Notation.DEFAULT);

    private static final String ARGUMENT = " *\\{(?:[^{}]++|\\{[^{}]*+\\})*+\\}";
    private static final Set<String> ABBREVIATIONS =
            Set.of("ln", "lg", "md", "gcd", "lcm", "sqrt", "fpp", "fpr", "fnr", "fnv", "crc", "cnt", "cmp", "tmp");

    // Groups: 1 is a text command with its argument, 2 a command's name, and 3 a run of letters. The other alternatives
    // match arguments that are names, lengths or column specifications, and so hold no variable.
    private static final Pattern TOKEN = Pattern.compile("\\\\begin *\\{array\\}" + ARGUMENT
            + "|\\\\(?:math(?:rm|sf|tt|bb|cal|scr|op|bin|rel)|operatorname\\*?|begin|end|label|[hv]space\\*?|(?:text)?color)"
            + ARGUMENT
            + "|\\\\math(?:bb|cal|scr) +[a-zA-Z]"
            + "|\\\\\\\\\\[-?[0-9.]+ *[a-z]{2}\\]"
            + "|(\\\\(?:text[a-z]*|[mh]box|emph|tag)" + ARGUMENT + ")"
            + "|\\\\([a-zA-Z]+)|\\\\.|([a-zA-ZΑ-ω]+)");

    /** Two variables that would be displayed as {@code target.letter(index)}: the one at {@code index}, and an unmapped one. */
    public record Conflict(int index) {}

    /** Returns {@code markup} with its formulas in the target notation. Prose and code spans are unchanged. */
    public String mapMarkup(String markup) {
        return source.equals(target)
                ? markup
                : MathDelimiters.replaceFormulas(markup, tex -> replaceVariables(tex, this::mapLetter));
    }

    /** Returns the first symbol that the mapping would merge with another variable in the formulas of {@code markups}. */
    public Optional<Conflict> findConflict(List<String> markups) {
        Set<String> variables = new HashSet<>();
        for (String markup : markups) {
            MathDelimiters.replaceFormulas(
                    markup,
                    tex -> replaceVariables(tex, letter -> {
                        variables.add(letter);
                        return letter;
                    }));
        }
        for (int index = 0; index < Notation.QUANTITY_NAMES.size(); index++) {
            String targetLetter = target.getSymbol(index);
            if (variables.contains(source.getSymbol(index))
                    && variables.contains(targetLetter)
                    && !source.symbols().contains(targetLetter)) {
                return Optional.of(new Conflict(index));
            }
        }
        return Optional.empty();
    }

    private String mapLetter(String letter) {
        int index = source.symbols().indexOf(letter);
        return index < 0 ? letter : target.getSymbol(index);
    }

    /** Applies {@code replacement} to each one-letter variable in {@code tex}. A Greek command counts as its letter. */
    private String replaceVariables(String tex, UnaryOperator<String> replacement) {
        StringBuilder result = new StringBuilder();
        Matcher token = TOKEN.matcher(tex);
        int offset = 0;
        boolean followsCommand = false;
        while (token.find()) {
            String replaced = replaceToken(token, replacement);
            boolean isAdjacent = token.start() == offset;
            result.append(tex, offset, token.start());
            // A Latin letter that replaces a Greek one must not extend the name of the preceding command.
            if (followsCommand && isAdjacent && replaced.matches("[a-zA-Z].*")) {
                result.append(' ');
            }
            result.append(replaced);
            followsCommand = replaced.matches("\\\\[a-zA-Z]+");
            offset = token.end();
        }
        return result.append(tex, offset, tex.length()).toString();
    }

    private String replaceToken(Matcher token, UnaryOperator<String> replacement) {
        if (token.group(1) != null) {
            return MathDelimiters.replaceFormulas(token.group(), nested -> replaceVariables(nested, replacement));
        }
        if (token.group(2) != null) {
            return TexSymbols.findCommand(token.group(2))
                    .map(TexNode.Atom::text)
                    .filter(letter -> letter.matches("[Α-ω]"))
                    .flatMap(letter -> Optional.of(replacement.apply(letter)).filter(mapped -> !mapped.equals(letter)))
                    // The braces keep the letter from joining an adjacent run of letters.
                    .map(mapped -> "{" + mapped + "}")
                    .orElse(token.group());
        }
        if (token.group(3) == null || !isProduct(token.group())) {
            return token.group();
        }
        StringBuilder product = new StringBuilder();
        token.group().chars().forEach(letter -> product.append(replacement.apply(Character.toString(letter))));
        return product.toString();
    }

    /**
     * Whether a run of letters is a product of variables, as opposed to a name typed without its backslash, such as mod. A
     * run of three or more is a name if it has a vowel or a capital from outside the source notation.
     */
    private boolean isProduct(String letters) {
        String otherLetters = letters.replaceAll("[" + source.symbols() + "]", "");
        return !ABBREVIATIONS.contains(letters) && (letters.length() <= 2 || otherLetters.matches("[^aeiouA-WYZ]*"));
    }
}
