package org.bloomscope.view.graphics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.bloomscope.common.markup.MathSpacing;
import org.bloomscope.common.markup.TexNode;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;

/**
 * Fits a formula to a column without clipping, by breaking it at relations and then reducing the font size if
 * necessary.
 */
public final class FormulaFitter {
    /** A formula that would need a smaller scale factor than this is also broken at operators. */
    private static final double MIN_SCALE = 0.7;

    /** A formula segment that may start a line, in which case its leading {@code gap} is omitted. */
    record Clause(double gap, InlineBox box) {}

    private FormulaFitter() {}

    /** Returns the total width of {@code elements} in ems. */
    public static double measureWidthInEms(List<MathSpacing.SpacedNode> elements, boolean displayed) {
        double size = 16;
        return new MathTypesetter(
                                FontSpec.ofRegular(size),
                                ColorRole.FOREGROUND,
                                displayed ? MathTypesetter.Style.DISPLAYED : MathTypesetter.Style.INLINE,
                                false)
                        .typesetSpaced(elements)
                        .width()
                / size;
    }

    static List<Clause> fitClauses(TexNode.Row formula, MathTypesetter typesetter, double availableWidth) {
        ToDoubleFunction<Clause> width = clause -> clause.box().width();
        List<List<MathSpacing.SpacedNode>> byRelations =
                MathSpacing.splitAtBreaks(formula, MathSpacing.BreakRule.ALLOWED);
        List<Clause> fullSizeClauses = typesetClauses(byRelations, typesetter);
        if (getMaxWidth(fullSizeClauses, width) <= availableWidth) {
            return fullSizeClauses;
        }
        List<List<MathSpacing.SpacedNode>> splitClauses =
                getMaxWidth(fullSizeClauses, width) * MIN_SCALE > availableWidth
                        ? MathSpacing.splitAtBreaks(formula, MathSpacing.BreakRule.DISCOURAGED)
                        : byRelations;
        return shrinkToFit(typesetter, availableWidth, smaller -> typesetClauses(splitClauses, smaller), width);
    }

    /** Returns the rows of {@code table}, scaled to fit {@code availableWidth} with their columns aligned. */
    static List<InlineBox> fitRows(TexNode.Table table, MathTypesetter typesetter, double availableWidth) {
        return shrinkToFit(typesetter, availableWidth, smaller -> smaller.typesetRows(table), InlineBox::width);
    }

    private static List<Clause> typesetClauses(List<List<MathSpacing.SpacedNode>> clauses, MathTypesetter typesetter) {
        return clauses.stream()
                .map(elements -> {
                    List<MathSpacing.SpacedNode> withoutLeadingGap = new ArrayList<>(elements);
                    MathSpacing.SpacedNode first = elements.getFirst();
                    withoutLeadingGap.set(0, new MathSpacing.SpacedNode(first.node(), 0, first.breakRule()));
                    return new Clause(
                            first.gap() * typesetter.font().size(), typesetter.typesetSpaced(withoutLeadingGap));
                })
                .toList();
    }

    private static <T> List<T> shrinkToFit(
            MathTypesetter typesetter,
            double availableWidth,
            Function<MathTypesetter, List<T>> layout,
            ToDoubleFunction<T> width) {
        List<T> elements = layout.apply(typesetter);
        double maxWidth = getMaxWidth(elements, width);
        return maxWidth <= availableWidth
                ? elements
                : shrinkToFit(
                        typesetter.withSize(typesetter.font().size() * Math.min(0.98, availableWidth / maxWidth)),
                        availableWidth,
                        layout,
                        width);
    }

    private static <T> double getMaxWidth(List<T> elements, ToDoubleFunction<T> width) {
        return elements.stream().mapToDouble(width).max().orElse(0);
    }
}
