package org.bloomscope.view.derivation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.text.TypesetFormula;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/** Collects the nodes of one layout, and scales lengths and fonts from their sizes in Present mode. */
final class DerivationCanvas {
    private static final Pattern COLOR_MACRO = Pattern.compile("\\\\(blue|purple|orange|green)");
    private static final double PROJECTOR_TEXT_SIZE = 20;

    private final double width;
    private final double height;
    private final double minFontSize;
    private final double scale;
    private final Notation notation;
    private final List<GraphicNode> nodes = new ArrayList<>();

    DerivationCanvas(double width, double height, double textSize, Notation notation) {
        this.width = width;
        this.height = height;
        this.notation = notation;
        minFontSize = textSize >= PROJECTOR_TEXT_SIZE ? 18 : 12;
        scale = isWide() ? Math.min(width / 1184, height / 490) : Math.min(width / 640, height / 530);
    }

    /** Returns TeX that shows {@code text} upright. */
    static String toTex(String text) {
        return "\\text{" + text.replace("%", "\\%") + "}";
    }

    /** Returns TeX for {@code count} with the singular or plural of {@code noun}. */
    static String formatCount(long count, String noun) {
        return toTex(NumberFormats.formatCount(count, noun));
    }

    /** Returns how far {@code seconds} is from {@code start} to {@code end}, clamped to the range from 0 to 1. */
    static double getProgress(double seconds, double start, double end) {
        return Math.clamp((seconds - start) / (end - start), 0.0, 1.0);
    }

    static double easeInOut(double progress) {
        return progress * progress * (3 - 2 * progress);
    }

    Rect getBounds() {
        return new Rect(0, 0, width, height);
    }

    /** Returns whether the formulas fit beside the illustration, rather than below it. */
    boolean isWide() {
        return width >= 44 * minFontSize && width >= 1.4 * height;
    }

    double getMinFontSize() {
        return minFontSize;
    }

    /** Returns the smallest font size at which superscripts are at least the minimum font size. */
    double getMinSizeWithScripts() {
        return Math.min(22, minFontSize / 0.7);
    }

    double scaleLength(double length) {
        return length * scale;
    }

    double scaleFontSize(double size) {
        return Math.max(minFontSize, Math.rint(size * scale));
    }

    /**
     * Typesets {@code tex} in the course's notation, reduced from {@code fontSize} to fit {@code maxWidth}. Neither the
     * text nor its superscripts become smaller than the minimum font size.
     */
    TypesetFormula typeset(String tex, double fontSize, double maxWidth, ColorRole color) {
        String source = COLOR_MACRO.matcher(applyNotation(tex, notation)).replaceAll("\\\\textcolor{$1}");
        double minSize = tex.contains("^") ? getMinSizeWithScripts() : minFontSize;
        double size = Math.max(minSize, fontSize);
        TypesetFormula formula = TypesetFormula.of(source, size, color);
        while (formula.width() > maxWidth && size > minSize) {
            size = Math.max(minSize, Math.floor(size * Math.min(0.97, maxWidth / formula.width())));
            formula = TypesetFormula.of(source, size, color);
        }
        // TeX maps orange to the error color, but the fill has the second series color in every figure.
        return formula.replaceColor(ColorRole.ERROR, ColorRole.COLOR_1);
    }

    static String removeColors(String tex) {
        return COLOR_MACRO.matcher(tex).replaceAll("");
    }

    /** Adds {@code tex} with its capital letters vertically centered in {@code row}, at {@code alignment} from 0 to 1. */
    void addFormula(String tex, Rect row, double alignment, double fontSize, ColorRole color) {
        TypesetFormula formula = typeset(tex, fontSize, row.width(), color);
        add(formula.node()
                .translate(
                        row.x() + alignment * (row.width() - formula.width()),
                        row.getCenter().y() + 0.364 * fontSize));
    }

    FontSpec fitFont(FontSpec font, String text, double maxWidth) {
        return font.shrinkToFit(text, maxWidth, minFontSize);
    }

    void add(GraphicNode node) {
        nodes.add(node);
    }

    InteractiveFigure.Layout build() {
        return new InteractiveFigure.Layout(new Figure(width, height, nodes), List.of());
    }

    /** Substitutes the course's symbols, and renames q if the course uses that letter for another quantity. */
    static String applyNotation(String tex, Notation notation) {
        String fillSymbol = Stream.of("q", "z", "u", "v", "w")
                .filter(symbol -> !notation.symbols().contains(symbol))
                .findFirst()
                .orElseThrow();
        return notation.applyToText(fillSymbol.equals("q") ? tex : tex.replaceAll("\\bq\\b", fillSymbol));
    }
}
