package org.bloomscope.view.messages.exercise;

import java.util.Collections;
import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.exercise.problem.CardinalityProblem;
import org.bloomscope.exercise.problem.FalseDiscoveryProblem;
import org.bloomscope.exercise.problem.FillProblem;
import org.bloomscope.exercise.problem.OptimalHashCountProblem;
import org.bloomscope.exercise.problem.RateProblem;
import org.bloomscope.exercise.problem.SizeProblem;
import org.bloomscope.view.messages.exercise.ProblemText.GivenValue;
import org.bloomscope.view.messages.exercise.ProblemText.Prompt;

/** Formats the problems that are solved with a formula. */
final class FormulaProblemMessages {
    static final String TWO_DIGITS = " Give at least two digits.";

    private FormulaProblemMessages() {}

    static ProblemText describeRateProblem(RateProblem problem) {
        int k = problem.hashes();
        String fill = NumberFormats.formatSignificant(problem.computeFill(), 4);
        String rate = NumberFormats.formatRate(problem.computeAnswer());
        String exact = NumberFormats.formatRate(problem.computeExactRate());
        return ProblemText.ofGivenValues(
                "A filter has m = " + NumberFormats.formatCount(problem.bits(), "bit") + " and k = " + k
                        + " hashes, and holds n = " + NumberFormats.formatCount(problem.keyCount(), "key") + ".",
                List.of(
                        new GivenValue("m = " + NumberFormats.formatCount(problem.bits()), "bits"),
                        new GivenValue("k = " + k, "hashes"),
                        new GivenValue("n = " + problem.keyCount(), "keys")),
                List.of(new Prompt("What is its false-positive rate?" + TWO_DIGITS, rate)),
                List.of(
                        "Here are absent keys, tried on one real filter of this shape. The formula gives the average over all such filters."),
                "The fraction of bits set is about 1 − e^(−kn/m) = 1 − e^(−" + k * problem.keyCount() + "/"
                        + problem.bits() + ") = " + fill + ".",
                "An absent key passes if all " + k + " of its bits are set, so the rate is about " + fill + "^" + k
                        + " = " + rate + "."
                        + (exact.equals(rate) ? "" : " The exact rate, " + exact + ", is also correct."));
    }

    static ProblemText describeSizeProblem(SizeProblem problem) {
        FilterShape shape = problem.computeAnswer();
        String bits = NumberFormats.formatCount(shape.cellCount());
        String rate = NumberFormats.formatRate(problem.rate());
        return ProblemText.ofGivenValues(
                "A filter must hold n = " + NumberFormats.formatCount(problem.keyCount(), "key")
                        + " with a false-positive rate of p = " + rate + ".",
                List.of(
                        new GivenValue("n = " + problem.keyCount(), "keys"),
                        new GivenValue("p = " + rate, "false-positive rate")),
                List.of(
                        new Prompt("How many bits, m, does it need?", bits + " bits"),
                        new Prompt("How many hashes, k, is best?", shape.hashCount() + " hashes")),
                List.of(
                        "Here is a real filter of the right size. About half of its bits are set, and no other number of hashes does much better."),
                "m = −n ln p / (ln 2)² = " + problem.keyCount() + " × "
                        + NumberFormats.formatSignificant(-Math.log(problem.rate()), 5)
                        + " / 0.48045, which rounds up to " + bits + " bits. That is "
                        + NumberFormats.formatCount(shape.getSizeInBytes(), "byte") + ".",
                "k = (m/n) ln 2 = " + bits + " / " + problem.keyCount() + " × 0.6931 = "
                        + NumberFormats.formatSignificant(problem.computeIdealHashCount(), 3) + ", which rounds to "
                        + shape.hashCount()
                        + ".",
                "These formulas are approximate. The smallest filter that really meets " + rate + " has "
                        + problem.computeRecommendedShape().describe() + ", which is also correct.");
    }

    static ProblemText describeCardinalityProblem(CardinalityProblem problem) {
        String clear = NumberFormats.formatSignificant(1 - (double) problem.setBitCount() / problem.bits(), 4);
        String keys = "About " + NumberFormats.formatCount(Math.round(problem.computeAnswer()), "key");
        return ProblemText.ofGivenValues(
                "A filter has m = " + problem.bits() + " bits and k = " + problem.hashes() + " hashes. X = "
                        + problem.setBitCount() + " of its bits are set.",
                List.of(
                        new GivenValue("m = " + problem.bits(), "bits"),
                        new GivenValue("k = " + problem.hashes(), "hashes"),
                        new GivenValue("X = " + problem.setBitCount(), "bits set")),
                List.of(new Prompt("About how many different keys does it hold?", keys)),
                List.of(
                        "Here is one real filter with that many bits set. Its bits can only suggest how many keys it has."),
                "The fraction of bits still 0 is 1 − X/m = 1 − " + problem.setBitCount() + "/" + problem.bits() + " = "
                        + clear + ". After n keys, we expect that fraction to be e^(−kn/m).",
                "So n = −(m/k) ln(1 − X/m) = −(" + problem.bits() + "/" + problem.hashes() + ") ln " + clear + " = "
                        + NumberFormats.formatSignificant(problem.computeAnswer(), 4) + ". " + keys + ".");
    }

    static ProblemText describeFalseDiscoveryProblem(FalseDiscoveryProblem problem) {
        String queries = NumberFormats.formatCount(FalseDiscoveryProblem.QUERIES);
        int present = problem.countMemberQueries();
        int absent = FalseDiscoveryProblem.QUERIES - present;
        String rate = NumberFormats.formatRate(problem.rate());
        String falsePositives = NumberFormats.formatSignificant(problem.computeFalsePositives(), 4);
        String fraction = NumberFormats.formatPercent(problem.computeAnswer());
        return ProblemText.ofGivenValues(
                "A filter has a false-positive rate of " + rate + ". Of the queries that it gets, "
                        + NumberFormats.formatPercent(problem.absentFraction())
                        + " are for keys that are not in the set.",
                List.of(
                        new GivenValue(rate, "false-positive rate"),
                        new GivenValue(
                                NumberFormats.formatPercent(problem.absentFraction()),
                                "of queries are for absent keys")),
                List.of(new Prompt("What fraction of its “possibly” answers is wrong?" + TWO_DIGITS, fraction)),
                List.of("Here are " + queries + " such queries, on a real filter that is sized for " + rate
                        + ". By chance, its counts may differ from the averages that follow."),
                "Of " + queries + " queries, " + present + " are for keys in the set, and all of those get “possibly”.",
                "The other " + absent + " are for absent keys. On average " + rate + " of them, or " + falsePositives
                        + ", also get “possibly”.",
                "So the fraction that is wrong is " + falsePositives + " / (" + falsePositives + " + " + present
                        + ") = " + fraction + ".");
    }

    static ProblemText describeFillProblem(FillProblem problem) {
        int k = problem.hashes();
        String fill = NumberFormats.formatSignificant(problem.computeFill(), 4);
        String rate = NumberFormats.formatRate(problem.computeAnswer());
        return ProblemText.ofGivenValues(
                "A filter has m = " + problem.bits() + " bits, of which X = " + problem.setBitCount()
                        + " are set. It uses k = " + k + " hashes.",
                List.of(
                        new GivenValue("m = " + problem.bits(), "bits"),
                        new GivenValue("X = " + problem.setBitCount(), "bits set"),
                        new GivenValue("k = " + k, "hashes")),
                List.of(new Prompt("What is its false-positive rate?" + TWO_DIGITS, rate)),
                List.of("Here is a real filter with that many bits set."),
                "One hash of an absent key lands on a set bit with probability X/m = " + problem.setBitCount() + "/"
                        + problem.bits() + " = " + fill + ".",
                "It passes only if all " + k + " do, so the rate is " + String.join(" × ", Collections.nCopies(k, fill))
                        + " = " + rate + ".");
    }

    static ProblemText describeOptimalHashCountProblem(OptimalHashCountProblem problem) {
        String bits = NumberFormats.formatCount(problem.bits());
        String hashes = NumberFormats.formatCount(problem.computeAnswer(), "hash");
        return ProblemText.ofGivenValues(
                "A filter has m = " + bits + " bits, and will hold n = " + problem.keyCount() + " keys.",
                List.of(new GivenValue("m = " + bits, "bits"), new GivenValue("n = " + problem.keyCount(), "keys")),
                List.of(new Prompt("How many hashes, k, give the lowest rate?", hashes)),
                List.of("With one hash, most bits stay 0, but an absent key has only one to find."),
                "The rate is lowest when half of the bits are set, at k = (m/n) ln 2 = " + bits + " / "
                        + problem.keyCount() + " × 0.6931 = "
                        + NumberFormats.formatSignificant(problem.computeIdealHashCount(), 3) + ".",
                "The nearest whole number is " + hashes + ".");
    }
}
