package org.bloomscope.desktop.explore.lesson;

import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.figure.RendererView;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.scene.ResultView;
import org.bloomscope.view.scene.ScreenScenes;

/** Displays the result of a Size, Measure or In practice step as one figure, which is computed in the background. */
final class ResultFigureView {
    private final RendererView rendererView = new RendererView();
    private final StackPane root =
            NodeUtils.withStyleClasses(new StackPane(rendererView), "card", "interactive-figure");
    private final LatestTaskRunner taskRunner;
    private final ChangeDetector inputChanges = new ChangeDetector();

    ResultFigureView(ScreenServices services) {
        taskRunner = new LatestTaskRunner(services);
        root.setMinSize(0, 0);
    }

    Region getRoot() {
        return root;
    }

    void showResult(Scene.Screen inputs, Notation notation) {
        if (!inputChanges.updateInputs(inputs, notation)) {
            return;
        }
        root.setId(
                switch (inputs) {
                    case Scene.Size _ -> "size";
                    case Scene.Measure _ -> "measure";
                    case Scene.Practice _ -> "practice";
                });
        // The previous result must not appear beside this step's note.
        rendererView.setVisible(false);
        taskRunner.run(_ -> computeResult(inputs, notation), result -> {
            rendererView.setRenderer(result);
            rendererView.setVisible(true);
        });
    }

    private static ResultView computeResult(Scene.Screen inputs, Notation notation) {
        try {
            return ScreenScenes.createDisplay(inputs, notation);
        } catch (InvalidInputException e) {
            return new ResultView(
                    "This step’s inputs cannot be shown",
                    List.of(e.getUserMessage()),
                    (width, height, _) -> new Figure(width, height, List.of()));
        }
    }
}
