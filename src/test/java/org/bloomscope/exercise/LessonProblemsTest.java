package org.bloomscope.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.problem.BitsProblem;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.KindChoiceProblem;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.exercise.problem.StagesProblem;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.messages.exercise.FeedbackMessages;
import org.bloomscope.view.messages.exercise.ProblemText;
import org.junit.jupiter.api.Test;

/** Computes each answer from the problem text alone, as a student would, for many seeds. */
class LessonProblemsTest {
    private static final int SEEDS = 60;

    private record ProblemFixture(Problem problem, ProblemText problemText, List<AnswerField> fields) {
        List<Double> getGivenNumbers() {
            return parseNumbers(problemText.statement());
        }

        int getGivenInt(int index) {
            return getGivenNumbers().get(index).intValue();
        }

        /** Returns the numbers on each line, keyed by the line's label. */
        Map<String, List<Double>> parseLines() {
            Map<String, List<Double>> lines = new LinkedHashMap<>();
            problemText.hashes().forEach(line -> lines.put(line.split(":", -1)[0], parseNumbers(line)));
            return lines;
        }

        List<String> parseAddedKeys() {
            String statement = problemText.statement();
            return List.of(statement.substring(statement.indexOf("Add ") + 4).split(", | and |\\.", 0));
        }

        Optional<ErrorType> findError(int fieldIndex, Object response) {
            List<String> options = problemText.prompts().get(fieldIndex).options();
            return fields.get(fieldIndex)
                    .findError("" + (options.isEmpty() ? response : options.indexOf(response.toString())));
        }

        void assertAccepted(int fieldIndex, Object response) {
            assertThat(findError(fieldIndex, response))
                    .as("%s for %s", response, problem)
                    .isEmpty();
        }

        void assertError(int fieldIndex, Object response, ErrorType... expectedErrors) {
            assertThat(findError(fieldIndex, response).orElse(null))
                    .as("%s for %s", response, problem)
                    .isIn((Object[]) expectedErrors);
        }

        Filter playSolution() {
            return ExecutionHistory.of(problem.createSolution()).getFinalState().getFilter();
        }
    }

    private static void forEachProblem(ExerciseType type, Consumer<ProblemFixture> test) {
        IntStream.range(0, SEEDS)
                .mapToObj(seed -> type.generateProblem(seed))
                .forEach(problem -> test.accept(new ProblemFixture(
                        problem, ProblemText.of(problem, Notation.DEFAULT), problem.createFields())));
    }

    private static List<Double> parseNumbers(String text) {
        return Pattern.compile("\\d+(\\.\\d+)?")
                .matcher(text.replaceAll("(?<=\\d),(?=\\d)", ""))
                .results()
                .map(match -> Double.valueOf(match.group()))
                .toList();
    }

    private static String formatArray(int bits, IntStream set) {
        int[] cells = new int[bits];
        set.forEach(bit -> cells[bit] = 1);
        return CellsField.formatResponse(Arrays.stream(cells).boxed().toList());
    }

    @Test
    void lengthHashProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.LENGTH_HASH, fixture -> {
            List<Integer> lengths =
                    fixture.parseAddedKeys().stream().map(String::length).toList();
            fixture.assertAccepted(0, formatArray(10, lengths.stream().mapToInt(length -> length)));
            fixture.assertError(
                    0, formatArray(10, lengths.stream().mapToInt(length -> length - 1)), ErrorType.ONE_BASED_INDEX);
            for (String key : fixture.problemText.prompts().get(1).options()) {
                assertThat(fixture.findError(1, key).isEmpty()).isEqualTo(lengths.contains(key.length()));
            }
        });
    }

    @Test
    void lookupProblemAcceptsAnswerFromStatement() {
        Set<String> seen = new HashSet<>();
        forEachProblem(ExerciseType.LOOKUP, fixture -> {
            Map<String, List<Double>> table = fixture.parseLines();
            List<Double> set = fixture.parseAddedKeys().stream()
                    .map(table::get)
                    .flatMap(List::stream)
                    .toList();
            String key = fixture.problemText.prompts().get(1).question().replaceAll(".* for (\\w+),.*", "$1");
            String answer = fixture.parseAddedKeys().contains(key)
                    ? "“Possibly”, which is right"
                    : set.containsAll(table.getOrDefault(key, List.of()))
                            ? "“Possibly”, which is wrong"
                            : "“Definitely not”, which is right";
            fixture.assertAccepted(0, formatArray(12, set.stream().mapToInt(Double::intValue)));
            fixture.assertAccepted(1, answer);
            seen.add(answer);
        });
        assertThat(seen).hasSize(3);
    }

    @Test
    void problemTextOmitsNotationFromLaterLessons() {
        for (ExerciseType type : ExerciseType.ALL) {
            forEachProblem(type, fixture -> {
                String text = fixture.problemText.toString();
                Map.of(
                                ExerciseType.BITS,
                                "\\bmod\\b",
                                ExerciseType.RATE,
                                "\\be\\^",
                                ExerciseType.OPTIMAL_HASH_COUNT,
                                "\\bln\\b")
                        .forEach((first, notation) -> assertThat(type.compareTo(first) < 0
                                        && Pattern.compile(notation)
                                                .matcher(text)
                                                .find())
                                .as(text)
                                .isFalse());
            });
        }
    }

    @Test
    void fillProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.FILL, fixture -> {
            double fill =
                    fixture.getGivenNumbers().get(1) / fixture.getGivenNumbers().getFirst();
            fixture.assertAccepted(0, Math.pow(fill, fixture.getGivenInt(2)));
            fixture.assertError(0, fill, ErrorType.NO_POWER_OF_K);
            assertThat(fixture.playSolution().countSetCells()).isEqualTo(fixture.getGivenInt(1));
        });
    }

    @Test
    void optimalHashCountProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.OPTIMAL_HASH_COUNT, fixture -> {
            int bitsPerKey = fixture.getGivenInt(0) / fixture.getGivenInt(1);
            long best = Math.round(bitsPerKey * 0.693147);
            fixture.assertAccepted(0, best + " hashes");
            fixture.assertError(0, bitsPerKey, ErrorType.NO_LN_TWO);
            assertThat(fixture.findError(0, best - 1)).isPresent();
        });
    }

    @Test
    void doubleHashingProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.DOUBLE_HASHING, fixture -> {
            int bits = fixture.getGivenInt(0);
            int strides =
                    parseNumbers(fixture.problemText.hashes().get(1)).getFirst().intValue();
            IntFunction<IntStream> unreduced = first -> IntStream.of(fixture.getGivenInt(4), fixture.getGivenInt(5))
                    .flatMap(key -> IntStream.range(first, first + fixture.getGivenInt(2))
                            .map(i -> key % bits + i * (key % strides + 2)));
            String expected = formatArray(bits, unreduced.apply(0).map(bit -> bit % bits));
            fixture.assertAccepted(0, expected);
            assertThat(CellsField.formatResponse(ExampleFilter.getCells(fixture.playSolution())))
                    .isEqualTo(expected);
            fixture.assertError(
                    0, formatArray(bits, unreduced.apply(1).map(bit -> bit % bits)), ErrorType.START_INDEX_SKIPPED);
            fixture.assertError(
                    0, formatArray(bits, unreduced.apply(0).filter(bit -> bit < bits)), ErrorType.NO_WRAPPING);
        });
    }

    @Test
    void savingsProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.SAVINGS, fixture -> {
            int absent = fixture.getGivenInt(0) * fixture.getGivenInt(1) / 100;
            int saved = absent * (100 - fixture.getGivenInt(2)) / 100;
            fixture.assertAccepted(0, saved + " lookups");
            fixture.assertError(0, absent, ErrorType.NO_FALSE_POSITIVES);
            fixture.assertError(0, fixture.getGivenInt(0) - saved, ErrorType.REMAINING_LOOKUPS);
            assertThat(fixture.findError(0, saved * 9 / 10)).isPresent();
        });
    }

    @Test
    void maskProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.MASK, fixture -> {
            int position = fixture.getGivenInt(2);
            String mask = "0".repeat(position % 8) + "1" + "0".repeat(7 - position % 8);
            fixture.assertAccepted(0, position / 8);
            fixture.assertAccepted(0, "byte " + position / 8);
            fixture.assertError(0, position / 8 + 1, ErrorType.ONE_BASED_BYTE_INDEX);
            fixture.assertAccepted(1, mask);
            fixture.assertError(1, new StringBuilder(mask).reverse(), ErrorType.MASK_BIT_ORDER_REVERSED);
        });
    }

    @Test
    void memoryAccessProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.MEMORY_ACCESSES, fixture -> {
            int accessCount = 0;
            int indexCount = 0;
            for (List<Double> indexes : fixture.parseLines().values()) {
                long ones = indexes.stream()
                        .takeWhile(bit -> fixture.problemText.array().get(bit.intValue()) == 1)
                        .count();
                accessCount += Math.min(indexes.size(), (int) ones + 1);
                indexCount += indexes.size();
            }
            fixture.assertAccepted(0, accessCount + " trips");
            fixture.assertAccepted(0, accessCount + " accesses");
            fixture.assertAccepted(0, accessCount + " memory accesses");
            fixture.assertError(0, indexCount, ErrorType.READ_PAST_ZERO);
            fixture.assertAccepted(1, fixture.parseLines().size());
            fixture.assertError(1, accessCount, ErrorType.ONE_ACCESS_PER_BIT);
        });
    }

    @Test
    void stagesProblemAcceptsAnswerFromStatement() {
        forEachProblem(ExerciseType.STAGES, fixture -> {
            int stages = 0;
            double percent = 0;
            for (int remaining = fixture.getGivenInt(6); remaining > 0; remaining -= fixture.getGivenInt(stages++)) {
                percent += fixture.getGivenNumbers().get(5) / (1 << stages);
            }
            fixture.assertAccepted(0, stages + " stages");
            fixture.assertAccepted(1, percent + "%");
            fixture.assertError(1, fixture.getGivenNumbers().get(5) * stages + "%", ErrorType.RATES_NOT_HALVED);
            StagesProblem problem = (StagesProblem) fixture.problem;
            assertThat(fixture.playSolution().getTables()).hasSize(stages);
            assertThat(FilterKindRegistry.parseKind("scalable")
                            .predictRate(
                                    FilterParameters.of(new FilterShape(problem.bits(), problem.hashes())),
                                    problem.keyCount()))
                    .isLessThanOrEqualTo(percent / 100);
        });
    }

    @Test
    void xorProblemAcceptsAnswerFromStatement() {
        Set<Boolean> seen = new HashSet<>();
        forEachProblem(ExerciseType.XOR, fixture -> {
            List<Integer> sums = fixture.parseLines().values().stream()
                    .map(line -> line.stream()
                            .map(digits -> Integer.parseInt("" + digits.intValue(), 2))
                            .reduce(0, (a, b) -> a ^ b))
                    .toList();
            List<String> keys = List.copyOf(fixture.parseLines().keySet());
            Filter filter = fixture.playSolution();
            fixture.assertAccepted(
                    0, Integer.toBinaryString(16 + sums.getFirst()).substring(1));
            fixture.assertAccepted(1, sums.get(1) == 0 ? "Possibly" : "Definitely not");
            assertThat(filter.getCell(filter.getWrittenCells(keys.getFirst())[0]))
                    .isEqualTo(sums.getFirst());
            assertThat(filter.mightContain(keys.get(1))).isEqualTo(sums.get(1) == 0);
            seen.add(sums.get(1) == 0);
        });
        assertThat(seen).hasSize(2);
    }

    @Test
    void kindChoiceProblemAcceptsAnswerFromStatement() {
        Map<String, List<String>> capableKinds = Map.of(
                "never changes|closed", List.of("standard", "counting", "blocked", "scalable", "cuckoo", "xor"),
                "ticket|parcel", List.of("standard", "counting", "blocked", "scalable", "cuckoo"),
                "come and go|log out", List.of("counting", "cuckoo"),
                "far more|popular", List.of("scalable"),
                "one memory access|one cache line", List.of("blocked"));
        forEachProblem(ExerciseType.KIND_CHOICE, fixture -> {
            List<String> smallestFirst = capableKinds.entrySet().stream()
                    .filter(job -> Pattern.compile(job.getKey())
                            .matcher(fixture.problemText.statement())
                            .find())
                    .flatMap(job -> job.getValue().stream())
                    .sorted(Comparator.comparing(kind ->
                            fixture.parseLines().getOrDefault(kind, List.of()).getFirst()))
                    .toList();
            fixture.assertAccepted(0, TextUtils.capitalize(smallestFirst.getFirst()));
            assertThat(smallestFirst.stream().limit(2).map(fixture.parseLines()::get))
                    .doesNotHaveDuplicates();
        });
        KindChoiceProblem known = new KindChoiceProblem("cache", 1_000_000, 0.001);
        assertThat(known.getBitsPerKey(FilterKindRegistry.parseKind("cuckoo"))).isCloseTo(13.68, within(0.01));
    }

    @Test
    void explainResponseNamesMisplacedKey() {
        // 9 sets bits 4 and 1, and 11 sets bits 1 and 0.
        AnswerField field = new BitsProblem(5, List.of(List.of(1, 0), List.of(2, 3)), List.of(9, 11))
                .createFields()
                .getFirst();
        assertThat(FeedbackMessages.explainResponse(field, "1 1 0 1 0", Notation.DEFAULT))
                .startsWith("Recheck the key 9:");
        assertThat(FeedbackMessages.explainResponse(field, "0 1 1 0 1", Notation.DEFAULT))
                .startsWith("Recheck the key 11:");
        assertThat(FeedbackMessages.explainResponse(field, "1 0 1 0 1", Notation.DEFAULT))
                .startsWith("Recheck the keys 9 and 11:");
        assertThat(FeedbackMessages.explainResponse(field, "1 1 0 1 1", Notation.DEFAULT))
                .startsWith("Recheck cell 3:");
    }

    @Test
    void sortKeepsDefaultOrderWhenAllTypesAreDefault() {
        assertThat(ExerciseType.sortInWorksheetOrder(Set.of(ExerciseType.RATE, ExerciseType.COUNTING)))
                .containsExactly(ExerciseType.COUNTING, ExerciseType.RATE);
        assertThat(ExerciseType.sortInWorksheetOrder(
                        Set.of(ExerciseType.RATE, ExerciseType.COUNTING, ExerciseType.LOOKUP)))
                .containsExactly(ExerciseType.LOOKUP, ExerciseType.RATE, ExerciseType.COUNTING);
    }
}
