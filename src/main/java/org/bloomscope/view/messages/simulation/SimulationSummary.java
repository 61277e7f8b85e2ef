package org.bloomscope.view.messages.simulation;

import java.util.Optional;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.Simulation;
import org.bloomscope.analysis.simulation.SimulationCounts;
import org.bloomscope.analysis.simulation.SimulationSnapshot;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.messages.verdict.Verdict;

/** Summarizes the requests of a simulation. A saving is always reported together with its drawback. */
public final class SimulationSummary {
    private static final double SMALL_SAVING = 0.1;

    private SimulationSummary() {}

    /** Describes {@code scenario}. {@code latencySeconds} is the user-supplied duration of one slow operation. */
    public static String describeInputs(Scenario scenario, Optional<Double> latencySeconds) {
        return NumberFormats.formatCount(scenario.keyCount(), "key")
                + (scenario.useCase().getPolicy() == UseCase.Policy.LEARN ? " at first, " : " stored, ")
                + NumberFormats.formatPercent(scenario.absentFraction()) + " absent, target rate "
                + NumberFormats.formatRate(scenario.rate())
                + latencySeconds
                        .map(seconds -> ", " + DurationFormatter.formatSeconds(seconds) + " a "
                                + scenario.useCase().getOperation())
                        .orElse("");
    }

    /** Returns the caption of an exported chart. */
    public static String formatCaption(SimulationSnapshot snapshot, Optional<Double> latencySeconds) {
        UseCase useCase = snapshot.scenario().useCase();
        return UseCaseMessages.of(useCase).tab() + ", simulated: " + describeInputs(snapshot.scenario(), latencySeconds)
                + ". "
                + NumberFormats.formatCount(snapshot.counts().requests(), "request") + ", with "
                + describeDrawback(useCase, snapshot.counts())
                + ".";
    }

    /** Returns the heading for one side of the comparison. */
    public static String formatCost(UseCase useCase, long operations, Optional<Double> latencySeconds) {
        return NumberFormats.formatCount(operations, useCase.getOperation())
                + latencySeconds
                        .map(seconds -> ", " + DurationFormatter.formatSeconds((double) operations * seconds))
                        .orElse("");
    }

    public static String describeDrawback(UseCase useCase, SimulationCounts counts) {
        return switch (useCase.getPolicy()) {
            case CONFIRM -> NumberFormats.formatCount(counts.falsePositives(), "needless " + useCase.getOperation());
            case LEARN ->
                NumberFormats.formatCount(counts.extraFetches())
                        + (counts.extraFetches() == 1 ? " extra fetch" : " extra fetches");
            case TRUST -> NumberFormats.formatCount(counts.falsePositives(), "unread article") + " hidden";
        };
    }

    public static Verdict createVerdict(SimulationSnapshot snapshot, Optional<Double> latencySeconds) {
        UseCase useCase = snapshot.scenario().useCase();
        SimulationCounts counts = snapshot.counts();
        if (counts.requests() == 0) {
            return Verdict.of(
                    Verdict.Tone.QUIET,
                    "Send a request",
                    "Type your own, step with Page Down, play a stream, or run "
                            + NumberFormats.formatCount(Simulation.DEFAULT_REQUESTS) + " at once.");
        }
        String memory = NumberFormats.formatBytes((double) snapshot.filterBytes()) + " of filter saves ";
        String saving = (counts.computeSavedFraction() < SMALL_SAVING ? "only " : "")
                + NumberFormats.formatPercent(counts.computeSavedFraction()) + " of "
                + NumberFormats.pluralize(useCase.getOperation());
        String headline = memory
                + switch (useCase.getPolicy()) {
                    case CONFIRM -> saving;
                    case LEARN -> saving + ", for " + describeDrawback(useCase, counts);
                    case TRUST ->
                        "every lookup, "
                                + (counts.falsePositives() == 0
                                        ? "and has hidden nothing unread"
                                        : "but hides "
                                                + NumberFormats.formatCount(counts.falsePositives(), "unread article"));
                };
        String time = latencySeconds
                .map(seconds ->
                        "That is " + DurationFormatter.formatSeconds((double) counts.countSavedOperations() * seconds)
                                + " saved. ")
                .orElse("");
        // A saving is harmless only if an exact check follows each "possibly".
        boolean isClearGain =
                useCase.getPolicy() == UseCase.Policy.CONFIRM && counts.computeSavedFraction() >= SMALL_SAVING;
        return Verdict.of(
                isClearGain ? Verdict.Tone.ANSWER : Verdict.Tone.CHANGED,
                headline,
                time + describeFalsePositives(counts) + describeWarmCacheEffect(snapshot));
    }

    /** Returns a caveat for a cache that starts with keys, which writes little while most repeats are of those keys. */
    private static String describeWarmCacheEffect(SimulationSnapshot snapshot) {
        Scenario scenario = snapshot.scenario();
        return scenario.useCase().getPolicy() == UseCase.Policy.LEARN && scenario.keyCount() > 0
                ? " A longer run saves less."
                : "";
    }

    /**
     * Reports false positives as a fraction of absent lookups and of positive answers, which learners often confuse.
     */
    private static String describeFalsePositives(SimulationCounts counts) {
        double falsePositiveCount = (double) counts.falsePositives();
        return falsePositiveCount == 0
                ? "There were no false positives."
                : NumberFormats.formatCount(counts.falsePositives(), "false positive") + ": "
                        + NumberFormats.formatPercent(falsePositiveCount / (double) counts.countAbsentLookups())
                        + " of absent lookups, "
                        + NumberFormats.formatPercent(falsePositiveCount / (double) counts.countPositives())
                        + " of “possibly” answers.";
    }
}
