package org.bloomscope.view.cuckoo;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.cuckoo.CuckooKind;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.KindView;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RateCalculation;

public record CuckooKindView(CuckooKind kind) implements KindView {
    @Override
    public String getSummary() {
        return "Can remove, and is small at low rates. When too full, it rejects keys.";
    }

    @Override
    public FilterMessages getMessages() {
        return new CuckooMessages();
    }

    @Override
    public BoardOverlay createOverlay(PlaybackSnapshot snapshot) {
        return new CuckooOverlay(snapshot);
    }

    @Override
    public InteractiveFigure createCloseUp(FilterState state, Scene.CloseUp inputs) {
        return BucketsFigure.createCloseUp(state, inputs);
    }

    @Override
    public RateCalculation explainRate(FilterParameters parameters, long keyCount, String keyNoun) {
        long bucketCount = parameters.get(CuckooKind.BUCKETS);
        long fingerprintCount = (1L << kind.getCellBits(parameters)) - 1;
        return new RateCalculation(
                "$B$ = " + NumberFormats.formatCount(bucketCount, "bucket") + ", $f$ = "
                        + NumberFormats.formatCount(kind.getCellBits(parameters), "fingerprint bit") + ", $n$ = "
                        + NumberFormats.formatCount(keyCount, keyNoun),
                List.of(
                        new RateCalculation.Line(
                                "One " + keyNoun + " has a non-member’s fingerprint with probability",
                                "$1/(2^f - 1)$ = 1/" + NumberFormats.formatCount(fingerprintCount)),
                        new RateCalculation.Line(
                                "It has the same two buckets with a probability of about",
                                bucketCount <= 2 ? "1" : "$2/B$ = 2/" + NumberFormats.formatCount(bucketCount)),
                        new RateCalculation.Line(
                                "With $q$ the product of those, the non-member passes unless all $n$ miss:",
                                "$1 - (1 - q)^n \\approx$ "
                                        + RateCalculation.formatRate(
                                                kind.predictRate(parameters, keyCount), keyCount))));
    }
}
