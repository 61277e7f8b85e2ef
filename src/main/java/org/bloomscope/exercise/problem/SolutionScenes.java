package org.bloomscope.exercise.problem;

import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;

/** Creates the figures that a solution shows instead of the board when there are too many cells to be useful. */
final class SolutionScenes {
    private SolutionScenes() {}

    /** Returns a display of non-member queries against the solution's filter. */
    static StepDisplay createProbeDisplay() {
        return createDisplay(Scene.NonMembers.DEFAULT);
    }

    /** Returns a display of queries of which {@code absentFraction} are for non-members. */
    static StepDisplay createProbeDisplay(double absentFraction) {
        return createDisplay(new Scene.NonMembers(
                Optional.empty(), Optional.of(NumberFormats.formatPercent(1 - absentFraction)), Optional.empty()));
    }

    /** Returns a chart of the rate against the hash count, with a marker at {@code hashes}. */
    static StepDisplay createTuningDisplay(long bits, int keys, int hashes) {
        return createDisplay(new Scene.Tuning(
                Optional.of("" + bits),
                Optional.of("" + keys),
                Optional.of("" + hashes),
                Optional.empty(),
                Optional.of("1-16"),
                Optional.empty()));
    }

    /** Returns the kind-specific figure of the solution's filter. */
    static StepDisplay createCloseUpDisplay() {
        return createDisplay(Scene.CloseUp.DEFAULT);
    }

    /** Returns the kind-specific figure of a check for {@code checkedKey}. */
    static StepDisplay createCloseUpDisplay(String checkedKey) {
        return createDisplay(Scene.CloseUp.DEFAULT.withCheck(checkedKey));
    }

    /** Returns {@code solution} with {@code display} on its last step. */
    static DemoScript setFinalDisplay(StepDisplay display, DemoScript solution) {
        return solution.withStepReplaced(
                solution.size(), solution.getDefinition(solution.size()).withDisplay(display));
    }

    /** Returns {@code solution} with a note step appended for each of {@code displays}. */
    static DemoScript appendDisplays(DemoScript solution, StepDisplay... displays) {
        return solution.withStepsInserted(
                solution.size(),
                Stream.of(displays)
                        .map(new StepDefinition(new Command.ShowNote())::withDisplay)
                        .toList());
    }

    private static StepDisplay createDisplay(Scene scene) {
        return StepDisplay.DEFAULT.withScene(scene, StepDisplay.Panel.KEYS);
    }
}
