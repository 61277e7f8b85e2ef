package org.bloomscope.view.graphics.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.common.markup.TexNode;
import org.bloomscope.common.markup.TexParser;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.text.BidiText.Direction;
import org.bloomscope.view.graphics.text.LineBreaker.Run;
import org.bloomscope.view.messages.course.Glossary;

/** Lays out markup in a column: wraps text, preserves line breaks, typesets formulas and locates glossary terms. */
public final class TextLayout {
    private static final double DISPLAY_SCALE = 1.25;
    /** The indent per list level and for a display formula, in ems. */
    private static final double INDENT = 1.5;

    /** A run of plain text with its position and reveal step. */
    private record PositionedText(String text, FontSpec font, double x, double baseline, int revealStep) {}

    private record Row(GraphicNode node, int revealStep) {}

    private final double width;
    private final FontSpec font;
    private final ColorRole color;
    private final ColorRole boldColor;
    private final boolean highlightUnknown;
    private final List<Row> rows = new ArrayList<>();
    private final List<PositionedText> textRuns = new ArrayList<>();
    private double top;
    private double usedWidth;
    private boolean rightToLeft;

    public TextLayout(String markup, double width, FontSpec font, ColorRole color) {
        this(markup, width, font, color, color, false);
    }

    /**
     * Lays out {@code markup}.
     *
     * @param boldColor the color of bold text
     * @param highlightUnknown whether to highlight unknown TeX commands for the author
     */
    public TextLayout(
            String markup,
            double width,
            FontSpec font,
            ColorRole color,
            ColorRole boldColor,
            boolean highlightUnknown) {
        this.boldColor = boldColor;
        this.width = Math.max(width, font.size());
        this.font = font;
        this.color = color;
        this.highlightUnknown = highlightUnknown;
        List<Markup.Line> lines = Markup.parse(markup);
        List<Integer> revealSteps = RevealSchedule.of(lines).clicks();
        for (int index = 0; index < lines.size(); index++) {
            addLine(lines.get(index), revealSteps.get(index));
        }
    }

    /** Lays out {@code markup} at the largest size, up to that of {@code font}, that fits in {@code maxHeight}. */
    public static TextLayout fitToHeight(
            String markup, double width, double maxHeight, FontSpec font, ColorRole color) {
        TextLayout layout = new TextLayout(markup, width, font, color);
        return layout.top > maxHeight && font.size() > 1
                ? fitToHeight(markup, width, maxHeight, font.withSize(font.size() - 1), color)
                : layout;
    }

    public Figure toFigure() {
        return toFigure(RevealSchedule.ALL);
    }

    /**
     * Returns the lines that are visible at {@code revealStep}. Hidden lines still occupy space, so the layout does not
     * shift when they appear.
     */
    public Figure toFigure(int revealStep) {
        return new Figure(
                width,
                top,
                rows.stream()
                        .filter(row -> row.revealStep() <= revealStep)
                        .map(Row::node)
                        .toList());
    }

    /** Returns the width of the longest line. */
    public double getUsedWidth() {
        return usedWidth;
    }

    /** Returns the bounds of the first occurrence of each glossary term in the lines visible at {@code revealStep}. */
    public Map<Glossary.Term, Rect> findGlossaryTerms(int revealStep) {
        Map<Glossary.Term, Rect> terms = new LinkedHashMap<>();
        textRuns.stream()
                .filter(run -> run.revealStep() <= revealStep)
                .forEach(run -> Glossary.findTerms(run.text())
                        .forEach((term, match) -> terms.putIfAbsent(
                                term,
                                new Rect(
                                        run.x()
                                                + run.font()
                                                        .measureWidth(run.text().substring(0, match.start())),
                                        run.baseline() - font.size(),
                                        run.font().measureWidth(match.group()),
                                        font.size() * 1.2))));
        return terms;
    }

    private void addLine(Markup.Line line, int revealStep) {
        double em = font.size();
        if (line.spans().isEmpty() && line.marker().isEmpty()) {
            top += em * 0.65;
            return;
        }
        rightToLeft = line.isRightToLeft();
        double indent = Math.min(width / 2, line.depth() * INDENT * em);
        top += line.marker().isEmpty() || rows.isEmpty() ? 0 : em * 0.25;
        int firstRow = rows.size();
        double baseline = line.displayed()
                ? layOutDisplayFormula(line.spans().getFirst(), indent, revealStep)
                : layOutInline(line.spans(), indent, revealStep);
        if (!line.marker().isEmpty()) {
            boolean isBullet = line.marker().equals(Markup.Line.BULLET);
            String number = line.marker().substring(0, line.marker().length() - 1);
            String text = rightToLeft && !isBullet ? "." + number : line.marker();
            InlineBox marker =
                    InlineBox.ofText(text, font.shrinkToFit(text, Math.max(1, indent - em * 0.3), 1), ColorRole.ACCENT);
            double start = Math.max(0, indent - marker.width() - em * (isBullet ? 0.55 : 0.35));
            // Inserts the marker before its item, because screen readers follow node order.
            rows.add(
                    firstRow,
                    new Row(
                            marker.node().translate(rightToLeft ? width - start - marker.width() : start, baseline),
                            revealStep));
        }
    }

    /** Returns the first baseline. */
    private double layOutInline(List<Markup.Span> spans, double indent, int revealStep) {
        MathTypesetter typesetter = new MathTypesetter(font, color, MathTypesetter.Style.INLINE, highlightUnknown);
        List<Double> baselines = new ArrayList<>();
        for (List<Run> line : new LineBreaker(font, typesetter, width - indent).wrap(spans)) {
            List<Run> runs = BidiText.toVisualOrder(
                    line.stream().flatMap(this::splitByDirection).toList(), TextLayout::getDirection, rightToLeft);
            InlineBox row = InlineBox.ofRow(runs.stream().map(this::typesetRun).toList());
            double x = rightToLeft ? width - indent - row.width() : indent;
            double baseline = addRow(row, x, 0, revealStep);
            usedWidth = Math.max(usedWidth, indent + row.width());
            baselines.add(baseline);
            for (Run run : runs) {
                if (run.span().kind() == Markup.Kind.PROSE && getDirection(run) != Direction.RIGHT_TO_LEFT) {
                    textRuns.add(new PositionedText(
                            run.span().text(), LineBreaker.getFont(run.span(), font), x, baseline, revealStep));
                }
                x += run.width();
            }
        }
        return baselines.getFirst();
    }

    /** Returns the first baseline. */
    private double layOutDisplayFormula(Markup.Span span, double listIndent, int revealStep) {
        double em = font.size();
        double indent = listIndent > 0 ? listIndent : Math.min(width / 16, INDENT * em);
        double availableWidth = width - indent;
        MathTypesetter typesetter = new MathTypesetter(
                FontSpec.ofRegular(em * DISPLAY_SCALE),
                ColorRole.ACCENT,
                MathTypesetter.Style.DISPLAYED,
                highlightUnknown);
        TexNode.Row formula = TexParser.parse(span.text());
        Optional<TexNode.Table> table = formula.toTable();
        List<InlineBox> lines = table.map(derivation -> FormulaFitter.fitRows(derivation, typesetter, availableWidth))
                .orElseGet(() -> new LineBreaker(font, typesetter, availableWidth)
                        .wrap(List.of(span)).stream()
                                .map(line -> InlineBox.ofRow(
                                        line.stream().map(this::typesetRun).toList()))
                                .toList());
        top += rows.isEmpty() ? 0 : em * 0.15;
        double firstBaseline = top + em;
        for (int index = 0; index < lines.size(); index++) {
            double baseline =
                    addRow(lines.get(index), indent, em * 0.12, table.isPresent() ? revealStep + index : revealStep);
            usedWidth = Math.max(usedWidth, indent + lines.get(index).width());
            firstBaseline = index == 0 ? baseline : firstBaseline;
        }
        return firstBaseline;
    }

    /** Appends {@code row} and returns the y-coordinate of its baseline. */
    private double addRow(InlineBox row, double x, double padding, int revealStep) {
        double em = font.size();
        double baseline = top + padding + Math.max(em, row.ascent() + em * 0.15);
        rows.add(new Row(row.node().translate(x, baseline), revealStep));
        top = baseline + Math.max(em * 0.3, row.descent() + em * 0.1) + padding;
        return baseline;
    }

    private Stream<Run> splitByDirection(Run run) {
        Markup.Span span = run.span();
        return span.kind() != Markup.Kind.PROSE || !(rightToLeft || Markup.hasRightToLeft(span.text()))
                ? Stream.of(run)
                : BidiText.splitByDirection(span.text(), rightToLeft).stream()
                        .map(text -> Run.of(span.withText(text), font));
    }

    private InlineBox typesetRun(Run run) {
        if (run.formulaBox().isPresent()) {
            return run.formulaBox().get();
        }
        String text = run.span().text();
        boolean mirrored = rightToLeft && getDirection(run) == Direction.NEUTRAL;
        InlineBox box = InlineBox.ofText(
                mirrored ? BidiText.mirrorPunctuation(text) : text,
                LineBreaker.getFont(run.span(), font),
                run.span().bold() ? boldColor : color);
        double em = font.size();
        return run.span().kind() == Markup.Kind.CODE
                ? box.withBackground(new GraphicNode.Box(
                        new Rect(-em * 0.1, -em * 0.95, box.width() + em * 0.2, em * 1.25), em * 0.2, ColorRole.SUNKEN))
                : box;
    }

    private static Direction getDirection(Run run) {
        return run.span().kind() != Markup.Kind.PROSE
                ? Direction.LEFT_TO_RIGHT
                : BidiText.getDirection(run.span().text());
    }
}
