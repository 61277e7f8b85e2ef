package org.bloomscope.view.derivation;

import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;

/** Parses the inputs of the derivation scenes. */
final class DerivationInputs {
    private DerivationInputs() {}

    /** Throws {@link InvalidInputException} unless {@code input} is an integer from {@code min} to {@code max} */
    static int parseInteger(String name, String input, int min, int max) {
        String prefix = name + " must be from " + NumberFormats.formatCount(min) + " to "
                + NumberFormats.formatCount(max) + ", but is ";
        long value;
        try {
            value = NumberParser.parseLong(name, input);
        } catch (InvalidInputException _) {
            throw new InvalidInputException(prefix + TextUtils.quote(input) + ".");
        }
        if (value < min || value > max) {
            throw new InvalidInputException(prefix + NumberFormats.formatCount(value) + ".");
        }
        return (int) value;
    }
}
