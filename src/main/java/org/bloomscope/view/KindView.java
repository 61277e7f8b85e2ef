package org.bloomscope.view;

import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RateCalculation;

/**
 * The messages and rendering of one {@link FilterKind}. Its code listings are resources in the implementing class's
 * package, named like {@code cuckoo-java.listing}.
 */
public interface KindView {
    FilterKind kind();

    /** Returns a one-line description of the kind's trade-off. */
    String getSummary();

    FilterMessages getMessages();

    /** Derives {@link FilterKind#predictRate} for {@code keyCount} keys. {@code keyNoun} is the singular noun for a key. */
    RateCalculation explainRate(FilterParameters parameters, long keyCount, String keyNoun);

    /** Returns what the kind draws on the board at {@code snapshot}, in addition to the key, hashes and cells. */
    default BoardOverlay createOverlay(PlaybackSnapshot snapshot) {
        return new BoardOverlay() {};
    }

    /**
     * Returns the interactive figure of the filter in {@code state}.
     *
     * @throws BadInput if the kind has no close-up, or {@code inputs} has an invalid value
     */
    default InteractiveFigure createCloseUp(FilterState state, Scene.CloseUp inputs) {
        throw new InvalidInputException(
                "The " + kind().getName() + " kind has no interactive figure. Show it on the board.");
    }
}
