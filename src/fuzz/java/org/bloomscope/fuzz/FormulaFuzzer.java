package org.bloomscope.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.hash.formula.HashFormula;
import org.bloomscope.core.math.FilterShape;

/**
 * Checks that any text is either a syntax error with a valid range, or a formula whose normalized form is equivalent
 * and whose hashes are in range.
 */
public final class FormulaFuzzer {
    private FormulaFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String inputText = new String(input, UTF_8);
        String normalized;
        try {
            normalized = HashFormula.parse(inputText, 1).toCanonicalText();
        } catch (SyntaxException syntaxError) {
            if (syntaxError.getStartOffset() < 0
                    || syntaxError.getStartOffset() > syntaxError.getEndOffset()
                    || syntaxError.getEndOffset() > inputText.length()) {
                throw new AssertionError("The mistake is not in the text");
            }
            return;
        }
        for (String key : List.of("7", "-123456789012345678901", "a", "cat")) {
            try {
                FormulaScheme scheme = FormulaScheme.of(List.of("3", inputText));
                long index = scheme.computeIndexes(key, new FilterShape(13, 2))[1];
                List<HashScheme.Row> rows = scheme.explainHash(key, 1, 13).rows();
                if (index < 0 || index >= 13 || !rows.getLast().result().equals(Long.toString(index))) {
                    throw new AssertionError("The calculation does not end at a position");
                }
                if (FormulaScheme.of(List.of("3", normalized)).computeIndexes(key, new FilterShape(13, 2))[1]
                        != index) {
                    throw new AssertionError("It means something else than " + normalized);
                }
            } catch (InvalidInputException _) {
                // A key may be rejected, and the parentheses that normalization adds may exceed a limit.
            }
        }
    }
}
