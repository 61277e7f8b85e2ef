package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.DemoScript;

/** Asks what fraction of positive answers is false, given the rate and the fraction of queries for absent keys. */
public record FalseDiscoveryProblem(
        @JsonProperty("rate") double rate,
        @JsonProperty("absent") double absentFraction) implements Problem {
    /** The number of queries that the worked solution assumes. */
    public static final int QUERIES = 1_000;

    private static final List<Integer> ABSENT_PERCENTAGES = List.of(70, 75, 80, 85, 88, 90, 92, 94, 95, 96, 98, 99);

    public static FalseDiscoveryProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> new FalseDiscoveryProblem(
                        random.nextIntBetween(1, 10) / 100.0, random.chooseOne(ABSENT_PERCENTAGES) / 100.0),
                problem -> problem.createQuantityField().hasDistinguishableErrors());
    }

    public int countMemberQueries() {
        return (int) Math.round(QUERIES * (1 - absentFraction));
    }

    public double computeFalsePositives() {
        return (QUERIES - countMemberQueries()) * rate;
    }

    private QuantityField createQuantityField() {
        return QuantityField.of(QuantityUnit.FRACTION, computeAnswer())
                .withKnownError(ErrorType.RATE_FOR_FALSE_DISCOVERY_RATE, rate)
                .withKnownError(ErrorType.FRACTION_OF_ALL_QUERIES, rate * absentFraction)
                .withKnownError(ErrorType.COMPLEMENT, 1 - computeAnswer());
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createQuantityField());
    }

    @Override
    public DemoScript createSolution() {
        return SampleFilter.createQueryScript(countMemberQueries(), rate, absentFraction);
    }

    @Override
    public Double computeAnswer() {
        return computeFalsePositives() / (computeFalsePositives() + countMemberQueries());
    }
}
