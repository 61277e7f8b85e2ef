package org.bloomscope.view.messages.exercise;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.problem.ExampleCheck;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.LengthHashProblem;
import org.bloomscope.exercise.problem.LookupProblem;
import org.bloomscope.view.messages.exercise.ProblemText.Prompt;

/** Formats the introductory problems, whose keys are words and which need no arithmetic. */
final class IntroProblemMessages {
    private IntroProblemMessages() {}

    static ProblemText describeLengthHashProblem(LengthHashProblem problem) {
        ExampleFilter exampleFilter = problem.createExampleFilter();
        LengthHashProblem.Answer answer = problem.computeAnswer();
        List<String> steps = CellProblemMessages.describeAdds(
                exampleFilter, problem.add(), key -> describeLengthHash(exampleFilter, key));
        steps.add("Check " + answer.falsePositive() + ": " + describeLengthHash(exampleFilter, answer.falsePositive())
                + ". That bit is set, so the filter says “possibly”, though it was never added.");
        return ProblemText.ofLines(
                "An empty filter has " + problem.bits() + " bits, numbered from 0. Add "
                        + TextUtils.formatList(problem.add()) + ".",
                List.of("A word’s hash is its number of letters"),
                List.of(
                        CellProblemMessages.createBitsPrompt(answer.bits()),
                        new Prompt(
                                "None of these was added. Which gets “possibly” all the same?",
                                problem.createOptions().getValues(),
                                answer.falsePositive())),
                steps);
    }

    private static String describeLengthHash(ExampleFilter exampleFilter, String key) {
        int bit = exampleFilter.getIndexes(key).getFirst();
        return "it has " + bit + " letters, so it lands on bit " + bit;
    }

    static ProblemText describeLookupProblem(LookupProblem problem) {
        ExampleCheck check = problem.createExampleCheck();
        List<String> added = ExampleFilter.getKeys(problem.add());
        Function<String, String> indexFormatter = key -> "it lands on "
                + CellProblemMessages.formatCells("bit", check.exampleFilter().getIndexes(key));
        List<String> steps = CellProblemMessages.describeAdds(check.exampleFilter(), added, indexFormatter);
        steps.addAll(CellProblemMessages.describeCheck(
                check, indexFormatter.apply(problem.check().key())));
        return ProblemText.ofLines(
                "An empty filter has " + problem.bits()
                        + " bits, numbered from 0. Two hashes give each key these indices. Add "
                        + TextUtils.formatList(added) + ".",
                formatIndexTable(Stream.concat(problem.add().stream(), Stream.of(problem.check()))
                        .distinct()
                        .toList()),
                List.of(
                        CellProblemMessages.createBitsPrompt(
                                problem.computeAnswer().bits()),
                        CellProblemMessages.createOutcomePrompt(check)),
                steps);
    }

    static List<String> formatIndexTable(List<ExampleFilter.Row> rows) {
        return rows.stream()
                .map(row -> row.key() + ": "
                        + row.indexes().stream().map(String::valueOf).collect(Collectors.joining(", ")))
                .toList();
    }
}
