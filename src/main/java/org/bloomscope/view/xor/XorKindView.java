package org.bloomscope.view.xor;

import java.util.List;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.xor.XorKind;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.KindView;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RateCalculation;

public record XorKindView(XorKind kind) implements KindView {
    @Override
    public String getSummary() {
        return "Usually the smallest. It is built once from all its keys, and cannot add or remove.";
    }

    @Override
    public FilterMessages getMessages() {
        return new XorMessages();
    }

    @Override
    public BoardOverlay createOverlay(PlaybackSnapshot snapshot) {
        return XorBuildOverlay.of(snapshot);
    }

    @Override
    public InteractiveFigure createCloseUp(FilterState state, Scene.CloseUp inputs) {
        XorCloseUpType type = EnumNames.parse(
                XorCloseUpType.class, "view", inputs.view().orElse(EnumNames.format(XorCloseUpType.CHECK)));
        if (state.getGroundTruth().size() == 0) {
            throw new InvalidInputException("An xor filter’s figure needs some keys. Add them in an earlier step.");
        }
        List<BuildAttempt> attempts = BuildAttempt.listAttempts(state);
        return switch (type) {
            case CHECK ->
                XorCheckFigure.of(state, attempts.getLast(), inputs.check().map(TextUtils::normalizeKey));
            case PEEL, WATCH_PEEL -> PeelingFigure.of(attempts, 0, type == XorCloseUpType.WATCH_PEEL);
            case FILL -> XorAssignmentFigure.of(state, attempts.getLast());
        };
    }

    @Override
    public RateCalculation explainRate(FilterParameters parameters, long keyCount, String keyNoun) {
        int bits = kind.getCellBits(parameters);
        return new RateCalculation(
                "$f$ = " + NumberFormats.formatCount(bits, "fingerprint bit") + ", $n$ = "
                        + NumberFormats.formatCount(keyCount, keyNoun),
                List.of(
                        new RateCalculation.Line(
                                "Nothing was solved for a non-member, so its three slots xor to any of",
                                "$2^f$ = " + NumberFormats.formatCount(1L << bits, "value")),
                        new RateCalculation.Line(
                                "Only one of those is its fingerprint, so it passes with probability",
                                "$1/2^f \\approx$ " + NumberFormats.formatRate(Math.pow(0.5, bits))),
                        new RateCalculation.Line(
                                "The rate does not depend on $n$, but the size does:",
                                NumberFormats.formatCount(kind.getCellCount(parameters, keyCount), "slot") + " of "
                                        + NumberFormats.formatCount(bits, "bit"))));
    }
}
