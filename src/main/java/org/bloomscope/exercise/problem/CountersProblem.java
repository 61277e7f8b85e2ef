package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;

/**
 * Asks for a counting filter's cells after some adds and two removals, and for the resulting false negative. The first
 * removed key is a member, and the second is a non-member. The options are the remaining keys, followed by "none".
 */
public record CountersProblem(
        @JsonProperty("counters") int counters,
        @JsonProperty("coefficients") List<List<Integer>> coefficients,
        @JsonProperty("add") List<Integer> add,
        @JsonProperty("remove") List<Integer> remove)
        implements Problem {
    private static final FilterKind KIND = FilterKindRegistry.ALL.stream()
            .filter(kind -> kind.getRemoval() == FilterKind.Removal.ONE_COPY
                    && kind.getMaxCellValue(FilterParameters.DEFAULT) > 1
                    && kind.getParameterSpecs().equals(FilterKindRegistry.DEFAULT.getParameterSpecs()))
            .findFirst()
            .orElseThrow();

    private static final int COUNTERS = 11;

    public record Answer(
            @JsonProperty("counters") List<Integer> counters,
            @JsonProperty("broken") List<Integer> falseNegatives) {}

    public static CountersProblem generate(SeededRandom random) {
        int falseNegatives = Math.min(1, random.nextIntBetween(0, 3));
        return ExampleFilter.searchProblem(
                random,
                2,
                coefficients -> {
                    List<Integer> keys = random.nextDistinctInts(5, 1, COUNTERS - 1);
                    return new CountersProblem(
                            COUNTERS,
                            coefficients,
                            keys.subList(0, 4),
                            List.of(keys.get(random.nextIntBetween(0, 3)), keys.get(4)));
                },
                problem -> problem.isSuitable(falseNegatives));
    }

    /**
     * Requires the first removed key to share a counter with a remaining key, and the second to share one or both of
     * its counters.
     */
    private boolean isSuitable(int falseNegatives) {
        ExampleFilter exampleFilter = createExampleFilter();
        return exampleFilter.countSharedCells(findRemainingKeys(), remove.get(1)) == falseNegatives + 1
                && exampleFilter.countSharedCells(findRemainingKeys(), remove.getFirst()) > 0
                && exampleFilter.hasDistinctIndexes(add)
                && exampleFilter.hasDistinctIndexes(remove)
                && computeAnswer().falseNegatives().size() == falseNegatives;
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(KIND, counters, coefficients);
    }

    /** Returns the filter after all adds and the first {@code removals} removals. */
    public Filter getFilterAfterRemovals(int removals) {
        Filter filter = createExampleFilter().buildFilter(add);
        remove.subList(0, removals).forEach(key -> filter.remove(key.toString(), Tracer.NONE));
        return filter;
    }

    public List<Integer> findRemainingKeys() {
        return add.stream().filter(key -> !remove.contains(key)).toList();
    }

    @Override
    public List<AnswerField> createFields() {
        Answer answer = computeAnswer();
        List<Optional<ErrorType>> options = new ArrayList<>();
        findRemainingKeys()
                .forEach(key -> options.add(
                        answer.falseNegatives().contains(key) ? Optional.empty() : Optional.of(ErrorType.STILL_FOUND)));
        options.add(
                answer.falseNegatives().isEmpty() ? Optional.empty() : Optional.of(ErrorType.FALSE_NEGATIVE_MISSED));
        return List.of(createCellsField(answer.counters()), new ChoiceField(List.copyOf(options)));
    }

    private CellsField createCellsField(List<Integer> expected) {
        ExampleFilter exampleFilter = createExampleFilter();
        List<Integer> cellsAfterFirstRemoval = ExampleFilter.getCells(getFilterAfterRemovals(1));
        List<Integer> first = exampleFilter.countHits(remove.subList(0, 1));
        List<Integer> second = exampleFilter.countHits(remove.subList(1, 2));
        boolean isRejected = cellsAfterFirstRemoval.equals(expected);
        return CellsField.of(
                expected,
                KIND.getMaxCellValue(FilterParameters.DEFAULT),
                exampleFilter.getKeyCells(
                        Stream.concat(add.stream(), remove.stream()).toList()),
                new CellsField.KnownError(ErrorType.NON_MEMBER_NOT_REMOVED, cellsAfterFirstRemoval),
                createKnownError(
                        ErrorType.NON_MEMBER_REMOVED,
                        cell -> Math.max(0, cellsAfterFirstRemoval.get(cell) - second.get(cell))),
                createKnownError(
                        ErrorType.REMOVAL_ZEROES,
                        cell -> first.get(cell) > 0 || (!isRejected && second.get(cell) > 0) ? 0 : expected.get(cell)),
                createKnownError(ErrorType.COUNTERS_AS_BITS, cell -> Math.min(1, expected.get(cell))));
    }

    private CellsField.KnownError createKnownError(ErrorType errorType, IntUnaryOperator value) {
        return new CellsField.KnownError(
                errorType, IntStream.range(0, counters).map(value).boxed().toList());
    }

    @Override
    public DemoScript createSolution() {
        return createExampleFilter()
                .createScript(Stream.of(
                                ExampleFilter.createCommands(add, Command.Add::new),
                                ExampleFilter.createCommands(remove, Command.Remove::new),
                                ExampleFilter.createCommands(computeAnswer().falseNegatives(), Command.Check::new))
                        .flatMap(commands -> commands));
    }

    @Override
    public Answer computeAnswer() {
        Filter filter = getFilterAfterRemovals(remove.size());
        return new Answer(
                ExampleFilter.getCells(filter),
                findRemainingKeys().stream()
                        .filter(key -> !filter.mightContain(key.toString()))
                        .toList());
    }
}
