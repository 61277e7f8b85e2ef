package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.DemoScript;

/** Asks for the false-positive rate, given m, n and k. */
public record RateProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("hashes") int hashes,
        @JsonProperty("items") int keyCount) implements Problem {
    public static RateProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> {
                    int keyCount = 5 * random.nextIntBetween(2, 20);
                    return new RateProblem(
                            keyCount * random.nextIntBetween(4, 12), random.nextIntBetween(2, 6), keyCount);
                },
                problem -> problem.computeFill() <= 0.7
                        && problem.createQuantityField().hasDistinguishableErrors());
    }

    /** Returns the textbook fraction of set bits, whose kth power is the rate. */
    public double computeFill() {
        return Math.pow(computeAnswer(), 1.0 / hashes);
    }

    public double computeExactRate() {
        return FalsePositiveRates.computeExactRate(new FilterShape(bits, hashes), keyCount);
    }

    private QuantityField createQuantityField() {
        double rateAtExactFill =
                Math.pow(FalsePositiveRates.computeFillRatio(new FilterShape(bits, hashes), keyCount), hashes);
        return QuantityField.of(QuantityUnit.RATE, computeAnswer(), rateAtExactFill, computeExactRate())
                .withKnownError(ErrorType.NO_POWER_OF_K, computeFill())
                .withKnownError(
                        ErrorType.ONE_HASH_EACH,
                        Math.pow(FalsePositiveRates.computeApproximateRate(new FilterShape(bits, 1), keyCount), hashes))
                .withKnownError(ErrorType.CLEAR_FOR_SET, Math.pow(1 - computeFill(), hashes))
                .withKnownError(
                        ErrorType.BITS_FOR_BYTES,
                        FalsePositiveRates.computeApproximateRate(new FilterShape(8L * bits, hashes), keyCount));
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createQuantityField());
    }

    @Override
    public DemoScript createSolution() {
        return SolutionScenes.setFinalDisplay(
                SolutionScenes.createProbeDisplay(),
                SampleFilter.createAddScript(SampleFilter.createConfig(new FilterShape(bits, hashes), 0), keyCount));
    }

    @Override
    public Double computeAnswer() {
        return FalsePositiveRates.computeApproximateRate(new FilterShape(bits, hashes), keyCount);
    }
}
