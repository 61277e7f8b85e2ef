package org.bloomscope.common.markup;

import java.util.stream.Collectors;
import org.bloomscope.common.text.EnumNames;

/** Formats a formula as one line of plain text, such as "(1 − 1/m)^k". */
final class PlainTexFormatter {

    private PlainTexFormatter() {}

    static String format(TexNode formula) {
        return switch (formula) {
            case TexNode.Atom atom -> atom.text();
            case TexNode.Row row -> formatRow(row);
            case TexNode.Fraction(TexNode numerator, TexNode denominator) ->
                formatGrouped(numerator) + "/" + formatGrouped(denominator);
            case TexNode.Scripts(TexNode base, TexNode subscript, TexNode superscript) ->
                formatScripts(base, subscript, superscript);
            case TexNode.Stacked(TexNode base, TexNode subscript, TexNode superscript) ->
                formatScripts(base, subscript, superscript);
            case TexNode.Root(TexNode content, TexNode index)
            when index.equals(TexNode.Row.EMPTY) -> "√" + formatGrouped(content);
            case TexNode.Root(TexNode content, TexNode index) ->
                formatGrouped(content) + "^(1/" + formatGrouped(index) + ")";
            case TexNode.Fenced(String open, TexNode content, String close) -> open + format(content) + close;
            case TexNode.Accent accent -> formatAccent(accent);
            case TexNode.Table table -> formatTable(table);
        };
    }

    private static String formatRow(TexNode.Row row) {
        StringBuilder text = new StringBuilder();
        TexNode previous = TexNode.Row.EMPTY;
        for (MathSpacing.SpacedNode next : MathSpacing.computeSpacing(row, false, false)) {
            // Without a space, one half times 3 would read as 1/23.
            boolean needsSpace = next.gap() > 0.1
                    || (previous instanceof TexNode.Fraction
                            && !(next.node() instanceof TexNode.Atom atom && atom.role() == TexNode.Role.PUNCTUATION))
                    || (next.node() instanceof TexNode.Fraction
                            && previous instanceof TexNode.Atom digits
                            && digits.role() == TexNode.Role.NUMBER);
            text.append(needsSpace ? " " : "").append(format(next.node()));
            previous = next.node();
        }
        return text.toString();
    }

    private static String formatScripts(TexNode base, TexNode subscript, TexNode superscript) {
        return format(base) + formatScript("_", subscript) + formatScript("^", superscript);
    }

    private static String formatAccent(TexNode.Accent accent) {
        return switch (accent.type()) {
            case HAT, BAR, TILDE, ARROW, DOT -> formatGrouped(accent.base()) + "-" + EnumNames.format(accent.type());
            case UNDERLINE, UNDERBRACE, OVERBRACE, BOX -> format(accent.base());
        };
    }

    private static String formatTable(TexNode.Table table) {
        return table.rows().stream()
                .map(row -> row.stream()
                        .map(PlainTexFormatter::format)
                        .collect(Collectors.joining(" "))
                        .strip())
                .collect(Collectors.joining("; "));
    }

    private static String formatScript(String sign, TexNode script) {
        return script.equals(TexNode.Row.EMPTY) ? "" : sign + formatGrouped(script);
    }

    private static String formatGrouped(TexNode node) {
        String text = format(node);
        return text.matches("−?[0-9.,]+|.") ? text : "(" + text + ")";
    }
}
