package org.bloomscope.lesson.question;

import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.derivation.HalfFullFigure;
import org.bloomscope.view.derivation.RateFigure;
import org.bloomscope.view.interactive.MemoryFigure;
import org.bloomscope.view.interactive.ProbeFigure;
import org.bloomscope.view.interactive.TuningFigure;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.registry.KindViews;

/** Creates the interactive figure for each type of scene. */
public final class InteractiveFigureFactory {
    private InteractiveFigureFactory() {}

    /**
     * Creates the interactive figure of {@code step} in its initial state, if it has one.
     *
     * @throws InvalidInputException if the scene's inputs are invalid
     */
    public static Optional<InteractiveFigure> createFigure(ExecutedStep step) {
        StepDisplay display = step.getDefinition().display();
        return switch (display.scene()) {
            case Scene.Board _, Scene.Slide _, Scene.Screen _ -> Optional.empty();
            case Scene.NonMembers scene ->
                Optional.of(
                        step.getCommand() instanceof Command.CheckAll list
                                        && !list.keys().isEmpty()
                                        && scene.count().isEmpty()
                                        && scene.memberFraction().isEmpty()
                                        && display.unusedInputs().isEmpty()
                                ? ProbeFigure.ofKeys(step.getStateAfter(), list.keys(), scene.view())
                                : ProbeFigure.of(step.getStateAfter(), scene));
            case Scene.Memory scene ->
                Optional.of(MemoryFigure.of(step.getStateAfter().getConfig().kind(), scene));
            case Scene.CloseUp scene ->
                Optional.of(KindViews.of(step.getStateAfter().getConfig().kind())
                        .createCloseUp(step.getStateAfter(), scene));
            case Scene.Derivation scene -> Optional.of(RateFigure.of(step.getStateAfter(), scene));
            case Scene.HalfFull scene -> Optional.of(HalfFullFigure.of(scene));
            case Scene.Tuning scene -> Optional.of(TuningFigure.of(scene));
        };
    }

    /**
     * Checks that every figure in {@code script} can be created.
     *
     * @throws InvalidInputException with the number of the first invalid step
     */
    public static void validateFigures(DemoScript script) {
        ExecutionHistory history = ExecutionHistory.of(script);
        for (int step = 1; step <= history.size(); step++) {
            try {
                createFigure(history.getStep(step));
            } catch (InvalidInputException e) {
                throw e.withStepNumber(step);
            }
        }
    }
}
