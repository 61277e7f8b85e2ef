package org.bloomscope.lesson.slide;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.lesson.player.ViewModelBuilder;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.view.board.BoardRenderer;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureSimplifier;
import org.bloomscope.view.scene.ScreenScenes;

/** Draws the figure that represents a lesson in a course's list, at {@link #WIDTH} by {@link #HEIGHT}. */
public final class LessonThumbnail {
    public static final double WIDTH = 960;
    public static final double HEIGHT = 540;

    private static final double MARGIN = 36;
    private static final double TEXT_SIZE = 20;
    private static final double MIN_TEXT_SIZE = 34;

    /** The weight of a step with a figure of its own, relative to a board step, since most lessons show the board. */
    private static final int FIGURE_WEIGHT = 6;

    private LessonThumbnail() {}

    /**
     * Replays {@code script} and draws its most frequent type of scene, which can take seconds.
     *
     * @throws org.bloomscope.common.text.InvalidInputException if the script or the selected scene is invalid
     */
    public static Figure draw(DemoScript script, Notation notation) {
        ExecutionHistory history = ExecutionHistory.of(script);
        return FigureSimplifier.simplify(drawStep(history, selectStep(history), notation), MIN_TEXT_SIZE);
    }

    /** Returns the 1-based number of the step to draw, or 0 if {@code history} is empty. */
    static int selectStep(ExecutionHistory history) {
        Map<Class<?>, List<Integer>> stepsByScene = IntStream.rangeClosed(1, history.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        step -> getScene(history, step).getClass(), LinkedHashMap::new, Collectors.toList()));
        return stepsByScene.values().stream()
                .max(Comparator.comparingInt(steps -> steps.size() * getWeight(getScene(history, steps.getFirst()))))
                .map(steps -> getScene(history, steps.getFirst()) instanceof Scene.Board
                        ? selectBoardStep(history, steps)
                        : steps.get(steps.size() / 2))
                .orElse(0);
    }

    /** Returns the last of {@code steps} that combines two filters, or else that hashes one key, or else the last. */
    private static int selectBoardStep(ExecutionHistory history, List<Integer> steps) {
        return Collections.max(steps.reversed(), Comparator.comparingInt(step -> switch (history.getStep(step)
                .getCommand()) {
            case Command.Combine _ -> 2;
            case Command.KeyCommand _ -> 1;
            default -> 0;
        }));
    }

    private static Scene getScene(ExecutionHistory history, int step) {
        return history.getDefinition(step).display().scene();
    }

    /** A slide has no figure, and an experiment takes seconds, so either is selected only if nothing else is. */
    private static int getWeight(Scene scene) {
        return switch (scene) {
            case Scene.Slide _ -> -1;
            case Scene.Measure _ -> 0;
            case Scene.Board _ -> 1;
            default -> FIGURE_WEIGHT;
        };
    }

    private static Figure drawStep(ExecutionHistory history, int step, Notation notation) {
        LessonViewModel view = new ViewModelBuilder().buildStatic("", history, history.getLastFrameOf(step), notation);
        double width = WIDTH - 2 * MARGIN;
        double height = HEIGHT - 2 * MARGIN;
        Figure content = switch (view.scene()) {
            case SceneViewModel.Interactive interactive ->
                interactive
                        .figure()
                        .advanceTime(Double.MAX_VALUE)
                        .layOut(width, height, TEXT_SIZE)
                        .figure();
            case SceneViewModel.ScreenScene screen ->
                ScreenScenes.createDisplay(screen.inputs(), notation).renderer().draw(width, height, TEXT_SIZE);
            case SceneViewModel.BoardScene board ->
                new BoardRenderer(view.snapshot(), width, height, TEXT_SIZE, board.options()).drawFrame(1);
            case SceneViewModel.Slide _, SceneViewModel.Invalid _ ->
                new BoardRenderer(view.snapshot(), width, height, TEXT_SIZE, BoardOptions.DEFAULT).drawFrame(1);
        };
        return new Figure(WIDTH, HEIGHT, List.of(content.toNodeAt(MARGIN, MARGIN)));
    }
}
