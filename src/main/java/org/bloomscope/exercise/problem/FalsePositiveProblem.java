package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.KeyField;
import org.bloomscope.script.model.DemoScript;

/** Asks for a false positive. Keys are below m, because any member plus m would be a trivial solution. */
public record FalsePositiveProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("coefficients") List<List<Integer>> coefficients,
        @JsonProperty("add") List<Integer> add)
        implements Problem {
    private static final int MAX_SOLUTIONS = 3;

    public static FalsePositiveProblem generate(SeededRandom random) {
        int bits = random.chooseOne(List.of(11, 13));
        return ExampleFilter.searchProblem(
                random,
                2,
                coefficients -> new FalsePositiveProblem(bits, coefficients, random.nextDistinctInts(4, 1, bits - 1)),
                FalsePositiveProblem::isSuitable);
    }

    private boolean isSuitable() {
        ExampleFilter exampleFilter = createExampleFilter();
        List<Integer> solutions = computeAnswer();
        return exampleFilter.isSparseEnough(add)
                && !solutions.isEmpty()
                && solutions.size() <= MAX_SOLUTIONS
                && !solutions.contains(0)
                && exampleFilter.hasDistinctIndexes(solutions);
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(FilterKindRegistry.DEFAULT, bits, coefficients);
    }

    private KeyField createKeyField() {
        ExampleFilter exampleFilter = createExampleFilter();
        Filter filter = exampleFilter.buildFilter(add);
        return new KeyField(IntStream.range(0, bits)
                .mapToObj(key -> classifyError(exampleFilter, filter, key))
                .toList());
    }

    private Optional<ErrorType> classifyError(ExampleFilter exampleFilter, Filter filter, int key) {
        if (filter.mightContain(Integer.toString(key))) {
            return add.contains(key) ? Optional.of(ErrorType.WAS_ADDED) : Optional.empty();
        }
        if (exampleFilter.isPositiveWhenOneBased(filter, key)) {
            return Optional.of(ErrorType.ONE_BASED_INDEX);
        }
        return Optional.of(
                exampleFilter.countSharedCells(add, key) > 0 ? ErrorType.ONE_BIT_ENOUGH : ErrorType.NO_BIT_SET);
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createKeyField());
    }

    @Override
    public DemoScript createSolution() {
        return createExampleFilter().createCheckScript(add, computeAnswer().getFirst());
    }

    @Override
    public List<Integer> computeAnswer() {
        return createKeyField().getCorrectKeys();
    }
}
