package org.bloomscope.view.messages.simulation;

import org.bloomscope.analysis.simulation.RequestResult;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Trace;
import org.bloomscope.view.messages.verdict.StepVerdicts;
import org.bloomscope.view.messages.verdict.Verdict;

/** Formats the messages for each stage of one simulated request. */
public final class RequestMessages {
    private static final int MAX_KEY_LENGTH = 36;

    private RequestMessages() {}

    public static Verdict describePreparation(Scenario scenario) {
        return Verdict.of(
                Verdict.Tone.QUIET,
                "Storing " + NumberFormats.formatCount(scenario.keyCount(), "key") + "…",
                "Each one goes into a real filter.");
    }

    public static Verdict describeQuery(RequestResult result) {
        return Verdict.of(Verdict.Tone.QUIET, formatKey(result), "The request meets the filter first.");
    }

    public static Verdict describeFilterAnswer(RequestResult result) {
        return Verdict.of(
                Verdict.Tone.QUIET, formatKey(result), "One 0 means “definitely not”. All 1s mean “possibly”.");
    }

    public static Verdict describeResult(UseCase useCase, RequestResult result) {
        int wasted = result.countLookups(CheckOutcome.FALSE_POSITIVE);
        UseCaseMessages.ResultText resultText = UseCaseMessages.of(useCase).getResultText(result);
        String explanation = result.lookups().size() == 1 || result.costWith() == 0
                ? resultText.explanation()
                : "It opened " + NumberFormats.formatCount(result.costWith(), "file")
                        + (wasted > 0 ? ", " + wasted + " for nothing" : "")
                        + ". Without filters it would open " + result.costWithout() + ".";
        return new Verdict(
                result.getOutcome() == CheckOutcome.TRUE_NEGATIVE ? Verdict.Tone.DEFINITELY_NOT : Verdict.Tone.POSSIBLY,
                formatKey(result) + " " + resultText.result(),
                wasted > 0 ? StepVerdicts.formatOutcome(CheckOutcome.FALSE_POSITIVE) : "",
                explanation,
                wasted > 0,
                explanation);
    }

    public static Verdict describeRegistration(RequestResult result) {
        return Verdict.of(
                Verdict.Tone.ANSWER,
                formatKey(result) + " is registered",
                "It was free, and is now in the database and in the filter. Check it again.");
    }

    public static Verdict describeFailedSearch() {
        return Verdict.of(
                Verdict.Tone.CHANGED,
                "No false positive found",
                "A million absent keys were all “definitely not”. Raise the target rate.");
    }

    public static String formatAnswer(Trace trace) {
        return trace.succeeded() ? "possibly" : "definitely not";
    }

    private static String formatKey(RequestResult result) {
        return "“" + TextUtils.truncate(result.key(), MAX_KEY_LENGTH) + "”";
    }
}
