package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.Markup.Line;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.view.messages.course.Glossary;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.dom.HtmlWriter;
import org.bloomscope.web.dom.MathMlWriter;

/** Renders markup as elements, with the first occurrence of each glossary term as a button. */
public final class MarkupHtml {
    /** Punctuation that a browser would otherwise wrap to a new line after a button or a formula. */
    private static final String CLOSING_PUNCTUATION = ".,;:!?)”’";

    private static final int INDENT_WIDTH = 4;

    /** The highest {@code indent-N} class in {@code markup.css}. */
    private static final int MAX_INDENT_LEVEL = 5;

    private final Optional<Consumer<Glossary.Term>> termHandler;
    private List<Object> cacheKey = List.of();
    private List<Element> cachedParagraphs = List.of();

    MarkupHtml(Consumer<Glossary.Term> termHandler) {
        this(Optional.of(termHandler));
    }

    /** Creates a renderer for print, without glossary buttons. */
    MarkupHtml() {
        this(Optional.empty());
    }

    private MarkupHtml(Optional<Consumer<Glossary.Term>> termHandler) {
        this.termHandler = termHandler;
    }

    /** Returns {@code markup} as an HTML string, for a document without scripts. */
    public static String toBlockHtml(String markup) {
        return HtmlWriter.write(new MarkupHtml().renderBlocks(Markup.parse(markup), RevealSchedule.ALL), _ -> "");
    }

    public static String toInlineHtml(String markup) {
        return HtmlWriter.write(renderIsolatedInline(markup), _ -> "");
    }

    /** Like {@link #renderInline}, for a parent whose direction does not follow {@code markup}. */
    static Element renderIsolatedInline(String markup) {
        return Markup.isRightToLeft(markup) ? renderInline(markup).setAttribute("dir", "rtl") : renderInline(markup);
    }

    List<Element> renderParagraphs(String note) {
        return renderParagraphs(note, RevealSchedule.ALL);
    }

    /**
     * Renders {@code note}. Lines revealed after {@code click} are invisible but occupy their space. The result is
     * cached, since a note is displayed for many frames. The parent element must have a definite width.
     */
    List<Element> renderParagraphs(String note, int click) {
        if (!cacheKey.equals(List.of(note, click))) {
            cachedParagraphs = note.isEmpty() ? List.of() : List.of(renderBlocks(Markup.parse(note), click));
            cacheKey = List.of(note, click);
        }
        return cachedParagraphs;
    }

    /** Renders {@code markup} without block elements, for use in a heading or a button. */
    static Element renderInline(String markup) {
        Element root = Element.of("span.inline");
        for (Line line : Markup.parse(markup)) {
            if (!root.getChildren().isEmpty()) {
                root.add(Element.of("br"));
            }
            root.addText(line.marker().isEmpty() ? "" : line.marker() + " ");
            addSpans(root, line, RevealSchedule.ALL, Element::addText);
        }
        return root;
    }

    private Element renderBlocks(List<Line> lines, int click) {
        List<Integer> clicks = RevealSchedule.of(lines).clicks();
        Set<Glossary.Term> linkedTerms = new HashSet<>();
        // The root, followed by each open list and its last item.
        List<Element> stack = new ArrayList<>(List.of(Element.of("div.markup")));
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            int visibleRowCount = click == RevealSchedule.ALL ? click : click - clicks.get(index) + 1;
            boolean isBlank = line.spans().isEmpty() && line.marker().isEmpty();
            if (!line.marker().isEmpty()) {
                openListItem(stack, line).addClass("later", visibleRowCount <= 0);
            } else if (!isBlank) {
                truncateStack(stack, 2 * line.depth() + 1);
            }
            Element paragraph = applyDirection(
                            Element.of(isBlank ? "p.gap" : line.displayed() ? "p.displayed" : "p"), line)
                    .addClass("later", visibleRowCount <= 0);
            if (line.spans().size() == 1 && line.spans().getFirst().kind() == Markup.Kind.CODE) {
                addCodeLineClasses(paragraph, line.spans().getFirst().text());
            }
            addSpans(paragraph, line, visibleRowCount, (parent, text) -> addText(parent, text, linkedTerms));
            stack.getLast().add(paragraph);
        }
        return stack.getFirst();
    }

    /** Styles {@code line} so that {@code code} wraps to a column beyond its own indentation. */
    static void addCodeLineClasses(Element line, String code) {
        int spaceCount = code.length() - code.stripLeading().length();
        line.addClass("code-line indent-" + Math.min(MAX_INDENT_LEVEL, (spaceCount + INDENT_WIDTH - 1) / INDENT_WIDTH));
    }

    private static Element openListItem(List<Element> stack, Line line) {
        boolean isBullet = line.marker().equals(Line.BULLET);
        String tag = isBullet ? "ul" : "ol";
        truncateStack(stack, 2 * line.depth());
        if (stack.size() < 2 * line.depth() || !stack.getLast().getTag().equals(tag)) {
            truncateStack(stack, 2 * line.depth() - 1);
            pushElement(stack, applyDirection(Element.of(tag), line));
        }
        Element item = Element.of("li");
        pushElement(
                stack,
                isBullet ? item : item.setAttribute("value", line.marker().replaceAll("[.)]", "")));
        return item;
    }

    private static void pushElement(List<Element> stack, Element child) {
        stack.getLast().add(child);
        stack.add(child);
    }

    private static void truncateStack(List<Element> stack, int count) {
        stack.subList(Math.min(count, stack.size()), stack.size()).clear();
    }

    private static Element applyDirection(Element block, Line line) {
        return block.setAttribute("dir", line.isRightToLeft() ? "rtl" : "ltr");
    }

    private static void addSpans(
            Element parent, Line line, int visibleRowCount, BiConsumer<Element, String> textAppender) {
        List<Markup.Span> spans = line.spans();
        String attachedPunctuation = "";
        for (int index = 0; index < spans.size(); index++) {
            Markup.Span span = spans.get(index);
            String text = span.text().substring(attachedPunctuation.length());
            attachedPunctuation = getTrailingPunctuation(line, index);
            Element container = wrapIf(wrapIf(parent, "strong", span.bold()), "em", span.italic());
            switch (span.kind()) {
                case PROSE -> textAppender.accept(container, text);
                case CODE -> container.add(Element.of("code", text).setAttribute("dir", "ltr"));
                case FORMULA ->
                    container.add(Element.of("span.math")
                            .setMarkup(MathMlWriter.toHtml(
                                    text,
                                    line.displayed(),
                                    line.displayed() ? visibleRowCount : RevealSchedule.ALL,
                                    attachedPunctuation)));
            }
        }
    }

    /**
     * Returns the punctuation to keep with the formula at {@code index}. It is empty in a right-to-left line, where it
     * would appear on the wrong side.
     */
    private static String getTrailingPunctuation(Line line, int index) {
        List<Markup.Span> spans = line.spans();
        return spans.get(index).kind() == Markup.Kind.FORMULA
                        && !line.isRightToLeft()
                        && index + 1 < spans.size()
                        && spans.get(index + 1).kind() == Markup.Kind.PROSE
                ? readPunctuation(spans.get(index + 1).text(), 0)
                : "";
    }

    private static String readPunctuation(String text, int start) {
        int end = start;
        while (end < text.length() && CLOSING_PUNCTUATION.indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return text.substring(start, end);
    }

    private static Element wrapIf(Element parent, String tag, boolean condition) {
        if (!condition) {
            return parent;
        }
        Element child = Element.of(tag);
        parent.add(child);
        return child;
    }

    private void addText(Element paragraph, String text, Set<Glossary.Term> linkedTerms) {
        Map<Glossary.Term, MatchResult> terms = termHandler.isPresent() ? Glossary.findTerms(text) : Map.of();
        int offset = 0;
        for (Map.Entry<Glossary.Term, MatchResult> termEntry : terms.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> entry.getValue().start()))
                .toList()) {
            MatchResult match = termEntry.getValue();
            if (linkedTerms.add(termEntry.getKey())) {
                String punctuation = readPunctuation(text, match.end());
                Element term = Element.of("button.term", match.group())
                        .onClick(() -> termHandler.orElseThrow().accept(termEntry.getKey()));
                paragraph.addText(text.substring(offset, match.start()));
                wrapIf(paragraph, "span.unbroken", !punctuation.isEmpty())
                        .add(term)
                        .addText(punctuation);
                offset = match.end() + punctuation.length();
            }
        }
        paragraph.addText(text.substring(offset));
    }
}
