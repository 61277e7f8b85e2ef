package org.bloomscope.view.messages.exercise;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.problem.DoubleHashingProblem;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.MaskProblem;
import org.bloomscope.exercise.problem.SavingsProblem;
import org.bloomscope.view.messages.exercise.ProblemText.GivenValue;
import org.bloomscope.view.messages.exercise.ProblemText.Prompt;

/** Formats the problems about implementing and deploying a filter. */
final class AppliedProblemMessages {
    private AppliedProblemMessages() {}

    static ProblemText describeDoubleHashingProblem(DoubleHashingProblem problem) {
        ExampleFilter exampleFilter = problem.createExampleFilter();
        return ProblemText.ofLines(
                "An empty filter has " + problem.bits() + " bits, numbered from 0. Each key sets " + problem.hashes()
                        + " of them: its start, and then one after each stride, mod " + problem.bits()
                        + ". Add the keys "
                        + TextUtils.formatList(problem.add()) + ".",
                List.of(
                        "start(x) = " + problem.createFormulas().getFirst(),
                        "stride(x) = " + problem.createFormulas().get(1)),
                List.of(CellProblemMessages.createBitsPrompt(problem.computeAnswer())),
                CellProblemMessages.describeAdds(
                        exampleFilter,
                        problem.add(),
                        key -> "it starts at " + problem.getStartIndex(key) + " and strides by "
                                + problem.getStride(key) + ", which gives "
                                + CellProblemMessages.formatCells("bit", exampleFilter.getIndexes(key))));
    }

    static ProblemText describeSavingsProblem(SavingsProblem problem) {
        String requests = NumberFormats.formatCount(problem.requests());
        String absentPercent = NumberFormats.formatPercent(problem.absentFraction());
        String rate = NumberFormats.formatRate(problem.rate());
        String absent = NumberFormats.formatCount(problem.countAbsentRequests());
        String falsePositives = NumberFormats.formatCount(problem.countFalsePositives());
        String saved = NumberFormats.formatCount(problem.computeAnswer(), "lookup");
        return ProblemText.ofGivenValues(
                "A database makes one lookup for each of " + requests + " requests, and " + absentPercent
                        + " of them are for keys that it does not have. A filter with a false-positive rate of " + rate
                        + " is put in front of it.",
                List.of(
                        new GivenValue(requests, "requests"),
                        new GivenValue(absentPercent, "for absent keys"),
                        new GivenValue(rate, "false-positive rate")),
                List.of(new Prompt("How many lookups does the filter save, on average?", saved)),
                List.of(
                        "Here is a sample of such requests, on a real filter that is sized for that rate. Each one that it stops saves a lookup."),
                "A key that is there is always looked up. The rest are " + absentPercent + " of " + requests + ", or "
                        + absent + " requests.",
                "Of those, " + rate + ", or " + falsePositives + ", get “possibly” and are looked up needlessly.",
                "So it saves " + absent + " − " + falsePositives + " = " + saved + ".");
    }

    static ProblemText describeMaskProblem(MaskProblem problem) {
        MaskProblem.Answer answer = problem.computeAnswer();
        String mask = formatBinary(answer.mask(), Byte.SIZE);
        return ProblemText.ofGivenValues(
                "A filter packs its " + problem.bits()
                        + " bits into bytes, numbered from 0. The first index in each byte is its highest bit, on the left. A hash picks index "
                        + problem.position() + ".",
                List.of(
                        new GivenValue("" + problem.position(), "index"),
                        new GivenValue("" + Byte.SIZE, "bits in a byte")),
                List.of(
                        new Prompt("Which byte holds it?", "Byte " + answer.index()),
                        new Prompt(
                                "Which mask selects it in its byte?",
                                problem.createMaskOptions().getValues().stream()
                                        .map(option -> formatBinary(option, Byte.SIZE))
                                        .toList(),
                                mask)),
                List.of("Here is a key that sets that index."),
                problem.position() + " = 8 × " + answer.index() + " + " + problem.computeBitOffset()
                        + ", so it is in byte " + answer.index() + ", at offset " + problem.computeBitOffset() + ".",
                "The mask is 10000000, shifted right by " + NumberFormats.formatCount(problem.computeBitOffset(), "bit")
                        + ": 128 >> " + problem.computeBitOffset() + " = " + mask
                        + ". It reads like the byte’s own row of cells.");
    }

    static String formatBinary(int value, int digits) {
        return Integer.toBinaryString((1 << digits) | value).substring(1);
    }
}
