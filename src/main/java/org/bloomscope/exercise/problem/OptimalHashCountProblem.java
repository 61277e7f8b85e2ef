package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.math.TextbookSizing;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.DemoScript;

/** Asks for the optimal k, given m and n. */
public record OptimalHashCountProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("items") int keyCount) implements Problem {
    public static OptimalHashCountProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> {
                    int keyCount = 5 * random.nextIntBetween(4, 12);
                    return new OptimalHashCountProblem(keyCount * random.nextIntBetween(4, 17), keyCount);
                },
                // The rounded formula must give the true optimum, so that the solution's chart agrees with it.
                problem -> problem.createQuantityField().hasDistinguishableErrors()
                        && SizingSolver.findOptimalShape(problem.keyCount, problem.bits)
                                        .hashCount()
                                == problem.computeAnswer());
    }

    public double computeIdealHashCount() {
        return TextbookSizing.computeIdealHashCount(keyCount, bits);
    }

    private QuantityField createQuantityField() {
        double bitsPerKey = (double) bits / keyCount;
        return QuantityField.of(QuantityUnit.HASHES, (double) computeAnswer(), computeIdealHashCount())
                .withKnownError(ErrorType.NO_LN_TWO, bitsPerKey)
                .withKnownError(ErrorType.LOG_TEN, computeIdealHashCount() / Math.log(10))
                .withKnownError(ErrorType.DIVIDED_BY_LN_TWO, bitsPerKey / Math.log(2));
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createQuantityField());
    }

    @Override
    public DemoScript createSolution() {
        return SolutionScenes.appendDisplays(
                DemoScript.EMPTY,
                SolutionScenes.createTuningDisplay(bits, keyCount, 1),
                SolutionScenes.createTuningDisplay(bits, keyCount, computeAnswer()));
    }

    @Override
    public Integer computeAnswer() {
        return (int) Math.round(computeIdealHashCount());
    }
}
