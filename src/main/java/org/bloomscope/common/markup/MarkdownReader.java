package org.bloomscope.common.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.bloomscope.common.markup.Markup.Kind;
import org.bloomscope.common.markup.Markup.Line;
import org.bloomscope.common.markup.Markup.Span;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Converts a commonmark syntax tree into lines of spans. */
final class MarkdownReader extends AbstractVisitor {
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of(ListBlock.class, FencedCodeBlock.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .maxOpenBlockParsers(12)
            .build();

    private final MaskedMarkup text;
    private final List<Line> lines = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();
    private List<SourceSpan> sourceLines = List.of();
    private int lineInBlock;
    private int lastSourceLine = -1;
    private int depth;
    private int boldDepth;
    private int italicDepth;
    private String marker = "";
    private boolean afterDisplay;
    private Span latexStyle = new Span("", Kind.PROSE);

    private MarkdownReader(String markup) {
        text = new MaskedMarkup(markup);
    }

    static List<Line> read(String markup) {
        MarkdownReader reader = new MarkdownReader(markup);
        PARSER.parse(reader.text.getMarkdown()).accept(reader);
        return List.copyOf(reader.lines);
    }

    @Override
    public void visit(Paragraph paragraph) {
        startBlock(paragraph);
        visitChildren(paragraph);
        endLine();
    }

    @Override
    public void visit(FencedCodeBlock block) {
        startBlock(block);
        // The language name is not displayed, but its placeholders must be consumed.
        text.unmaskCode(Objects.requireNonNullElse(block.getInfo(), ""));
        text.unmaskCode(block.getLiteral()).lines().forEach(code -> {
            lines.add(new Line(
                    code.isBlank() ? List.of() : List.of(new Span(code.replace("\t", "    "), Kind.CODE)),
                    depth,
                    marker,
                    false));
            marker = "";
        });
    }

    @Override
    public void visit(ListItem item) {
        if (!marker.isEmpty()) {
            emitLine(false);
        }
        marker = Line.BULLET;
        if (item.getParent() instanceof OrderedList list) {
            int number = list.getMarkerStartNumber();
            for (Node sibling = item.getPrevious(); sibling != null; sibling = sibling.getPrevious()) {
                number++;
            }
            marker = number + list.getMarkerDelimiter();
        }
        depth++;
        visitChildren(item);
        if (!marker.isEmpty()) {
            emitLine(false);
        }
        depth--;
    }

    @Override
    public void visit(Emphasis emphasis) {
        italicDepth++;
        visitChildren(emphasis);
        italicDepth--;
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        boldDepth++;
        visitChildren(emphasis);
        boldDepth--;
    }

    @Override
    public void visit(Code code) {
        addSpan(new Span(text.unmaskCode(code.getLiteral()), Kind.CODE));
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        endLine();
    }

    @Override
    public void visit(HardLineBreak lineBreak) {
        endLine();
    }

    @Override
    public void visit(Text textNode) {
        String[] segments = textNode.getLiteral().split(String.valueOf(MaskedMarkup.PLACEHOLDER), -1);
        addSpan(new Span(segments[0], Kind.PROSE));
        for (int index = 1; index < segments.length; index++) {
            MaskedMarkup.MaskedToken token = text.nextToken();
            latexStyle = token.style();
            String rest = segments[index];
            if (token.displayed()) {
                // Punctuation after a display formula moves onto its line, and is dropped after a multiline formula.
                String punctuation = rest.matches("[.,;](?: .*)?") ? rest.substring(0, 1) : "";
                rest = rest.substring(punctuation.length());
                addDisplayFormula(token.span().text(), punctuation);
            } else {
                addSpan(token.span());
            }
            addSpan(new Span(rest, Kind.PROSE));
        }
    }

    private void addDisplayFormula(String formula, String punctuation) {
        if (spans.stream().anyMatch(span -> !span.text().isBlank())) {
            emitLine(false);
        }
        spans.clear();
        spans.add(new Span(
                TexParser.parse(formula).toTable().isPresent() ? formula : formula + punctuation, Kind.FORMULA));
        emitLine(true);
        afterDisplay = true;
    }

    private void addSpan(Span unstyled) {
        String content =
                unstyled.isFormula() ? unstyled.text() : unstyled.text().replace('\t', ' ');
        Span span = new Span(
                afterDisplay && spans.isEmpty() ? content.stripLeading() : content,
                unstyled.kind() == Kind.PROSE ? latexStyle.kind() : unstyled.kind(),
                boldDepth > 0 || latexStyle.bold(),
                italicDepth > 0 || latexStyle.italic());
        int lastIndex = spans.size() - 1;
        if (lastIndex >= 0
                && unstyled.kind() == Kind.PROSE
                && spans.get(lastIndex).withText(span.text()).equals(span)) {
            spans.set(lastIndex, span.withText(spans.get(lastIndex).text() + span.text()));
        } else if (!span.text().isEmpty()) {
            spans.add(span);
        }
    }

    /** Starts {@code block}, preserving the blank lines before it. */
    private void startBlock(Node block) {
        sourceLines = block.getSourceSpans();
        lineInBlock = 0;
        for (int lineIndex = lastSourceLine + 1;
                lineIndex < sourceLines.getFirst().getLineIndex();
                lineIndex++) {
            lines.add(new Line(List.of(), 0, "", false));
        }
        lastSourceLine = sourceLines.getLast().getLineIndex();
    }

    private void endLine() {
        if (!spans.isEmpty()) {
            emitLine(false);
        }
        afterDisplay = false;
        lineInBlock++;
    }

    private void emitLine(boolean displayed) {
        // Markdown treats an unindented line as a continuation of the preceding item. Here it stays at depth 0.
        boolean atMargin = marker.isEmpty()
                && lineInBlock < sourceLines.size()
                && sourceLines.get(lineInBlock).getColumnIndex() == 0;
        lines.add(new Line(List.copyOf(spans), atMargin ? 0 : depth, marker, displayed));
        spans.clear();
        marker = "";
    }
}
