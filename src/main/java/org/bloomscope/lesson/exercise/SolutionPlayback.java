package org.bloomscope.lesson.exercise;

import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.playback.ScriptPlayer;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/** Plays a problem's solution one line at a time, on the board or on an interactive figure. */
public final class SolutionPlayback {
    private static final int MILLIS_PER_HASH = 600;
    private static final double NANOS_PER_SECOND = 1e9;

    private final PreparedProblem problem;
    private final ScriptPlayer player;
    private int step = 1;
    private Optional<InteractiveFigure> figure;
    private boolean figurePaused;
    private boolean animationEnabled = true;

    SolutionPlayback(PreparedProblem problem) {
        this.problem = problem;
        player = new ScriptPlayer(problem.solution());
        player.setFrameMillis(MILLIS_PER_HASH);
        figure = getCurrentLine().figure();
        player.seek(problem.solution().getLastFrameOf(0));
        playCurrentLine();
    }

    public ScriptPlayer getPlayer() {
        return player;
    }

    public BoardOptions getBoardOptions() {
        return new BoardOptions(
                false,
                PlaybackSnapshot.NO_HASH,
                Set.copyOf(getCurrentLine().display().cells()),
                Set.of(),
                problem.text().hashes().isEmpty(),
                problem.notation());
    }

    /** Returns the current state of the interactive figure that replaces the board, if there is one. */
    public Optional<InteractiveFigure> getFigure() {
        return figure;
    }

    public void setSliderValue(String slider, int value) {
        applyAction(current -> current.withSliderValue(slider, value));
    }

    public void pressControl(String id) {
        applyAction(current -> current.handleClick(id));
    }

    /** Enables or disables animation. When it is disabled, every animation jumps to its final state. */
    public void setAnimationEnabled(boolean enabled) {
        animationEnabled = enabled;
        player.setAnimationEnabled(enabled);
    }

    /** Returns whether {@link #advance} would change the view. */
    public boolean isAnimating() {
        return figure.isPresent() ? isInProgress() && !figurePaused : player.isMoving();
    }

    public void advance(long nanos) {
        player.advance(nanos);
        if (isAnimating()) {
            figure = figure.map(
                    current -> current.advanceTime(animationEnabled ? nanos / NANOS_PER_SECOND : Double.MAX_VALUE));
        }
    }

    /** Plays the next line. Returns false if the current line is the last. */
    public boolean stepForward() {
        if (step == problem.lines().size()) {
            return false;
        }
        skipToLineEnd();
        selectLine(step + 1);
        playCurrentLine();
        return true;
    }

    public void stepBack() {
        selectLine(Math.max(1, step - 1));
        skipToLineEnd();
    }

    /** Skips to the end of the current line's animation. */
    public void skipToLineEnd() {
        if (player.getFrame() < player.getTargetFrame() && player.isHalted()) {
            player.togglePause();
        }
        player.seek(problem.solution().getLastFrameOf(step));
        applyAction(current -> current.advanceTime(Double.MAX_VALUE));
    }

    /** Returns whether the current line's animation is unfinished, and so can be paused. */
    public boolean isInProgress() {
        return figure.map(InteractiveFigure::isAnimating).orElse(player.getFrame() < player.getTargetFrame());
    }

    public boolean isPaused() {
        return isInProgress() && (figure.isPresent() ? figurePaused : player.isHalted());
    }

    public void togglePause() {
        if (isInProgress() && figure.isPresent()) {
            figurePaused = !figurePaused;
        } else if (isInProgress()) {
            player.togglePause();
        }
    }

    public String getLineText() {
        return getCurrentLine().note();
    }

    public String formatPosition() {
        return "Step " + step + " of " + problem.lines().size();
    }

    public boolean isAtStart() {
        return step == 1;
    }

    /** Returns the label of the button that advances the solution. */
    public String getNextButtonLabel() {
        return step == problem.lines().size() ? "Done" : "Next step";
    }

    private PreparedProblem.Line getCurrentLine() {
        return problem.lines().get(step - 1);
    }

    /** Selects the line {@code targetStep}. The figure keeps its state if both lines show the same one. */
    private void selectLine(int targetStep) {
        Optional<InteractiveFigure> previousFigure = getCurrentLine().figure();
        step = targetStep;
        if (!getCurrentLine().figure().equals(previousFigure)) {
            figure = getCurrentLine().figure();
        }
    }

    private void playCurrentLine() {
        if (figure.isPresent()) {
            player.seek(problem.solution().getLastFrameOf(step));
        } else {
            player.playSteps(problem.solution(), step, step);
        }
    }

    private void applyAction(UnaryOperator<InteractiveFigure> action) {
        figurePaused = false;
        figure = figure.map(action);
    }
}
