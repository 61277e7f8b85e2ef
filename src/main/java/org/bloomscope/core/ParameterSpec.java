package org.bloomscope.core;

import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;

/**
 * A numeric filter parameter and the range that the Explore screen allows for it.
 *
 * @param name the name used in files and on the command line
 * @param unit the singular noun for what the parameter counts
 * @param exponential whether its stepper buttons move by powers of two
 */
public record ParameterSpec(String name, String unit, int min, int max, int defaultValue, boolean exponential) {
    public static final ParameterSpec BITS = new ParameterSpec("bits", "bit", 1, 4_096, 32, true);
    public static final ParameterSpec HASHES = new ParameterSpec("hashes", "hash", 1, 16, 3, false);
    public static final ParameterSpec FINGERPRINT =
            new ParameterSpec("fingerprint", "fingerprint bit", 1, 16, 4, false);

    /** Parses {@code text} as a value of this parameter. */
    public long parseValue(String text) {
        return equals(BITS)
                ? NumberParser.parseBits(text, max)
                : NumberParser.parseCount(NumberFormats.pluralize(unit), text, max);
    }
}
