package org.bloomscope.view.graphics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.markup.MathSpacing;
import org.bloomscope.common.markup.TexNode;
import org.bloomscope.common.markup.TexNode.Role;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/**
 * Typesets a formula at one font size.
 *
 * @param highlightUnknown whether to highlight unknown TeX commands
 */
record MathTypesetter(FontSpec font, ColorRole color, Style style, boolean highlightUnknown) {
    private static final double MIN_FONT_SIZE = 8;
    /** Text of at least this size is meant for a projector, so its scripts are not reduced below this size. */
    private static final double PROJECTOR_FONT_SIZE = 20;
    /** The height of the math axis (the center of a minus sign) above the baseline, in ems. */
    private static final double AXIS_HEIGHT = 0.3;

    private static final String SHORT_LETTERS = "acegmnopqrsuvwxyzαγεηικμνπρστυφχψω";

    enum Style {
        DISPLAYED,
        INLINE,
        SCRIPT
    }

    MathTypesetter withSize(double size) {
        return new MathTypesetter(font.withSize(size), color, style, highlightUnknown);
    }

    InlineBox typeset(TexNode formula) {
        return switch (formula) {
            case TexNode.Atom atom ->
                new MathTypesetter(font, getColorRole(atom.color()), style, highlightUnknown).typesetAtom(atom);
            case TexNode.Row row -> typesetSpaced(MathSpacing.computeSpacing(row, style == Style.SCRIPT, false));
            case TexNode.Fraction over -> typesetFraction(over);
            case TexNode.Scripts scripts -> typesetScripts(scripts);
            case TexNode.Stacked stacked -> typesetStacked(stacked);
            case TexNode.Root root -> typesetRoot(root);
            case TexNode.Fenced fenced -> typesetFenced(fenced);
            case TexNode.Accent accent -> typesetAccent(accent);
            case TexNode.Table table -> typesetTable(table);
        };
    }

    /** markup.css has the same mapping for HTML. */
    private ColorRole getColorRole(TexNode.Color color) {
        return switch (color) {
            case DEFAULT -> this.color;
            case RED -> ColorRole.ERROR;
            case GREEN -> ColorRole.COLOR_3;
            case BLUE -> ColorRole.COLOR_0;
            case PURPLE -> ColorRole.COLOR_2;
        };
    }

    private InlineBox typesetAtom(TexNode.Atom atom) {
        double em = font.size();
        String text = atom.text();
        if (atom.role() == Role.UNKNOWN) {
            InlineBox sourceBox = InlineBox.ofText(
                    text, font.withFace(FontSpec.Face.CODE), highlightUnknown ? ColorRole.ERROR : color);
            return highlightUnknown
                    ? sourceBox.withBackground(new GraphicNode.Box(
                            new Rect(0, -em * 0.8, sourceBox.width(), em).expand(em * 0.1),
                            em * 0.2,
                            ColorRole.ERROR_BACKGROUND,
                            new Stroke(ColorRole.ERROR, 1)))
                    : sourceBox;
        }
        boolean isLarge = atom.role() == Role.LARGE;
        Optional<InlineBox> glyph =
                MathGlyphs.findGlyph(text, isLarge && style == Style.DISPLAYED ? em * 1.45 : em, color);
        if (glyph.isPresent()) {
            return isLarge
                    ? centerOnAxis(glyph.get())
                    : new InlineBox(
                            glyph.get().width(),
                            em * 0.75,
                            em * 0.2,
                            glyph.get().node());
        }
        if (atom.isItalic()) {
            // Italic correction: a slanted letter would otherwise overlap the next glyph.
            return InlineBox.ofRow(
                    InlineBox.ofText(text, font.withFace(FontSpec.Face.ITALIC), color),
                    InlineBox.ofSpace(em * (SHORT_LETTERS.contains(text) ? 0.025 : 0.07)));
        }
        // The asterisk glyph is already raised, so it is lowered to offset the superscript shift.
        if (text.equals("*") && style == Style.SCRIPT) {
            return InlineBox.ofText(text, font.withSize(em * 1.2), color).translate(0, em * 0.35);
        }
        return InlineBox.ofText(text, atom.role() == Role.BOLD ? FontSpec.ofBold(em) : font, color);
    }

    InlineBox typesetSpaced(List<MathSpacing.SpacedNode> elements) {
        return InlineBox.ofRow(elements.stream()
                .flatMap(next -> Stream.of(InlineBox.ofSpace(next.gap() * font.size()), typeset(next.node())))
                .toList());
    }

    private InlineBox typesetFraction(TexNode.Fraction over) {
        MathTypesetter smaller = style == Style.DISPLAYED ? withScale(1, Style.INLINE) : withScale(0.85, style);
        InlineBox top = smaller.typeset(over.numerator());
        InlineBox bottom = smaller.typeset(over.denominator());
        double em = font.size();
        double width = Math.max(top.width(), bottom.width()) + em * 0.44;
        double barY = -em * AXIS_HEIGHT;
        double padding = em * (style == Style.DISPLAYED ? 0.14 : 0.07);
        return new InlineBox(
                        width,
                        0,
                        0,
                        new GraphicNode.Line(
                                em * 0.12,
                                barY,
                                width - em * 0.12,
                                barY,
                                createStretchyGlyphs().createStroke()))
                .overlayBox(top.centerIn(width).translate(0, barY - padding - top.descent()))
                .overlayBox(bottom.centerIn(width).translate(0, barY + padding + em * 0.05 + bottom.ascent()));
    }

    private InlineBox typesetScripts(TexNode.Scripts scripts) {
        if (style == Style.DISPLAYED && scripts.hasLimits()) {
            return typesetStacked(new TexNode.Stacked(scripts.base(), scripts.below(), scripts.above()));
        }
        InlineBox base = typeset(scripts.base());
        InlineBox above = typesetScript(scripts.above());
        InlineBox below = typesetScript(scripts.below());
        double em = font.size();
        double superscriptShift = Math.max(Math.max(em * 0.42, base.ascent() - em * 0.42), above.descent() + em * 0.2);
        double subscriptShift = Math.max(Math.max(em * 0.22, base.descent() - em * 0.05), below.ascent() - em * 0.45);
        if (above.width() > 0 && below.width() > 0) {
            subscriptShift = Math.max(subscriptShift, below.ascent() + above.descent() - superscriptShift);
        }
        return InlineBox.ofRow(
                base,
                (above.width() > 0 ? above.translate(em * 0.04, -superscriptShift) : InlineBox.EMPTY)
                        .overlayBox(below.width() > 0 ? below.translate(0, subscriptShift) : InlineBox.EMPTY),
                InlineBox.ofSpace(em * 0.04));
    }

    private InlineBox typesetStacked(TexNode.Stacked stacked) {
        InlineBox base = typeset(stacked.base());
        InlineBox above = typesetScript(stacked.above());
        InlineBox below = typesetScript(stacked.below());
        double width = Math.max(base.width(), Math.max(above.width(), below.width()));
        double padding = font.size() * 0.1;
        boolean isLow = stacked.base() instanceof TexNode.Atom atom && atom.role() == Role.RELATION;
        return base.centerIn(width)
                .overlayBox(
                        above.width() > 0
                                ? above.centerIn(width)
                                        .translate(
                                                0, -base.ascent() - above.descent() + (isLow ? padding : -padding / 2))
                                : InlineBox.EMPTY)
                .overlayBox(
                        below.width() > 0
                                ? below.centerIn(width).translate(0, base.descent() + padding + below.ascent())
                                : InlineBox.EMPTY);
    }

    private InlineBox typesetRoot(TexNode.Root root) {
        double em = font.size();
        InlineBox index = withScale(0.6, Style.SCRIPT).typeset(root.index());
        InlineBox glyph = createStretchyGlyphs().createRadical(typeset(root.content()));
        return index.width() == 0
                ? glyph
                : index.translate(0, glyph.descent() - em * 0.7)
                        .overlayBox(glyph.translate(Math.max(0, index.width() - em * 0.35), 0));
    }

    private InlineBox typesetFenced(TexNode.Fenced fenced) {
        InlineBox content = typeset(fenced.content());
        return InlineBox.ofRow(
                typesetBracket(fenced.open(), content), content, typesetBracket(fenced.close(), content));
    }

    private InlineBox typesetAccent(TexNode.Accent accent) {
        InlineBox base = typeset(accent.base());
        List<TexNode> content = accent.base()
                .streamNodes()
                .filter(child -> !(child instanceof TexNode.Row))
                .toList();
        boolean isShort = content.stream()
                .allMatch(child -> child instanceof TexNode.Atom atom && SHORT_LETTERS.contains(atom.text()));
        boolean isItalic = content.stream().allMatch(child -> child instanceof TexNode.Atom atom && atom.isItalic());
        double top = isShort ? font.size() * 0.56 : base.ascent();
        return createStretchyGlyphs().createAccent(accent.type(), base, top, isItalic ? top * FontSpec.SLANT * 0.8 : 0);
    }

    private InlineBox typesetTable(TexNode.Table table) {
        boolean isDerivation = table.alignment() == TexNode.ColumnAlignment.ALIGNED;
        MathTypesetter cells = isDerivation || style == Style.SCRIPT
                ? this
                : withScale(
                        style == Style.INLINE && table.alignment() == TexNode.ColumnAlignment.CENTERED ? 0.85 : 1,
                        Style.INLINE);
        double padding = font.size() * (table.alignment() == TexNode.ColumnAlignment.CENTERED ? 0.12 : 0.35);
        List<GraphicNode> nodes = new ArrayList<>();
        double width = 0;
        double bottom = -padding;
        for (InlineBox row : cells.typesetRows(table)) {
            nodes.add(row.node().translate(0, bottom + padding + row.ascent()));
            bottom += padding + row.ascent() + row.descent();
            width = Math.max(width, row.width());
        }
        return centerOnAxis(new InlineBox(width, 0, Math.max(0, bottom), GraphicNode.Group.of(nodes)));
    }

    /** Typesets each row of {@code table} with its cells aligned in columns. */
    List<InlineBox> typesetRows(TexNode.Table table) {
        List<List<InlineBox>> cells = table.rows().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> typesetSpaced(MathSpacing.computeSpacing(
                                row.get(column), style == Style.SCRIPT, table.isContinuation(column))))
                        .toList())
                .toList();
        double[] widths = new double[cells.stream().mapToInt(List::size).max().orElse(0)];
        cells.forEach(row -> IntStream.range(0, row.size())
                .forEach(column -> widths[column] =
                        Math.max(widths[column], row.get(column).width())));
        return cells.stream()
                .map(row -> {
                    List<InlineBox> rowBoxes = new ArrayList<>();
                    for (int column = 0; column < row.size(); column++) {
                        double extraWidth = widths[column] - row.get(column).width();
                        double gap = column == 0 || table.isContinuation(column) ? 0 : font.size();
                        rowBoxes.addAll(List.of(
                                InlineBox.ofSpace(gap + extraWidth * table.getAlignmentFraction(column)),
                                row.get(column),
                                InlineBox.ofSpace(extraWidth * (1 - table.getAlignmentFraction(column)))));
                    }
                    return InlineBox.ofRow(rowBoxes);
                })
                .toList();
    }

    private InlineBox typesetBracket(String text, InlineBox content) {
        double em = font.size();
        if (text.isEmpty()) {
            return InlineBox.EMPTY;
        }
        Optional<InlineBox> stretched = content.ascent() + content.descent() > em * 1.15
                ? createStretchyGlyphs()
                        .createBracket(text, content.ascent() + em * 0.04, content.descent() + em * 0.04)
                : Optional.empty();
        return stretched.orElseGet(() -> typesetAtom(new TexNode.Atom(text, Role.PUNCTUATION)));
    }

    private InlineBox centerOnAxis(InlineBox box) {
        return box.translate(0, (box.ascent() - box.descent()) / 2 - font.size() * AXIS_HEIGHT);
    }

    private InlineBox typesetScript(TexNode script) {
        return withScale(0.72, Style.SCRIPT).typeset(script);
    }

    private MathTypesetter withScale(double factor, Style newStyle) {
        double size = font.size();
        return new MathTypesetter(
                font.withSize(Math.max(
                        size < PROJECTOR_FONT_SIZE ? Math.min(size, MIN_FONT_SIZE) : PROJECTOR_FONT_SIZE,
                        size * factor)),
                color,
                newStyle,
                highlightUnknown);
    }

    private StretchyGlyphs createStretchyGlyphs() {
        return new StretchyGlyphs(font.size(), color);
    }
}
