package org.bloomscope.view.derivation;

/**
 * The timing of animated hashes. Those before {@code first} have already arrived, those before {@code slowEnd} move one
 * at a time, and the rest overlap.
 *
 * @param end the total number of hashes
 */
record HashSchedule(int first, int slowEnd, int end) {
    private static final double INITIAL_DELAY = 0.4;
    private static final double MAX_SLOW_SECONDS = 0.8;
    private static final double MAX_TOTAL_SLOW_SECONDS = 2.4;
    private static final double FAST_SECONDS = 0.45;
    private static final double MAX_FAST_INTERVAL = 0.15;
    private static final double MAX_TOTAL_FAST_SECONDS = 3;

    /** Returns the progress of the zero-based {@code hash}: 0 until it starts, and 1 once it has arrived. */
    double getProgress(int hash, double seconds) {
        return hash < first ? 1 : DerivationCanvas.getProgress(seconds, getStartTime(hash), getEndTime(hash));
    }

    int countArrived(double seconds) {
        int count = first;
        while (count < end && getEndTime(count) <= seconds) {
            count++;
        }
        return count;
    }

    double getDuration() {
        return (first < end ? getEndTime(end - 1) : 0) + INITIAL_DELAY;
    }

    private double getStartTime(int hash) {
        double fastInterval = Math.min(MAX_FAST_INTERVAL, MAX_TOTAL_FAST_SECONDS / end);
        return INITIAL_DELAY
                + (Math.min(hash, slowEnd) - first) * getSlowSeconds()
                + Math.max(0, hash - slowEnd) * fastInterval;
    }

    private double getEndTime(int hash) {
        return getStartTime(hash) + (hash < slowEnd ? getSlowSeconds() : FAST_SECONDS);
    }

    private double getSlowSeconds() {
        return Math.min(MAX_SLOW_SECONDS, MAX_TOTAL_SLOW_SECONDS / Math.max(1, slowEnd - first));
    }
}
