package org.bloomscope.view.graphics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.Markup.Span;
import org.bloomscope.common.markup.TexParser;
import org.bloomscope.view.graphics.FontSpec;

/** Wraps one source line to the available width. */
final class LineBreaker {
    /** Matches Chinese and Japanese characters, after any of which a line may break. */
    private static final String IDEOGRAPH = "[\\u3040-\\u30FF\\u3400-\\u9FFF]";

    private static final Pattern WORD =
            Pattern.compile(" +|" + IDEOGRAPH + "[，。、：；？！）」]*|[^ \\u3040-\\u30FF\\u3400-\\u9FFF]+");
    private static final Pattern WORD_TERMINATOR = Pattern.compile(IDEOGRAPH);
    /** A formula no wider than this fraction of the column is kept on one line. */
    private static final double MAX_UNBROKEN_FRACTION = 0.4;

    /** A run of text in one style, or a formula segment that is already typeset as {@code formulaBox}. */
    record Run(Span span, double width, Optional<InlineBox> formulaBox) {
        static Run of(Span textSpan, FontSpec font) {
            return new Run(textSpan, BidiText.measureWidth(textSpan.text(), getFont(textSpan, font)), Optional.empty());
        }

        boolean isSpace() {
            return span.text().isBlank();
        }
    }

    private final FontSpec font;
    private final MathTypesetter typesetter;
    private final double availableWidth;
    private final List<List<Run>> lines = new ArrayList<>();
    private final List<Run> line = new ArrayList<>();
    /** The runs since the last line break opportunity. */
    private final List<Run> word = new ArrayList<>();

    private double usedWidth;

    LineBreaker(FontSpec font, MathTypesetter typesetter, double availableWidth) {
        this.font = font;
        this.typesetter = typesetter;
        this.availableWidth = availableWidth;
    }

    static FontSpec getFont(Span span, FontSpec font) {
        return span.kind() == Markup.Kind.CODE
                ? new FontSpec(font.size(), false, FontSpec.Face.CODE)
                : new FontSpec(
                        font.size(),
                        font.bold() || span.bold(),
                        span.italic() ? FontSpec.Face.ITALIC : FontSpec.Face.UPRIGHT);
    }

    List<List<Run>> wrap(List<Span> spans) {
        for (Span span : spans) {
            if (span.isFormula()) {
                addFormula(span);
            } else {
                addWords(span);
            }
        }
        endWord();
        endLine();
        return lines;
    }

    private void addFormula(Span span) {
        List<FormulaFitter.Clause> clauses =
                FormulaFitter.fitClauses(TexParser.parse(span.text()), typesetter, availableWidth);
        boolean mayBreak = clauses.stream()
                        .mapToDouble(clause -> clause.gap() + clause.box().width())
                        .sum()
                > availableWidth * MAX_UNBROKEN_FRACTION;
        for (int index = 0; index < clauses.size(); index++) {
            FormulaFitter.Clause clause = clauses.get(index);
            Run gap = new Run(span.withText(" "), clause.gap(), Optional.of(InlineBox.ofSpace(clause.gap())));
            if (index > 0 && mayBreak) {
                endWord();
                appendRun(gap);
            } else if (clause.gap() > 0) {
                word.add(gap);
            }
            word.add(new Run(span, clause.box().width(), Optional.of(clause.box())));
        }
    }

    private void addWords(Span span) {
        Matcher matcher = WORD.matcher(span.text());
        while (matcher.find()) {
            Run run = Run.of(span.withText(matcher.group()), font);
            if (run.isSpace()) {
                endWord();
                appendRun(run);
            } else {
                word.add(run);
                if (WORD_TERMINATOR.matcher(matcher.group()).lookingAt()) {
                    endWord();
                }
            }
        }
    }

    private void endWord() {
        if (usedWidth + word.stream().mapToDouble(Run::width).sum() > availableWidth + 1e-6 && !word.isEmpty()) {
            breakLine();
        }
        for (Run run : word) {
            // A word is split only if it is wider than the column.
            List<Run> fragments =
                    run.width() > availableWidth && run.formulaBox().isEmpty()
                            ? getFont(run.span(), font).wrap(run.span().text(), availableWidth).stream()
                                    .map(text -> Run.of(run.span().withText(text), font))
                                    .toList()
                            : List.of(run);
            for (Run fragment : fragments) {
                if (usedWidth + fragment.width() > availableWidth + 1e-6) {
                    breakLine();
                }
                appendRun(fragment);
            }
        }
        word.clear();
    }

    private void appendRun(Run run) {
        line.add(run);
        usedWidth += run.width();
    }

    private void breakLine() {
        if (line.stream().allMatch(Run::isSpace)) {
            line.clear();
            usedWidth = 0;
        } else {
            endLine();
        }
    }

    private void endLine() {
        while (!line.isEmpty() && line.getLast().isSpace()) {
            line.removeLast();
        }
        List<Run> joined = new ArrayList<>();
        for (Run run : line) {
            Run last = joined.isEmpty() ? run : joined.getLast();
            if (!joined.isEmpty()
                    && run.formulaBox().isEmpty()
                    && last.span().withText(run.span().text()).equals(run.span())) {
                joined.set(
                        joined.size() - 1,
                        new Run(
                                run.span()
                                        .withText(
                                                last.span().text() + run.span().text()),
                                last.width() + run.width(),
                                Optional.empty()));
            } else {
                joined.add(run);
            }
        }
        lines.add(joined);
        line.clear();
        usedWidth = 0;
    }
}
