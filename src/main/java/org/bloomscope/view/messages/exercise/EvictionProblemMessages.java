package org.bloomscope.view.messages.exercise;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.problem.EvictionProblem;

/** Formats the cuckoo filter eviction problem. */
final class EvictionProblemMessages {
    private EvictionProblemMessages() {}

    static ProblemText describeEvictionProblem(EvictionProblem problem) {
        List<Trace> traces = problem.traceAdds();
        return new ProblemText(
                "Add these keys, in order, to a cuckoo filter of " + problem.buckets()
                        + " one-slot buckets. A fingerprint takes its first bucket if that is free, or else its second."
                        + " Any that it finds there moves to its own other bucket, and so on.",
                problem.add().stream()
                        .map(entry -> entry.key() + ": fingerprint " + entry.fingerprint() + ", buckets "
                                + entry.buckets().getFirst() + ", "
                                + entry.buckets().get(1))
                        .toList(),
                List.of(),
                List.of(),
                List.of(new ProblemText.Prompt(
                        "Which fingerprint ends in each bucket? Write 0 for none.",
                        CellsField.formatResponse(problem.computeAnswer()))),
                List.of(),
                IntStream.range(0, traces.size())
                        .mapToObj(index -> describeAdd(problem.add().get(index), traces.get(index)))
                        .toList());
    }

    private static String describeAdd(EvictionProblem.Entry entry, Trace trace) {
        List<TraceEvent> moves =
                trace.events().stream().filter(TraceEvent::isCellChange).toList();
        String full = moves.size() > 1
                ? "Both of its buckets are full. "
                : moves.getFirst().cell() == entry.buckets().getFirst()
                        ? ""
                        : "Bucket " + entry.buckets().getFirst() + " is full. ";
        return "Add " + entry.key() + ". " + full
                + moves.stream()
                        .map(move -> "Fingerprint " + move.after() + " goes into bucket " + move.cell()
                                + (move.before() == 0 ? "." : ", and evicts " + move.before() + "."))
                        .collect(Collectors.joining(" "));
    }
}
