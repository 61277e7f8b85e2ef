package org.bloomscope.view.messages.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.problem.BitsProblem;
import org.bloomscope.exercise.problem.CheckOutcomeProblem;
import org.bloomscope.exercise.problem.CountersProblem;
import org.bloomscope.exercise.problem.ExampleCheck;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.FalsePositiveProblem;
import org.bloomscope.view.messages.exercise.ProblemText.Prompt;

/** Formats the problems that are solved cell by cell. */
final class CellProblemMessages {
    private CellProblemMessages() {}

    static ProblemText describeBitsProblem(BitsProblem problem) {
        ExampleFilter exampleFilter = problem.createExampleFilter();
        List<String> steps =
                describeAdds(exampleFilter, problem.add(), key -> formatHashCalculations(exampleFilter, key));
        String answer = TextUtils.capitalize(formatCells("bit", problem.computeAnswer()));
        steps.add(answer + " are set.");
        return new ProblemText(
                "An empty filter has " + problem.bits() + " bits, numbered from 0. Add the keys "
                        + TextUtils.formatList(problem.add()) + ".",
                formatHashFormulas(exampleFilter),
                List.of(),
                List.of(),
                List.of(createBitsPrompt(problem.computeAnswer())),
                List.of(),
                steps);
    }

    /** Returns one line per added key, which also mentions any bits that were already set. */
    static <K> List<String> describeAdds(ExampleFilter exampleFilter, List<K> keys, Function<K, String> hashing) {
        List<String> steps = new ArrayList<>();
        Set<Integer> set = new HashSet<>();
        for (K key : keys) {
            List<Integer> alreadySet =
                    exampleFilter.getIndexes(key).stream().filter(set::contains).toList();
            steps.add("Add " + key + ": " + hashing.apply(key) + "."
                    + (alreadySet.isEmpty()
                            ? ""
                            : " " + TextUtils.capitalize(formatCells("bit", alreadySet))
                                    + (alreadySet.size() == 1
                                            ? " is already 1, and stays 1."
                                            : " are already 1, and stay 1.")));
            set.addAll(exampleFilter.getIndexes(key));
        }
        return steps;
    }

    static Prompt createBitsPrompt(List<Integer> set) {
        return new Prompt("Which bits are set?", TextUtils.capitalize(formatCells("bit", set)));
    }

    static ProblemText describeCheckOutcomeProblem(CheckOutcomeProblem problem) {
        ExampleCheck check = problem.createExampleCheck();
        return describeFilledFilterProblem(
                check.exampleFilter(),
                problem.add(),
                createOutcomePrompt(check),
                describeCheck(check, formatHashCalculations(check.exampleFilter(), problem.check())));
    }

    static Prompt createOutcomePrompt(ExampleCheck check) {
        return new Prompt(
                "What does the filter answer for " + check.key() + ", and is it right?",
                CheckOutcome.KNOWN.stream()
                        .map(CellProblemMessages::formatOption)
                        .toList(),
                formatOption(check.getOutcome()));
    }

    static List<String> describeCheck(ExampleCheck check, String hashing) {
        List<Integer> cells = ExampleFilter.getCells(check.exampleFilter().buildFilter(check.addedKeys()));
        String verdict = switch (check.getOutcome()) {
            case TRUE_POSITIVE -> " was added, so “possibly” is right.";
            case FALSE_POSITIVE -> " was never added, so “possibly” is wrong: a false positive.";
            case TRUE_NEGATIVE -> " was never added, so “definitely not” is right, as it always is.";
            case FALSE_NEGATIVE, UNKNOWN ->
                throw new IllegalStateException("Every key is known, and none was removed.");
        };
        return List.of(
                "Check " + check.key() + ": " + hashing + ". "
                        + describeCheckResult(check.exampleFilter(), check.key(), cells, "bit"),
                "The key " + check.key() + verdict);
    }

    private static String formatOption(CheckOutcome outcome) {
        return switch (outcome) {
            case TRUE_POSITIVE -> "“Possibly”, which is right";
            case FALSE_POSITIVE -> "“Possibly”, which is wrong";
            case TRUE_NEGATIVE -> "“Definitely not”, which is right";
            case FALSE_NEGATIVE -> "“Definitely not”, which is wrong";
            case UNKNOWN -> throw new IllegalStateException("Every key is known.");
        };
    }

    static ProblemText describeFalsePositiveProblem(FalsePositiveProblem problem) {
        ExampleFilter exampleFilter = problem.createExampleFilter();
        List<Integer> solutions = problem.computeAnswer();
        int key = solutions.getFirst();
        List<Integer> others = solutions.subList(1, solutions.size());
        return describeFilledFilterProblem(
                exampleFilter,
                problem.add(),
                new Prompt(
                        "Find a key from 0 to " + (problem.bits() - 1) + " that is a false positive.",
                        solutions.stream().map(String::valueOf).collect(Collectors.joining(" or "))),
                List.of(
                        "Try the keys that were not added, until one finds only 1s. For " + key + ", "
                                + formatHashCalculations(exampleFilter, key) + ".",
                        key + " tests “possibly” but was never added, so it is a false positive. "
                                + (others.isEmpty()
                                        ? "It is the only one in this range."
                                        : (others.size() == 1 ? "So is " : "So are ") + TextUtils.formatList(others)
                                                + ".")));
    }

    private static ProblemText describeFilledFilterProblem(
            ExampleFilter exampleFilter, List<Integer> keys, Prompt prompt, List<String> steps) {
        List<Integer> cells = ExampleFilter.getCells(exampleFilter.buildFilter(keys));
        return new ProblemText(
                "The keys " + TextUtils.formatList(keys) + " were added to this filter of " + cells.size() + " bits.",
                formatHashFormulas(exampleFilter),
                cells,
                List.of(),
                List.of(prompt),
                List.of("Adding " + TextUtils.formatList(keys) + " gives the array in the question."),
                steps);
    }

    static ProblemText describeCountersProblem(CountersProblem problem) {
        ExampleFilter exampleFilter = problem.createExampleFilter();
        int member = problem.remove().getFirst();
        int nonMember = problem.remove().get(1);
        CountersProblem.Answer answer = problem.computeAnswer();
        List<String> steps = new ArrayList<>();
        problem.add()
                .forEach(key -> steps.add("Add " + key + ": " + formatHashCalculations(exampleFilter, key)
                        + ". Both counters go up by 1."));
        steps.add("Remove " + member + ": " + formatCells("counter", exampleFilter.getIndexes(member))
                + " go down by 1.");
        List<Integer> before = ExampleFilter.getCells(problem.getFilterAfterRemovals(1));
        steps.add("Remove " + nonMember + ", which was never added: " + formatHashCalculations(exampleFilter, nonMember)
                + ". "
                + describeCheckResult(exampleFilter, nonMember, before, "counter")
                + (before.equals(answer.counters()) ? " Nothing changes." : " Both go down by 1."));
        for (int key : answer.falseNegatives()) {
            steps.add("Check " + key + ". " + describeCheckResult(exampleFilter, key, answer.counters(), "counter")
                    + " Yet " + key + " is still in the set: a false negative.");
        }
        if (answer.falseNegatives().isEmpty()) {
            steps.add("Nothing broke: " + TextUtils.formatList(problem.findRemainingKeys())
                    + " all still test “possibly”.");
        }
        String noneOption = "None of them";
        return new ProblemText(
                "An empty counting filter has " + problem.counters() + " counters, numbered from 0. Add "
                        + TextUtils.formatList(problem.add()) + ". Then ask it to remove " + member + ", and then "
                        + nonMember
                        + ".",
                formatHashFormulas(exampleFilter),
                List.of(),
                List.of(),
                List.of(
                        new Prompt(
                                "What does each counter hold at the end?",
                                CellsField.formatResponse(answer.counters())),
                        new Prompt(
                                "Which key that is still in the set now tests “definitely not”?",
                                createKeyOptions(problem.findRemainingKeys(), noneOption),
                                createKeyOptions(problem.findRemainingKeys(), "No key does"),
                                answer.falseNegatives().isEmpty()
                                        ? noneOption
                                        : "Key " + answer.falseNegatives().getFirst())),
                List.of(),
                steps);
    }

    private static List<String> createKeyOptions(List<Integer> keys, String noneOption) {
        return Stream.concat(keys.stream().map(key -> "Key " + key), Stream.of(noneOption))
                .toList();
    }

    static List<String> formatHashFormulas(ExampleFilter exampleFilter) {
        return IntStream.range(0, exampleFilter.getFormulas().size())
                .mapToObj(hash -> "h" + (hash + 1) + "(x) = "
                        + exampleFilter.getFormulas().get(hash))
                .toList();
    }

    /** Returns each hash formula with {@code key} substituted, and its result. */
    static String formatHashCalculations(ExampleFilter exampleFilter, int key) {
        return TextUtils.formatList(IntStream.range(
                        0, exampleFilter.getFormulas().size())
                .mapToObj(hash -> "h" + (hash + 1) + " = "
                        + exampleFilter.getFormulas().get(hash).replace("x", " × " + key) + " = "
                        + exampleFilter.getIndexes(key).get(hash))
                .toList());
    }

    static String describeCheckResult(ExampleFilter exampleFilter, Object key, List<Integer> cells, String cell) {
        return exampleFilter.getIndexes(key).stream()
                .filter(index -> cells.get(index) == 0)
                .findFirst()
                .map(clear -> TextUtils.capitalize(cell) + " " + clear + " is 0, so the filter says “definitely not”.")
                .orElse("Neither " + cell + " is 0, so the filter says “possibly”.");
    }

    static String formatCells(String cell, List<Integer> indexes) {
        return (indexes.size() == 1 ? cell : NumberFormats.pluralize(cell)) + " " + TextUtils.formatList(indexes);
    }
}
