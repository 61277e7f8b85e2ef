package org.bloomscope.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.problem.KindChoiceProblem;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.lesson.question.InteractiveFigureFactory;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.exercise.ProblemText;

/** A problem with its text and solution. Preparing them can be slow, and may run on any thread. */
public record PreparedProblem(
        ExerciseType type,
        List<AnswerField> fields,
        ProblemText text,
        List<Line> lines,
        ExecutionHistory solution,
        Notation notation) {
    /** One line of a solution, with the cells that it highlights or the interactive figure that replaces the board. */
    record Line(String note, StepDisplay display, Optional<InteractiveFigure> figure) {}

    static PreparedProblem of(ExerciseType type, Notation notation, long... seed) {
        return of(type, type.generateProblem(seed), notation);
    }

    public static PreparedProblem of(ExerciseType type, Problem problem, Notation notation) {
        DemoScript annotatedScript = ProblemText.createAnnotatedSolution(problem, notation);
        // Notes are stored separately, because a step with a note pauses before it plays.
        ExecutionHistory unannotatedHistory = ExecutionHistory.of(new DemoScript(
                "",
                annotatedScript.config(),
                annotatedScript.definitions().stream()
                        .map(definition -> new StepDefinition(definition.command()))
                        .toList()));
        List<Line> lines = new ArrayList<>();
        Optional<InteractiveFigure> figure =
                problem instanceof KindChoiceProblem choice ? Optional.of(new KindSizeChart(choice)) : Optional.empty();
        StepDisplay previousDisplay = StepDisplay.DEFAULT;
        for (StepDefinition definition : annotatedScript.definitions()) {
            if (!definition.display().equals(previousDisplay)) {
                figure = InteractiveFigureFactory.createFigure(new ExecutedStep(
                        definition, unannotatedHistory.getStep(lines.size() + 1).getStateBefore()));
                previousDisplay = definition.display();
            }
            lines.add(new Line(definition.note(), definition.display(), figure));
        }
        return new PreparedProblem(
                type, problem.createFields(), ProblemText.of(problem, notation), lines, unannotatedHistory, notation);
    }
}
