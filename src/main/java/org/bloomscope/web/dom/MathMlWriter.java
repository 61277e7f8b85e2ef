package org.bloomscope.web.dom;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.markup.MathSpacing;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.common.markup.TexNode;
import org.bloomscope.common.markup.TexParser;
import org.bloomscope.common.text.CssNames;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.view.graphics.text.FormulaFitter;

/** Writes a formula as MathML for the browser to typeset. Spacing is explicit, to match the desktop rendering. */
public record MathMlWriter(boolean inScript) {
    private static final MathMlWriter WRITER = new MathMlWriter(false);
    private static final MathMlWriter SCRIPT_WRITER = new MathMlWriter(true);
    /** Pages forbid style attributes, so the style sheet has a rule for each of these widths, in ems. */
    private static final List<Integer> WIDTHS_EM =
            Stream.iterate(9, ems -> ems < 1000, ems -> ems + ems / 8).toList();
    /** A formula up to this width, in ems, fits any page without scaling. */
    private static final double MAX_UNSCALED_WIDTH_EM = 8;
    /** A clause wider than this, in ems, may break at its operators too. */
    private static final double MAX_CLAUSE_WIDTH_EM = 20;

    /**
     * Returns the HTML for the TeX {@code source}. Browsers neither wrap nor shrink MathML, so the formula is split at
     * break opportunities, and its font size is capped so that the widest fragment fits. Only the first {@code
     * visibleRowCount} rows of a derivation are visible.
     */
    public static String toHtml(String source, boolean displayed, int visibleRowCount) {
        return toHtml(source, displayed, visibleRowCount, "");
    }

    /** Returns the HTML for {@code source} followed by {@code punctuation}, with no line break allowed between them. */
    public static String toHtml(String source, boolean displayed, int visibleRowCount, String punctuation) {
        TexNode.Row formula = TexParser.parse(source);
        List<List<MathSpacing.SpacedNode>> clauses = MathSpacing.splitAtBreaks(formula, MathSpacing.BreakRule.ALLOWED);
        if (computeMaxWidth(clauses, displayed) > MAX_CLAUSE_WIDTH_EM) {
            clauses = MathSpacing.splitAtBreaks(formula, MathSpacing.BreakRule.DISCOURAGED);
        }
        String openTag = displayed ? "<math displaystyle=\"true\">" : "<math>";
        List<String> fragments = formula.toTable().isPresent()
                ? List.of(WRITER.renderTable(formula.toTable().get(), visibleRowCount))
                : clauses.stream().map(WRITER::renderSpacedNodes).toList();
        String content = openTag + String.join("</math><wbr>" + openTag, fragments) + "</math>";
        if (!punctuation.isEmpty()) {
            int lastTagIndex = content.lastIndexOf(openTag);
            content = content.substring(0, lastTagIndex) + "<span class=\"unbroken\">" + content.substring(lastTagIndex)
                    + SvgWriter.escapeXml(punctuation) + "</span>";
        }
        double ems = computeMaxWidth(clauses, displayed);
        return "<span class=\"formula\" dir=\"ltr\""
                + WIDTHS_EM.stream()
                        .filter(width -> width >= ems)
                        .limit(ems > MAX_UNSCALED_WIDTH_EM ? 1 : 0)
                        .map(width -> " data-ems=\"" + width + "\"")
                        .collect(Collectors.joining())
                + ">" + content + "</span>";
    }

    /** Returns the style sheet for markup and formulas. */
    public static String getCss() {
        return TextResources.readText(MathMlWriter.class, "markup.css").replace("\r\n", "\n")
                + WIDTHS_EM.stream()
                        .map(ems -> "[data-ems=\"" + ems + "\"]{--ems:" + ems + "}")
                        .collect(Collectors.joining());
    }

    private static double computeMaxWidth(List<List<MathSpacing.SpacedNode>> clauses, boolean displayed) {
        return clauses.stream()
                .mapToDouble(clause -> FormulaFitter.measureWidthInEms(clause, displayed))
                .max()
                .orElse(0);
    }

    private String render(TexNode formula) {
        return switch (formula) {
            case TexNode.Atom atom when atom.color() == TexNode.Color.DEFAULT -> renderAtom(atom);
            case TexNode.Atom atom ->
                "<mrow class=\"" + CssNames.format(atom.color()) + "\">" + renderAtom(atom) + "</mrow>";
            case TexNode.Row row -> renderSpacedNodes(MathSpacing.computeSpacing(row, inScript, false));
            case TexNode.Fraction(TexNode top, TexNode bottom) -> "<mfrac>" + render(top) + render(bottom) + "</mfrac>";
            case TexNode.Scripts scripts -> renderScripts(scripts);
            case TexNode.Stacked stacked -> renderStacked(stacked);
            case TexNode.Root root -> renderRoot(root);
            case TexNode.Fenced fenced -> renderFenced(fenced);
            case TexNode.Accent accent -> renderAccent(accent);
            case TexNode.Table table -> renderTable(table, RevealSchedule.ALL);
        };
    }

    private String renderAtom(TexNode.Atom atom) {
        String text = SvgWriter.escapeXml(atom.text());
        return switch (atom.role()) {
            case NUMBER -> "<mn>" + text + "</mn>";
            case NAME -> (atom.isItalic() ? "<mi>" : "<mi mathvariant=\"normal\">") + text + "</mi>";
            case BOLD -> "<mtext class=\"bold\">" + text.replace(' ', '\u00a0') + "</mtext>";
            case FUNCTION -> renderOperator(text, "movablelimits=\"true\"");
            case LARGE -> renderOperator(text, "largeop=\"true\" movablelimits=\"true\"");
            case OPERATOR, RELATION, PUNCTUATION ->
                renderOperator(inScript && text.equals("*") ? "∗" : text, "stretchy=\"false\"");
            case TEXT -> "<mtext>" + text.replace(' ', '\u00a0') + "</mtext>";
            case UNKNOWN -> "<mtext class=\"unknown\">" + text + "</mtext>";
        };
    }

    private String renderScripts(TexNode.Scripts scripts) {
        return scripts.hasLimits()
                ? renderAttachments(render(scripts.base()), scripts.below(), scripts.above(), "under", "over")
                : renderAttachments(render(scripts.base()), scripts.below(), scripts.above(), "sub", "sup");
    }

    private String renderStacked(TexNode.Stacked stacked) {
        return renderAttachments(
                render(stacked.base()).replace("movablelimits=\"true\"", "movablelimits=\"false\""),
                stacked.below(),
                stacked.above(),
                "under",
                "over");
    }

    private String renderRoot(TexNode.Root root) {
        return root.index().equals(TexNode.Row.EMPTY)
                ? "<msqrt>" + render(root.content()) + "</msqrt>"
                : "<mroot>" + render(root.content()) + SCRIPT_WRITER.render(root.index()) + "</mroot>";
    }

    private String renderFenced(TexNode.Fenced fenced) {
        String stretchy = "stretchy=\"" + MathSpacing.isTall(fenced.content()) + "\"";
        return "<mrow>" + renderOperator(SvgWriter.escapeXml(fenced.open()), stretchy) + render(fenced.content())
                + renderOperator(SvgWriter.escapeXml(fenced.close()), stretchy) + "</mrow>";
    }

    private String renderAccent(TexNode.Accent accent) {
        String base = render(accent.base());
        return switch (accent.type()) {
            case HAT -> renderOverAccent(base, "ˆ");
            case TILDE -> renderOverAccent(base, "˜");
            case DOT -> renderOverAccent(base, "˙");
            case ARROW -> "<mover>" + base + renderOperator("→", "stretchy=\"false\"") + "</mover>";
            case UNDERBRACE -> "<munder>" + base + renderOperator("⏟", "stretchy=\"true\"") + "</munder>";
            case OVERBRACE -> "<mover>" + base + renderOperator("⏞", "stretchy=\"true\"") + "</mover>";
            case BAR, UNDERLINE, BOX -> "<mrow class=\"" + CssNames.format(accent.type()) + "\">" + base + "</mrow>";
        };
    }

    private String renderTable(TexNode.Table table, int visibleRowCount) {
        StringBuilder html = new StringBuilder("<mtable class=\"" + CssNames.format(table.alignment()) + "\""
                + (table.alignment() == TexNode.ColumnAlignment.ALIGNED ? " displaystyle=\"true\">" : ">"));
        for (int rowIndex = 0; rowIndex < table.rows().size(); rowIndex++) {
            List<TexNode.Row> cells = table.rows().get(rowIndex);
            html.append(rowIndex < visibleRowCount ? "<mtr>" : "<mtr class=\"later\">");
            for (int column = 0; column < cells.size(); column++) {
                html.append("<mtd>")
                        .append(renderSpacedNodes(
                                MathSpacing.computeSpacing(cells.get(column), inScript, table.isContinuation(column))))
                        .append("</mtd>");
            }
            html.append("</mtr>");
        }
        return html + "</mtable>";
    }

    private String renderSpacedNodes(List<MathSpacing.SpacedNode> nodes) {
        return nodes.stream()
                .map(node -> (node.gap() > 0
                                ? "<mspace width=\"" + SvgWriter.formatNumber(node.gap()) + "em\"></mspace>"
                                : "")
                        + render(node.node()))
                .collect(Collectors.joining("", "<mrow>", "</mrow>"));
    }

    private static String renderAttachments(String base, TexNode below, TexNode above, String lower, String upper) {
        boolean hasBelow = !below.equals(TexNode.Row.EMPTY);
        boolean hasAbove = !above.equals(TexNode.Row.EMPTY) || !hasBelow;
        String tag = "m" + (hasBelow ? lower : "") + (hasAbove ? upper : "") + ">";
        return "<" + tag + base + (hasBelow ? SCRIPT_WRITER.render(below) : "")
                + (hasAbove ? SCRIPT_WRITER.render(above) : "") + "</" + tag;
    }

    private static String renderOverAccent(String base, String accent) {
        return "<mover accent=\"true\">" + base + renderOperator(accent, "stretchy=\"false\"") + "</mover>";
    }

    private static String renderOperator(String html, String attributes) {
        return html.isEmpty() ? "" : "<mo lspace=\"0\" rspace=\"0\" " + attributes + ">" + html + "</mo>";
    }
}
