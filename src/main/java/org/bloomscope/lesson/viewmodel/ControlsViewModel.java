package org.bloomscope.lesson.viewmodel;

import java.util.Optional;

/**
 * The state of the lesson's controls.
 *
 * @param tool the control that the pending goal needs, which must therefore be visible
 * @param enterTool what Enter in the key field does. A goal sets it until the next step, even once the goal is met.
 * @param skipLabel the label of the control that skips the pending question. It is empty if there is no such control.
 * @param playing whether an animation is running, and so can be paused
 * @param paused whether an unfinished animation is paused
 * @param showsWelcome whether the three welcome keys have just been added, so that the welcome message is shown
 */
public record ControlsViewModel(
        Mode mode,
        PrimaryAction primaryAction,
        Optional<Tool> tool,
        Tool enterTool,
        Optional<String> skipLabel,
        boolean canGoBack,
        boolean playing,
        boolean paused,
        boolean onBranch,
        boolean showsWelcome) {
    public enum Mode {
        /** A script with no notes. */
        FREE,
        /** A lesson that shows only the controls that its step needs. */
        GUIDED,
        /** A lesson with every control visible. */
        ALL_CONTROLS,
        EDITING
    }

    public enum Tool {
        ADD,
        CHECK,
        REMOVE,
        PARAMETERS
    }

    /** The action of the primary button. */
    public enum PrimaryAction {
        NEXT("Next"),
        /** The step has not played yet. */
        WATCH("Watch"),
        SUBMIT("Submit"),
        /** A goal that has nothing to submit is unmet, so the button does not advance. */
        GOAL_PENDING("Next"),
        /** For an ungraded question, or for any unanswered question in Present. */
        REVEAL("Reveal"),
        END_BRANCH("Back to the lesson"),
        /** The lesson has ended. A course may continue to its next lesson. */
        END("The end");

        private final String label;

        PrimaryAction(String label) {
            this.label = label;
        }

        public String getLabel() {
            return label;
        }
    }

    public boolean isInLesson() {
        return mode == Mode.GUIDED || mode == Mode.ALL_CONTROLS;
    }
}
