package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;

/** A double hashing problem. A key's start index is x mod m, and its stride is (x mod {@code strides}) + 2. */
public record DoubleHashingProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("hashes") int hashes,
        @JsonProperty("strides") int strides,
        @JsonProperty("add") List<Integer> add)
        implements Problem {
    public static DoubleHashingProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> new DoubleHashingProblem(
                        random.chooseOne(List.of(13, 17)),
                        random.nextIntBetween(3, 4),
                        random.nextIntBetween(4, 6),
                        random.nextDistinctInts(2, 10, 50)),
                DoubleHashingProblem::isSuitable);
    }

    /** Requires distinct strides, and a bit that is reached only by wrapping around. */
    private boolean isSuitable() {
        return getStride(add.getFirst()) != getStride(add.get(1))
                && add.stream()
                                .flatMap(key -> getIndexesBeforeWrap(key).stream())
                                .distinct()
                                .count()
                        < computeAnswer().size()
                && computeAnswer().size() >= 2 * hashes - 1;
    }

    public List<String> createFormulas() {
        return List.of("x mod " + bits, "(x mod " + strides + ") + 2");
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(
                FilterKindRegistry.DEFAULT,
                new FilterShape(bits, hashes),
                List.of(
                        createFormulas().getFirst(),
                        "(h1 + i × (" + createFormulas().get(1) + ")) mod " + bits));
    }

    public int getStartIndex(int key) {
        return createExampleFilter().getIndexes(key).getFirst();
    }

    public int getStride(int key) {
        return Math.floorMod(createExampleFilter().getIndexes(key).get(1) - getStartIndex(key), bits);
    }

    /** Returns the indexes of {@code key} before the first wraparound. */
    private List<Integer> getIndexesBeforeWrap(int key) {
        return createExampleFilter()
                .getIndexes(key)
                .subList(0, Math.min(hashes, (bits - 1 - getStartIndex(key)) / getStride(key) + 1));
    }

    @Override
    public List<AnswerField> createFields() {
        ExampleFilter exampleFilter = createExampleFilter();
        return List.of(exampleFilter.createCellsField(
                add,
                exampleFilter.createKnownError(
                        ErrorType.START_INDEX_SKIPPED,
                        add,
                        key -> exampleFilter.getIndexes(key).stream()
                                .map(bit -> (bit + getStride(key)) % bits)
                                .toList()),
                exampleFilter.createKnownError(ErrorType.NO_WRAPPING, add, this::getIndexesBeforeWrap),
                exampleFilter.createKnownError(
                        ErrorType.STRIDE_AS_INDEX, add, key -> List.of(getStartIndex(key), getStride(key)))));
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
