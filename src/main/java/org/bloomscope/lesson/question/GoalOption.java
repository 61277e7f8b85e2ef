package org.bloomscope.lesson.question;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.playback.ExecutedStep;

/** A goal that an author can set on a step. {@code name} is its stored name. */
public record GoalOption(String name, String title, boolean requiresTargetKey) {
    /** Returns the goals of the step's interactive figure, or the filter goals if it has no figure. */
    public static List<GoalOption> listForStep(ExecutedStep step) {
        try {
            return InteractiveFigureFactory.createFigure(step)
                    .map(figure ->
                            figure.getGoals().stream().map(goal -> new GoalOption(goal.name(), goal.title(), false)))
                    .orElseGet(() -> Stream.of(FilterGoal.values())
                            .filter(goal -> goal.isApplicableTo(
                                    step.getStateAfter().getConfig().kind()))
                            .map(goal ->
                                    new GoalOption(EnumNames.format(goal), goal.getTitle(), goal.requiresTargetKey())))
                    .toList();
        } catch (InvalidInputException _) {
            return List.of();
        }
    }

    /** Returns the target key of a goal such as "break banana", or an empty string if it has none. */
    public static String parseTargetKey(String goalText) {
        return goalText.contains(" ") ? goalText.substring(goalText.indexOf(' ') + 1) : "";
    }

    public String formatGoal(String key) {
        return requiresTargetKey ? name + " " + key : name;
    }

    public boolean matchesGoal(String goalText) {
        return (goalText + " ").startsWith(name + " ");
    }
}
