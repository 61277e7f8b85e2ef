package org.bloomscope.lesson.viewmodel;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.course.RateComparison;
import org.bloomscope.view.scene.ResultView;
import org.bloomscope.view.scene.ScreenScenes;

/** Caches the expensive components of a view for the duration of an export. It is not thread-safe. */
public final class ComputationCache {
    private record ScreenKey(Scene.Screen inputs, Notation notation) {}

    private final Map<ScreenKey, ResultView> screens = new HashMap<>();
    private final IdentityHashMap<FilterState, String> measuredRates = new IdentityHashMap<>();
    private final IdentityHashMap<FilterState, SidePanelModel> fillPanels = new IdentityHashMap<>();

    /** Returns the side panel that replaces the key list, if there is one. */
    public Optional<SidePanelModel> getSidePanel(PlaybackSnapshot snapshot, SceneViewModel.BoardScene scene) {
        FilterState state = snapshot.getState();
        PanelSelection panel = scene.panel();
        Notation notation = scene.options().notation();
        return switch (panel.type()) {
            case KEYS, NONE -> Optional.empty();
            // The chart needs the key count, which "See only the bits" hides.
            case FILL ->
                scene.options().bitsOnly()
                        ? Optional.empty()
                        : Optional.of(fillPanels.computeIfAbsent(state, SidePanelModels::createFillPanel));
            case HASH_STEPS ->
                snapshot.getKey()
                        .map(key -> SidePanelModels.createHashStepsPanel(
                                snapshot.getFilter(), key, panel.hashIndex(), notation));
            case RATE ->
                Optional.of(SidePanelModels.createRatePanel(
                        new RateComparison(state, notation),
                        panel.lineCount(),
                        measuredRates.computeIfAbsent(
                                state, uncachedState -> new RateComparison(uncachedState, notation).measureRate())));
            case CODE -> Optional.of(SidePanelModels.createCodePanel(snapshot, panel, notation));
        };
    }

    public ResultView getScreenView(PlaybackSnapshot snapshot, SceneViewModel.ScreenScene scene, Notation notation) {
        try {
            return screens.computeIfAbsent(
                    new ScreenKey(scene.inputs(), notation),
                    key -> ScreenScenes.createDisplay(key.inputs(), key.notation()));
        } catch (InvalidInputException e) {
            throw e.withStepNumber(snapshot.stepNumber());
        }
    }
}
