package org.bloomscope.view.messages.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.Trace;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.exercise.problem.KindChoiceProblem;
import org.bloomscope.exercise.problem.MemoryAccessProblem;
import org.bloomscope.exercise.problem.StagesProblem;
import org.bloomscope.exercise.problem.XorProblem;
import org.bloomscope.view.messages.exercise.ProblemText.Prompt;

/** Formats the problems about blocked, scalable and xor filters, and about choosing a kind. */
final class VariantProblemMessages {
    private VariantProblemMessages() {}

    static ProblemText describeMemoryAccesses(MemoryAccessProblem problem) {
        MemoryAccessProblem.Answer answer = problem.computeAnswer();
        List<Trace> checks = problem.traceChecks();
        List<String> steps = new ArrayList<>();
        for (int index = 0; index < checks.size(); index++) {
            Trace check = checks.get(index);
            steps.add("Check " + problem.check().get(index).key() + ": "
                    + (check.succeeded()
                            ? "all of its bits are set"
                            : "bit " + check.getLastEvent().cell() + " is its first 0")
                    + ", so it takes " + describeMemoryAccesses(check.countReads()) + ".");
        }
        steps.add("So the standard filter takes " + describeMemoryAccesses(answer.standard()) + " in all.");
        steps.add("A blocked filter keeps all of a key’s bits in one block, which one memory access fetches. So "
                + checks.size() + " checks take " + describeMemoryAccesses(answer.blocked()) + ".");
        return new ProblemText(
                "Imagine that this standard filter is so large that each bit read is a memory access. Check these keys, reading their indices in order.",
                IntroProblemMessages.formatIndexTable(problem.check()),
                ExampleFilter.getCells(problem.buildFilter()),
                List.of(),
                List.of(
                        new Prompt(
                                "How many memory accesses do the checks take in all?",
                                describeMemoryAccesses(answer.standard())),
                        new Prompt(
                                "How many would a blocked filter take for these keys?",
                                describeMemoryAccesses(answer.blocked()))),
                List.of("This is the array in the question."),
                steps);
    }

    private static String describeMemoryAccesses(int count) {
        return NumberFormats.formatCount(count, "memory access");
    }

    static ProblemText describeStagesProblem(StagesProblem problem) {
        StagesProblem.Answer answer = problem.computeAnswer();
        List<Integer> capacities = problem.computeCapacities();
        List<Integer> used = capacities.subList(0, answer.stages());
        int totalCapacity = used.stream().reduce(0, Integer::sum);
        String first = formatExactRate(problem.computeStageRates().getFirst());
        String stages = NumberFormats.formatCount(answer.stages(), "stage");
        return ProblemText.ofGivenValues(
                "A scalable filter’s stages have capacity for " + TextUtils.formatList(capacities)
                        + " keys in turn. The first has a rate of at most " + first
                        + ", and each of the others half that of the one before. Add " + problem.keyCount() + " keys.",
                List.of(
                        new ProblemText.GivenValue("" + problem.keyCount(), "keys"),
                        new ProblemText.GivenValue(first, "the first stage’s rate")),
                List.of(
                        new Prompt("How many stages are in use?", stages),
                        new Prompt("What do their rates add up to?", formatExactRate(answer.rate()))),
                List.of(
                        "Here is the real filter. The rates shown are this one’s own, which depend on chance and on how far each stage has filled."),
                "It takes " + stages + ", with capacity for "
                        + formatSum(used.stream().map(String::valueOf)) + " = " + totalCapacity
                        + " keys. One fewer would hold only " + (totalCapacity - used.getLast()) + ".",
                "A check tries every stage, so the rate is at most "
                        + formatSum(problem.computeStageRates().stream().map(VariantProblemMessages::formatExactRate))
                        + " = " + formatExactRate(answer.rate()) + ". However many stages come, it stays under "
                        + formatExactRate(2 * problem.computeStageRates().getFirst()) + ".");
    }

    /** Formats {@code rate} with 7 digits, so that a sum of repeatedly halved rates adds up exactly. */
    private static String formatExactRate(double rate) {
        return NumberFormats.formatRate(rate, 7);
    }

    private static String formatSum(Stream<String> terms) {
        return terms.collect(Collectors.joining(" + "));
    }

    static ProblemText describeXorProblem(XorProblem problem) {
        XorProblem.Entry fill = problem.fill();
        XorProblem.Entry check = problem.check();
        XorProblem.Answer answer = problem.computeAnswer();
        List<String> verdicts = List.of("Possibly", "Definitely not");
        return new ProblemText(
                "An xor filter has " + XorProblem.FINGERPRINT_BITS
                        + "-bit fingerprints, written here in binary. The key " + fill.key()
                        + " has two of its three slots filled, and its own still to fill.",
                List.of(describeSlots(fill) + ", ?", describeSlots(check)),
                List.of(),
                List.of(),
                List.of(
                        new Prompt(
                                "What must go in the own slot of " + fill.key() + "?",
                                problem.createSlotOptions().getValues().stream()
                                        .map(VariantProblemMessages::formatBinary)
                                        .toList(),
                                formatBinary(answer.slot())),
                        new Prompt(
                                "What does the finished filter answer for " + check.key() + "?",
                                verdicts,
                                verdicts.get(answer.possibly() ? 0 : 1))),
                List.of(),
                List.of(
                        "The own slot of " + fill.key() + " is the xor of its fingerprint and its other slots: "
                                + formatBinary(fill.fingerprint()) + " xor " + joinSlots(fill, " xor ") + " = "
                                + formatBinary(answer.slot())
                                + ", or " + answer.slot() + ". All three then xor to its fingerprint.",
                        "For " + check.key() + ", " + joinSlots(check, " xor ") + " = "
                                + formatBinary(check.computeXor())
                                + ". That is "
                                + (answer.possibly()
                                        ? "its fingerprint, so the filter says “possibly”."
                                        : "not its fingerprint, so the filter says “definitely not”.")));
    }

    private static String describeSlots(XorProblem.Entry entry) {
        return entry.key() + ": fingerprint " + formatBinary(entry.fingerprint()) + ", slots hold "
                + joinSlots(entry, ", ");
    }

    private static String joinSlots(XorProblem.Entry entry, String separator) {
        return entry.slots().stream().map(VariantProblemMessages::formatBinary).collect(Collectors.joining(separator));
    }

    private static String formatBinary(int value) {
        return AppliedProblemMessages.formatBinary(value, XorProblem.FINGERPRINT_BITS);
    }

    static ProblemText describeKindChoiceProblem(KindChoiceProblem problem) {
        List<FilterKind> capableKinds = problem.findCapableKinds();
        FilterKind best = capableKinds.getFirst();
        return ProblemText.ofLines(
                describeJob(problem.parseJob()) + " For " + NumberFormats.formatCount(problem.keyCount(), "key")
                        + " at a rate of " + NumberFormats.formatRate(problem.rate())
                        + ", the kinds take these bits per key.",
                KindChoiceProblem.KINDS.stream()
                        .map(kind -> kind.getName() + ": " + NumberFormats.formatAmount(problem.getBitsPerKey(kind)))
                        .toList(),
                List.of(new Prompt(
                        "Which is the smallest kind that can do the job?",
                        KindChoiceProblem.KINDS.stream()
                                .map(kind -> TextUtils.capitalize(kind.getName()))
                                .toList(),
                        TextUtils.capitalize(best.getName()))),
                List.of(
                        describeRequirement(problem.parseJob()) + " That leaves "
                                + TextUtils.formatList(capableKinds.stream()
                                        .map(FilterKind::getName)
                                        .toList()) + ".",
                        "So choose the " + best.getName() + " filter, at "
                                + NumberFormats.formatAmount(problem.getBitsPerKey(best)) + " bits per key."));
    }

    private static String describeJob(KindChoiceProblem.Job job) {
        return switch (job) {
            case DICTIONARY -> "A spelling checker ships with a list of words that never changes.";
            case ARCHIVE -> "An archive needs a filter of the names in last year’s records, which are closed.";
            case TICKETS -> "A gate remembers each ticket as it is used. The number sold is known.";
            case PARCELS -> "A depot notes each parcel as it arrives, up to a known limit, and never forgets one.";
            case CACHE -> "A cache of a fixed size tracks its pages, which come and go all day.";
            case SESSIONS -> "A server with a known number of seats tracks who is logged in, until they log out.";
            case CRAWLER -> "A crawler remembers the pages that it has seen. There may be far more than expected.";
            case SIGN_UP ->
                "A new site tracks the names that are taken, and must keep its rate however popular it gets.";
            case ROUTER -> "A router checks every packet, and has time for only one memory access.";
            case JOIN -> "A database checks a billion rows, and each check must touch just one cache line.";
        };
    }

    private static String describeRequirement(KindChoiceProblem.Job job) {
        return switch (job) {
            case DICTIONARY, ARCHIVE -> "The set is fixed, so any kind will do.";
            case TICKETS, PARCELS -> "Keys keep coming, so the filter must be able to add.";
            case CACHE, SESSIONS -> "Keys leave, so the filter must be able to remove.";
            case CRAWLER, SIGN_UP -> "The number of keys is not known, so the filter must grow.";
            case ROUTER, JOIN -> "A check must find all of its bits in one cache line.";
        };
    }
}
