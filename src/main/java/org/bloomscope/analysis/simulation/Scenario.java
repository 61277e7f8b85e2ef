package org.bloomscope.analysis.simulation;

import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;

/**
 * The inputs that determine a simulation's counts.
 *
 * @param keyCount the total number of keys stored before the first request
 * @param absentFraction the fraction of requests for absent keys
 * @param rate the false-positive rate that each filter is sized for
 */
public record Scenario(UseCase useCase, int keyCount, double absentFraction, double rate, long seed) {
    public static final int MAX_KEYS = 10_000_000;
    public static final double DEFAULT_RATE = 0.01;

    private static final double MAX_LATENCY_SECONDS = 3600;

    public static Scenario createDefault(UseCase useCase) {
        return new Scenario(useCase, useCase.getDefaultKeyCount(), useCase.getDefaultAbsentFraction(), DEFAULT_RATE, 0);
    }

    /** Parses the initial key count. Zero is allowed only for a use case that adds keys as it serves requests. */
    public static int parseKeyCount(UseCase useCase, String input) {
        return useCase.getPolicy() == UseCase.Policy.LEARN
                        && TextUtils.trim(input).equals("0")
                ? 0
                : (int) NumberParser.parseCount("keys", input, MAX_KEYS);
    }

    /** Parses the latency of one slow operation, in seconds. It affects only the reported time, not the counts. */
    public static double parseLatency(String input) {
        double seconds = NumberParser.parseSeconds(input);
        if (seconds > MAX_LATENCY_SECONDS) {
            throw new InvalidInputException(
                    TextUtils.quote(input) + " is too long for one lookup. The latency must be at most 1 h.");
        }
        return seconds;
    }

    /** Returns the initial key count of a store. Keys are distributed evenly. */
    int getKeyCountOfStore(int storeIndex) {
        return (keyCount + useCase.getStoreCount() - 1 - storeIndex) / useCase.getStoreCount();
    }
}
