package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.DemoScript;

/**
 * Asks how many lookups a filter saves, given its rate and the fraction of requests for absent keys. All counts are
 * integers.
 */
public record SavingsProblem(
        @JsonProperty("requests") int requests,
        @JsonProperty("absent") double absentFraction,
        @JsonProperty("rate") double rate)
        implements Problem {
    private static final int SAMPLE_KEY_COUNT = 100;

    public static SavingsProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> new SavingsProblem(
                        1_000 * random.chooseOne(List.of(1, 2, 5, 10)),
                        random.nextIntBetween(5, 9) / 10.0,
                        random.nextIntBetween(1, 10) / 100.0),
                problem -> problem.createQuantityField().hasDistinguishableErrors());
    }

    public int countAbsentRequests() {
        return (int) Math.round(requests * absentFraction);
    }

    public int countFalsePositives() {
        return (int) Math.round(countAbsentRequests() * rate);
    }

    private QuantityField createQuantityField() {
        double rateTimesRequests = (double) Math.round(requests * rate);
        return QuantityField.of(QuantityUnit.LOOKUPS, (double) computeAnswer())
                .withKnownError(ErrorType.NO_FALSE_POSITIVES, countAbsentRequests())
                .withKnownError(ErrorType.REMAINING_LOOKUPS, requests - computeAnswer())
                .withKnownError(ErrorType.ONLY_FALSE_POSITIVES, countFalsePositives())
                .withKnownError(ErrorType.RATE_OF_ALL_REQUESTS, requests - rateTimesRequests)
                .withKnownError(ErrorType.RATE_OF_ALL_REQUESTS, countAbsentRequests() - rateTimesRequests);
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createQuantityField());
    }

    @Override
    public DemoScript createSolution() {
        return SampleFilter.createQueryScript(SAMPLE_KEY_COUNT, rate, absentFraction);
    }

    @Override
    public Integer computeAnswer() {
        return countAbsentRequests() - countFalsePositives();
    }
}
