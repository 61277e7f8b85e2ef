package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.script.model.DemoScript;

/** Asks the student to add some keys and check one, given the indexes of every key. */
public record LookupProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("add") List<ExampleFilter.Row> add,
        @JsonProperty("check") ExampleFilter.Row check)
        implements Problem {
    private static final int BITS = 12;
    private static final int ADDED_KEY_COUNT = 3;

    public record Answer(
            @JsonProperty("bits") List<Integer> bits,
            @JsonProperty("outcome") String outcome) {}

    public static LookupProblem generate(SeededRandom random) {
        CheckOutcome expected = ExampleCheck.chooseOutcome(random);
        return SeededRandom.generateUntil(
                () -> {
                    List<ExampleFilter.Row> rows = ExampleFilter.generateRows(random, ADDED_KEY_COUNT + 1, 2, BITS);
                    return new LookupProblem(
                            BITS,
                            rows.subList(0, ADDED_KEY_COUNT),
                            rows.get(expected == CheckOutcome.TRUE_POSITIVE ? 1 : ADDED_KEY_COUNT));
                },
                problem -> problem.isSuitable(expected));
    }

    /** Requires that one bit is hit twice and that the checked key hits at least one set bit. */
    private boolean isSuitable(CheckOutcome expected) {
        ExampleCheck exampleCheck = createExampleCheck();
        return exampleCheck.exampleFilter().getSetBits(exampleCheck.addedKeys()).size() == 2 * ADDED_KEY_COUNT - 1
                && exampleCheck.exampleFilter().countSharedCells(exampleCheck.addedKeys(), check.key()) > 0
                && exampleCheck.getOutcome() == expected;
    }

    public ExampleCheck createExampleCheck() {
        return new ExampleCheck(
                ExampleFilter.ofTable(bits, Stream.concat(add.stream(), Stream.of(check))),
                ExampleFilter.getKeys(add),
                check.key());
    }

    @Override
    public List<AnswerField> createFields() {
        ExampleCheck exampleCheck = createExampleCheck();
        return List.of(
                exampleCheck.exampleFilter().createCellsField(exampleCheck.addedKeys()),
                exampleCheck.createChoiceField());
    }

    @Override
    public DemoScript createSolution() {
        return createExampleCheck().exampleFilter().createAddEachScript(ExampleFilter.getKeys(add), check.key());
    }

    @Override
    public Answer computeAnswer() {
        ExampleCheck exampleCheck = createExampleCheck();
        return new Answer(
                exampleCheck.exampleFilter().getSetBits(exampleCheck.addedKeys()),
                EnumNames.format(exampleCheck.getOutcome()));
    }
}
