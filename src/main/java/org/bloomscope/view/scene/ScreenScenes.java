package org.bloomscope.view.scene;

import org.bloomscope.common.text.Notation;
import org.bloomscope.script.model.Scene;

/** Resolves the scenes that embed a screen. */
public final class ScreenScenes {
    private ScreenScenes() {}

    /**
     * Returns {@code scene} as its screen's form would store it, so that scenes with the same result are equal.
     *
     * @throws BadInput if the form cannot hold an input, such as an unknown view
     */
    public static Scene.Screen normalize(Scene.Screen scene) {
        return switch (scene) {
            case Scene.Size size -> SizeInputs.of(size).toScene();
            case Scene.Measure measure -> MeasureInputs.of(measure).toScene();
            case Scene.Practice practice -> PracticeInputs.of(practice).toScene();
        };
    }

    /**
     * Computes the result of {@code scene}, which can take seconds.
     *
     * @throws BadInput if an input is invalid
     */
    public static ResultView createDisplay(Scene.Screen scene, Notation notation) {
        return switch (scene) {
            case Scene.Size size -> SizeInputs.of(size).createResultView(notation);
            case Scene.Measure measure -> MeasureInputs.of(measure).createResultView();
            case Scene.Practice practice -> PracticeInputs.of(practice).createResultView();
        };
    }
}
