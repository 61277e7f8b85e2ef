package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;

/** Asks how many memory accesses some checks take in a standard filter and in a blocked filter. */
public record MemoryAccessProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("add") List<ExampleFilter.Row> add,
        @JsonProperty("check") List<ExampleFilter.Row> check)
        implements Problem {
    private static final int BITS = 16;
    private static final int BLOCKED_FILTER_BITS = 96;
    private static final int ADDED_KEY_COUNT = 3;

    public record Answer(
            @JsonProperty("standard") int standard,
            @JsonProperty("blocked") int blocked) {}

    public static MemoryAccessProblem generate(SeededRandom random) {
        int hashes = random.nextIntBetween(3, 4);
        int nonMemberCount = random.nextIntBetween(2, 3);
        return SeededRandom.generateUntil(
                () -> {
                    List<ExampleFilter.Row> rows =
                            ExampleFilter.generateRows(random, ADDED_KEY_COUNT + nonMemberCount, hashes, BITS);
                    return new MemoryAccessProblem(
                            BITS, rows.subList(0, ADDED_KEY_COUNT), rows.subList(ADDED_KEY_COUNT - 1, rows.size()));
                },
                problem -> problem.createStandardField().hasDistinguishableErrors());
    }

    public int countHashes() {
        return add.getFirst().indexes().size();
    }

    private ExampleFilter createExampleFilter() {
        return ExampleFilter.ofTable(bits, Stream.concat(add.stream(), check.stream()));
    }

    public Filter buildFilter() {
        return createExampleFilter().buildFilter(ExampleFilter.getKeys(add));
    }

    /** Returns the standard filter's trace for each checked key. */
    public List<Trace> traceChecks() {
        Filter filter = buildFilter();
        return check.stream().map(row -> filter.check(row.key())).toList();
    }

    private QuantityField createStandardField() {
        List<Trace> checks = traceChecks();
        double accessCount = checks.stream().mapToInt(Trace::countReads).sum();
        return QuantityField.of(QuantityUnit.MEMORY_ACCESSES, accessCount)
                .withKnownError(ErrorType.READ_PAST_ZERO, countHashes() * check.size())
                .withKnownError(
                        ErrorType.ZERO_NOT_COUNTED,
                        accessCount
                                - (double) checks.stream()
                                        .filter(trace -> !trace.succeeded())
                                        .count());
    }

    @Override
    public List<AnswerField> createFields() {
        Answer answer = computeAnswer();
        return List.of(
                createStandardField(),
                QuantityField.of(QuantityUnit.MEMORY_ACCESSES, (double) answer.blocked())
                        .withKnownError(ErrorType.ONE_ACCESS_PER_BIT, answer.standard())
                        .withKnownError(ErrorType.ONE_ACCESS_PER_BIT, countHashes() * check.size())
                        .withKnownError(ErrorType.ONE_ACCESS_FOR_ALL_KEYS, 1));
    }

    @Override
    public DemoScript createSolution() {
        FilterConfig blocked = SampleFilter.createConfig(new FilterShape(BLOCKED_FILTER_BITS, countHashes()), 0)
                .withKind(FilterKindRegistry.parseKind("blocked"));
        DemoScript checked = createExampleFilter()
                .createScript(Stream.of(
                                Stream.<Command>of(new Command.AddAll(ExampleFilter.getKeys(add))),
                                ExampleFilter.createCommands(ExampleFilter.getKeys(check), Command.Check::new),
                                Stream.<Command>of(new Command.ShowNote(), new Command.Configure(blocked)))
                        .flatMap(commands -> commands));
        return SolutionScenes.setFinalDisplay(
                SolutionScenes.createCloseUpDisplay(check.getFirst().key()), checked);
    }

    @Override
    public Answer computeAnswer() {
        return new Answer(traceChecks().stream().mapToInt(Trace::countReads).sum(), check.size());
    }
}
