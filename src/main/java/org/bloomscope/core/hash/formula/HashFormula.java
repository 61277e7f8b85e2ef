package org.bloomscope.core.hash.formula;

import java.util.function.Function;
import java.util.function.Predicate;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.common.text.TextUtils;
import org.jspecify.annotations.Nullable;

/** A user-defined hash function: its source text and its syntax tree. */
public final class HashFormula {
    public static final int MAX_LENGTH = 200;

    private final String text;
    private final FormulaNode node;

    private HashFormula(String text, FormulaNode node) {
        this.text = text;
        this.node = node;
    }

    /**
     * Parses a stored formula, in which mod always has the lowest precedence.
     *
     * @param hash the zero-based index of the formula
     * @throws SyntaxException if {@code text} is invalid
     */
    public static HashFormula parse(String text, int hash) {
        return new HashFormula(
                TextUtils.trim(text),
                TexFormulaConverter.parse(
                        requireWithinMaxLength(text), plainText -> FormulaParser.parse(plainText, hash)));
    }

    /**
     * Parses newly entered input, and rejects it if the scope of a mod is ambiguous. {@link #parse} parses the result's
     * {@link #getText} to the same tree; its TeX delimiters are replaced if that is necessary.
     */
    public static HashFormula parseStrict(String text, int hash) {
        Function<String, FormulaNode> parser = plainText -> FormulaParser.parseUnambiguous(plainText, hash);
        if (!TexFormulaConverter.hasAmbiguousBraces(requireWithinMaxLength(text))) {
            return new HashFormula(TextUtils.trim(text), TexFormulaConverter.parse(text, parser));
        }
        FormulaNode node = TexFormulaConverter.parseTex(text, parser);
        String storedText =
                isParsedAs(text, hash, node) ? TextUtils.trim(text) : TexFormulaConverter.withExplicitDelimiters(text);
        if (storedText.length() > MAX_LENGTH) {
            throw new SyntaxException(
                    "A formula can have up to " + MAX_LENGTH + " characters, including \\( and \\).", 0, text.length());
        }
        return new HashFormula(storedText, node);
    }

    private static boolean isParsedAs(String storedText, int hash, FormulaNode expected) {
        try {
            return parse(storedText, hash).node.equals(expected);
        } catch (SyntaxException _) {
            return false;
        }
    }

    /** Returns the syntax help. A saved formula must parse in any course, so the size is always named m or n. */
    public static String getHelpText(Notation notation) {
        String size = notation.applyToText("m");
        return "x is the key, " + (size.matches("[nNM]") ? size : "m")
                + " the size, and i the hash’s number. For words: len(x), sum(x), first(x), md5(x), murmur3(x, i). You can paste TeX.";
    }

    private static String requireWithinMaxLength(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new SyntaxException(
                    "A formula can have up to " + MAX_LENGTH + " characters, but has " + text.length() + ".",
                    MAX_LENGTH,
                    text.length());
        }
        return text;
    }

    public String getText() {
        return text;
    }

    /** Returns the formula with enough parentheses to be unambiguous. */
    public String toCanonicalText() {
        return node.format(null);
    }

    /** Returns whether the formula uses the hash index i. */
    public boolean hasIndexVariable() {
        return containsNode(FormulaNode.Variable.INDEX::equals);
    }

    /** Returns whether the formula depends on the key only through h1. */
    public boolean isFunctionOfFirstHash() {
        return !containsNode(node -> node.isKeyDependent() && !node.equals(new FormulaNode.Variable("h1")));
    }

    FormulaNode getRoot() {
        return node;
    }

    boolean containsNode(Predicate<FormulaNode> predicate) {
        return node.streamNodes().anyMatch(predicate);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HashFormula formula && text.equals(formula.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
