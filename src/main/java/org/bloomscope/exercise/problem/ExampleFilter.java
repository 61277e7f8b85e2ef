package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.hash.formula.HashFormula;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/** A real filter that is small enough to compute by hand. Its keys are integers or words. */
public final class ExampleFilter {
    private static final int MAX_KEY_ATTEMPTS = 100;
    private static final int MAX_CACHE_SIZE = 5_000;
    /** Cached because each problem requests its filter many times. */
    private static final Map<CacheKey, ExampleFilter> FILTER_CACHE = new ConcurrentHashMap<>();
    /**
     * Parsed formulas by hash index and text. Parsing dominates worksheet generation, and there are only a few hundred
     * formulas.
     */
    private static final Map<List<Object>, HashFormula> FORMULA_CACHE = new ConcurrentHashMap<>();

    private final List<String> formulas;
    private final FilterConfig config;
    private final Filter empty;
    private final Map<Object, List<Integer>> indexes = new ConcurrentHashMap<>();

    private record CacheKey(FilterKind kind, FilterShape shape, List<?> hashes) {}

    /** A key with the indexes that the problem statement gives for it. */
    public record Row(
            @JsonProperty("word") String key,
            @JsonProperty("positions") List<Integer> indexes) {}

    /** Wraps the filter's hash scheme and caches the indexes of each key. */
    private record CachingScheme(HashScheme delegate, Function<String, List<Integer>> indexLookup)
            implements HashScheme {
        @Override
        public String getName() {
            return delegate.getName();
        }

        @Override
        public int getMaxHashCount() {
            return delegate.getMaxHashCount();
        }

        @Override
        public long[] computeIndexes(String key, FilterShape shape) {
            return indexLookup.apply(key).stream().mapToLong(Integer::longValue).toArray();
        }

        @Override
        public Calculation explainHash(String key, int hash, long bits) {
            return delegate.explainHash(key, hash, bits);
        }
    }

    private ExampleFilter(FilterKind kind, FilterShape shape, List<String> formulas, HashScheme scheme) {
        this.formulas = formulas;
        config = new FilterConfig(kind, FilterParameters.of(shape), scheme, 0);
        empty = config.createEmptyFilter();
    }

    /** Returns a filter with one hash (ax + b) mod m for each pair [a, b] in {@code coefficients}. */
    static ExampleFilter of(FilterKind kind, int bits, List<List<Integer>> coefficients) {
        return getOrCreate(
                new CacheKey(kind, new FilterShape(bits, coefficients.size()), coefficients),
                () -> coefficients.stream()
                        .map(pair -> "(" + pair.getFirst() + "x + " + pair.get(1) + ") mod " + bits)
                        .toList());
    }

    static ExampleFilter of(FilterKind kind, FilterShape shape, List<String> formulas) {
        return getOrCreate(new CacheKey(kind, shape, formulas), () -> formulas);
    }

    private static ExampleFilter getOrCreate(CacheKey requestedKey, Supplier<List<String>> formulaSupplier) {
        if (FILTER_CACHE.size() > MAX_CACHE_SIZE) {
            FILTER_CACHE.clear();
        }
        return FILTER_CACHE.computeIfAbsent(requestedKey, cacheKey -> {
            List<String> formulas = formulaSupplier.get();
            List<HashFormula> parsedFormulas = IntStream.range(0, formulas.size())
                    .mapToObj(hash -> FORMULA_CACHE.computeIfAbsent(
                            List.of(hash, formulas.get(hash)), _ -> HashFormula.parse(formulas.get(hash), hash)))
                    .toList();
            return new ExampleFilter(
                    cacheKey.kind(), cacheKey.shape(), formulas, FormulaScheme.fromFormulas(parsedFormulas));
        });
    }

    static ExampleFilter ofTable(int bits, Stream<Row> rows) {
        Map<String, List<Integer>> table = new LinkedHashMap<>();
        rows.forEach(row -> table.put(row.key(), row.indexes()));
        TableScheme scheme = new TableScheme(table);
        return new ExampleFilter(
                FilterKindRegistry.DEFAULT, new FilterShape(bits, scheme.getMaxHashCount()), List.of(), scheme);
    }

    /** Returns {@code count} distinct keys, each with {@code hashes} distinct random indexes. */
    static List<Row> generateRows(SeededRandom random, int count, int hashes, int bits) {
        return ProblemKeys.sampleKeys(random, count).stream()
                .map(key -> new Row(key, random.nextDistinctInts(hashes, 0, bits - 1)))
                .toList();
    }

    public static List<String> getKeys(List<Row> rows) {
        return rows.stream().map(Row::key).toList();
    }

    /** Generates a pair [a, b] for each hash, and then keys, until a problem satisfies {@code isSuitable}. */
    static <P> P searchProblem(
            SeededRandom random, int hashes, Function<List<List<Integer>>, P> problemFactory, Predicate<P> isSuitable) {
        return Stream.generate(() -> random.nextDistinctInts(hashes, 2, 7).stream()
                        .map(a -> List.of(a, random.nextIntBetween(1, 9)))
                        .toList())
                .flatMap(coefficients -> Stream.generate(() -> problemFactory.apply(coefficients))
                        .limit(MAX_KEY_ATTEMPTS))
                .filter(isSuitable)
                .findFirst()
                .orElseThrow();
    }

    public List<String> getFormulas() {
        return formulas;
    }

    public List<Integer> getIndexes(Object key) {
        return indexes.computeIfAbsent(
                key,
                _ -> Arrays.stream(empty.computeIndexes(key.toString()))
                        .mapToObj(Math::toIntExact)
                        .toList());
    }

    /** Returns whether the hashes of each key map to distinct cells. */
    boolean hasDistinctIndexes(List<?> keys) {
        return keys.stream().allMatch(key -> Set.copyOf(getIndexes(key)).size() == config.getHashCount());
    }

    public Filter buildFilter(List<?> keys) {
        Filter filter =
                config.kind().createEmpty(config.parameters(), new CachingScheme(config.scheme(), this::getIndexes));
        keys.forEach(key -> filter.add(key.toString()));
        return filter;
    }

    public static List<Integer> getCells(Filter filter) {
        return LongStream.range(0, filter.getShape().cellCount())
                .mapToObj(filter::getCell)
                .toList();
    }

    /** Returns the indexes of the bits that {@code keys} set. */
    List<Integer> getSetBits(List<?> keys) {
        Filter filter = buildFilter(keys);
        return IntStream.range(0, config.getBitCount())
                .filter(bit -> filter.getCell(bit) != 0)
                .boxed()
                .toList();
    }

    /** Returns the field for the array of {@code keys}, with the common insertion errors and {@code specificErrors}. */
    CellsField createCellsField(List<?> keys, CellsField.KnownError... specificErrors) {
        Stream<CellsField.KnownError> commonErrors = Stream.of(
                new CellsField.KnownError(
                        ErrorType.BIT_TOGGLED,
                        countHits(keys).stream().map(hits -> hits % 2).toList()),
                createKnownError(
                        ErrorType.FIRST_HASH_ONLY, keys, key -> getIndexes(key).subList(0, 1)));
        return CellsField.of(
                getCells(buildFilter(keys)),
                1,
                getKeyCells(keys),
                Stream.concat(Stream.of(specificErrors), commonErrors).toArray(CellsField.KnownError[]::new));
    }

    /** Returns the known error in which each key sets the indexes given by {@code bits}. */
    <K> CellsField.KnownError createKnownError(ErrorType errorType, List<K> keys, Function<K, List<Integer>> bits) {
        List<Integer> set =
                keys.stream().flatMap(key -> bits.apply(key).stream()).toList();
        return new CellsField.KnownError(
                errorType,
                IntStream.range(0, config.getBitCount())
                        .mapToObj(bit -> set.contains(bit) ? 1 : 0)
                        .toList());
    }

    List<CellsField.KeyCells> getKeyCells(List<?> keys) {
        return keys.stream()
                .map(key -> new CellsField.KeyCells(key.toString(), getIndexes(key)))
                .toList();
    }

    /** Returns, for each cell, how many hashes of {@code keys} map to it. */
    List<Integer> countHits(List<?> keys) {
        List<Integer> allIndexes =
                keys.stream().flatMap(key -> getIndexes(key).stream()).toList();
        return IntStream.range(0, config.getBitCount())
                .mapToObj(cell -> Collections.frequency(allIndexes, cell))
                .toList();
    }

    /** Returns whether {@code key} would test positive if the cells were indexed from 1. */
    boolean isPositiveWhenOneBased(Filter filter, Object key) {
        return getIndexes(key).stream()
                .allMatch(cell -> filter.getCell(Math.floorMod(cell - 1, config.getBitCount())) != 0);
    }

    /** Returns how many cells of {@code key} are also used by {@code otherKeys}. */
    long countSharedCells(List<?> otherKeys, Object key) {
        return getIndexes(key).stream()
                .filter(cell ->
                        otherKeys.stream().anyMatch(other -> getIndexes(other).contains(cell)))
                .count();
    }

    /** Returns whether {@code keys} leave at least a third of the cells clear. */
    boolean isSparseEnough(List<?> keys) {
        return 3 * Collections.frequency(countHits(keys), 0) >= config.getBitCount();
    }

    DemoScript createScript(Stream<Command> commands) {
        return new DemoScript("", config, commands.map(StepDefinition::new).toList());
    }

    static Stream<Command> createCommands(List<?> keys, Function<String, Command> command) {
        return keys.stream().map(String::valueOf).map(command);
    }

    static List<String> toKeyStrings(List<?> keys) {
        return keys.stream().map(String::valueOf).toList();
    }

    /** Returns a script that adds each key in a separate step and then checks {@code key}. */
    DemoScript createAddEachScript(List<?> added, Object key) {
        return createScript(
                Stream.concat(createCommands(added, Command.Add::new), Stream.of(new Command.Check(key.toString()))));
    }

    DemoScript createCheckScript(List<?> added, Object key) {
        return createScript(Stream.of(new Command.AddAll(toKeyStrings(added)), new Command.Check(key.toString())));
    }
}
