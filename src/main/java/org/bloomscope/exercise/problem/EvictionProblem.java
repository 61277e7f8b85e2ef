package org.bloomscope.exercise.problem;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.Trace;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/**
 * Asks the student to fill a small cuckoo filter. Each bucket has one slot, so evictions are deterministic.
 *
 * @param seed the seed of the strong scheme that gave the keys their fingerprints and buckets
 */
public record EvictionProblem(
        @JsonProperty("buckets") int buckets,
        @JsonProperty("seed") long seed,
        @JsonProperty("add") List<Entry> add) implements Problem {
    private static final FilterKind KIND = FilterKindRegistry.parseKind("cuckoo");
    private static final List<String> KEYS = List.of("ant", "bee", "cat", "dog", "elk");
    private static final int BUCKETS = 8;
    /** Keeps each fingerprint to a single digit. */
    private static final long FINGERPRINT_BITS = 3;

    private static final int MAX_EVICTIONS = 3;

    public record Entry(
            @JsonProperty("word") String key,
            @JsonProperty("fingerprint") int fingerprint,
            @JsonProperty("buckets") List<Integer> buckets) {}

    public static EvictionProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> {
                    long seed = random.nextIntBetween(1, 1_000_000);
                    Filter empty = createConfig(BUCKETS, seed).createEmptyFilter();
                    return new EvictionProblem(
                            BUCKETS,
                            seed,
                            KEYS.stream().map(key -> createEntry(empty, key)).toList());
                },
                EvictionProblem::isSuitable);
    }

    private static Entry createEntry(Filter filter, String key) {
        return new Entry(
                key,
                filter.check(key).hashes().getFirst().detail(),
                Arrays.stream(filter.computeIndexes(key))
                        .mapToObj(Math::toIntExact)
                        .toList());
    }

    private static FilterConfig createConfig(int buckets, long seed) {
        Map<String, Long> values =
                Map.of("buckets", (long) buckets, "slots", 1L, ParameterSpec.FINGERPRINT.name(), FINGERPRINT_BITS);
        FilterParameters parameters = FilterParameters.DEFAULT;
        for (ParameterSpec parameter : KIND.getParameterSpecs()) {
            parameters = parameters.with(parameter, requireNonNull(values.get(parameter.name())));
        }
        return new FilterConfig(KIND, parameters, new StrongScheme(seed), seed);
    }

    /** Requires distinct fingerprints, so that the alternate bucket of an evicted fingerprint can be looked up. */
    private boolean isSuitable() {
        if (add.stream().map(Entry::fingerprint).distinct().count() < add.size()) {
            return false;
        }
        List<Trace> traces = traceAdds();
        long evictions = traces.stream()
                .flatMap(trace -> trace.events().stream())
                .filter(event -> event.isCellChange() && event.before() != 0)
                .count();
        return traces.stream().allMatch(Trace::succeeded) && evictions >= 1 && evictions <= MAX_EVICTIONS;
    }

    /** Returns the trace of adding each key, in order. */
    public List<Trace> traceAdds() {
        Filter filter = createConfig(buckets, seed).createEmptyFilter();
        return add.stream()
                .map(entry -> Trace.of(tracer -> filter.add(entry.key(), tracer)))
                .toList();
    }

    @Override
    public List<AnswerField> createFields() {
        List<Integer> expected = computeAnswer();
        return List.of(CellsField.of(
                expected,
                KIND.getMaxCellValue(createConfig(buckets, seed).parameters()),
                add.stream()
                        .map(entry ->
                                new CellsField.KeyCells(entry.key(), List.of(expected.indexOf(entry.fingerprint()))))
                        .toList(),
                new CellsField.KnownError(ErrorType.EVICTED_FINGERPRINT_DROPPED, simulateWithoutRelocation(true)),
                new CellsField.KnownError(ErrorType.NEVER_EVICTED, simulateWithoutRelocation(false))));
    }

    /**
     * Returns the cells that result if a fingerprint is dropped when both buckets are full: the stored one if {@code
     * overwrites}, otherwise the new one.
     */
    private List<Integer> simulateWithoutRelocation(boolean overwrites) {
        List<Integer> cells = new ArrayList<>(Collections.nCopies(buckets, 0));
        for (Entry entry : add) {
            int bucket = entry.buckets().get(cells.get(entry.buckets().getFirst()) == 0 ? 0 : 1);
            if (overwrites || cells.get(bucket) == 0) {
                cells.set(bucket, entry.fingerprint());
            }
        }
        return List.copyOf(cells);
    }

    @Override
    public DemoScript createSolution() {
        return new DemoScript(
                "",
                createConfig(buckets, seed),
                add.stream()
                        .map(entry -> new StepDefinition(new Command.Add(entry.key())))
                        .toList());
    }

    @Override
    public List<Integer> computeAnswer() {
        Filter filter = createConfig(buckets, seed).createEmptyFilter();
        add.forEach(entry -> filter.add(entry.key()));
        return ExampleFilter.getCells(filter);
    }
}
