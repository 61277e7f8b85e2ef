package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ChoiceOptions;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.DemoScript;

/**
 * Uses a key's length as its only hash. Asks which bits some keys set, and which non-member is then a false positive.
 */
public record LengthHashProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("add") List<String> add,
        @JsonProperty("strangers") List<String> nonMembers)
        implements Problem {
    private static final int BITS = 10;

    public record Answer(
            @JsonProperty("bits") List<Integer> bits,
            @JsonProperty("passes") String falsePositive) {}

    public static LengthHashProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> {
                    List<String> keys = ProblemKeys.sampleKeys(random, 7);
                    return new LengthHashProblem(BITS, keys.subList(0, 3), keys.subList(3, 7));
                },
                problem -> problem.createExampleFilter().getSetBits(problem.add).size() == problem.add.size()
                        && problem.findFalsePositives().size() == 1);
    }

    public ExampleFilter createExampleFilter() {
        return ExampleFilter.of(FilterKindRegistry.DEFAULT, new FilterShape(bits, 1), List.of("len(x)"));
    }

    private List<String> findFalsePositives() {
        return nonMembers.stream()
                .filter(createExampleFilter().buildFilter(add)::mightContain)
                .toList();
    }

    public ChoiceOptions<String> createOptions() {
        ChoiceOptions<String> options = ChoiceOptions.of(findFalsePositives().getFirst());
        for (String nonMember : nonMembers) {
            options = options.withDistractor(ErrorType.OTHER_LENGTH, nonMember);
        }
        return options;
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(
                createExampleFilter().createCellsField(add), createOptions().toField());
    }

    @Override
    public DemoScript createSolution() {
        return createExampleFilter().createAddEachScript(add, computeAnswer().falsePositive());
    }

    @Override
    public Answer computeAnswer() {
        return new Answer(
                createExampleFilter().getSetBits(add), findFalsePositives().getFirst());
    }
}
