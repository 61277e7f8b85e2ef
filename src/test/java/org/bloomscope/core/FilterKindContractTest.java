package org.bloomscope.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.analysis.measurement.SyntheticKeys;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.lesson.player.ActiveQuestion;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.KindView;
import org.bloomscope.view.messages.course.CodeListing;
import org.bloomscope.view.messages.verdict.Captions;
import org.bloomscope.view.registry.KindViews;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The contract of every filter kind. These tests run for each kind in the registry. */
class FilterKindContractTest {
    private static final List<String> KEYS = CommonWords.ALL;

    static List<FilterKind> provideKinds() {
        return FilterKindRegistry.ALL;
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void viewHasSummaryRateDerivationAndListingsWhenKindIsRegistered(FilterKind kind) {
        KindView view = KindViews.of(kind);
        assertThat(view.kind()).isEqualTo(kind);
        assertThat(view.getSummary()).endsWith(".");
        assertThat(view.explainRate(kind.sizeForRate(100, 0.01), 100, "key").inputs())
                .contains("100 keys");
        for (CodeListing.Language language : CodeListing.Language.values()) {
            assertThat(CodeListing.of(kind, language, Notation.DEFAULT).sections())
                    .as(
                            "%s-%s.listing beside %s",
                            kind.getName(),
                            EnumNames.format(language),
                            view.getClass().getName())
                    .containsKeys("add", "check");
        }
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void traceRecordsEveryChangeAndMembersStayPositive(FilterKind kind) {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Filter filter = createSmallFilter(kind, random);
            List<String> members = new ArrayList<>();
            for (int step = 0; step < 40; step++) {
                List<Integer> before = readCells(filter);
                List<Integer> cells = readCells(filter);
                Filter untraced = filter.copy();
                Trace trace;
                if (kind.getRemoval() == FilterKind.Removal.ONE_COPY && !members.isEmpty() && random.nextInt(3) == 0) {
                    String key = members.remove(random.nextInt(members.size()));
                    trace = Trace.of(tracer -> filter.remove(key, tracer));
                    assertThat(trace.succeeded()).isTrue();
                    untraced.remove(key, Tracer.NONE);
                } else {
                    String key = KEYS.get(random.nextInt(30));
                    trace = Trace.of(tracer -> filter.add(key, tracer));
                    untraced.add(key);
                    if (trace.succeeded()) {
                        members.add(key);
                    }
                }
                for (TraceEvent event : trace.events()) {
                    if (event.type().isReset()) {
                        cells.clear();
                    }
                    cells.addAll(Collections.nCopies((int) filter.getShape().cellCount() - cells.size(), 0));
                    if (event.before() != 0
                            || event.after() != 0
                            || (event.type().isRead() && event.getTarget() == TraceEvent.Target.CELL)) {
                        assertThat(cells.set((int) event.cell(), event.after())).isEqualTo(event.before());
                    }
                }
                assertThat(trace.succeeded() || cells.equals(before))
                        .as("a refusal changes nothing")
                        .isTrue();
                assertThat(readCells(filter)).isEqualTo(cells).isEqualTo(readCells(untraced));
                assertThat(members).allMatch(filter::mightContain);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void tracedUntracedAndBulkOperationsGiveSameResults(FilterKind kind) {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            Filter sequential = createSmallFilter(kind, random);
            Filter bulk = sequential.copy();
            List<String> added = KEYS.subList(0, random.nextInt(30));
            added.forEach(key -> sequential.add(key, Tracer.NONE));
            bulk.addAll(added, 2);
            assertThat(readCells(bulk)).isEqualTo(readCells(sequential));
            List<String> queries = KEYS.subList(0, 300);
            assertThat(queries).allMatch(key -> sequential.check(key).succeeded() == sequential.mightContain(key));
            assertThat(bulk.countPositives(queries, 2))
                    .isEqualTo(queries.stream().filter(sequential::mightContain).count());
            assertThat(sequential.check("a").hashes())
                    .<TraceEvent.Type>extracting(TraceEvent::type)
                    .isEqualTo(sequential.getHashRoles());
            assertThat(readCells(sequential)).as("a check changes nothing").isEqualTo(readCells(bulk));
            assertThat(sequential.getTables().stream()
                            .flatMapToLong(table ->
                                    LongStream.range(table.firstIndex(), table.firstIndex() + table.cellCount()))
                            .toArray())
                    .isEqualTo(LongStream.range(0, sequential.getShape().cellCount())
                            .toArray());
        }
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void predictRateMatchesMeasuredRate(FilterKind kind) {
        FilterParameters parameters = kind.normalizeParameters(FilterParameters.of(new FilterShape(60, 3)));
        long hits = 0;
        for (int seed = 0; seed < 4000; seed++) {
            Filter filter = kind.createEmpty(parameters, new StrongScheme(seed));
            filter.addAll(KEYS.subList(0, 10), 1);
            hits += filter.countPositives(KEYS.subList(10, 110), 1);
        }
        assertThat(hits / 400_000.0).isCloseTo(kind.predictRate(parameters, 10), withinPercentage(3));
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void scriptRoundTripsAndHasCaptionsForEveryCommand(FilterKind kind) throws IOException {
        FilterConfig config = FilterConfig.DEFAULT.withSeed(1).withKind(kind);
        FilterConfig table = FilterConfig.DEFAULT.withScheme(TableScheme.EMPTY);
        List<Command> commands = List.of(
                new Command.Add("a"),
                new Command.AddAll(KEYS.subList(0, 5)),
                new Command.Check("a", true),
                new Command.CheckAll(KEYS.subList(0, 9)),
                new Command.Remove("a"),
                new Command.ShowNote(),
                new Command.Combine(SetOperation.UNION, KEYS.subList(3, 8)),
                new Command.Combine(SetOperation.INTERSECTION, KEYS.subList(6, 12)),
                new Command.Load(Collections.nCopies(
                        (int) config.createEmptyFilter().getShape().cellCount(), 1)),
                new Command.Check("a"),
                new Command.Configure(config.withSeed(2)),
                new Command.Clear(),
                new Command.Configure(table),
                new Command.Define("a", List.of(1, 2, 3)),
                new Command.Reset());
        assertThat(commands)
                .<Class<?>>extracting(Object::getClass)
                .containsAll(Stream.of(Command.class.getDeclaredClasses())
                        .filter(Class::isRecord)
                        .toList());
        DemoScript script = new DemoScript(
                "",
                config,
                commands.stream()
                        .filter(command ->
                                kind.getRemoval() != FilterKind.Removal.NONE || !(command instanceof Command.Remove))
                        .filter(command ->
                                kind.getCombineRestriction().isEmpty() || !(command instanceof Command.Combine))
                        .filter(command ->
                                kind.getInitialArrayRestriction().isEmpty() || !(command instanceof Command.Load))
                        .map(StepDefinition::new)
                        .toList());
        assertThat(BloomReader.read(new StringReader(new String(BloomWriter.toBytes(script), UTF_8))))
                .isEqualTo(script);
        ExecutionHistory history = ExecutionHistory.of(script);
        for (int frame = 0; frame <= history.getLastFrame(); frame++) {
            PlaybackSnapshot snapshot = history.createSnapshot(frame, true);
            assertThat(ActiveQuestion.from(snapshot)
                            .map(activeQuestion -> activeQuestion.question().text())
                            .orElse(Captions.createCaption(snapshot).headline()))
                    .isNotBlank();
        }
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void sizeForRateMeetsTargetForAnyKeyCount(FilterKind kind) {
        for (long keyCount : new long[] {1, 2, 3, 4, 5, 9, 30, 100, 1_000, 1_000_000, SizingSolver.MAX_KEYS}) {
            for (double rate : new double[] {0.9, 0.5, 0.01, 0.001, 1e-6, SizingSolver.MIN_RATE}) {
                FilterParameters parameters = kind.sizeForRate(keyCount, rate);
                long bits = kind.getSizeInBits(parameters, keyCount);
                assertThat(kind.normalizeParameters(parameters)).isEqualTo(parameters);
                assertThat(kind.predictRate(parameters, keyCount))
                        .as("%d items at %s", keyCount, rate)
                        .isPositive()
                        .isLessThanOrEqualTo(rate);
                assertThat((double) bits).isGreaterThanOrEqualTo(keyCount * -Math.log(rate) / Math.log(2));
                assertThat(kind.getPeakBytes(parameters, keyCount))
                        .isGreaterThan(kind.getSizeInBytes(parameters, keyCount));

                FilterParameters budgetParameters =
                        kind.sizeForBitBudget(keyCount, bits).orElseThrow();
                assertThat(kind.getSizeInBits(budgetParameters, keyCount)).isLessThanOrEqualTo(bits);
                assertThat(kind.predictRate(budgetParameters, keyCount)).isLessThanOrEqualTo(rate);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void buildContainsAllKeysWhenListHasDuplicates(FilterKind kind) {
        for (int keyCount = 1; keyCount < 400; keyCount += 1 + keyCount / 20) {
            for (int seed = 0; seed < 10; seed++) {
                List<String> keys = new ArrayList<>(new SyntheticKeys(seed, false).getMembers(0, keyCount));
                keys.addAll(Collections.nCopies(seed == 0 ? 300 : seed / 8, keys.getFirst()));
                Filter filter = kind.build(
                        kind.sizeForRate(keys.size(), seed < 5 ? 0.1 : 1e-12),
                        new StrongScheme(seed),
                        keys,
                        1,
                        _ -> {});
                assertThat(keys).allMatch(filter::mightContain);
                assertThat(filter.countPositives(keys, 1)).isEqualTo(keys.size());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void buildMatchesPredictedRateAndSizeForAnyThreadCount(FilterKind kind) {
        SyntheticKeys syntheticKeys = new SyntheticKeys(1, false);
        List<String> keys = syntheticKeys.getMembers(0, 150_000);
        FilterParameters parameters = kind.sizeForRate(keys.size(), 0.01);
        List<Double> progressValues = new ArrayList<>();
        Filter filter = kind.build(parameters, new StrongScheme(3), keys, 2, progressValues::add);

        assertThat(progressValues).startsWith(0.0).endsWith(1.0);
        assertThat(filter.getShape().cellCount()).isEqualTo(kind.getCellCount(parameters, keys.size()));
        assertThat(filter.countPositives(keys, 2)).isEqualTo(keys.size());
        double expected = 1_000_000 * kind.predictRate(parameters, keys.size());
        assertThat((double) filter.countPositives(syntheticKeys.getNonMembers(0, 1_000_000), 2))
                .isCloseTo(expected, within(4 * Math.sqrt(expected)));
        Filter singleThreaded = kind.build(parameters, new StrongScheme(3), keys, 1, _ -> {});
        assertThat(LongStream.range(0, filter.getShape().cellCount())
                        .filter(cell -> filter.getCell(cell) != singleThreaded.getCell(cell)))
                .isEmpty();
    }

    /** If a filter is too large to copy per thread, each thread writes its own range of the array. */
    @ParameterizedTest
    @MethodSource("provideKinds")
    void buildContainsAllKeysWhenSparseAndMultithreaded(FilterKind kind) {
        List<String> keys = new SyntheticKeys(2, false).getMembers(0, 20_000);
        Filter filter = kind.build(kind.sizeForRate(1_000_003, 0.01), new StrongScheme(0), keys, 3, _ -> {});
        assertThat(keys).allMatch(filter::mightContain);
    }

    @ParameterizedTest
    @MethodSource("provideKinds")
    void buildIsCanceledWhenProgressCallbackThrows(FilterKind kind) {
        assertThatThrownBy(() ->
                        kind.build(kind.sizeForRate(100, 0.01), new StrongScheme(0), KEYS.subList(0, 100), 1, _ -> {
                            throw new CancellationException();
                        }))
                .isInstanceOf(CancellationException.class);
    }

    private static Filter createSmallFilter(FilterKind kind, Random random) {
        FilterParameters parameters = FilterParameters.DEFAULT;
        for (ParameterSpec parameter : kind.getParameterSpecs()) {
            parameters = parameters.with(
                    parameter,
                    parameter.min()
                            + random.nextInt(
                                    Math.min(parameter.max(), 3 * parameter.defaultValue()) - parameter.min() + 1));
        }
        return kind.createEmpty(kind.normalizeParameters(parameters), new StrongScheme(random.nextLong()));
    }

    private static List<Integer> readCells(Filter filter) {
        return LongStream.range(0, filter.getShape().cellCount())
                .mapToObj(filter::getCell)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
