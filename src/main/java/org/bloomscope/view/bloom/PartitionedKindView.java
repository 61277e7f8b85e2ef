package org.bloomscope.view.bloom;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.bloom.PartitionedFilter;
import org.bloomscope.core.bloom.PartitionedKind;
import org.bloomscope.view.messages.filter.RateCalculation;
import org.bloomscope.view.messages.filter.RateDerivation;

public record PartitionedKindView(PartitionedKind kind) implements BloomKindView {
    @Override
    public String getSummary() {
        return "A row for each hash, so they never collide. Its rate is slightly higher.";
    }

    @Override
    public RateCalculation explainRate(FilterParameters parameters, long keyCount, String keyNoun) {
        double fillRatio = PartitionedFilter.predictRate(kind.getHashRange(parameters), 1, (double) keyCount);
        return new RateCalculation(
                new RateDerivation(parameters.getShape(), keyCount).formatInputs(keyNoun),
                List.of(
                        new RateCalculation.Line(
                                "Each hash has a row to itself, of",
                                "$m/k$ = " + NumberFormats.formatCount(kind.getHashRange(parameters), "bit")),
                        new RateCalculation.Line(
                                "A bit is set unless all $n$ miss it:",
                                "$1 - (1 - k/m)^n \\approx " + RateCalculation.formatProbability(fillRatio) + "$"),
                        new RateCalculation.Line(
                                "A non-member must find a 1 in every row:",
                                "$(1 - (1 - k/m)^n)^k \\approx$ "
                                        + RateCalculation.formatRate(
                                                kind.predictRate(parameters, keyCount), keyCount))));
    }
}
