package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;

/**
 * Asks for the bits of the union or intersection of two filters, and whether the result equals a filter built from its
 * keys.
 */
public record SetOperationProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("coefficients") List<List<Integer>> coefficients,
        @JsonProperty("first") List<Integer> first,
        @JsonProperty("second") List<Integer> second,
        @JsonProperty("operation") String operation)
        implements Problem {
    /** The options of the second field, in order: how the result compares with a filter built from its keys. */
    public enum BitComparison {
        SAME,
        MORE_BITS,
        FEWER_BITS
    }

    /** The model answer. {@code extraBits} lists the bits of the result that none of its keys set. */
    public record Answer(
            @JsonProperty("bits") List<Integer> bits,
            @JsonProperty("stray") List<Integer> extraBits) {}

    public static SetOperationProblem generate(SeededRandom random) {
        SetOperation operation = random.chooseOne(List.of(SetOperation.values()));
        // Most intersections have an extra bit, which the problem teaches. Some do not, so that the answer cannot be
        // guessed.
        boolean hasExtraBits = operation == SetOperation.INTERSECTION && random.nextIntBetween(0, 3) > 0;
        int bits = random.chooseOne(List.of(13, 17));
        return ExampleFilter.searchProblem(
                random,
                2,
                coefficients -> {
                    List<Integer> keys = random.nextDistinctInts(5, 1, bits - 1);
                    return new SetOperationProblem(
                            bits,
                            coefficients,
                            sortKeys(keys.subList(0, 3)),
                            sortKeys(keys.subList(2, 5)),
                            EnumNames.format(operation));
                },
                problem -> problem.isSuitable(hasExtraBits));
    }

    private static List<Integer> sortKeys(List<Integer> keys) {
        return keys.stream().sorted().toList();
    }

    /** Returns whether each filter has a bit that the other lacks, so that copying either one is incorrect. */
    private boolean isSuitable(boolean hasExtraBits) {
        ExampleFilter exampleFilter = createExampleFilter();
        List<Integer> intersection = combineCells(SetOperation.INTERSECTION);
        return exampleFilter.hasDistinctIndexes(first)
                && exampleFilter.hasDistinctIndexes(second)
                && !intersection.equals(computeCells(first))
                && !intersection.equals(computeCells(second))
                && computeAnswer().extraBits().isEmpty() != hasExtraBits;
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(FilterKindRegistry.DEFAULT, bits, coefficients);
    }

    public SetOperation parseOperation() {
        return EnumNames.parse(SetOperation.class, "operation", operation);
    }

    /** Returns the keys of the result: all keys for a union, or the shared keys for an intersection. */
    public List<Integer> computeResultKeys() {
        return parseOperation() == SetOperation.UNION
                ? Stream.concat(first.stream(), second.stream())
                        .distinct()
                        .sorted()
                        .toList()
                : first.stream().filter(second::contains).toList();
    }

    public List<Integer> computeCells(List<Integer> keys) {
        return ExampleFilter.getCells(createExampleFilter().buildFilter(keys));
    }

    private List<Integer> combineCells(SetOperation selected) {
        return ExampleFilter.getCells(selected.apply(
                createExampleFilter().buildFilter(first), createExampleFilter().buildFilter(second), 1));
    }

    public BitComparison compareBits() {
        return computeAnswer().extraBits().isEmpty() ? BitComparison.SAME : BitComparison.MORE_BITS;
    }

    @Override
    public List<AnswerField> createFields() {
        List<Integer> union = combineCells(SetOperation.UNION);
        List<Integer> intersection = combineCells(SetOperation.INTERSECTION);
        CellsField array = CellsField.of(
                combineCells(parseOperation()),
                1,
                createExampleFilter()
                        .getKeyCells(
                                Stream.concat(first.stream(), second.stream()).toList()),
                new CellsField.KnownError(ErrorType.OR_FOR_AND, union),
                new CellsField.KnownError(ErrorType.AND_FOR_OR, intersection),
                new CellsField.KnownError(
                        ErrorType.XOR_OF_ARRAYS,
                        IntStream.range(0, bits)
                                .mapToObj(bit -> union.get(bit) - intersection.get(bit))
                                .toList()),
                new CellsField.KnownError(ErrorType.SHARED_KEYS_ONLY, computeCells(computeResultKeys())));
        return List.of(
                array,
                new ChoiceField(Stream.of(BitComparison.values())
                        .map(this::classifyError)
                        .toList()));
    }

    private Optional<ErrorType> classifyError(BitComparison selected) {
        return selected == compareBits()
                ? Optional.empty()
                : Optional.of(
                        switch (selected) {
                            case SAME -> ErrorType.EXTRA_BIT_MISSED;
                            case MORE_BITS -> ErrorType.NO_EXTRA_BIT;
                            case FEWER_BITS -> ErrorType.ASSUMED_BITS_LOST;
                        });
    }

    @Override
    public DemoScript createSolution() {
        return createExampleFilter()
                .createScript(Stream.of(
                        new Command.AddAll(ExampleFilter.toKeyStrings(first)),
                        new Command.Combine(parseOperation(), ExampleFilter.toKeyStrings(second))));
    }

    @Override
    public Answer computeAnswer() {
        List<Integer> result = combineCells(parseOperation());
        List<Integer> fromKeys = computeCells(computeResultKeys());
        List<Integer> set = IntStream.range(0, bits)
                .filter(bit -> result.get(bit) == 1)
                .boxed()
                .toList();
        return new Answer(
                set, set.stream().filter(bit -> fromKeys.get(bit) == 0).toList());
    }
}
