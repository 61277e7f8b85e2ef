package org.bloomscope.view.messages.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/**
 * The text of a problem.
 *
 * @param hashes one line per hash formula, or per key and its hash values
 * @param array the cells shown to the student, if any
 * @param givenValues the numbers in the statement, for a problem with nothing else to display
 * @param prompts one prompt per answer field
 * @param setupNotes the notes shown while the board is set up for the solution
 * @param solutionSteps the steps of the solution
 */
public record ProblemText(
        String statement,
        List<String> hashes,
        List<Integer> array,
        List<GivenValue> givenValues,
        List<Prompt> prompts,
        List<String> setupNotes,
        List<String> solutionSteps) {

    /**
     * The prompt of one answer field. Only a multiple-choice field has options.
     *
     * @param shuffledOptions the same options, phrased to be valid in any order
     */
    public record Prompt(String question, List<String> options, List<String> shuffledOptions, String answer) {
        Prompt(String question, List<String> options, String answer) {
            this(question, options, options, answer);
        }

        Prompt(String question, String answer) {
            this(question, List.of(), answer);
        }
    }

    public record GivenValue(String value, String meaning) {}

    /** Returns the text of a problem that is solved from {@code lines}, such as hash formulas. */
    static ProblemText ofLines(String statement, List<String> lines, List<Prompt> prompts, List<String> solutionSteps) {
        return new ProblemText(statement, lines, List.of(), List.of(), prompts, List.of(), solutionSteps);
    }

    /** Returns the text of a problem that is solved from {@code givenValues}. */
    static ProblemText ofGivenValues(
            String statement,
            List<GivenValue> givenValues,
            List<Prompt> prompts,
            List<String> setupNotes,
            String... solutionSteps) {
        return new ProblemText(
                statement, List.of(), List.of(), givenValues, prompts, setupNotes, List.of(solutionSteps));
    }

    public static ProblemText of(Problem problem, Notation notation) {
        ProblemText text = ProblemMessages.describeProblem(problem);
        return new ProblemText(
                notation.applyToText(text.statement),
                text.hashes,
                text.array,
                text.givenValues.stream()
                        .map(given -> new GivenValue(notation.applyToText(given.value), given.meaning))
                        .toList(),
                text.prompts.stream()
                        .map(prompt -> new Prompt(
                                notation.applyToText(prompt.question),
                                prompt.options,
                                prompt.shuffledOptions,
                                prompt.answer))
                        .toList(),
                text.setupNotes,
                text.solutionSteps.stream().map(notation::applyToText).toList());
    }

    /**
     * Returns the solution script with a note on each step. Notes beyond the last command become note steps with the
     * last step's display.
     */
    public static DemoScript createAnnotatedSolution(Problem problem, Notation notation) {
        ProblemText text = of(problem, notation);
        DemoScript script = problem.createSolution();
        List<StepDefinition> definitions = new ArrayList<>();
        StepDefinition extraNoteStep = script.getDefinition(script.size()).withCommand(new Command.ShowNote());
        Stream.concat(text.setupNotes.stream(), text.solutionSteps.stream())
                .forEach(note -> definitions.add((definitions.size() < script.size()
                                ? script.getDefinition(definitions.size() + 1)
                                : extraNoteStep)
                        .withNote(note)));
        return new DemoScript(script.title(), script.config(), definitions);
    }
}
