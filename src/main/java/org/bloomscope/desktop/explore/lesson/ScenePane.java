package org.bloomscope.desktop.explore.lesson;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.Scene;

/** Displays the scene of the current step: the board, a slide, an interactive figure or a screen's result. */
public final class ScenePane {
    private final ExploreModel model;
    private final DialogLayer overlay;
    private final StackPane container;
    private final Node board;
    private final Function<Scene.Screen, Screen> screenFactory;
    private final LazyView<SlidePanel> slide;
    private final LazyView<InteractiveFigureView> figureView;
    private final LazyView<ResultFigureView> resultView;
    private final Map<Class<?>, Screen> screens = new HashMap<>();

    private final ChangeDetector inputChanges = new ChangeDetector();
    private Optional<Screen> activeScreen = Optional.empty();

    /** Creates the pane. {@code screenFactory} creates the screen for a type of scene. */
    public ScenePane(
            ExploreModel model,
            ScreenServices services,
            StackPane container,
            Node board,
            ObservableValue<Boolean> presenting,
            Function<Scene.Screen, Screen> screenFactory) {
        this.model = model;
        overlay = services.dialogLayer();
        resultView = new LazyView<>(() -> new ResultFigureView(services));
        this.container = container;
        this.board = board;
        this.screenFactory = screenFactory;
        figureView = new LazyView<>(() -> new InteractiveFigureView(
                (slider, value) -> model.updateDisplay(player -> player.setSliderValue(slider, value)),
                id -> model.updateDisplay(player -> player.pressControl(id))));
        slide = new LazyView<>(() -> new SlidePanel(overlay, model.notation));
        NodeUtils.runAndObserve(
                () -> {
                    SceneViewModel scene = model.view.get().scene();
                    // Present mode draws a text scene as part of its slide.
                    if (!presenting.getValue() || SlideRenderer.hasWindowView(scene)) {
                        updateView(scene);
                    }
                },
                model.view,
                presenting);
    }

    /**
     * Returns the current inputs of the embedded screen, including the user's changes, or empty if no screen is active.
     */
    public Optional<Scene.Screen> getScreenInputs() {
        return activeScreen.flatMap(Screen::getInputs);
    }

    /** Returns the row of sliders and buttons of the interactive figure. */
    public Region getFigureControls() {
        return figureView.get().getControlRow();
    }

    private Node showSlide(SceneViewModel.Slide scene) {
        slide.get().setSlide(scene);
        return slide.get().getRoot();
    }

    private Node showFigure(SceneViewModel.Interactive scene) {
        figureView.get().setFigure(scene.figure());
        return figureView.get().getRoot();
    }

    private Node showScreen(SceneViewModel.ScreenScene scene) {
        if (isEditing()) {
            return getOrCreateScreen(scene.inputs()).getRoot().getParent();
        }
        resultView.get().showResult(scene.inputs(), model.notation.get());
        return resultView.get().getRoot();
    }

    /** Returns whether the lesson is being edited. Only then does a step show a screen with its form. */
    private boolean isEditing() {
        return model.view.get().controls().mode() == ControlsViewModel.Mode.EDITING;
    }

    private void updateView(SceneViewModel scene) {
        Node sceneNode = switch (scene) {
            case SceneViewModel.BoardScene _ -> board;
            case SceneViewModel.Slide slideScene -> showSlide(slideScene);
            case SceneViewModel.Invalid invalid -> showSlide(invalid.toSlide());
            case SceneViewModel.Interactive figureScene -> showFigure(figureScene);
            case SceneViewModel.ScreenScene screen -> showScreen(screen);
        };
        if (!container.getChildren().contains(sceneNode)) {
            container.getChildren().add(sceneNode);
        }
        container.getChildren().forEach(child -> NodeUtils.setVisible(child, child.equals(sceneNode)));
        Optional<Scene.Screen> inputs = scene instanceof SceneViewModel.ScreenScene screen && isEditing()
                ? Optional.of(screen.inputs())
                : Optional.empty();
        if (inputChanges.updateInputs(inputs)) {
            activeScreen.ifPresent(previousScreen -> previousScreen.setActive(false));
            activeScreen = inputs.map(this::getOrCreateScreen);
            try {
                activeScreen.ifPresent(screen -> screen.showInputs(inputs.orElseThrow()));
            } catch (InvalidInputException e) {
                overlay.showToast("This step’s inputs cannot be shown. " + e.getUserMessage());
            }
        }
    }

    private Screen getOrCreateScreen(Scene.Screen inputs) {
        return screens.computeIfAbsent(inputs.getClass(), _ -> {
            Screen screen = screenFactory.apply(inputs);
            screen.enableLessonMode();
            container.getChildren().add(new FittedPane(NodeUtils.withStyleClasses(screen.getRoot(), "embedded")));
            return screen;
        });
    }
}
