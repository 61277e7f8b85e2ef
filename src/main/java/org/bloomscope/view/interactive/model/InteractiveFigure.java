package org.bloomscope.view.interactive.model;

import java.util.List;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.Rect;

/**
 * An immutable interactive figure: each action returns a new instance. The desktop window, slides and web pages render
 * it identically.
 */
public interface InteractiveFigure {
    /**
     * A slider below the figure.
     *
     * @param formattedValue the display text for {@code value}
     */
    record Slider(String id, String label, int min, int max, int value, String formattedValue) {}

    /** A button below the figure. */
    record Button(String id, String label) {}

    /**
     * A clickable, focusable region of the figure.
     *
     * @param label the text for screen readers
     */
    record Target(String id, String label, Rect bounds) {}

    record Layout(Figure figure, List<Target> targets) {}

    /**
     * Lays out the figure. {@code width} may be as small as a phone screen's, and {@code textSize} is the body font
     * size.
     */
    Layout layOut(double width, double height, double textSize);

    /** Draws the figure with a margin of {@code textSize} on each side, to fill a container such as the board. */
    default Figure drawWithMargin(double width, double height, double textSize) {
        Figure content =
                layOut(width - 2 * textSize, height - 2 * textSize, textSize).figure();
        return new Figure(width, height, List.of(content.toNodeAt(textSize, textSize)));
    }

    /** Returns a short description of the current state for screen readers. */
    String getDescription();

    /** Returns the scene whose inputs reproduce the current state. */
    Scene toInputMap();

    /** Returns this figure as it is displayed under {@code options}. */
    default InteractiveFigure withOptions(FigureOptions options) {
        return this;
    }

    default List<Slider> getSliders() {
        return List.of();
    }

    default List<Button> getButtons() {
        return List.of();
    }

    /** Returns this figure with a slider set to {@code value}, which must be within that slider's range. */
    default InteractiveFigure withSliderValue(String sliderId, int value) {
        return this;
    }

    /** Returns this figure after a click on the button or target {@code id}. */
    default InteractiveFigure handleClick(String id) {
        return this;
    }

    /** Returns whether advancing the time would change this figure. */
    default boolean isAnimating() {
        return false;
    }

    /** Returns whether an animation has yet to reach a result that a revealed answer would state too early. */
    default boolean isResultPending() {
        return false;
    }

    /**
     * Returns this figure advanced by {@code seconds}. A duration longer than the animation, such as {@link
     * Double#MAX_VALUE}, completes it.
     */
    default InteractiveFigure advanceTime(double seconds) {
        return this;
    }

    /** Returns the goals that a lesson can set on this figure. */
    default List<Goal> getGoals() {
        return List.of();
    }

    /** Evaluates the current state against {@code goal}. */
    default GoalResult evaluateGoal(Goal goal) {
        return GoalResult.IN_PROGRESS;
    }

    /** Returns a state of this figure that meets {@code goal}. */
    default InteractiveFigure solveGoal(Goal goal) {
        return this;
    }

    /**
     * A goal for the learner.
     *
     * @param name the identifier used in files
     * @param title the label shown to lesson authors
     * @param evaluatesEachAction whether each click is evaluated immediately, rather than only on submission
     */
    record Goal(String name, String title, boolean evaluatesEachAction) {}
}
