package org.bloomscope.script.editor;

import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.formula.HashFormula;

/**
 * The text of one formula in the {@link CustomHashForm}.
 *
 * @param stored whether the text is unchanged from the script, in which case an ambiguous mod keeps its stored meaning
 */
public record FormulaEntry(String text, boolean stored) {
    private static final int CONTEXT_LENGTH = 24;

    /** The feedback under a formula field: the parsed form, or the text around a highlighted syntax error. */
    public record ParseFeedback(String before, String highlighted, String after, String message) {
        static final ParseFeedback UNUSED = new ParseFeedback("Blank, so not used.", "", "", "");

        public boolean hasError() {
            return !message.isEmpty();
        }
    }

    HashFormula parseFormula(int hashIndex) {
        return stored ? HashFormula.parse(text, hashIndex) : HashFormula.parseStrict(text, hashIndex);
    }

    boolean usesIndex(int hashIndex) {
        try {
            return HashFormula.parse(text, hashIndex).hasIndexVariable();
        } catch (SyntaxException _) {
            return false;
        }
    }

    /**
     * Returns the feedback for this formula. {@code indexValues} describes the values of i in the hashes that use it.
     */
    ParseFeedback createFeedback(int hashIndex, String indexValues, Notation notation) {
        try {
            HashFormula formula = parseFormula(hashIndex);
            return new ParseFeedback(
                    "Read as " + notation.applyToText(formula.toCanonicalText())
                            + (formula.hasIndexVariable() ? ", " + indexValues : ""),
                    "",
                    "",
                    "");
        } catch (SyntaxException error) {
            String invalidText = text.substring(error.getStartOffset(), error.getEndOffset());
            return new ParseFeedback(
                    text.substring(Math.max(0, error.getStartOffset() - CONTEXT_LENGTH), error.getStartOffset()),
                    invalidText.isEmpty() ? " ? " : TextUtils.truncate(invalidText, HashFormula.MAX_LENGTH),
                    TextUtils.abbreviate(text.substring(error.getEndOffset())),
                    // An ambiguity error quotes the formula. A syntax error names what can be typed, in any notation.
                    isValidSyntax(hashIndex) ? notation.applyToText(error.getUserMessage()) : error.getUserMessage());
        }
    }

    private boolean isValidSyntax(int hashIndex) {
        try {
            HashFormula.parse(text, hashIndex);
            return true;
        } catch (SyntaxException _) {
            return false;
        }
    }
}
