package org.bloomscope.view.bloom;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.bloom.PartitionedFilter;
import org.bloomscope.core.bloom.ScalableKind;
import org.bloomscope.core.bloom.StageSpec;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RateCalculation;

public record ScalableKindView(ScalableKind kind) implements BloomKindView {
    private static final int MAX_LISTED_STAGES = 4;

    @Override
    public String getSummary() {
        return "Grows in stages, and keeps its rate. It takes more memory and more reads.";
    }

    @Override
    public FilterMessages getMessages() {
        return new ScalableMessages();
    }

    @Override
    public BoardOverlay createOverlay(PlaybackSnapshot snapshot) {
        return new ScalableOverlay(snapshot);
    }

    @Override
    public InteractiveFigure createCloseUp(FilterState state, Scene.CloseUp inputs) {
        return StagesFigure.of(state, inputs);
    }

    @Override
    public RateCalculation explainRate(FilterParameters parameters, long keyCount, String keyNoun) {
        StageSpec first = StageSpec.fromParameters(parameters);
        List<String> rates = new ArrayList<>();
        long remainingKeys = keyCount;
        for (StageSpec stage = first;
                remainingKeys > 0 || rates.isEmpty();
                remainingKeys -= stage.getCapacity(), stage = stage.createNextStage()) {
            double rate = PartitionedFilter.predictRate(
                    stage.rowBits(), stage.rowCount(), (double) Math.min(remainingKeys, stage.getCapacity()));
            rates.add(
                    keyCount == 0
                            ? "0%"
                            : NumberFormats.formatComparableRate(rate, kind.predictRate(parameters, keyCount), 3));
        }
        return new RateCalculation(
                NumberFormats.formatCount(rates.size(), "stage") + ", the first with $k$ = "
                        + NumberFormats.formatCount(first.rowCount(), "hash") + ", $n$ = "
                        + NumberFormats.formatCount(keyCount, keyNoun),
                List.of(
                        new RateCalculation.Line(
                                "A stage fills to half, and the next has one more hash. Their rates $r$:",
                                String.join(", ", rates.subList(0, Math.min(MAX_LISTED_STAGES, rates.size())))
                                        + (rates.size() > MAX_LISTED_STAGES ? ", …" : "")),
                        new RateCalculation.Line(
                                "A non-member passes unless every stage stops it:",
                                "$1 - \\prod (1 - r) \\approx$ "
                                        + RateCalculation.formatRate(kind.predictRate(parameters, keyCount), keyCount)),
                        new RateCalculation.Line(
                                "However far it grows, the rate stays under",
                                "$2^{-k} (1 + 1/2 + 1/4 + \\dots) \\approx$ "
                                        + NumberFormats.formatRate(Math.pow(0.5, first.rowCount() - 1)))));
    }
}
