package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;

/** Asks which bits the given keys set. */
public record BitsProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("coefficients") List<List<Integer>> coefficients,
        @JsonProperty("add") List<Integer> add)
        implements Problem {
    public static BitsProblem generate(SeededRandom random) {
        int bits = random.chooseOne(List.of(11, 13, 17));
        return ExampleFilter.searchProblem(
                random,
                random.nextIntBetween(2, 3),
                coefficients -> new BitsProblem(bits, coefficients, random.nextDistinctInts(3, 2, 25)),
                BitsProblem::isSuitable);
    }

    /** Returns whether some bit is hit twice, which the problem teaches, while each key still has an unshared bit. */
    private boolean isSuitable() {
        ExampleFilter exampleFilter = createExampleFilter();
        List<Integer> hits = exampleFilter.countHits(add);
        return exampleFilter.isSparseEnough(add)
                && exampleFilter.hasDistinctIndexes(add)
                && hits.contains(2)
                && add.stream()
                        .allMatch(key -> exampleFilter.getIndexes(key).stream().anyMatch(bit -> hits.get(bit) == 1))
                && computeAnswer().size() > add.size();
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(FilterKindRegistry.DEFAULT, bits, coefficients);
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createExampleFilter().createCellsField(add));
    }

    @Override
    public DemoScript createSolution() {
        return createExampleFilter().createScript(ExampleFilter.createCommands(add, Command.Add::new));
    }

    @Override
    public List<Integer> computeAnswer() {
        return createExampleFilter().getSetBits(add);
    }
}
