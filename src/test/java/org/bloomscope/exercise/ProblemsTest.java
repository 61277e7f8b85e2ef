package org.bloomscope.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.problem.BitsProblem;
import org.bloomscope.exercise.problem.CardinalityProblem;
import org.bloomscope.exercise.problem.CheckOutcomeProblem;
import org.bloomscope.exercise.problem.CountersProblem;
import org.bloomscope.exercise.problem.EvictionProblem;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.FalseDiscoveryProblem;
import org.bloomscope.exercise.problem.FalsePositiveProblem;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.exercise.problem.RateProblem;
import org.bloomscope.exercise.problem.SizeProblem;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;

/** Compares each problem type, for many seeds, with reference arithmetic that is independent of the production code. */
class ProblemsTest {
    private static final int SEEDS = 150;

    private static <P> List<P> generateProblems(ExerciseType type, Class<P> problemClass) {
        return IntStream.range(0, SEEDS)
                .mapToObj(seed -> problemClass.cast(type.generateProblem(seed)))
                .toList();
    }

    private static int[] computeIndexes(int m, List<List<Integer>> hashes, int key) {
        return hashes.stream()
                .mapToInt(pair -> (pair.getFirst() * key + pair.get(1)) % m)
                .toArray();
    }

    private static int[] countHits(int m, List<List<Integer>> hashes, List<Integer> keys) {
        int[] counts = new int[m];
        keys.forEach(key -> Arrays.stream(computeIndexes(m, hashes, key)).forEach(cell -> counts[cell]++));
        return counts;
    }

    private static boolean mightContain(int[] cells, List<List<Integer>> hashes, int key) {
        return Arrays.stream(computeIndexes(cells.length, hashes, key)).allMatch(cell -> cells[cell] > 0);
    }

    private static String formatResponse(IntStream cells) {
        return cells.mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }

    private static String formatSignificant(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).toPlainString();
    }

    private static void assertAccepted(AnswerField field, String... responses) {
        for (String response : responses) {
            assertThat(field.findError(response))
                    .as("%s for %s", response, field)
                    .isEmpty();
        }
    }

    private static void assertError(AnswerField field, String response, ErrorType... expectedErrors) {
        assertThat(field.findError(response).orElse(null))
                .as("%s for %s", response, field)
                .isIn((Object[]) expectedErrors);
    }

    private static FilterState playSolution(Problem problem) {
        return ExecutionHistory.of(problem.createSolution()).getFinalState();
    }

    @Test
    void typeNamesAreStableAndGenerationIsDeterministic() {
        assertThat(ExerciseType.DEFAULT_TYPES.stream().map(ExerciseType::getTypeName))
                .startsWith("bits", "answer", "false-positive", "counting", "rate", "size", "items", "wrong-share");
        for (ExerciseType type : ExerciseType.ALL) {
            Problem first = type.generateProblem(7);
            assertThat(type.generateProblem(7)).isEqualTo(first);
            assertThat(Set.copyOf(generateProblems(type, Problem.class))).hasSizeGreaterThan(SEEDS / 3);
        }
    }

    @Test
    void bitsProblemMatchesReferenceArithmetic() {
        for (BitsProblem problem : generateProblems(ExerciseType.BITS, BitsProblem.class)) {
            int m = problem.bits();
            int[] counts = countHits(m, problem.coefficients(), problem.add());
            String expected = formatResponse(Arrays.stream(counts).map(Integer::signum));
            AnswerField field = problem.createFields().getFirst();
            assertThat(counts).contains(0, 2);
            assertThat(problem.computeAnswer())
                    .isEqualTo(IntStream.range(0, m)
                            .filter(bit -> counts[bit] > 0)
                            .boxed()
                            .toList());
            assertThat(CellsField.formatResponse(
                            ExampleFilter.getCells(playSolution(problem).getFilter())))
                    .isEqualTo(expected);
            assertAccepted(field, expected);
            assertError(
                    field,
                    formatResponse(IntStream.range(0, m).map(bit -> Integer.signum(counts[(bit + 1) % m]))),
                    ErrorType.ONE_BASED_INDEX);
            assertError(field, formatResponse(Arrays.stream(counts).map(count -> count % 2)), ErrorType.BIT_TOGGLED);
            assertError(
                    field,
                    formatResponse(
                            Arrays.stream(countHits(m, problem.coefficients().subList(0, 1), problem.add()))),
                    ErrorType.FIRST_HASH_ONLY,
                    ErrorType.BIT_TOGGLED);
            assertError(field, formatResponse(Arrays.stream(counts).map(_ -> 1)), ErrorType.CELLS_DIFFER);
        }
    }

    @Test
    void checkOutcomeProblemMatchesReferenceArithmetic() {
        Set<String> seen = new HashSet<>();
        for (CheckOutcomeProblem problem : generateProblems(ExerciseType.CHECK_OUTCOME, CheckOutcomeProblem.class)) {
            int[] cells = countHits(problem.bits(), problem.coefficients(), problem.add());
            int expected = problem.add().contains(problem.check())
                    ? 0
                    : mightContain(cells, problem.coefficients(), problem.check()) ? 1 : 2;
            AnswerField field = problem.createFields().getFirst();
            assertThat(cells).contains(0);
            for (int option = 0; option < 4; option++) {
                assertThat(field.findError(Integer.toString(option)).isEmpty()).isEqualTo(option == expected);
            }
            assertError(field, "3", ErrorType.FALSE_NEGATIVE);
            assertThat(playSolution(problem).computeOutcome(Integer.toString(problem.check())))
                    .isEqualTo(
                            List.of(CheckOutcome.TRUE_POSITIVE, CheckOutcome.FALSE_POSITIVE, CheckOutcome.TRUE_NEGATIVE)
                                    .get(expected));
            seen.add(problem.computeAnswer());
        }
        assertThat(seen).containsExactlyInAnyOrder("true-positive", "false-positive", "true-negative");
    }

    @Test
    void falsePositiveProblemMatchesReferenceArithmetic() {
        for (FalsePositiveProblem problem : generateProblems(ExerciseType.FALSE_POSITIVE, FalsePositiveProblem.class)) {
            int[] cells = countHits(problem.bits(), problem.coefficients(), problem.add());
            AnswerField field = problem.createFields().getFirst();
            assertThat(problem.computeAnswer()).hasSizeBetween(1, 3);
            for (int key = 0; key < problem.bits(); key++) {
                assertThat(field.findError(" x = " + key).isEmpty())
                        .isEqualTo(mightContain(cells, problem.coefficients(), key)
                                && !problem.add().contains(key));
            }
            assertError(field, problem.add().getFirst().toString(), ErrorType.WAS_ADDED);
            assertThat(playSolution(problem)
                            .computeOutcome(problem.computeAnswer().getFirst().toString()))
                    .isEqualTo(CheckOutcome.FALSE_POSITIVE);
            assertThatThrownBy(() -> field.findError("99")).hasMessageContaining("from 0 to " + (problem.bits() - 1));
        }
    }

    @Test
    void countersProblemMatchesReferenceArithmetic() {
        Set<Integer> falseNegativeCounts = new HashSet<>();
        for (CountersProblem problem : generateProblems(ExerciseType.COUNTING, CountersProblem.class)) {
            List<List<Integer>> hashes = problem.coefficients();
            List<Integer> remainingKeys = new ArrayList<>(problem.add());
            assertThat(remainingKeys.remove(/* element */ problem.remove().getFirst()))
                    .isTrue();
            int[] cells = countHits(problem.counters(), hashes, remainingKeys);
            String afterFirstRemoval = formatResponse(Arrays.stream(cells));
            int nonMember = problem.remove().get(1);
            if (mightContain(cells, hashes, nonMember)) {
                Arrays.stream(computeIndexes(cells.length, hashes, nonMember)).forEach(cell -> cells[cell]--);
                assertError(problem.createFields().getFirst(), afterFirstRemoval, ErrorType.NON_MEMBER_NOT_REMOVED);
            }
            List<Integer> falseNegatives = remainingKeys.stream()
                    .filter(key -> !mightContain(cells, hashes, key))
                    .toList();
            assertThat(problem.computeAnswer().falseNegatives()).isEqualTo(falseNegatives);
            assertThat(CellsField.formatResponse(
                            ExampleFilter.getCells(playSolution(problem).getFilter())))
                    .isEqualTo(formatResponse(Arrays.stream(cells)));
            assertAccepted(problem.createFields().getFirst(), formatResponse(Arrays.stream(cells)));
            assertAccepted(
                    problem.createFields().get(1),
                    Integer.toString(
                            falseNegatives.isEmpty()
                                    ? remainingKeys.size()
                                    : remainingKeys.indexOf(falseNegatives.getFirst())));
            falseNegativeCounts.add(falseNegatives.size());
        }
        assertThat(falseNegativeCounts).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void rateProblemMatchesReferenceFormula() {
        for (RateProblem problem : generateProblems(ExerciseType.RATE, RateProblem.class)) {
            int k = problem.hashes();
            double fill = 1 - Math.exp(-(double) k * problem.keyCount() / problem.bits());
            double rate = Math.pow(fill, k);
            AnswerField field = problem.createFields().getFirst();
            assertThat(problem.computeAnswer()).isCloseTo(rate, within(1e-12));
            for (double expected : new double[] {rate, computeExactRate(problem.bits(), k, problem.keyCount())}) {
                assertAccepted(
                        field,
                        formatSignificant(expected, 2),
                        formatSignificant(expected, 6),
                        formatSignificant(100 * expected, 3).replace('.', ',') + " %",
                        "≈ " + formatSignificant(100 * expected, 2) + "%");
            }
            assertAccepted(
                    field,
                    "1 in " + formatSignificant(1 / rate, rate > 0.1 ? 3 : 2),
                    String.format(Locale.ROOT, "%.2e", rate));
            assertError(field, formatSignificant(fill, 3), ErrorType.NO_POWER_OF_K);
            assertError(
                    field,
                    formatSignificant(Math.pow(1 - Math.exp(-(double) problem.keyCount() / problem.bits()), k), 6),
                    ErrorType.ONE_HASH_EACH);
            assertThat(field.findError(formatSignificant(rate * 0.9, 4))).isPresent();
            assertThat(playSolution(problem).getGroundTruth().size()).isEqualTo(problem.keyCount());
        }
    }

    /** Computes the exact rate from the distribution of the set-bit count, updated one hash at a time. */
    private static double computeExactRate(int m, int k, int n) {
        double[] probabilities = new double[m + 1];
        probabilities[0] = 1;
        for (int hash = 0; hash < k * n; hash++) {
            for (int set = m; set >= 0; set--) {
                probabilities[set] =
                        probabilities[set] * set / m + (set == 0 ? 0 : probabilities[set - 1] * (m - set + 1) / m);
            }
        }
        return IntStream.rangeClosed(0, m)
                .mapToDouble(set -> probabilities[set] * Math.pow((double) set / m, k))
                .sum();
    }

    @Test
    void sizeProblemMatchesReferenceFormula() {
        double ln2 = Math.log(2);
        for (SizeProblem problem : generateProblems(ExerciseType.SIZE, SizeProblem.class)) {
            int n = problem.keyCount();
            long m = (long) Math.ceil(-n * Math.log(problem.rate()) / (ln2 * ln2));
            int k = (int) Math.round(ln2 * m / n);
            AnswerField bits = problem.createFields().getFirst();
            AnswerField hashes = problem.createFields().get(1);
            assertThat(problem.computeAnswer()).isEqualTo(new FilterShape(m, k));
            assertAccepted(
                    bits,
                    "" + m,
                    "m = " + (m - 1) + " bits",
                    formatSignificant((double) m, 2),
                    formatSignificant((double) m / n, 3) + " bits per key");
            assertAccepted(hashes, "" + k, k + " hashes", formatSignificant(ln2 * m / n, 4));
            assertError(bits, m + " bytes", ErrorType.BITS_FOR_BYTES);
            assertError(bits, "" + (m + 7) / 8, ErrorType.BITS_FOR_BYTES);
            assertError(bits, "" + Math.round(-n * Math.log10(problem.rate()) / (ln2 * ln2)), ErrorType.LOG_TEN);
            assertError(
                    bits,
                    "" + Math.round(-n * Math.log10(problem.rate()) / Math.pow(Math.log10(2), 2)),
                    ErrorType.LOG_TEN);
            assertError(hashes, "" + Math.round(Math.log10(2) * m / n), ErrorType.LOG_TEN);
            assertThat(hashes.findError("" + (k + 2))).isPresent();
            assertThat(playSolution(problem).getConfig().getShape()).isEqualTo(new FilterShape(m, k));
        }
        assertAccepted(new SizeProblem(100, 0.01).createFields().getFirst(), "959", "962", "121 bytes", "९५९");
    }

    @Test
    void cardinalityProblemMatchesReferenceFormula() {
        for (CardinalityProblem problem : generateProblems(ExerciseType.CARDINALITY, CardinalityProblem.class)) {
            double clear = 1 - (double) problem.setBitCount() / problem.bits();
            double scale = -(double) problem.bits() / problem.hashes();
            double items = scale * Math.log(clear);
            AnswerField field = problem.createFields().getFirst();
            assertAccepted(
                    field,
                    "about " + Math.round(items) + " keys",
                    String.format(Locale.ROOT, "%.3f", items),
                    String.format(Locale.GERMANY, "%.1f", items));
            assertError(field, formatSignificant(scale * Math.log10(clear), 6), ErrorType.LOG_TEN);
            assertError(
                    field,
                    formatSignificant((double) problem.setBitCount() / problem.hashes(), 6),
                    ErrorType.NO_COLLISIONS);
            assertThat(playSolution(problem).getFilter().countSetCells()).isEqualTo(problem.setBitCount());
        }
    }

    @Test
    void falseDiscoveryProblemMatchesReferenceFormula() {
        for (FalseDiscoveryProblem problem :
                generateProblems(ExerciseType.FALSE_DISCOVERY, FalseDiscoveryProblem.class)) {
            double falsePositiveFraction = problem.rate() * problem.absentFraction();
            double falseDiscoveryRate = falsePositiveFraction / (falsePositiveFraction + 1 - problem.absentFraction());
            AnswerField field = problem.createFields().getFirst();
            assertThat(problem.computeAnswer()).isCloseTo(falseDiscoveryRate, within(1e-12));
            assertAccepted(
                    field,
                    formatSignificant(falseDiscoveryRate, 3),
                    formatSignificant(100 * problem.computeAnswer(), 2) + "%");
            assertError(field, formatSignificant(problem.rate(), 3), ErrorType.RATE_FOR_FALSE_DISCOVERY_RATE);
            assertError(field, formatSignificant(falsePositiveFraction, 4), ErrorType.FRACTION_OF_ALL_QUERIES);
            assertThat(playSolution(problem).getGroundTruth().size()).isEqualTo(problem.countMemberQueries());
        }
    }

    @Test
    void evictionProblemMatchesReferenceSimulation() {
        for (EvictionProblem problem : generateProblems(ExerciseType.EVICTION, EvictionProblem.class)) {
            int[] buckets = new int[problem.buckets()];
            int[] dropping = new int[problem.buckets()];
            Map<Integer, Integer> bucketSums = new HashMap<>();
            int moves = 0;
            for (EvictionProblem.Entry entry : problem.add()) {
                int first = entry.buckets().getFirst();
                int second = entry.buckets().get(1);
                assertThat(bucketSums.put(entry.fingerprint(), first + second)).isNull();
                dropping[dropping[first] == 0 ? first : second] = entry.fingerprint();
                int index = buckets[first] == 0 ? first : second;
                for (int fingerprint = entry.fingerprint(); fingerprint != 0; ) {
                    int evicted = buckets[index];
                    buckets[index] = fingerprint;
                    fingerprint = evicted;
                    index = bucketSums.getOrDefault(fingerprint, 0) - index;
                    moves += Integer.signum(fingerprint);
                }
            }
            assertThat(moves).isBetween(1, 3);
            assertAccepted(problem.createFields().getFirst(), formatResponse(Arrays.stream(buckets)));
            assertError(
                    problem.createFields().getFirst(),
                    formatResponse(Arrays.stream(dropping)),
                    ErrorType.EVICTED_FINGERPRINT_DROPPED);
            assertThat(CellsField.formatResponse(
                            ExampleFilter.getCells(playSolution(problem).getFilter())))
                    .isEqualTo(formatResponse(Arrays.stream(buckets)));
        }
    }

    @Test
    void findErrorClassifiesInexactAnswers() {
        AnswerField rate = new RateProblem(1000, 5, 100).createFields().getFirst();
        assertAccepted(rate, "0.943");
        assertError(rate, "94.3%", ErrorType.TOO_HIGH);
        assertError(rate, "0.9%", ErrorType.TOO_IMPRECISE);
        assertError(rate, "2%", ErrorType.TOO_HIGH);
        assertThatThrownBy(() -> rate.findError("lots")).isInstanceOf(InvalidInputException.class);
    }
}
