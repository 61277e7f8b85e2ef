package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.math.TextbookSizing;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.DemoScript;

/** Asks for m and k, given n and p. */
public record SizeProblem(
        @JsonProperty("items") int keyCount,
        @JsonProperty("rate") double rate) implements Problem {
    private static final List<Double> RATES = List.of(0.1, 0.05, 0.04, 0.03, 0.02, 0.01, 0.005, 0.002, 0.001);

    public static SizeProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> new SizeProblem(10 * random.nextIntBetween(3, 40), random.chooseOne(RATES)),
                problem -> problem.computeAnswer().cellCount() <= FilterConfig.MAX_BITS);
    }

    /** Returns the smallest shape whose exact rate meets the target. It is accepted as well as the textbook answer. */
    public FilterShape computeRecommendedShape() {
        return SizingSolver.recommendShape(keyCount, rate);
    }

    public double computeIdealHashCount() {
        return TextbookSizing.computeIdealHashCount(keyCount, computeAnswer().cellCount());
    }

    @Override
    public List<AnswerField> createFields() {
        FilterShape recommended = computeRecommendedShape();
        double bits = (double) computeAnswer().cellCount();
        double ln2 = Math.log(2);
        double ln10 = Math.log(10);
        return List.of(
                QuantityField.of(QuantityUnit.BITS, bits, (double) recommended.cellCount())
                        .withKeyCount(keyCount)
                        .withKnownError(ErrorType.BITS_FOR_BYTES, bits / 8)
                        .withKnownError(ErrorType.BITS_FOR_BYTES, bits * 8)
                        .withKnownError(ErrorType.LOG_TEN, bits / ln10)
                        .withKnownError(ErrorType.LOG_TEN, bits * ln10)
                        .withKnownError(ErrorType.NOT_SQUARED, bits * ln2)
                        .withKnownError(ErrorType.BITS_PER_KEY, bits / keyCount),
                QuantityField.of(
                                QuantityUnit.HASHES,
                                (double) computeAnswer().hashCount(),
                                (double) recommended.hashCount(),
                                computeIdealHashCount())
                        .withKnownError(ErrorType.LOG_TEN, computeIdealHashCount() / ln10)
                        .withKnownError(ErrorType.NO_LN_TWO, bits / keyCount));
    }

    @Override
    public DemoScript createSolution() {
        return SolutionScenes.setFinalDisplay(
                SolutionScenes.createTuningDisplay(
                        computeAnswer().cellCount(), keyCount, computeAnswer().hashCount()),
                SampleFilter.createAddScript(SampleFilter.createConfig(computeAnswer(), 0), keyCount));
    }

    @Override
    public FilterShape computeAnswer() {
        TextbookSizing textbook = TextbookSizing.solve(new SizingQuery(
                OptionalLong.of(keyCount), OptionalLong.empty(), OptionalDouble.of(rate), OptionalInt.empty()));
        return new FilterShape(textbook.bitCount(), (int) textbook.hashCount());
    }
}
