package org.bloomscope.analysis.simulation;

/**
 * A simulation's state at one time, with predictions for other traffic.
 *
 * @param predictedRate the false-positive rate predicted from the current fill of the filters
 */
public record SimulationSnapshot(Scenario scenario, SimulationCounts counts, long filterBytes, double predictedRate) {
    /**
     * Returns the fraction of slow operations that the filters would save if {@code absentFraction} of the requests
     * were for absent keys.
     */
    public double computeExpectedSaving(double absentFraction) {
        return switch (scenario.useCase().getPolicy()) {
            case CONFIRM -> computeMissFraction(absentFraction) * (1 - predictedRate);
            case LEARN -> computeSingleRequestFraction(absentFraction) * (1 - getMeanRate());
            case TRUST -> 1;
        };
    }

    /** Returns the fraction of requests that would be false positives in a system with one filter. */
    public double computeExpectedErrorFraction(double absentFraction) {
        return absentFraction * predictedRate;
    }

    /**
     * Returns the fraction of unfiltered lookups that miss. An absent key misses in every store, and a present key in
     * the stores before its own.
     */
    private double computeMissFraction(double absentFraction) {
        int stores = scenario.useCase().getStoreCount();
        double before = 0;
        for (int store = 0; store < stores; store++) {
            before += (double) store * scenario.getKeyCountOfStore(store) / scenario.keyCount();
        }
        double misses = absentFraction * stores + (1 - absentFraction) * before;
        return misses / (misses + 1 - absentFraction);
    }

    /**
     * Returns the fraction of new URLs requested only once. Their count S grows by a − (1 − a) S / (keys + t) at
     * request t, and this is the solution.
     */
    private double computeSingleRequestFraction(double absentFraction) {
        double requests = counts.requests() == 0 ? Simulation.DEFAULT_REQUESTS : (double) counts.requests();
        double entryCount = scenario.keyCount() + requests;
        double older = scenario.keyCount() * Math.pow(scenario.keyCount() / entryCount, 1 - absentFraction);
        return (entryCount - older) / (requests * (2 - absentFraction));
    }

    /** Returns the observed rate, because the current fill of a rebuilt filter gives only its latest rate. */
    private double getMeanRate() {
        return counts.countAbsentLookups() == 0
                ? predictedRate
                : (double) counts.falsePositives() / counts.countAbsentLookups();
    }
}
