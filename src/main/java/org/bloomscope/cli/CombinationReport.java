package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.core.SetOperation;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.FilterCombination;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.StepTitles;
import org.bloomscope.view.registry.KindViews;
import org.jspecify.annotations.Nullable;

/** The output of {@code run} for a union or intersection step. */
record CombinationReport(ExecutedStep step, FilterCombination combination) {
    private static final int CELLS_PER_ROW = 64;
    private static final int CELLS_PER_GROUP = 8;

    /**
     * The JSON form of the step.
     *
     * @param second the cells of the second filter
     * @param exact whether the result equals a filter built directly from the resulting keys
     * @param extraBits the indexes of an intersection's cells that no common key set
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Entry(
            @JsonProperty("op") String op,
            @JsonProperty("words") List<String> keys,
            @JsonProperty("second") List<Integer> second,
            @JsonProperty("exact") boolean exact,
            @JsonProperty("stray") @Nullable List<Long> extraBits) {}

    static Optional<CombinationReport> of(ExecutedStep step) {
        return step.getResult().combination().map(combination -> new CombinationReport(step, combination));
    }

    Entry toEntry() {
        return new Entry(
                StepTitles.getVerb(step.getCommand()),
                step.getCommand().keys(),
                IntStream.range(0, getCellCount())
                        .mapToObj(combination.second().getFilter()::getCell)
                        .toList(),
                combination.findDifferingCells().isEmpty(),
                combination.operation() == SetOperation.INTERSECTION ? combination.findStrayCells() : null);
    }

    /** Prints the two operand arrays and the result as aligned rows. */
    void printText(PrintWriter out) {
        out.println(StepTitles.formatTitle(step.getCommand()) + ":");
        String operator =
                KindViews.getMessages(step.getStateAfter().getConfig()).getOperator(combination.operation());
        for (int startIndex = 0; startIndex < getCellCount(); startIndex += CELLS_PER_ROW) {
            if (startIndex > 0) {
                out.println();
            }
            out.println(formatRow("", combination.first(), startIndex));
            out.println(formatRow(operator, combination.second(), startIndex));
            out.println(formatRow("=", combination.result(), startIndex));
        }
    }

    private String formatRow(String operator, FilterState state, int startIndex) {
        StringBuilder row = new StringBuilder(" ".repeat(5 - operator.length()) + operator);
        for (int cell = startIndex; cell < Math.min(getCellCount(), startIndex + CELLS_PER_ROW); cell++) {
            row.append(cell % CELLS_PER_GROUP == 0 ? " " : "")
                    .append(Integer.toHexString(state.getFilter().getCell(cell)));
        }
        return row.toString();
    }

    private int getCellCount() {
        return (int) combination.result().getFilter().getShape().cellCount();
    }
}
