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

/** Asks for the number of keys in a filter, given the number of set bits. */
public record CardinalityProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("hashes") int hashes,
        @JsonProperty("set") int setBitCount) implements Problem {
    public static CardinalityProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> {
                    int bits = 20 * random.nextIntBetween(3, 12);
                    return new CardinalityProblem(
                            bits, random.nextIntBetween(2, 5), random.nextIntBetween(bits * 3 / 10, bits * 3 / 4));
                },
                problem -> problem.createQuantityField().hasDistinguishableErrors());
    }

    private QuantityField createQuantityField() {
        // The same estimate without the exponential approximation.
        double exact = Math.log1p(-(double) setBitCount / bits) / (hashes * Math.log1p(-1.0 / bits));
        return QuantityField.of(QuantityUnit.KEYS, computeAnswer(), exact)
                .withKnownError(ErrorType.NO_COLLISIONS, (double) setBitCount / hashes)
                .withKnownError(ErrorType.LOG_TEN, computeAnswer() / Math.log(10))
                .withKnownError(ErrorType.NOT_DIVIDED_BY_K, computeAnswer() * hashes)
                .withKnownError(ErrorType.CLEAR_FOR_SET, estimateKeyCount(bits - setBitCount));
    }

    private double estimateKeyCount(int bitsSet) {
        return FalsePositiveRates.estimateKeyCount(new FilterShape(bits, hashes), bitsSet)
                .orElseThrow();
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createQuantityField());
    }

    @Override
    public DemoScript createSolution() {
        return SampleFilter.createScriptWithSetBits(new FilterShape(bits, hashes), setBitCount);
    }

    @Override
    public Double computeAnswer() {
        return estimateKeyCount(setBitCount);
    }
}
