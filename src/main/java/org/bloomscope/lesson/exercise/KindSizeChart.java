package org.bloomscope.lesson.exercise;

import java.util.List;
import java.util.Set;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.exercise.problem.KindChoiceProblem;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.scene.BarTable;

/** A bar chart of each filter kind's bits per key. Kinds that do not meet the problem's requirements are grayed out. */
record KindSizeChart(BarTable table) implements InteractiveFigure {
    KindSizeChart(KindChoiceProblem problem) {
        this(createTable(problem));
    }

    private static BarTable createTable(KindChoiceProblem problem) {
        List<FilterKind> suitableKinds = problem.findCapableKinds();
        return new BarTable(
                List.of("Kind", "Bits per key", "Can do it"),
                KindChoiceProblem.KINDS.stream()
                        .map(kind -> new BarTable.Row(
                                List.of(
                                        TextUtils.capitalize(kind.getName()),
                                        NumberFormats.formatAmount(problem.getBitsPerKey(kind)),
                                        suitableKinds.contains(kind) ? "yes" : "no"),
                                problem.getBitsPerKey(kind),
                                kind.equals(suitableKinds.getFirst())
                                        ? BarTable.Emphasis.SELECTED
                                        : suitableKinds.contains(kind)
                                                ? BarTable.Emphasis.NORMAL
                                                : BarTable.Emphasis.MUTED))
                        .toList(),
                Set.of(),
                0);
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        return new Layout(table.draw(width, height, textSize), List.of());
    }

    @Override
    public String getDescription() {
        return table.getPlainText();
    }

    @Override
    public Scene toInputMap() {
        return Scene.Board.DEFAULT;
    }
}
