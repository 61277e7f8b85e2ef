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

/** Asks for a filter's false-positive rate, given the number of set bits. */
public record FillProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("hashes") int hashes,
        @JsonProperty("set") int setBitCount) implements Problem {
    public static FillProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> {
                    int bits = random.chooseOne(List.of(20, 25, 32, 40, 50, 64));
                    return new FillProblem(
                            bits, random.nextIntBetween(2, 4), random.nextIntBetween(bits / 4, bits * 3 / 4));
                },
                problem -> problem.createQuantityField().hasDistinguishableErrors());
    }

    public double computeFill() {
        return (double) setBitCount / bits;
    }

    private QuantityField createQuantityField() {
        return QuantityField.of(QuantityUnit.RATE, computeAnswer())
                .withKnownError(ErrorType.NO_POWER_OF_K, computeFill())
                .withKnownError(
                        ErrorType.CLEAR_FOR_SET,
                        FalsePositiveRates.computeRateAtFill(new FilterShape(bits, hashes), bits - setBitCount))
                .withKnownError(ErrorType.TIMES_K, computeFill() * hashes);
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createQuantityField());
    }

    @Override
    public DemoScript createSolution() {
        return SolutionScenes.appendDisplays(
                SampleFilter.createScriptWithSetBits(new FilterShape(bits, hashes), setBitCount),
                SolutionScenes.createProbeDisplay());
    }

    @Override
    public Double computeAnswer() {
        return FalsePositiveRates.computeRateAtFill(new FilterShape(bits, hashes), setBitCount);
    }
}
