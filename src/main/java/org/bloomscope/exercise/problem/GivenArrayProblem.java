package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.core.Filter;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;

/** Asks what can be concluded about two keys from a filter whose members are unknown. */
public record GivenArrayProblem(
        @JsonProperty("cells") List<Integer> cells,
        @JsonProperty("coefficients") List<List<Integer>> coefficients,
        @JsonProperty("check") List<Integer> check)
        implements Problem {
    /** The options for each key, in order. */
    public enum Claim implements NamedConstant {
        ADDED("added"),
        NEVER_ADDED("never-added"),
        UNDETERMINED("cannot-tell");

        private final String storedName;

        Claim(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public static GivenArrayProblem generate(SeededRandom random) {
        int bits = random.chooseOne(List.of(11, 13));
        // At least one key tests positive, which the problem teaches. The other may too, so that it must be computed.
        int positiveCount = random.nextIntBetween(0, 3) == 0 ? 2 : 1;
        return ExampleFilter.searchProblem(
                random,
                2,
                coefficients -> new GivenArrayProblem(
                        ExampleFilter.getCells(ExampleFilter.of(FilterKindRegistry.DEFAULT, bits, coefficients)
                                .buildFilter(random.nextDistinctInts(4, 2, 25))),
                        coefficients,
                        random.nextDistinctInts(2, 2, 25)),
                problem -> problem.isSuitable(positiveCount));
    }

    /** Requires each key to hit at least one set bit, so that neither answer is trivial. */
    private boolean isSuitable(int positiveCount) {
        ExampleFilter exampleFilter = createExampleFilter();
        return exampleFilter.hasDistinctIndexes(check)
                && (check.getFirst() - check.get(1)) % cells.size() != 0
                && check.stream()
                        .allMatch(key -> exampleFilter.getIndexes(key).stream().anyMatch(bit -> cells.get(bit) == 1))
                && check.stream()
                                .filter(key -> getCorrectClaim(key) == Claim.UNDETERMINED)
                                .count()
                        == positiveCount;
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(FilterKindRegistry.DEFAULT, cells.size(), coefficients);
    }

    private Filter createFilter() {
        return createExampleFilter().buildFilter(List.of()).withCells(cells::get);
    }

    public Claim getCorrectClaim(int key) {
        return createFilter().mightContain(Integer.toString(key)) ? Claim.UNDETERMINED : Claim.NEVER_ADDED;
    }

    @Override
    public List<AnswerField> createFields() {
        return check.stream()
                .<AnswerField>map(key -> new ChoiceField(Stream.of(Claim.values())
                        .map(selected -> selected == getCorrectClaim(key)
                                ? Optional.<ErrorType>empty()
                                : Optional.of(classifyError(selected, key)))
                        .toList()))
                .toList();
    }

    private ErrorType classifyError(Claim selected, int key) {
        boolean isPositive = getCorrectClaim(key) == Claim.UNDETERMINED;
        boolean isPositiveWhenOneBased = createExampleFilter().isPositiveWhenOneBased(createFilter(), key);
        return switch (selected) {
            case ADDED -> ErrorType.POSSIBLY_AS_CERTAIN;
            case NEVER_ADDED, UNDETERMINED ->
                isPositiveWhenOneBased != isPositive
                        ? ErrorType.ONE_BASED_INDEX
                        : isPositive ? ErrorType.ALL_BITS_SET : ErrorType.ONE_BIT_ENOUGH;
        };
    }

    @Override
    public DemoScript createSolution() {
        return createExampleFilter()
                .createScript(Stream.concat(
                        Stream.of(new Command.Load(cells)), ExampleFilter.createCommands(check, Command.Check::new)));
    }

    @Override
    public List<String> computeAnswer() {
        return check.stream().map(this::getCorrectClaim).map(EnumNames::format).toList();
    }
}
