package org.bloomscope.core.bloom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BloomFilterTest {
    private static final FilterShape SMALL = new FilterShape(32, 3);

    @ParameterizedTest
    @CsvSource({
        "apple, true, 3",
        "mango, true, 3",
        "horse, true, 3",
        "Apple, true, 3",
        "kiwi, false, 2",
        "peach, false, 3",
        "lemon, false, 1"
    })
    void checkStopsReadingWhenCellIsZero(String key, boolean expectedResult, int expectedReadCount) {
        for (Filter filter : List.of(
                new BloomFilter(SMALL, new ClassicScheme()),
                FilterKindRegistry.parseKind("counting")
                        .createEmpty(FilterParameters.of(SMALL), new ClassicScheme()))) {
            FilterState.SAMPLE_KEYS.forEach(filter::add);
            assertThat(filter.countSetCells()).isEqualTo(9);
            assertThat(filter.check(key).succeeded()).isEqualTo(expectedResult);
            assertThat(filter.mightContain(key)).isEqualTo(expectedResult);
            assertThat(filter.check(key).countReads()).isEqualTo(expectedReadCount);
        }
    }

    @Test
    void addIncrementsCounterOnceWhenIndexRepeats() {
        Filter filter =
                FilterKindRegistry.parseKind("counting").createEmpty(FilterParameters.of(SMALL), new ClassicScheme());
        filter.add("lemon");
        filter.add("lemon");
        assertThat(filter.getCell(29)).isEqualTo(2);
        filter.remove("lemon", Tracer.NONE);
        assertThat(filter.getCell(29)).isEqualTo(1);
    }

    @Test
    void counterStaysAtFifteenAndKeepsNeighborsWhenSaturated() {
        Filter filter =
                FilterKindRegistry.parseKind("counting").createEmpty(FilterParameters.of(SMALL), new ClassicScheme());
        IntStream.range(0, 20).forEach(_ -> filter.add("apple"));
        IntStream.range(0, 20).forEach(_ -> filter.remove("apple", Tracer.NONE));
        assertThat(List.of(filter.getCell(30), filter.getCell(23), filter.getCell(20)))
                .containsOnly(15);
        assertThat(filter.countSetCells()).isEqualTo(3);
    }

    /** The sizes cover each insertion path: single-threaded, per-thread copies, and partitions of one array. */
    @ParameterizedTest
    @CsvSource({
        "1, 1, 10",
        "63, 3, 5",
        "65, 2, 20000",
        "4096, 16, 300",
        "300007, 7, 30000",
        "9000001, 20, 20000",
        "80000000, 5, 140000"
    })
    void fastPathsMatchSchemeIndexesForAnyThreadCount(long bits, int hashes, int count) {
        FilterShape shape = new FilterShape(bits, hashes);
        StrongScheme scheme = new StrongScheme(bits);
        List<String> keys =
                IntStream.range(0, 2 * count).mapToObj(i -> "key" + i).toList();
        BitSet expected = new BitSet();
        keys.subList(0, count)
                .forEach(key ->
                        Arrays.stream(scheme.computeIndexes(key, shape)).forEach(index -> expected.set((int) index)));
        for (int threadCount = 0; threadCount <= 5; threadCount++) {
            BloomFilter filter = new StrongBloomFilter(shape, scheme);
            if (threadCount == 0) {
                keys.subList(0, count).forEach(filter::add);
            } else {
                filter.addAll(keys.subList(0, count), threadCount);
            }
            assertThat(filter.countSetCells()).isEqualTo(expected.cardinality());
            assertThat(expected.stream().allMatch(index -> filter.getCell(index) == 1))
                    .isTrue();
            long positiveCount =
                    keys.stream().filter(key -> filter.check(key).succeeded()).count();
            assertThat(keys.stream().filter(filter::mightContain).count()).isEqualTo(positiveCount);
            assertThat(filter.countPositives(keys, Math.max(1, threadCount))).isEqualTo(positiveCount);
        }
    }

    @Test
    void indexesExceed32BitsWhenFilterIsLarge() {
        FilterShape shape = new FilterShape(4_796_477_361L, 7);
        LongSummaryStatistics indexes = IntStream.range(0, 10_000)
                .mapToObj(i -> new StrongScheme(0).computeIndexes("key" + i, shape))
                .flatMapToLong(Arrays::stream)
                .summaryStatistics();
        assertThat(indexes.getMax()).isBetween(1L << 32, shape.cellCount() - 1);
        assertThat(indexes.getAverage()).isCloseTo(shape.cellCount() / 2.0, withinPercentage(1));
    }

    @Test
    void countSetCellsMatchesCellSumForAnyRange() {
        BloomFilter filter = new BloomFilter(new FilterShape(200, 3), new StrongScheme(1));
        filter.addAll(CommonWords.ALL.subList(0, 50), 1);
        for (int from = 0; from <= 200; from++) {
            for (int to = from; to <= 200; to++) {
                assertThat(filter.countSetCells(from, to))
                        .isEqualTo(
                                IntStream.range(from, to).map(filter::getCell).sum());
            }
        }
    }
}
