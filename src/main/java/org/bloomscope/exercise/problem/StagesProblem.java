package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.DemoScript;

/**
 * Asks how many stages a scalable filter needs, and for the sum of their rates. {@code bits} and {@code hashes}
 * describe the first stage.
 */
public record StagesProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("hashes") int hashes,
        @JsonProperty("items") int keyCount) implements Problem {
    private static final FilterKind KIND = FilterKindRegistry.parseKind("scalable");
    private static final int MAX_STAGES = 4;

    public record Answer(
            @JsonProperty("stages") int stages,
            @JsonProperty("rate") double rate) {}

    public static StagesProblem generate(SeededRandom random) {
        int stages = random.nextIntBetween(2, MAX_STAGES);
        return SeededRandom.generateUntil(
                () -> {
                    int hashes = random.nextIntBetween(2, 4);
                    return new StagesProblem(
                            hashes * random.nextIntBetween(4, 9), hashes, random.nextIntBetween(4, 80));
                },
                problem -> problem.countStages() == stages
                        && problem.createRateField().hasDistinguishableErrors());
    }

    /** Returns the capacity of each stage, for one more stage than any problem needs. */
    public List<Integer> computeCapacities() {
        FilterParameters first = FilterParameters.of(new FilterShape(bits, hashes));
        List<Integer> capacities = new ArrayList<>();
        for (int keyCount = 0; capacities.size() <= MAX_STAGES; ) {
            int before = keyCount;
            long cells = KIND.getCellCount(first, before + 1L);
            while (KIND.getCellCount(first, keyCount + 1L) == cells) {
                keyCount++;
            }
            capacities.add(keyCount - before);
        }
        return capacities;
    }

    private int countStages() {
        List<Integer> capacities = computeCapacities();
        int stages = 0;
        for (int remaining = keyCount; remaining > 0 && stages < capacities.size(); stages++) {
            remaining -= capacities.get(stages);
        }
        return stages;
    }

    /**
     * Returns the maximum rate of each stage in use. A stage is at most half full and has one more hash than the
     * previous stage.
     */
    public List<Double> computeStageRates() {
        return IntStream.range(0, countStages())
                .mapToObj(stage -> 1.0 / (1 << (hashes + stage)))
                .toList();
    }

    private QuantityField createRateField() {
        List<Double> rates = computeStageRates();
        return QuantityField.of(QuantityUnit.RATE, computeAnswer().rate())
                .withKnownError(ErrorType.ONE_STAGE_RATE, rates.getFirst())
                .withKnownError(ErrorType.ONE_STAGE_RATE, rates.getLast())
                .withKnownError(ErrorType.RATES_NOT_HALVED, rates.getFirst() * rates.size());
    }

    @Override
    public List<AnswerField> createFields() {
        int stages = countStages();
        QuantityField count = QuantityField.of(QuantityUnit.STAGES, (double) stages)
                .withKnownError(ErrorType.FULL_STAGES_ONLY, stages - 1);
        return List.of(
                computeCapacities().get(stages - 1) < keyCount
                        ? count.withKnownError(ErrorType.ONE_STAGE_HOLDS_ALL, stages + 1)
                        : count,
                createRateField());
    }

    @Override
    public DemoScript createSolution() {
        return SolutionScenes.setFinalDisplay(
                SolutionScenes.createCloseUpDisplay(),
                SampleFilter.createAddScript(
                        SampleFilter.createConfig(new FilterShape(bits, hashes), 0)
                                .withKind(KIND),
                        keyCount));
    }

    @Override
    public Answer computeAnswer() {
        return new Answer(countStages(), computeStageRates().stream().reduce(0.0, Double::sum));
    }
}
