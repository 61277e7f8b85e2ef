package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ChoiceOptions;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/**
 * Asks for the value of one key's assigned slot in an xor filter, and for the result of checking another key.
 *
 * @param seed the seed of the strong scheme that gave the keys their fingerprints and slots
 * @param fill a member, with its two other slots
 * @param check a non-member, with all three slots
 */
public record XorProblem(
        @JsonProperty("seed") long seed,
        @JsonProperty("add") List<String> add,
        @JsonProperty("fill") Entry fill,
        @JsonProperty("check") Entry check)
        implements Problem {
    public static final int FINGERPRINT_BITS = 4;

    private static final int ADDED_KEY_COUNT = 6;

    /** A key with its fingerprint. {@code slots} holds the slot values, not their indexes. */
    public record Entry(
            @JsonProperty("word") String key,
            @JsonProperty("fingerprint") int fingerprint,
            @JsonProperty("slots") List<Integer> slots) {
        public int computeXor() {
            return slots.stream().reduce(0, (one, other) -> one ^ other);
        }
    }

    public record Answer(
            @JsonProperty("slot") int slot,
            @JsonProperty("possibly") boolean possibly) {}

    public static XorProblem generate(SeededRandom random) {
        boolean isPositive = random.nextIntBetween(0, 1) == 0;
        return Stream.generate(() -> tryGenerate(random, isPositive))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    /** Builds a filter and searches it for two keys with nontrivial slot values. Returns empty if there are none. */
    private static Optional<XorProblem> tryGenerate(SeededRandom random, boolean isPositive) {
        long seed = random.nextIntBetween(1, 1_000_000);
        List<String> keys = ProblemKeys.sampleKeys(random, 4 * ADDED_KEY_COUNT);
        List<String> add = keys.subList(0, ADDED_KEY_COUNT);
        Filter filter = buildFilter(seed, add);
        return keys.stream()
                .skip(ADDED_KEY_COUNT)
                .filter(key -> filter.mightContain(key) == isPositive)
                .map(key -> createEntry(filter, key, -1))
                .filter(check -> Collections.frequency(check.slots(), 0) <= 1)
                .findFirst()
                .flatMap(check -> add.stream()
                        .map(key -> new XorProblem(
                                seed, add, createEntry(filter, key, filter.getWrittenCells(key)[0]), check))
                        .filter(problem -> !problem.fill.slots().contains(0)
                                && problem.createSlotOptions().getValues().size() == 4)
                        .findFirst());
    }

    private static Entry createEntry(Filter filter, String key, long excludedSlot) {
        return new Entry(
                key,
                filter.check(key).getFingerprint().orElseThrow(),
                Arrays.stream(filter.computeIndexes(key))
                        .filter(slot -> slot != excludedSlot)
                        .mapToObj(filter::getCell)
                        .toList());
    }

    private static FilterConfig createConfig(long seed) {
        return new FilterConfig(
                FilterKindRegistry.parseKind("xor"),
                FilterParameters.DEFAULT.with(ParameterSpec.FINGERPRINT, FINGERPRINT_BITS),
                new StrongScheme(seed),
                seed);
    }

    private static Filter buildFilter(long seed, List<String> keys) {
        Filter filter = createConfig(seed).createEmptyFilter();
        filter.tryAddAll(keys);
        return filter;
    }

    public ChoiceOptions<Integer> createSlotOptions() {
        int sum = fill.slots().stream().reduce(fill.fingerprint(), Integer::sum);
        return ChoiceOptions.of(computeAnswer().slot())
                .withDistractor(ErrorType.NO_FINGERPRINT, fill.computeXor())
                .withDistractor(
                        ErrorType.OR_FOR_XOR,
                        fill.slots().stream().reduce(fill.fingerprint(), (one, other) -> one | other))
                .withDistractor(ErrorType.SUM_FOR_XOR, sum % (1 << FINGERPRINT_BITS));
    }

    /** The options of the second field are "possibly" and "definitely not". */
    @Override
    public List<AnswerField> createFields() {
        return List.of(
                createSlotOptions().toField(),
                new ChoiceField(
                        computeAnswer().possibly()
                                ? List.of(Optional.empty(), Optional.of(ErrorType.XOR_MATCHES))
                                : List.of(Optional.of(ErrorType.XOR_DIFFERS), Optional.empty())));
    }

    @Override
    public DemoScript createSolution() {
        DemoScript script =
                new DemoScript("", createConfig(seed), List.of(new StepDefinition(new Command.AddAll(add))));
        return SolutionScenes.appendDisplays(
                SolutionScenes.setFinalDisplay(SolutionScenes.createCloseUpDisplay(fill.key()), script),
                SolutionScenes.createCloseUpDisplay(check.key()));
    }

    @Override
    public Answer computeAnswer() {
        return new Answer(fill.computeXor() ^ fill.fingerprint(), check.computeXor() == check.fingerprint());
    }
}
