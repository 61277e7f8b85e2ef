package org.bloomscope.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.BooleanSupplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.core.math.SizingSolver;

/** Checks that any text either parses to a number in range or is rejected with a one-line message. */
public final class NumberFuzzer {
    private NumberFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String inputText = new String(input, UTF_8);
        assertProperty(() -> {
            long count = NumberParser.parseCount("items", inputText, SizingSolver.MAX_KEYS);
            return count >= 1
                    && NumberParser.parseCount("items", NumberFormats.formatCount(count), SizingSolver.MAX_KEYS)
                            == count;
        });
        assertProperty(() ->
                NumberParser.parseRate(inputText) >= SizingSolver.MIN_RATE && NumberParser.parseRate(inputText) < 1);
        assertProperty(() -> NumberParser.parseFraction(inputText) >= 0 && NumberParser.parseFraction(inputText) <= 1);
        assertProperty(() -> NumberParser.parseSeed(Long.toString(NumberParser.parseSeed(inputText)))
                == NumberParser.parseSeed(inputText));
    }

    private static void assertProperty(BooleanSupplier property) {
        try {
            if (!property.getAsBoolean()) {
                throw new AssertionError("Out of range, or not the same when read again");
            }
        } catch (InvalidInputException e) {
            if (e.getUserMessage().lines().count() != 1) {
                throw new AssertionError("A refusal must be one line", e);
            }
        }
    }
}
