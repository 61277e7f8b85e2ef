package org.bloomscope.analysis.simulation;

import org.bloomscope.core.CheckOutcome;

/** Cumulative counts. The four outcomes count filter lookups, and one database request makes several. */
public record SimulationCounts(
        long requests,
        long costWithout,
        long costWith,
        long truePositives,
        long falsePositives,
        long trueNegatives,
        long falseNegatives,
        long extraFetches) {
    public static final SimulationCounts NONE = new SimulationCounts(0, 0, 0, 0, 0, 0, 0, 0);

    public SimulationCounts withResult(RequestResult result) {
        return new SimulationCounts(
                requests + 1,
                costWithout + result.costWithout(),
                costWith + result.costWith(),
                truePositives + result.countLookups(CheckOutcome.TRUE_POSITIVE),
                falsePositives + result.countLookups(CheckOutcome.FALSE_POSITIVE),
                trueNegatives + result.countLookups(CheckOutcome.TRUE_NEGATIVE),
                falseNegatives + result.countLookups(CheckOutcome.FALSE_NEGATIVE),
                extraFetches + (result.extraFetch() ? 1 : 0));
    }

    public long countAbsentLookups() {
        return falsePositives + trueNegatives;
    }

    public long countPositives() {
        return falsePositives + truePositives;
    }

    public long countSavedOperations() {
        return costWithout - costWith;
    }

    public double computeSavedFraction() {
        return costWithout == 0 ? 0 : 1 - (double) costWith / costWithout;
    }
}
