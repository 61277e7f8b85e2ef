package org.bloomscope.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.GivenArrayProblem;
import org.bloomscope.exercise.problem.SetOperationProblem;
import org.bloomscope.script.playback.ExecutionHistory;
import org.junit.jupiter.api.Test;

/** Compares the whole-array problems with reference arithmetic. */
class ArrayProblemsTest {
    private static final int SEEDS = 150;

    private static Set<Integer> computeSetBits(List<Integer> keys, List<List<Integer>> hashes, int bits) {
        return keys.stream()
                .flatMap(key -> hashes.stream().map(hash -> (hash.getFirst() * key + hash.get(1)) % bits))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String formatResponse(int bits, IntPredicate isSet) {
        return IntStream.range(0, bits)
                .mapToObj(bit -> isSet.test(bit) ? "1" : "0")
                .collect(Collectors.joining(" "));
    }

    @Test
    void setOperationProblemMatchesReferenceArithmetic() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            SetOperationProblem problem = (SetOperationProblem) ExerciseType.SET_OPERATION.generateProblem(seed);
            int bits = problem.bits();
            Set<Integer> a = computeSetBits(problem.first(), problem.coefficients(), bits);
            Set<Integer> b = computeSetBits(problem.second(), problem.coefficients(), bits);
            String or = formatResponse(bits, bit -> a.contains(bit) || b.contains(bit));
            String and = formatResponse(bits, bit -> a.contains(bit) && b.contains(bit));
            List<Integer> shared =
                    problem.first().stream().filter(problem.second()::contains).toList();
            String ofShared = formatResponse(bits, computeSetBits(shared, problem.coefficients(), bits)::contains);
            boolean union = problem.operation().equals("union");
            boolean same = union || and.equals(ofShared);
            AnswerField array = problem.createFields().getFirst();

            assertThat(shared).hasSize(1);
            assertThat(array.findError(union ? or : and)).isEmpty();
            assertThat(array.findError(union ? and : or)).contains(union ? ErrorType.AND_FOR_OR : ErrorType.OR_FOR_AND);
            assertThat(array.findError(formatResponse(bits, bit -> a.contains(bit) != b.contains(bit))))
                    .contains(ErrorType.XOR_OF_ARRAYS);
            if (!same) {
                assertThat(array.findError(ofShared)).contains(ErrorType.SHARED_KEYS_ONLY);
            }
            assertThat(((ChoiceField) problem.createFields().get(1)).getCorrectIndex())
                    .isEqualTo(same ? 0 : 1);
            assertThat(CellsField.formatResponse(ExampleFilter.getCells(ExecutionHistory.of(problem.createSolution())
                            .getFinalState()
                            .getFilter())))
                    .isEqualTo(union ? or : and);
            seen.add(problem.operation() + " " + same);
        }
        assertThat(seen).containsExactlyInAnyOrder("union true", "intersection true", "intersection false");
    }

    @Test
    void givenArrayProblemMatchesReferenceArithmetic() {
        Set<List<String>> seen = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            GivenArrayProblem problem = (GivenArrayProblem) ExerciseType.GIVEN_ARRAY.generateProblem(seed);
            for (int fieldIndex = 0; fieldIndex < 2; fieldIndex++) {
                int key = problem.check().get(fieldIndex);
                boolean isPositive =
                        computeSetBits(
                                        List.of(key),
                                        problem.coefficients(),
                                        problem.cells().size())
                                .stream()
                                .allMatch(bit -> problem.cells().get(bit) == 1);
                ChoiceField field = (ChoiceField) problem.createFields().get(fieldIndex);
                assertThat(field.getCorrectIndex()).isEqualTo(isPositive ? 2 : 1);
                assertThat(field.findError("0")).contains(ErrorType.POSSIBLY_AS_CERTAIN);
                assertThat(ExecutionHistory.of(problem.createSolution())
                                .getFinalState()
                                .computeOutcome(Integer.toString(key)))
                        .isEqualTo(isPositive ? CheckOutcome.UNKNOWN : CheckOutcome.TRUE_NEGATIVE);
            }
            seen.add(problem.computeAnswer());
        }
        assertThat(seen).hasSize(3);
    }
}
