package org.bloomscope.view.interactive;

import java.util.List;

/**
 * A key whose check is animated alone, one probe at a time. Each probe has three phases: the key moves to the probe, a
 * line extends to the probe's cells, and their values are shown.
 *
 * @param cellsByProbe the cell indexes that each probe reads, up to and including the one that rejects the key
 */
record ExampleKey(CheckedKey result, List<List<Integer>> cellsByProbe) {
    private static final double MAX_SECONDS_PER_PROBE = 1;
    private static final double MAX_TOTAL_PROBE_SECONDS = 4;
    private static final double RESULT_SECONDS = 1.2;

    /** The fractions of a probe at which the key reaches the probe, and the line reaches the cells. */
    private static final double ARRIVAL_FRACTION = 0.3;

    private static final double READ_FRACTION = 0.6;

    double getDuration() {
        return cellsByProbe.size() * getSecondsPerProbe() + RESULT_SECONDS;
    }

    /** Returns the number of probes whose cells have been read after {@code seconds}. */
    int countReadProbes(double seconds) {
        return Math.clamp(
                (long) Math.floor(seconds / getSecondsPerProbe() + 1 - READ_FRACTION), 0, cellsByProbe.size());
    }

    /** Returns whether the check has its result after {@code seconds}. */
    boolean isDecided(double seconds) {
        return seconds
                >= (cellsByProbe.size() + (result.hasPassed() ? ARRIVAL_FRACTION : READ_FRACTION - 1))
                        * getSecondsPerProbe();
    }

    /** Returns the index of the probe that the key is at or is moving to. Past the last probe, it is the probe count. */
    int getProbeIndex(double seconds) {
        return Math.min((int) (seconds / getSecondsPerProbe()), cellsByProbe.size() - (result.hasPassed() ? 0 : 1));
    }

    /** Returns the eased progress of the key from the previous probe to the current one, from 0 to 1. */
    double getMoveProgress(double seconds) {
        double linear = Math.clamp(getProbeFraction(seconds) / ARRIVAL_FRACTION, 0, 1);
        return linear * linear * (3 - 2 * linear);
    }

    /** Returns the progress of the line from the current probe to its cells, from 0 to 1. */
    double getLineProgress(double seconds) {
        return Math.clamp((getProbeFraction(seconds) - ARRIVAL_FRACTION) / (READ_FRACTION - ARRIVAL_FRACTION), 0, 1);
    }

    private double getProbeFraction(double seconds) {
        return seconds / getSecondsPerProbe() - getProbeIndex(seconds);
    }

    private double getSecondsPerProbe() {
        return Math.min(MAX_SECONDS_PER_PROBE, MAX_TOTAL_PROBE_SECONDS / cellsByProbe.size());
    }
}
