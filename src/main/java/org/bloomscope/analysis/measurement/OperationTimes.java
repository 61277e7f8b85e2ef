package org.bloomscope.analysis.measurement;

import java.util.List;

/**
 * The single-threaded bulk time per key on this machine. It includes hashing and excludes key generation.
 *
 * @param keyCount the key count of the timed filter, which may be lower than that of the measured filter
 * @param bytes the size of the timed filter
 */
public record OperationTimes(long keyCount, long bytes, Nanos add, Nanos check) {
    /** Most current processors have a cache of at least this size. */
    private static final long TYPICAL_CACHE_BYTES = 8_000_000;

    /** The median of several rounds, and their range without the fastest and slowest sixth. */
    public record Nanos(double low, double median, double high) {
        static Nanos of(List<Double> rounds) {
            List<Double> sorted = rounds.stream().sorted().toList();
            int trimmed = sorted.size() / 6;
            return new Nanos(
                    sorted.get(trimmed), sorted.get(sorted.size() / 2), sorted.get(sorted.size() - 1 - trimmed));
        }
    }

    public boolean fitsInCache() {
        return bytes <= TYPICAL_CACHE_BYTES;
    }
}
