package org.bloomscope.core.cuckoo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.messages.verdict.Captions;
import org.bloomscope.view.messages.verdict.StepVerdicts;
import org.junit.jupiter.api.Test;

/** Tests a cuckoo filter whose hashes are three custom formulas. */
class FormulaCuckooFilterTest {
    private static final List<String> EXAMPLE_FORMULAS = List.of("(x mod 15) + 1", "x mod 8", "3 h1 mod 8");

    private static FilterConfig createConfig(int bucketCount, int slotsPerBucket, List<String> formulas) {
        FilterKind kind = FilterKindRegistry.parseKind("cuckoo");
        FilterParameters parameters = FilterParameters.DEFAULT
                .with(kind.getParameterSpecs().getFirst(), bucketCount)
                .with(kind.getParameterSpecs().get(1), slotsPerBucket);
        return new FilterConfig(kind, parameters, FormulaScheme.parseStrict(formulas), 0);
    }

    private static int[] readCells(Filter filter) {
        return IntStream.range(0, (int) filter.getShape().cellCount())
                .map(filter::getCell)
                .toArray();
    }

    @Test
    void addMovesFingerprintToXorBucketAndExplainsItWhenEvicting() {
        ExecutionHistory history = ExecutionHistory.of(new DemoScript(
                "",
                createConfig(8, 1, EXAMPLE_FORMULAS),
                Stream.of("21", "8", "29")
                        .map(key -> new StepDefinition(new Command.Add(key)))
                        .toList()));
        Filter filter = history.getStep(1).getStateAfter().getFilter();
        assertThat(filter.check("21").getFingerprint()).hasValue(7);
        assertThat(StepVerdicts.createVerdict(history.getStep(1)).groundTruth())
                .startsWith("Its buckets are 5, and 5 xor 5 = 0.");
        assertThat(filter.computeIndexes("21")).containsExactly(5, 0);
        assertThat(filter.explainHash("21", 2).rows())
                .map(HashScheme.Row::result)
                .endsWith("101", "101", "000", "0");
        assertThat(filter.explainHash("8", 0).rows())
                .map(HashScheme.Row::result)
                .endsWith("9");

        // 29 has fingerprint 15 and buckets 5 and 0, which are both occupied. The 9 in bucket 0 moves to bucket 0 xor
        // 3.
        assertThat(readCells(history.getFinalState().getFilter())).containsExactly(15, 0, 0, 9, 0, 7, 0, 0);
        assertThat(IntStream.rangeClosed(1, history.getLastFrame())
                        .mapToObj(frame -> Captions.createCaption(history.createSnapshot(frame, true))
                                .groundTruth()))
                .anyMatch(caption -> caption.endsWith("must go to its other bucket: 0 xor 3 = 3."));
    }

    @Test
    void configAndAddThrowWithCauseWhenInputIsInvalid() {
        assertThatThrownBy(() -> createConfig(6, 1, EXAMPLE_FORMULAS))
                .hasMessageContaining("power of two of buckets, such as 4 or 8");
        assertThatThrownBy(() -> createConfig(8, 1, EXAMPLE_FORMULAS.subList(0, 2)))
                .hasMessageContaining("three formulas, not 2");
        for (String third : List.of("3x", "h2 + 1", "len(x)", "md5(x)")) {
            assertThatThrownBy(() -> createConfig(8, 1, List.of("x", "x", third)))
                    .hasMessageContaining("only the fingerprint");
        }
        Filter filter = createConfig(8, 1, List.of("x", "x", "h1")).createEmptyFilter();
        assertThatThrownBy(() -> filter.add("0")).hasMessageContaining("0 means an empty slot");
        assertThatThrownBy(() -> filter.add("16")).hasMessageContaining("is 16, but a slot of 4 bits holds 1 to 15");
        assertThatThrownBy(() -> filter.add("apple")).hasMessageContaining("not a whole number");
    }

    @Test
    void operationsMatchReferenceFilterWhenSequenceIsRandom() {
        int rejectionCount = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            ReferenceFilter model =
                    new ReferenceFilter(1 << random.nextInt(5), 1 + random.nextInt(3), 1 + random.nextInt(9));
            Filter filter = createConfig(
                            model.bucketCount,
                            model.slotsPerBucket,
                            List.of("(x mod 13) + 1", "x div 3", model.factor + " h1 + 1"))
                    .createEmptyFilter();
            for (int step = 0; step < 40; step++) {
                int key = random.nextInt(120);
                assertThat(filter.mightContain("" + key)).isEqualTo(model.findCell(key) >= 0);
                if (random.nextInt(5) == 0) {
                    assertThat(filter.remove("" + key, Tracer.NONE)).isEqualTo(model.remove(key));
                } else {
                    boolean added = model.add(key);
                    rejectionCount += added ? 0 : 1;
                    assertThat(filter.add("" + key, Tracer.NONE))
                            .as("seed %d", seed)
                            .isEqualTo(added);
                }
                assertThat(readCells(filter)).as("seed %d", seed).isEqualTo(model.cells);
            }
        }
        assertThat(rejectionCount).isPositive();
    }

    private static final class ReferenceFilter {
        private final int bucketCount;
        private final int slotsPerBucket;
        private final int factor;
        private int[] cells;

        ReferenceFilter(int bucketCount, int slotsPerBucket, int factor) {
            this.bucketCount = bucketCount;
            this.slotsPerBucket = slotsPerBucket;
            this.factor = factor;
            cells = new int[bucketCount * slotsPerBucket];
        }

        private int getAlternateBucket(int bucket, int fingerprint) {
            return bucket ^ ((factor * fingerprint + 1) % bucketCount);
        }

        private int findCell(int value, int... candidateBuckets) {
            return IntStream.of(candidateBuckets)
                    .flatMap(bucket -> IntStream.range(bucket * slotsPerBucket, (bucket + 1) * slotsPerBucket))
                    .filter(cell -> cells[cell] == value)
                    .findFirst()
                    .orElse(-1);
        }

        int findCell(int key) {
            int first = key / 3 % bucketCount;
            return findCell(key % 13 + 1, first, getAlternateBucket(first, key % 13 + 1));
        }

        boolean remove(int key) {
            int cell = findCell(key);
            if (cell >= 0) {
                cells[cell] = 0;
            }
            return cell >= 0;
        }

        boolean add(int key) {
            int[] before = cells.clone();
            int[] visits = new int[bucketCount];
            int pending = key % 13 + 1;
            int bucket = getAlternateBucket(key / 3 % bucketCount, pending);
            int freeCell = findCell(0, key / 3 % bucketCount, bucket);
            for (int move = 0; freeCell < 0 && move < Math.max(8, 2 * cells.length); move++) {
                int cell = bucket * slotsPerBucket + visits[bucket]++ % slotsPerBucket;
                int evicted = cells[cell];
                cells[cell] = pending;
                pending = evicted;
                bucket = getAlternateBucket(bucket, pending);
                freeCell = findCell(0, bucket);
            }
            if (freeCell < 0) {
                cells = before;
                return false;
            }
            cells[freeCell] = pending;
            return true;
        }
    }
}
