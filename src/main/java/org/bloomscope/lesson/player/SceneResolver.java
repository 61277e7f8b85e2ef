package org.bloomscope.lesson.player;

import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.InteractiveFigureFactory;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel.PanelWidth;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.interactive.ProbeFigure;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.scene.ScreenScenes;

/** Resolves the scene, panel and interactive figure of each step. */
final class SceneResolver {
    private SceneResolver() {}

    /**
     * Returns the step's display. While a question is pending, a screen that the previous step showed keeps its inputs,
     * so as not to reveal the answer.
     */
    static StepDisplay resolveDisplay(ExecutionHistory history, PlaybackSnapshot snapshot) {
        StepDisplay stepDisplay = snapshot.step().getDefinition().display();
        if (snapshot.frame().phase() != Frame.Phase.QUESTION || !(stepDisplay.scene() instanceof Scene.Screen)) {
            return stepDisplay;
        }
        StepDisplay previousDisplay =
                history.getStep(snapshot.stepNumber() - 1).getDefinition().display();
        return previousDisplay.scene().getClass().equals(stepDisplay.scene().getClass())
                ? previousDisplay
                : stepDisplay;
    }

    /**
     * Returns {@code panel}, unless it is a hash's calculation and a question about an unplayed key is pending. The key list then replaces it,
     * since the calculation would reveal the key's cells.
     */
    static PanelSelection withholdCalculation(PanelSelection panel, PlaybackSnapshot snapshot) {
        return snapshot.frame().phase() == Frame.Phase.QUESTION
                        && !snapshot.isFinished()
                        && panel.type() == StepDisplay.Panel.HASH_STEPS
                ? panel.withType(StepDisplay.Panel.KEYS)
                : panel;
    }

    /** Returns the figure of {@code step}, or empty if it has none or its inputs are invalid. */
    private static Optional<InteractiveFigure> tryCreateFigure(ExecutedStep step) {
        try {
            return InteractiveFigureFactory.createFigure(step);
        } catch (InvalidInputException _) {
            return Optional.empty();
        }
    }

    /** Returns whether the keys of a bulk check replace the board. A step that refers to cells keeps the board. */
    static boolean isCheckedListVisible(PlaybackSnapshot snapshot) {
        PublicStepDefinition definition = snapshot.step().getDefinition();
        return snapshot.displayedStep().getCommand() instanceof Command.CheckAll list
                && !list.keys().isEmpty()
                && snapshot.isFinished()
                && definition.display().scene() instanceof Scene.Board
                && !definition.hasHighlightedCells()
                && !definition.hasGoal()
                && !PanelSelection.of(definition.display()).isExplanatory();
    }

    /**
     * Creates the figure for {@code snapshot} in its initial state. For a note-only step after a bulk check, the
     * animation is already finished.
     */
    static Optional<InteractiveFigure> createInitialFigure(PlaybackSnapshot snapshot) {
        if (!isCheckedListVisible(snapshot)) {
            return tryCreateFigure(snapshot.step());
        }
        ProbeFigure probeFigure = ProbeFigure.ofKeys(
                snapshot.getState(), snapshot.displayedStep().getCommand().keys());
        return Optional.of(snapshot.step().isNoteOnly() ? probeFigure.advanceTime(Double.MAX_VALUE) : probeFigure);
    }

    /**
     * Returns the interactive scene of {@code step}, or an invalid scene with the error message if its figure cannot be
     * created.
     */
    static Optional<SceneViewModel> resolveFigureScene(ExecutedStep step) {
        try {
            return InteractiveFigureFactory.createFigure(step).map(SceneViewModel.Interactive::new);
        } catch (InvalidInputException e) {
            return Optional.of(new SceneViewModel.Invalid(e.getUserMessage()));
        }
    }

    /** Returns the view model of {@code scene} if it embeds a screen. */
    static Optional<SceneViewModel> resolveScreen(Scene scene) {
        if (!(scene instanceof Scene.Screen screen)) {
            return Optional.empty();
        }
        try {
            return Optional.of(new SceneViewModel.ScreenScene(ScreenScenes.normalize(screen)));
        } catch (InvalidInputException e) {
            return Optional.of(new SceneViewModel.Invalid(e.getUserMessage()));
        }
    }

    /**
     * Returns the maximum panel width among the consecutive steps around {@code step} that have the same filter kind
     * and parameters.
     */
    static PanelWidth findMaxPanelWidth(ExecutionHistory history, int step) {
        FilterConfig config = history.getStep(step).getStateAfter().getConfig();
        PanelWidth maxWidth = PanelWidth.NONE;
        for (int direction : new int[] {-1, 1}) {
            for (int index = Math.max(1, step);
                    index >= 1
                            && index <= history.size()
                            && hasSameLayout(
                                    history.getStep(index).getStateAfter().getConfig(), config);
                    index += direction) {
                StepDisplay display = history.getStep(index).getDefinition().display();
                if (display.scene() instanceof Scene.Board) {
                    // A goal may need the parameter controls, which are beside the board.
                    boolean needsParameters = ResolvedQuestion.from(history.getStep(index))
                            .filter(resolved -> resolved.format() instanceof FilterGoalAnswer goal
                                    && goal.goal().getTool() == ControlsViewModel.Tool.PARAMETERS)
                            .isPresent();
                    maxWidth = getMaxWidth(
                            maxWidth,
                            getMaxWidth(
                                    PanelSelection.of(display).getPanelWidth(),
                                    needsParameters ? PanelWidth.NARROW : PanelWidth.NONE));
                }
            }
        }
        return maxWidth;
    }

    static PanelWidth getMaxWidth(PanelWidth first, PanelWidth second) {
        return first.compareTo(second) >= 0 ? first : second;
    }

    /** Returns {@code panel} with its hash index clamped to the visible hashes, or the key list if there are none. */
    static PanelSelection clampPanel(PanelSelection panel, PlaybackSnapshot snapshot) {
        if (panel.type() != StepDisplay.Panel.HASH_STEPS) {
            return panel;
        }
        int hashCount = snapshot.getHashProgress().size();
        return hashCount == 0
                ? panel.withType(StepDisplay.Panel.KEYS)
                : panel.withHashSteps(Math.min(hashCount - 1, panel.hashIndex()));
    }

    private static boolean hasSameLayout(FilterConfig first, FilterConfig second) {
        return first.kind().equals(second.kind()) && first.parameters().equals(second.parameters());
    }
}
