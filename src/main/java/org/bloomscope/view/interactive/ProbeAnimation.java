package org.bloomscope.view.interactive;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The animation of keys passing through a filter's probes: each example key alone, and then the batch of all keys with
 * staggered start times.
 *
 * @param title a description of the keys
 * @param examples the keys that are shown by name, in order
 * @param showsBatch whether the batch follows the examples
 * @param seconds the elapsed time
 */
record ProbeAnimation(
        String title, List<CheckedKey> keys, List<ExampleKey> examples, boolean showsBatch, double seconds) {
    private static final double SECONDS_PER_KEY = 0.9;
    private static final double MAX_TOTAL_DELAY = 3;
    private static final double MAX_START_INTERVAL = 0.25;

    /** The time in which the rows resize to hold the batch. */
    private static final double RESIZE_SECONDS = 0.5;

    ProbeAnimation withElapsedSeconds(double time) {
        return new ProbeAnimation(title, keys, examples, showsBatch, Math.min(time, getDuration()));
    }

    boolean isFinished() {
        return seconds >= getDuration();
    }

    /** Returns whether every key of the batch has reached its final position, so that the totals can be displayed. */
    boolean hasTotals() {
        return showsBatch && isFinished();
    }

    /** Returns the index of the example that is being shown alone, or empty before the start and during the batch. */
    Optional<Integer> findCurrentExample() {
        return IntStream.range(0, seconds == 0 ? 0 : examples.size())
                .filter(index -> seconds < getStartTime(index + 1) || (!showsBatch && index == examples.size() - 1))
                .boxed()
                .findFirst();
    }

    /** Returns the time since the example at {@code exampleIndex} started, which is negative before it does. */
    double getExampleSeconds(int exampleIndex) {
        return seconds - getStartTime(exampleIndex);
    }

    /** Returns the progress of the change from equal rows to rows that are sized for the batch, from 0 to 1. */
    double getResizeProgress() {
        return showsBatch ? Math.clamp(getBatchSeconds() / RESIZE_SECONDS, 0, 1) : 0;
    }

    /**
     * Returns the progress of the key at {@code keyIndex} in the batch: at most 0 before it starts and at least 1 at
     * its final position.
     */
    double getProgress(int keyIndex) {
        return !showsBatch
                ? 0
                : isFinished() ? 1 : (getBatchSeconds() - keyIndex * getStartInterval()) / SECONDS_PER_KEY;
    }

    int countKeys(Predicate<CheckedKey> predicate) {
        return (int) keys.stream().filter(predicate).count();
    }

    private double getBatchSeconds() {
        return getExampleSeconds(examples.size());
    }

    private double getStartTime(int exampleIndex) {
        return examples.stream()
                .limit(exampleIndex)
                .mapToDouble(ExampleKey::getDuration)
                .sum();
    }

    private double getStartInterval() {
        return Math.min(MAX_START_INTERVAL, MAX_TOTAL_DELAY / keys.size());
    }

    private double getDuration() {
        return getStartTime(examples.size())
                + (showsBatch ? (keys.size() - 1) * getStartInterval() + SECONDS_PER_KEY : 0);
    }
}
