package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.script.model.DemoScript;

/**
 * Asks for the filter's answer for a key and whether it is correct. The options are the {@link CheckOutcome} values, in
 * order.
 */
public record CheckOutcomeProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("coefficients") List<List<Integer>> coefficients,
        @JsonProperty("add") List<Integer> add,
        @JsonProperty("check") int check)
        implements Problem {
    public static CheckOutcomeProblem generate(SeededRandom random) {
        CheckOutcome expected = ExampleCheck.chooseOutcome(random);
        int bits = random.chooseOne(List.of(11, 13));
        return ExampleFilter.searchProblem(
                random,
                2,
                coefficients -> new CheckOutcomeProblem(
                        bits, coefficients, random.nextDistinctInts(4, 2, 25), random.nextIntBetween(2, 25)),
                problem -> problem.isSuitable() && problem.createExampleCheck().getOutcome() == expected);
    }

    private boolean isSuitable() {
        ExampleFilter exampleFilter = createExampleFilter();
        return exampleFilter.isSparseEnough(add)
                && exampleFilter.hasDistinctIndexes(List.of(check))
                && exampleFilter.countSharedCells(add, check) > 0
                && add.stream().noneMatch(key -> key != check && (key - check) % bits == 0);
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(FilterKindRegistry.DEFAULT, bits, coefficients);
    }

    public ExampleCheck createExampleCheck() {
        return new ExampleCheck(createExampleFilter(), add, check);
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createExampleCheck().createChoiceField());
    }

    @Override
    public DemoScript createSolution() {
        return createExampleFilter().createCheckScript(add, check);
    }

    @Override
    public String computeAnswer() {
        return EnumNames.format(createExampleCheck().getOutcome());
    }
}
