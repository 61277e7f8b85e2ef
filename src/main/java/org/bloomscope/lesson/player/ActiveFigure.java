package org.bloomscope.lesson.player;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Holds the state of the current step's interactive figure. Consecutive note-only steps with the same figure share that
 * state.
 */
final class ActiveFigure {
    private List<Object> inputKey = List.of();
    private Optional<InteractiveFigure> figure = Optional.empty();
    private boolean paused;
    private int stepNumber;
    private boolean questionPending;

    /** Recreates the figure if its inputs differ in {@code snapshot}. A goal always starts from a new figure, and so does a question that the learner returns to from its answer. */
    void syncWith(PlaybackSnapshot snapshot) {
        ExecutedStep step = snapshot.step();
        StepDisplay display = step.getDefinition().display();

        List<Object> newInputKey = List.of(
                display.scene(),
                display.unusedInputs(),
                step.getStateAfter(),
                snapshot.displayedStep().getCommand(),
                step.getDefinition().hasGoal() || SceneResolver.isCheckedListVisible(snapshot)
                        ? snapshot.stepNumber()
                        : 0);
        boolean isPending = snapshot.frame().phase() == Frame.Phase.QUESTION;
        boolean isAskedAgain = isPending && !questionPending && snapshot.stepNumber() <= stepNumber;
        if (stepNumber != snapshot.stepNumber()) {
            close();
        }
        stepNumber = snapshot.stepNumber();
        questionPending = isPending;
        if (isAskedAgain || !newInputKey.equals(inputKey)) {
            inputKey = newInputKey;
            paused = false;
            figure = SceneResolver.createInitialFigure(snapshot);
        }
    }

    /** Replaces the step's figure with {@code opened}, until {@link #close} or until the step changes. */
    void open(OpenedFigure opened) {
        figure = Optional.of(opened);
        paused = false;
    }

    /** Closes the opened figure, so that {@link #syncWith} restores the step's. Returns whether one was open. */
    boolean close() {
        boolean wasOpen = findOpenedFigure().isPresent();
        if (wasOpen) {
            figure = Optional.empty();
            inputKey = List.of();
        }
        return wasOpen;
    }

    Optional<OpenedFigure> findOpenedFigure() {
        return figure.filter(OpenedFigure.class::isInstance).map(OpenedFigure.class::cast);
    }

    Optional<InteractiveFigure> getFigure() {
        return figure;
    }

    void updateFigure(UnaryOperator<InteractiveFigure> updater) {
        figure = figure.map(updater);
    }

    void applyAction(UnaryOperator<InteractiveFigure> updater) {
        paused = false;
        updateFigure(updater);
    }

    boolean isAnimating() {
        return figure.filter(InteractiveFigure::isAnimating).isPresent();
    }

    boolean isPaused() {
        return paused;
    }

    void togglePause() {
        paused = !paused;
    }
}
