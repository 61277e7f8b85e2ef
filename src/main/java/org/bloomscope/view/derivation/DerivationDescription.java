package org.bloomscope.view.derivation;

import java.util.List;
import java.util.stream.Collectors;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Notation;

/** Describes a line of a derivation for screen readers. */
final class DerivationDescription {
    private DerivationDescription() {}

    /** Like the figure, omits the results unless {@code isFinished} is true. {@code inputs} is TeX. */
    static String describe(
            String inputs, DerivationLine line, List<ComparisonBar> bars, boolean isFinished, Notation notation) {
        String introduction =
                toPlainText(inputs.replace("\\quad", ","), notation) + ". " + toPlainText(line.heading(), notation);
        if (!isFinished) {
            return introduction + "…";
        }
        return introduction + ": " + toPlainText(line.formula(), notation)
                + (line.value().isEmpty() ? "" : ", or " + line.value()) + "."
                + bars.stream()
                        .map(bar -> " " + bar.label() + ": " + bar.value() + ".")
                        .collect(Collectors.joining());
    }

    private static String toPlainText(String tex, Notation notation) {
        return Markup.toPlainText(
                "$" + DerivationCanvas.applyNotation(DerivationCanvas.removeColors(tex), notation) + "$");
    }
}
