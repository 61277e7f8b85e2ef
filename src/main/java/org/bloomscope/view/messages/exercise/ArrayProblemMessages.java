package org.bloomscope.view.messages.exercise;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.SetOperation;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.GivenArrayProblem;
import org.bloomscope.exercise.problem.SetOperationProblem;
import org.bloomscope.view.messages.exercise.ProblemText.Prompt;

/** Formats the problems about a given array and about the union or intersection of two arrays. */
final class ArrayProblemMessages {
    private ArrayProblemMessages() {}

    static ProblemText describeGivenArrayProblem(GivenArrayProblem problem) {
        ExampleFilter exampleFilter = problem.createExampleFilter();
        List<String> options = Stream.of(GivenArrayProblem.Claim.values())
                .map(ArrayProblemMessages::formatOption)
                .toList();
        return new ProblemText(
                "Here is a filter of " + problem.cells().size() + " bits. The keys that were added to it are unknown.",
                CellProblemMessages.formatHashFormulas(exampleFilter),
                problem.cells(),
                List.of(),
                problem.check().stream()
                        .map(key -> new Prompt(
                                "Was " + key + " added?", options, formatOption(problem.getCorrectClaim(key))))
                        .toList(),
                List.of("This is the array in the question."),
                problem.check().stream()
                        .map(key -> "Check " + key + ": "
                                + CellProblemMessages.formatHashCalculations(exampleFilter, key) + ". "
                                + CellProblemMessages.describeCheckResult(exampleFilter, key, problem.cells(), "bit")
                                + (problem.getCorrectClaim(key) == GivenArrayProblem.Claim.NEVER_ADDED
                                        ? " Adding " + key + " would have set it, so " + key + " was not added."
                                        : " Other keys could have set both, so we cannot tell."))
                        .toList());
    }

    private static String formatOption(GivenArrayProblem.Claim claim) {
        return switch (claim) {
            case ADDED -> "Certainly";
            case NEVER_ADDED -> "Certainly not";
            case UNDETERMINED -> "Cannot tell";
        };
    }

    static ProblemText describeSetOperationProblem(SetOperationProblem problem) {
        SetOperationProblem.Answer answer = problem.computeAnswer();
        boolean union = problem.parseOperation() == SetOperation.UNION;
        String keys = union ? "all the keys" : "the shared key alone";
        String bits = CellProblemMessages.formatCells("bit", answer.bits());
        String comparison = answer.extraBits().isEmpty()
                ? (union ? "The two are the same, as they are after any union." : "This time the two are the same.")
                : "The result also has " + CellProblemMessages.formatCells("bit", answer.extraBits())
                        + ", which different keys set in A and in B.";
        return new ProblemText(
                "Two filters have " + problem.bits()
                        + " bits each, numbered from 0, and the same hashes. A holds the keys "
                        + TextUtils.formatList(problem.first()) + ". B holds " + TextUtils.formatList(problem.second())
                        + ". Their " + problem.operation() + " is made from the two arrays alone.",
                CellProblemMessages.formatHashFormulas(problem.createExampleFilter()),
                List.of(),
                List.of(),
                List.of(
                        new Prompt(
                                "Which bits are set in the " + problem.operation() + "?", TextUtils.capitalize(bits)),
                        new Prompt(
                                "How does it compare with a filter rebuilt from " + keys + "?",
                                Stream.of(SetOperationProblem.BitComparison.values())
                                        .map(ArrayProblemMessages::formatOption)
                                        .toList(),
                                formatOption(problem.compareBits()))),
                List.of(),
                List.of(
                        "In A, " + describeSetBits(problem, problem.first()) + ".",
                        "In B, " + describeSetBits(problem, problem.second()) + ". The " + problem.operation()
                                + " is the " + (union ? "OR" : "AND") + " of the two: " + bits + ".",
                        "A filter of " + TextUtils.formatList(problem.computeResultKeys()) + " has "
                                + CellProblemMessages.formatCells(
                                        "bit",
                                        answer.bits().stream()
                                                .filter(bit ->
                                                        !answer.extraBits().contains(bit))
                                                .toList())
                                + ". " + comparison));
    }

    private static String describeSetBits(SetOperationProblem problem, List<Integer> keys) {
        return keys.stream()
                .map(key -> key + " sets "
                        + CellProblemMessages.formatCells(
                                "bit", problem.createExampleFilter().getIndexes(key)))
                .collect(Collectors.joining("; "));
    }

    private static String formatOption(SetOperationProblem.BitComparison comparison) {
        return switch (comparison) {
            case SAME -> "The same bits";
            case MORE_BITS -> "More bits";
            case FEWER_BITS -> "Fewer bits";
        };
    }
}
