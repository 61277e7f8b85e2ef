package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.List;

/**
 * The automatic movement of a slider through a list of values.
 *
 * @param values the slider values in order, starting with the initial one
 * @param seconds the elapsed time
 */
record SliderSweep(List<Integer> values, double seconds) {
    private static final double START_DELAY = 0.5;
    private static final double MAX_SECONDS_PER_VALUE = 0.45;
    private static final double MAX_SECONDS = 5;

    /** Returns a sweep through every integer from each of {@code waypoints} to the next. */
    static SliderSweep of(int... waypoints) {
        List<Integer> values = new ArrayList<>(List.of(waypoints[0]));
        for (int waypoint : waypoints) {
            while (values.getLast() != waypoint) {
                values.add(values.getLast() + Integer.signum(waypoint - values.getLast()));
            }
        }
        return new SliderSweep(List.copyOf(values), 0);
    }

    SliderSweep advanceTime(double elapsedSeconds) {
        return new SliderSweep(values, Math.min(seconds + elapsedSeconds, START_DELAY + 2 * MAX_SECONDS));
    }

    boolean isFinished() {
        return getVisitedValues().size() == values.size();
    }

    /** Returns the values up to and including the current one. */
    List<Integer> getVisitedValues() {
        double secondsPerValue = Math.min(MAX_SECONDS_PER_VALUE, MAX_SECONDS / values.size());
        int moveCount = seconds < START_DELAY ? 0 : 1 + (int) ((seconds - START_DELAY) / secondsPerValue);
        return values.subList(0, Math.min(values.size(), 1 + moveCount));
    }
}
