package org.bloomscope.view.graphics.text;

import java.util.function.UnaryOperator;
import org.bloomscope.common.markup.TexParser;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;

/** A TeX formula typeset on one line. Its {@code node} starts at x = 0, with the baseline at y = 0. */
public record TypesetFormula(double width, GraphicNode node) {
    /** Typesets {@code tex}, using {@code color} wherever the formula sets none. */
    public static TypesetFormula of(String tex, double fontSize, ColorRole color) {
        InlineBox box = new MathTypesetter(FontSpec.ofRegular(fontSize), color, MathTypesetter.Style.INLINE, false)
                .typeset(TexParser.parse(tex));
        // A page's fallback font is narrower, which would leave a gap after each run of words.
        return new TypesetFormula(
                box.width(),
                mapText(
                        box.node(),
                        text -> text.text().contains(" ")
                                ? text.withLength(text.getBounds().width())
                                : text));
    }

    /** Returns this formula with the text of color {@code from} in color {@code to}, which TeX may have no name for. */
    public TypesetFormula replaceColor(ColorRole from, ColorRole to) {
        return new TypesetFormula(
                width,
                mapText(
                        node,
                        text -> text.color() == from
                                ? new Text(
                                        text.text(),
                                        text.position(),
                                        text.anchor(),
                                        text.font(),
                                        to,
                                        text.degrees(),
                                        text.scaleY(),
                                        text.length())
                                : text));
    }

    private static GraphicNode mapText(GraphicNode node, UnaryOperator<Text> mapper) {
        if (node instanceof Group group) {
            return new Group(
                    group.nodes().stream().map(child -> mapText(child, mapper)).toList(),
                    group.offsetX(),
                    group.offsetY(),
                    group.opacity());
        }
        return node instanceof Text text ? mapper.apply(text) : node;
    }
}
