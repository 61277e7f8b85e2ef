package org.bloomscope.lesson.player;

import java.util.Optional;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.interactive.ProbeFigure;
import org.bloomscope.view.interactive.TuningFigure;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.verdict.Verdict;

/** An interactive figure that Explain opens for the filter on the board. */
public enum FilterFigure {
    NON_MEMBERS(
            "Count the false positives",
            "How many non-members pass?",
            "None of these keys was added to your filter, so each one that passes is a false positive."),
    TUNING(
            "Tune it with sliders",
            "What changes the rate?",
            "This model starts at your filter’s size and assumes ideal hashes. Your filter does not change.");

    private final String title;
    private final String headline;
    private final String explanation;

    FilterFigure(String title, String headline, String explanation) {
        this.title = title;
        this.headline = headline;
        this.explanation = explanation;
    }

    public String getTitle() {
        return title;
    }

    Verdict getCaption() {
        return Verdict.of(Verdict.Tone.CHANGED, headline, explanation);
    }

    /** Returns whether this figure can represent {@code state}. */
    boolean isSupported(FilterState state) {
        return switch (this) {
            case NON_MEMBERS ->
                !state.hasUnknownKeys()
                        && NonMemberGenerator.streamNonMembers(state)
                                .findFirst()
                                .isPresent();
            case TUNING -> findTuningScene(state).isPresent();
        };
    }

    /** Creates the figure for a supported {@code state}. */
    InteractiveFigure createFigure(FilterState state) {
        return switch (this) {
            case NON_MEMBERS -> ProbeFigure.of(state, Scene.NonMembers.DEFAULT);
            case TUNING -> TuningFigure.of(findTuningScene(state).orElseThrow());
        };
    }

    /** The sliders model one unpartitioned array with a known key count. An empty filter starts at one key. */
    private static Optional<Scene.Tuning> findTuningScene(FilterState state) {
        FilterConfig config = state.getConfig();
        boolean isSingleArray = config.kind().getPlacement() == FilterKind.Placement.FIXED
                && config.kind().getHashRange(config.parameters())
                        == state.getFilter().getShape().cellCount();
        return isSingleArray && !state.hasUnknownKeys()
                ? TuningFigure.findScene(
                        config.getBitCount(), Math.max(1, state.getGroundTruth().size()), config.getHashCount())
                : Optional.empty();
    }
}
