package org.bloomscope.lesson.question;

import java.util.Optional;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/** A goal that is met by interacting with the step's figure. */
public record FigureGoalAnswer(InteractiveFigure.Goal goal, InteractiveFigure initialFigure) implements AnswerFormat {
    static FigureGoalAnswer of(String goalText, InteractiveFigure initialFigure) {
        if (initialFigure.getGoals().isEmpty()) {
            throw new InvalidInputException("This figure has no goal to meet.");
        }
        return new FigureGoalAnswer(
                EnumNames.parse(
                        initialFigure.getGoals(), InteractiveFigure.Goal::name, "goal of this figure", goalText),
                initialFigure);
    }

    /** Returns a sentence that describes the figure once the goal is met. */
    public String describeSolution() {
        return initialFigure.solveGoal(goal).evaluateGoal(goal).message();
    }

    @Override
    public String answer() {
        return "";
    }

    @Override
    public Optional<Boolean> gradeResponse(String response) {
        return Optional.empty();
    }
}
