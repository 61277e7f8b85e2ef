package org.bloomscope.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.MarkupValidator;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.text.TextLayout;
import org.bloomscope.web.dom.MathMlWriter;

/** Checks that any note is laid out with a finite height, and that escaping it preserves its plain text. */
public final class TexFuzzer {
    /** The maximum input length. Short inputs reach the same code coverage and allow many more executions. */
    private static final int MAX_LENGTH = 120;

    private TexFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String note = new String(input, 0, Math.min(input.length, MAX_LENGTH), UTF_8);
        for (String text : List.of(note, "$" + note + "$")) {
            if (!Double.isFinite(new TextLayout(text, 300, FontSpec.ofRegular(17), ColorRole.FOREGROUND)
                    .toFigure()
                    .height())) {
                throw new AssertionError("It has no height");
            }
            MarkupValidator.findWarnings(text);
            Markup.toPlainText(text);
        }
        MathMlWriter.toHtml(note, true, Integer.MAX_VALUE);
        Markup.parse(Markup.fromLegacyText(note));
        if (!stripInvisible(Markup.toPlainText(Markup.escape(note))).equals(stripInvisible(note))) {
            throw new AssertionError("Escaping changed the text");
        }
    }

    private static String stripInvisible(String text) {
        return text.replaceAll("[\\p{Z}\\p{Cc}]", "");
    }
}
