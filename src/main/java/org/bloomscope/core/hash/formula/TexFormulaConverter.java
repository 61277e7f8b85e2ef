package org.bloomscope.core.hash.formula;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.bloomscope.common.markup.TexNode;
import org.bloomscope.common.markup.TexParser;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.common.text.TextUtils;

/** Converts a TeX formula to the equivalent plain-text formula. */
final class TexFormulaConverter {
    // Plain formulas may also contain dollar signs, braces and \mod, and must keep the meaning that they have in saved
    // files.
    private static final Pattern ONLY_IN_TEX = Pattern.compile("(?i)\\\\(?!b?mod)|~|_\\{(?![a-z]+\\} *:?=)");
    private static final Pattern LAYOUT = Pattern.compile("\\\\[\\\\()\\[\\]]|[$~]|&(?= *=)");

    private TexFormulaConverter() {}

    /**
     * Parses {@code text} as TeX or plain text. In both cases the range of a {@link SyntaxException} refers to {@code
     * text}.
     */
    static FormulaNode parse(String text, Function<String, FormulaNode> plainParser) {
        return ONLY_IN_TEX.matcher(text).find() ? parseTex(text, plainParser) : plainParser.apply(text);
    }

    /**
     * Returns whether {@code text} is TeX whose braces {@link #parse} would treat as parentheses, as in
     * <code>$2{x+1}$</code>.
     */
    static boolean hasAmbiguousBraces(String text) {
        return !ONLY_IN_TEX.matcher(text).find() && text.contains("{") && (text.contains("$") || text.contains("\\"));
    }

    /** Returns {@code text} enclosed in delimiters that {@link #parse} always recognizes as TeX. */
    static String withExplicitDelimiters(String text) {
        return "\\(" + TextUtils.trim(text.replace('$', ' ')) + "\\)";
    }

    static FormulaNode parseTex(String text, Function<String, FormulaNode> plainParser) {
        int brace = text.indexOf("\\{");
        if (brace >= 0) {
            throw new SyntaxException(
                    "This could be a bracket or a fractional part. Write (…) or (… mod 1).", brace, brace + 2);
        }
        String plainText = "";
        try {
            plainText = toPlainText(TexParser.parse(LAYOUT.matcher(text).replaceAll(" ")));
            return plainParser.apply(plainText);
        } catch (SyntaxException error) {
            throw remapErrorRange(error, plainText, text);
        }
    }

    /**
     * Maps the range of {@code error} from {@code plainText} to {@code text} by searching, because the TeX tree has no
     * offsets. If there is no unique match, the range is the entire text.
     */
    private static SyntaxException remapErrorRange(SyntaxException error, String plainText, String text) {
        String invalidText = plainText.substring(error.getStartOffset(), error.getEndOffset());
        int index = text.indexOf(invalidText);
        return !invalidText.isEmpty() && index >= 0 && index == text.lastIndexOf(invalidText)
                ? new SyntaxException(error.getUserMessage(), index, index + invalidText.length())
                : new SyntaxException(error.getUserMessage(), 0, text.length());
    }

    private static String toPlainText(TexNode tex) {
        if (tex instanceof TexNode.Atom atom) {
            return switch (atom.role()) {
                case NAME, NUMBER, PUNCTUATION, TEXT -> atom.text();
                default -> " " + atom.text() + " ";
            };
        }
        if (tex instanceof TexNode.Row row) {
            return joinNodes(row.children());
        }
        if (tex instanceof TexNode.Fraction over) {
            return "(" + formatOperand(over.numerator()) + "/" + formatOperand(over.denominator()) + ")";
        }
        if (tex instanceof TexNode.Fenced fenced) {
            return fenced.open() + toPlainText(fenced.content()) + fenced.close();
        }
        if (tex instanceof TexNode.Scripts scripts) {
            String subscript = toPlainText(scripts.below()).trim();
            return toPlainText(scripts.base()).stripTrailing()
                    + (subscript.isEmpty() ? "" : "_" + subscript + " ")
                    + (scripts.above().equals(TexNode.Row.EMPTY) ? "" : "^" + formatOperand(scripts.above()) + " ");
        }
        throw new SyntaxException(
                "A hash is calculated exactly, so its TeX can have fractions, powers and floors, but no roots, accents or tables.",
                0,
                0);
    }

    private static String formatOperand(TexNode tex) {
        return "(" + toPlainText(tex) + ")";
    }

    /**
     * Concatenates {@code nodes}, so that letters form names such as sha256, but separates adjacent numbers with a
     * space.
     */
    private static String joinNodes(List<TexNode> nodes) {
        StringBuilder text = new StringBuilder();
        for (TexNode node : nodes) {
            String next = toPlainText(node);
            boolean needsSeparator = !text.isEmpty()
                    && !next.isEmpty()
                    && Character.isDigit(text.charAt(text.length() - 1))
                    && Character.isDigit(next.charAt(0));
            text.append(needsSeparator ? " " : "").append(next);
        }
        return text.toString();
    }
}
